// A wrong candy program loses no more, and is told nothing else, for printing other lists too.
import { describe, expect, test } from "vitest";
import { LAYOUTS, listsIn } from "../../src/judge/candy/lists.ts";
import { linesOf } from "../../src/text/transcript.ts";
import { notPassed } from "../corpus/variants.js";
import { checkVariant } from "../support/in-memory.js";

const EVERY = "piles.every((pile) => pile === piles[0])";
const LOOP = "while (!over(piles))";
const MOVE = "if (loud) show(piles);";
const SHOWN = "if (loud && isShown()) {";

const MISTAKES = {
  "passes left": [["piles.at(i - 1)", "piles[(i + 1) % piles.length]"]],
  "rounds down": [["pile + (pile % 2)", "pile - (pile % 2)"]],
  "forgets the last student": [[EVERY, EVERY.replace("piles.", "piles.slice(0, -1).")]],
  "compares the first pile with the last": [[EVERY, "piles[0] === piles.at(-1)"]],
  "stops after ten moves": [[LOOP, "while (!over(piles) && moves < 10)"]],
  "leaves out the first moves": [["=> true", "=> moves > 2 || over(piles)"]],
  "leaves out every other move": [["=> true", "=> moves % 2 === 0 || over(piles)"]],
  "leaves out the final row": [["=> true", "=> !over(piles)"]],
};

const EXTRA_LISTS = {
  "the piles before the top-up": [
    [SHOWN, `${SHOWN} console.log("Passed:"); show(halfway); console.log("Evened:");`],
  ],
  "a sorted copy": [
    ["/* after */", 'console.log("Sorted:"); show(piles.toSorted((a, b) => a - b));'],
  ],
  "the teacher's pieces": [["/* after */", 'console.log("Added:", ...halfway.map((n) => n % 2));']],
};

const HOOKS = [
  ["function pass(", "let halfway; function pass("],
  ["const next =", "const next = halfway ="],
  [LOOP, `const deal = piles; let moves = 0; const isShown = () => true; ${LOOP}`],
  [MOVE, `moves++; ${SHOWN} show(piles); /* after */ }`],
];

async function findingsOf(...edits) {
  const checks = await checkVariant("candy", [HOOKS, ...edits].flat());
  const failures = checks.filter(({ status }) => status === "fail");
  return [notPassed(checks), ...failures.map(({ message }) => message)];
}

describe.each(Object.entries(MISTAKES))("a program that %s", (_, mistake) => {
  test.each(Object.entries(EXTRA_LISTS))("gets the same findings with %s", async (_, extra) => {
    const plain = await findingsOf(mistake);
    expect(plain).toHaveLength(2);
    expect(await findingsOf(mistake, extra)).toEqual(plain);
  });
});

test.each([
  "forgets the last student",
  "compares the first pile with the last",
  "leaves out the final row",
])("a closing list is no wrong move in a program that %s", async (mistake) => {
  const gains = 'console.log("Gained:", ...piles.map((pile, seat) => pile - deal[seat]));';
  const found = await findingsOf(MISTAKES[mistake], [["\n}\n\nmain()", `${gains} } main()`]]);
  expect(found).toEqual(await findingsOf(MISTAKES[mistake]));
});

test("the moves after a right one under a heading are still rows", async () => {
  const [found] = await findingsOf([
    [LOOP, `console.log("Here we go:"); ${LOOP}`],
    ["piles.at(i - 1)", "piles.at(halfway ? i - 2 : i - 1)"],
    ["return piles.every", "return ++tests > 150 || piles.every"],
    ["let halfway;", "let halfway, tests = 0;"],
  ]);
  expect(found).toMatch(/^passing /);
});

test("a stuck game's last row is not taken for the deal, when it is printed twice", async () => {
  const [found] = await findingsOf([
    ["piles.at(i - 1)", "(piles[i - 1] ?? 0)"],
    [LOOP, "while (!over(piles) && moves < 400)"],
    ["\n}\n\nmain()", "show(piles); } main()"],
  ]);
  expect(found).toBe("passing ending:skip quiet-mode:skip");
});

test("a first pile that happens to rise is no move counter", () => {
  const lists = listsIn(
    linesOf({ outputs: ["8 20 6 4 10\n9 14 13 5 7\n10 14 14 6 8\n"], answers: [] }),
    5,
  );
  for (const layout of LAYOUTS) expect(layout(lists, 5)[0].piles).toEqual([8, 20, 6, 4, 10]);
});

test.each([
  ["passes two seats on", ["piles.at(i - 1)", "piles.at(i - 2)"]],
  ["tops up by three", ["pile + (pile % 2)", "pile + 3 * (pile % 2)"]],
])("the teacher's pieces add no failure to a program that %s", async (_, edit) => {
  const unknown = [edit, [LOOP, "while (!over(piles) && moves < 150)"]];
  const found = await findingsOf(unknown, EXTRA_LISTS["the teacher's pieces"]);
  expect(await findingsOf(unknown)).toEqual(expect.arrayContaining(found.slice(1)));
});

test.each([
  ["the piles before the top-up", 'console.log("Passed:"); show(halfway);'],
  ["a sorted copy", 'console.log("Sorted:", ...piles.toSorted((a, b) => b - a));'],
])("to print %s after no fails quiet-mode alone", async (_, list) => {
  const [found] = await findingsOf([[SHOWN, `${list} ${SHOWN}`]]);
  expect(found).toBe("quiet-mode");
});

test("to give up on a stuck game after many moves is no second failure", async () => {
  const [found] = await findingsOf([
    ["piles.at(i - 1)", "piles.at(i - 2)"],
    [LOOP, "while (!over(piles) && moves < 150)"],
  ]);
  expect(found).toBe("passing ending:skip quiet-mode:skip");
});

test("a wrong first row under a heading is no commentary", async () => {
  const [found] = await findingsOf([
    [LOOP, `console.log("Playing:"); ${LOOP}`],
    ["show(piles); /* after */", "show(moves === 1 ? deal.map((pile) => pile / 2) : piles);"],
  ]);
  expect(found).toMatch(/^passing/);
});

test("a few moves' commentary after no fails quiet-mode, although the game stops early", async () => {
  const [found] = await findingsOf([
    [LOOP, "while (!over(piles) && moves < 5)"],
    [SHOWN, `console.log("Passed:"); show(halfway.map((pile) => pile + 30)); ${SHOWN}`],
  ]);
  expect(found).toBe("ending quiet-mode");
});
