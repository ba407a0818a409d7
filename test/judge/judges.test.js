// The parts of the judges that whole programs reach only by chance. variants.test.js has the rest.
import { describe, expect, test } from "vitest";
import { judgeBeans } from "../../src/judge/beans/judge.ts";
import { countsIn, readGames } from "../../src/judge/beans/reading.ts";
import { saysWhoWon } from "../../src/judge/beans/verdict.ts";
import { judgeCandy } from "../../src/judge/candy/judge.ts";
import { rowsIn } from "../../src/judge/candy/rows.ts";
import { errorLines, excerpt } from "../../src/judge/excerpt.ts";
import { judgeRuns } from "../../src/judge/runs.ts";
import { candyRows } from "../../src/rules/candy.ts";

const PILES = [8, 20, 16, 6, 10, 12, 4, 24, 6, 18];
const neat = (piles) => piles.map((pile) => String(pile).padStart(4)).join("");
const ROW = neat(PILES);

describe("rows of ten piles", () => {
  const read = (text) => rowsIn({ outputs: [text], answers: [] }, PILES.length);

  test.each([
    ["after a label", `Round 7${ROW}`, 1, true],
    ["after a number and a bar", `7 |${ROW}`, 1, true],
    ["before a total in brackets", `${ROW} (124)`, 1, true],
    ["between words with numbers", `After 3 moves:${ROW} with 2 added`, 1, true],
    [
      "after a column that counts the moves",
      [0, 1, 2, 3].map((move) => `${move}${ROW}`).join("\n"),
      4,
      true,
    ],
    ["with no line breaks", ROW.repeat(3), 3, false],
    ["over two lines", `${neat(PILES.slice(0, 6))}\n${neat(PILES.slice(6))}`, 1, false],
    ["beside their seats", PILES.map((pile, seat) => `S${seat + 1}: ${pile}`).join("  "), 1, false],
    ["with commas", PILES.map((pile) => String(pile).padStart(3)).join(), 1, false],
  ])("are found %s", (_, text, times, isNeat) => {
    const found = read(text).map((row) => [row.piles, row.isNeat]);
    expect(found).toEqual(Array(times).fill([PILES, isNeat]));
  });

  test.each([
    ["one too many", Array(3).fill([6, ...PILES])],
    ["too few", [PILES.slice(2), PILES.slice(2)]],
    ["twice as many and one", [[...PILES, ...PILES, 2]]],
  ])("keep their length if there are %s", (_, rows) => {
    expect(read(rows.map(neat).join("\n")).map((row) => row.piles)).toEqual(rows);
  });

  test.each([
    ["a complaint printed again and again", "Type 4\n".repeat(10)],
    [
      "numbered lines of prose",
      PILES.map((pile, at) => `${"a".repeat(at + 1)} ${pile}`).join("\n"),
    ],
    ["large numbers down a column", PILES.map((pile, at) => (at ? 1000 + pile : pile)).join("\n")],
    [
      "lines that add up to too many",
      [0, 3, 6, 1].map((at) => neat(PILES.slice(at, at + 3))).join("\n"),
    ],
  ])("are not seen in %s", (_, text) => {
    expect(read(text)).toEqual([]);
  });
});

describe("a candy game", () => {
  const rows = [...candyRows(PILES)];
  const game = (printed, { choice = "yes", ...rest } = {}) => ({
    legal: { students: 10, lower: 4, upper: 24, choice },
    asked: ["students", "lower", "upper", "choice"],
    answers: ["10", "4", "24", choice],
    outputs: ["Size?", "Low?", "High?", ROW, printed.map(neat).join("\n")],
    end: "exited",
    errors: "",
    second: 0,
    ...rest,
  });
  const whole = game(rows.slice(1));
  const judge = (...games) => judgeCandy({ games, probes: [] });

  test("that is right so far when time runs out is not accused", () => {
    const { runs, ending } = judge(game(rows.slice(1, 4), { end: "slow" }));
    expect([runs.status, ending.status]).toEqual(["error", "skip"]);
    expect(judge(game(rows.slice(1), { end: "slow" })).ending.status).toBe("skip");
  });

  test("that goes on printing its last row until time runs out does not end", () => {
    const endless = game([...rows.slice(1), ...Array(3).fill(rows.at(-1))], { end: "slow" });
    expect(judge(endless).ending.message).toContain("does not end");
  });

  test("that repeats is accused only once the clock has moved on", () => {
    const after = (second) => judge(whole, { ...whole, second })["deal-random"].status;
    expect([after(1), after(2)]).toEqual(["error", "fail"]);
  });

  test("that forgets a student only in a quiet game fails ending, and nothing else", () => {
    const quiet = (row) => game([row], { choice: "no" });
    const verdicts = judge(whole, quiet(rows.at(-1)), quiet(rows.at(-1).with(-1, 2)));
    expect(verdicts.ending.cause).toBe("the end test forgets the last student");
    expect(verdicts["quiet-mode"].status).toBe("pass");
  });
});

