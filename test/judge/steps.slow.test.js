// A candy program may show the whole circle after every small step, as one does that is being debugged.
import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { RUN } from "../../src/text/run-limits.ts";
import { notPassed } from "../corpus/variants.js";
import { checkVariant, edited, playable } from "../support/in-memory.js";
import { accusationsIn, singleGamesOf } from "../support/paste.js";

const OPTIONS = { outputLimit: RUN.outputBytes };
const LOOP = "while (!over(piles))";

const beforeEachRow = (code) => [
  [LOOP, `let before = piles; ${LOOP}`],
  ["if (loud) show(piles);", `if (loud) { ${code}; show(piles); } before = piles;`],
];
const beforeTheDeal = (code) => [["  show(piles);", `${code}; show(piles);`]];

const STYLES = {
  "the circle after each student passes": beforeEachRow(`
    const now = [...before];
    before.forEach((pile, seat) => {
      now[seat] -= pile / 2;
      now[(seat + 1) % now.length] += pile / 2;
      show(now);
    })`),
  "the circle after each top-up": beforeEachRow(`
    const now = before.map((pile, seat) => pile / 2 + before.at(seat - 1) / 2);
    now.forEach((pile, seat) => {
      if (pile % 2 === 0) return;
      now[seat]++;
      console.log("The teacher tops up student " + (seat + 1));
      show(now);
    })`),
  "a bar chart made of the piles' numbers": beforeEachRow(
    "for (let height = 20; height > 0; height -= 2) show(piles.map((pile) => (pile < height ? 0 : pile)))",
  ),
  "the circle after each pile is dealt": beforeTheDeal(
    "for (let dealt = 1; dealt < students; dealt++) show(piles.map((pile, seat) => (seat < dealt ? pile : 0)))",
  ),
  "a table before the deal": beforeTheDeal(
    "for (let line = 0; line < 12; line++) show(piles.map((_, seat) => (seat + line) % 3))",
  ),
};

test.each(Object.entries(STYLES))("to print %s is no failure, nor in a paste", async (_, edits) => {
  expect(notPassed(await checkVariant("candy", edits, OPTIONS))).toBe("");
  const lab = DEFAULT_LABS.candy;
  const games = await singleGamesOf(lab, playable(edited("candy", edits), OPTIONS), 24);
  expect(accusationsIn(lab, games)).toEqual([]);
});

test("a table after no is not taken for the moves", async () => {
  const table = "for (let line = 1; line < 12; line++) show(piles.map((pile) => pile * line + 1));";
  expect(notPassed(await checkVariant("candy", [[LOOP, table + LOOP]]))).toBe("");
});

test("among each student's steps, a wrong end test fails ending alone", async () => {
  const edits = [
    ...STYLES["the circle after each student passes"],
    ["return piles.every", "return piles.slice(1).every"],
    ["pile === piles[0]", "pile === piles[1]"],
  ];
  expect(notPassed(await checkVariant("candy", edits, OPTIONS))).toBe("ending");
});

test("a grader decides a program whose longest games print too much", async () => {
  const edits = beforeEachRow('console.log(("~".repeat(70) + "\\n").repeat(500))');
  expect(notPassed(await checkVariant("candy", edits, OPTIONS))).toBe("runs:error");
});
