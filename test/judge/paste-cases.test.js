import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgePaste } from "../../src/judge/paste.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { readLab } from "../../src/labs/lab-file.ts";

const read = (name) => readFileSync(`test/corpus/pastes/${name}`, "utf8");
const printed = (piles) => piles.map((pile) => String(pile).padStart(4)).join("");

test.each([
  ["beans-right-with-rules", {}],
  ["candy-right-both-halves", {}],
  ["candy-never-ends", { ending: /All piles are equal, but it does not end/ }],
  ["candy-choice-reversed", { ending: /every move was asked for/ }],
  ["candy-accepts-25", { "students-range": /accepted 25 for the number of students/ }],
  ["beans-wrong-unread", { "draws-possible": /0 black and 2 white from a can of 2 black and 1/ }],
  ["candy-if-for-while", { ending: /^It stops before it has printed an equal row\.$/ }],
  ["candy-crash", { runs: /^It crashed in CandyGame\.java, line 32\.$/ }],
  ["beans-crash-in-spaced-path", { runs: /^It crashed in lab08game\.rb, line 19\.$/ }],
])("the paste %s", (name, expected) => {
  const [game] = name.split("-");
  const lab = name.endsWith("rules")
    ? DEFAULT_LABS[game]
    : readLab(read(`${game}-lab.json`), "lab");
  const { findings } = judgePaste(lab, read(`${name}.txt`));
  const failed = Object.entries(findings).filter(([, { status }]) => status === "fail");
  expect(failed.map(([id]) => id)).toEqual(Object.keys(expected));
  for (const [id, { message }] of failed) expect(message).toMatch(expected[id]);
});

const failuresIn = (lab, text) =>
  Object.entries(judgePaste(lab, text).findings).flatMap(([id, { status }]) =>
    status === "fail" ? id : [],
  );

test.each([
  "^Ccandy.rb:12:in `printf': Interrupt",
  "candy.rb:12:in 'Kernel#printf': Interrupt",
  '^C\nTraceback (most recent call last):\n  File "candy.py", line 9, in <module>\nKeyboardInterrupt',
])("to stop an endless game is no crash, although it prints %j", (report) => {
  const lab = readLab(read("candy-lab.json"), "lab");
  expect(failuresIn(lab, `${read("candy-never-ends.txt")}\n${report}`)).toEqual(["ending"]);
});

test("a Ctrl-C at the shell's prompt does not hide the crash before it", () => {
  const paste = `${read("candy-crash.txt")}\nme@lab:~$ ^C`;
  expect(failuresIn(readLab(read("candy-lab.json"), "lab"), paste)).toEqual(["runs"]);
});

test.each([
  ["a counter", (row, move) => `Move ${move}${row}`],
  ["a total", (row, _, piles) => `${row}   ${piles.reduce((a, b) => a + b)}`],
])("with no typed answers, %s is no student, and a wrong last row still fails", (_, line) => {
  const pasteOf = (last) =>
    [Array(15).fill(6).with(0, 4).with(1, 4).with(2, 4), Array(15).fill(last)]
      .map((piles, at) =>
        line(piles.map((pile) => String(pile).padStart(4)).join(""), 3 * at, piles),
      )
      .join("\n");
  expect([6, 8].map((last) => failuresIn(DEFAULT_LABS.candy, pasteOf(last)))).toEqual([
    [],
    ["quiet-mode"],
  ]);
});

test("a quiet game's counter is no pile, although the last row is then more like a move", () => {
  const paste = `Students: 15
Smallest pile: 4
Largest pile: 8
Move 0   8   4   6   6   4   4   4   6   6   8   4   6   8   4   4
Show every move? (1 for yes, 0 for no)
0
Move 12${"   8".repeat(15)}`;
  expect(failuresIn(DEFAULT_LABS.candy, paste)).toEqual([]);
});

test.each(["Rejected: 5 5 5 5 7 7 7", `Rolled: ${"4 5 6 ".repeat(9)}`])(
  "with no typed answers, %j does not tell the number of students",
  (rolls) => {
    const pasteWith = (pile) =>
      [rolls, printed(Array(15).fill(6).with(0, 4).with(1, pile)), printed(Array(15).fill(6))].join(
        "\n",
      );
    expect([4, 5].map((pile) => failuresIn(DEFAULT_LABS.candy, pasteWith(pile)))).toEqual([
      [],
      ["deal-range"],
    ]);
  },
);

test("an odd deal is kept, although a counter makes the last row longer", () => {
  const paste = `   5   4${"   6".repeat(13)}\nRound 10${"   8".repeat(15)}`;
  expect(failuresIn(DEFAULT_LABS.candy, paste)).toEqual(["deal-range"]);
});

test("a paste that lists all its counts at each turn is not accused", () => {
  const cans = [3, 2, 1, 0].map((black, at) => `Turn ${at + 1}: ${black} black, 1 white`);
  const turns = cans.flatMap((_, at) => [
    "You drew 1 black and 1 white.\nA white bean goes back.",
    ...cans.slice(0, at + 1),
  ]);
  const paste = ["The can has 4 black and 1 white beans.", ...turns, "The last bean is white."];
  expect(() => judgePaste(DEFAULT_LABS.beans, paste.join("\n"))).toThrow("do not fit its numbers");
});

test("the step from an example turn to the real start is no wrong turn", () => {
  const turn = (draw, bean, can) => `You pulled ${draw}\nIn goes a ${bean} bean\nCan: ${can}`;
  const paste = [
    "For example:\nCan: 3 black, 2 white",
    turn("white and white", "black", "4 black, 0 white"),
    "Now for real!\nCan: 2 black, 1 white\nGuess the last bean:",
    turn("black and black", "black", "1 black, 1 white"),
    turn("black and white", "white", "0 black, 1 white"),
    "Last bean: white",
  ].join("\n");
  expect(() => judgePaste(DEFAULT_LABS.beans, paste)).toThrow("do not fit its numbers");
});

test("a prompt that comes twice before the deal starts no second game", () => {
  const answers = ["Students:", 15, "Even, from 4 to 10:", 4, "Even, from 6 to 54:", 7];
  const rows = [Array(15).fill(6).with(0, 4), Array(15).fill(6)].map(printed);
  expect(failuresIn(DEFAULT_LABS.candy, [...answers, ...rows].join("\n"))).toEqual(["upper-range"]);
});