describe("a bean game", () => {
  const game = (outputs, end = "exited") => ({
    outputs: ["2 black and 3 white. Guess?", "Enter?", ...outputs],
    answers: ["black", ...outputs.map(() => "")],
    guess: "black",
    guessStep: 0,
    end,
    errors: "",
  });

  test.each([
    ["Drew two white, put back a black. 3 black and 1 white left", [2, "black", 3]],
    ["white and white give black", [2, "black", undefined]],
    ["Drew 2 white\nblack\nYour pick: white", [2, "black", undefined]],
    ["Drew 2 white\nThe last bean is white", [2, undefined, undefined]],
    ["Drew 2 white. Adding 1 black, leaving 1 white", [2, "black", undefined]],
    ["Drew 2 black\nblack goes in\nLeft: 3 white", [0, "black", 0]],
  ])("reads %j as whites drawn, the bean put back and blacks left", (text, expected) => {
    const [{ draw, putBack, can }, ...more] = readGames([game([text])])[0].turns;
    expect([draw.value.white, putBack?.value, can?.value.black, ...more]).toEqual(expected);
  });

  test("is unclear if its counts change at a turn that cannot be read", () => {
    const first = "Drew 2 white. Put back a black.\n3 black and 1 white left";
    const isClear = (next) => readGames([game([first, next])])[0].isClear;
    expect(isClear("3 black and 1 white left")).toBe(true);
    expect(isClear("Zwei!\n2 black and 1 white left")).toBe(false);
  });

  test("that is right so far when time runs out is not accused", () => {
    const verdicts = judgeBeans([game(["Drew two white", "Drew two black"], "slow")]);
    expect([verdicts.runs.status, verdicts.ending.status]).toEqual(["error", "skip"]);
  });

  test("opens with the last counts that it gives", () => {
    expect(countsIn(["Rule: 1 black and 1 white.\nIn the can: 4 black, 7 white"])).toEqual({
      black: 4,
      white: 7,
    });
    expect(countsIn(["black or white?"])).toBe(undefined);
  });

  test("is over when it says who won", () => {
    expect(["You WON", "You LOST", "Go on"].map(saysWhoWon)).toEqual([true, true, false]);
  });
});

describe("an excerpt", () => {
  const numbered = (name, length) => Array.from({ length }, (_, at) => `${name}${at}`);
  const run = {
    outputs: ["Hello\nthere\n\nmore\nSize?\n", "Ready?\n", numbered("row", 12).join("\n")],
    answers: ["20", ""],
    errors: "",
  };

  test("keeps the opening, the first answers and the lines around the mark", () => {
    const mark = { line: 17, column: 3, note: "here", expected: "row9!" };
    expect(excerpt(run, mark).split("\n")).toEqual([
      ...["  Hello", "  there", "  ...", "  Size?", "> 20", "  ..."],
      ...numbered("  row", 10).slice(2),
      ...["     ^^^ here", "  row9!   (expected)", "  row10", "  ..."],
    ]);
  });

  test("with no mark shows the end, and the errors with long lines cut", () => {
    const lines = excerpt({ ...run, errors: `\n${"x".repeat(161)}\n` }).split("\n");
    expect(lines.slice(-10)).toEqual([
      "  ...",
      ...numbered("  row", 12).slice(4),
      `! ${"x".repeat(160)}...`,
    ]);
  });

  test("keeps both ends of a long error, without our launcher's lines", () => {
    const errors = [...numbered("e", 13), "  at CandycanLauncher.main", " "].join("\n");
    const kept = [...numbered("e", 8), "...", "e10", "e11", "e12"];
    expect(errorLines(errors)).toBe(kept.map((line) => `! ${line}`).join("\n"));
  });
});

test.each([
  ["exited", "", "pass", "within the limits"],
  ["crashed", "NullPointerException", "fail", "crashed on valid input"],
  ["crashed", "ModuleNotFoundError", "error", "library that is not installed"],
  ["timeout", "ModuleNotFoundError", "fail", "neither ended nor asked"],
])("a run that %s with errors %j is %s", (end, errors, status, message) => {
  const verdict = judgeRuns([{ outputs: ["Size?", ""], answers: ["20"], end, errors }]);
  expect(verdict.status).toBe(status);
  expect(verdict.message).toContain(message);
});
