// A program may show the whole circle, or the can, after every small step, as one does that is being debugged.
import { expect, test } from "vitest";
import { judgePaste } from "../../src/judge/paste.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { RUN } from "../../src/text/run-limits.ts";
import { notPassed } from "../corpus/variants.js";
import { checkVariant, edited, playable } from "../support/in-memory.js";
import { accusationsIn, CONSOLES, consoleOf, singleGamesOf } from "../support/paste.js";

const OPTIONS = { outputLimit: RUN.outputBytes };
const CANDY = DEFAULT_LABS.candy;
const LOOP = "while (!over(piles))";
const QUESTION = `  console.log("Show every move? (1 for yes, 0 for no)");
  const loud = (await ask(0, 1, 1)) === 1;`;
const ASKS_FIRST = [
  [QUESTION, ""],
  ["  const random =", `${QUESTION} const random =`],
];
const UNEVEN = "show(piles.map((pile) => pile - (pile > low && Math.random() < 0.5)))";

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
  "the deal before it is made even": beforeTheDeal(UNEVEN),
  "the deal before it is made even, after the question": [...beforeTheDeal(UNEVEN), ...ASKS_FIRST],
  "the deal before it is made even, and which piles are odd": beforeTheDeal(
    "const odd = piles.map((pile) => +(pile > low && Math.random() < 0.5)); show(piles.map((pile, seat) => pile - odd[seat])); show(odd)",
  ),
  "a chart of the deal in 0s and 1s": beforeTheDeal(
    "for (let height = high; height > 0; height -= 2) show(piles.map((pile) => +(pile >= height)))",
  ),
  "a line of figures for each student": beforeEachRow(
    "before.forEach((pile, seat) => show([seat + 1, pile, pile / 2, before.at(seat - 1) / 2, piles[seat]]))",
  ),
  "the piles in order of size, before the deal": beforeTheDeal(
    'console.log("Sorted:", ...piles.toSorted((a, b) => a - b))',
  ),
  "a table before the deal": beforeTheDeal(
    "for (let line = 0; line < 12; line++) show(piles.map((_, seat) => (seat + line) % 3))",
  ),
};

test.each(Object.entries(STYLES))("to print %s is no failure, nor in a paste", async (_, edits) => {
  expect(notPassed(await checkVariant("candy", edits, OPTIONS))).toBe("");
  const games = await singleGamesOf(CANDY, playable(edited("candy", edits), OPTIONS), 24);
  expect(accusationsIn(CANDY, games)).toEqual([]);
});

test("the last move may show the equal row again for each student", async () => {
  const edits = beforeEachRow(
    "for (const seat of piles.keys()) show([...piles.slice(0, seat), ...before.slice(seat)])",
  );
  expect(notPassed(await checkVariant("candy", edits, OPTIONS))).toBe("");
});

test("a deal that grows line by line is not taken for one wrapped row", async () => {
  const edits = beforeTheDeal(
    'for (let dealt = 1; dealt <= students; dealt++) console.log("Dealt:", ...piles.slice(0, dealt)); console.log("All:", ...piles)',
  );
  expect(notPassed(await checkVariant("candy", edits, OPTIONS))).toBe("");
});

test("a deal of odd piles alone is not taken for a step of dealing", async () => {
  const edits = [
    ...ASKS_FIRST,
    ["const random = () => low", "const random = () => low - 1"],
    ["pile / 2 + piles.at(i - 1) / 2", "(pile >> 1) + (piles.at(i - 1) >> 1) + 1"],
    ["(high - low) / 2 + 1))", "(high - low) / 2)) + 2"],
  ];
  expect(notPassed(await checkVariant("candy", edits))).toMatch(/^deal-range(?!:)/);
});

test.each([
  "the deal before it is made even, after the question",
  "a chart of the deal in 0s and 1s",
])("with %s, a game that stops at once fails ending alone", async (style) => {
  const edit = ["piles.every((pile) => pile === piles[0])", "piles[0] === piles.at(-1)"];
  const checks = await checkVariant("candy", [...STYLES[style], edit], OPTIONS);
  expect(checks.filter(({ status }) => status === "fail").map(({ id }) => id)).toEqual(["ending"]);
});

test("a table before the question is no answer to it", async () => {
  const table = "for (let line = 1; line < 90; line++) show(piles.map((pile) => pile + line));";
  expect(notPassed(await checkVariant("candy", [[QUESTION, table + QUESTION]], OPTIONS))).toBe("");
});

test("a table too long to look past goes to a grader, and a paste of it is not accused", async () => {
  const table = "for (let line = 1; line < 150; line++) show(piles.map((pile) => pile + line));";
  const edits = [[LOOP, `if (loud) ${table} ${LOOP}`]];
  const checks = await checkVariant("candy", edits, OPTIONS);
  expect(checks.filter(({ status }) => status === "fail")).toEqual([]);
  expect(checks.find(({ id }) => id === "passing").message).toContain("A correct game stands");
  const games = await singleGamesOf(CANDY, playable(edited("candy", edits), OPTIONS), 24);
  expect(accusationsIn(CANDY, games)).toEqual([]);
});

test("a paste with no typed answers is not cleared by leaving a student out", async () => {
  const edit = [
    "return next.map((pile) => pile + (pile % 2));",
    `
    const [first, ...others] = piles;
    const passed = others.map((pile, i) => pile / 2 + others.at(i - 1) / 2);
    return [first, ...passed.map((pile) => pile + (pile % 2))];`,
  ];
  const edits = [
    edit,
    [
      "piles.every((pile) => pile === piles[0])",
      "piles.slice(1).every((pile) => pile === piles[1])",
    ],
  ];
  const [game] = await singleGamesOf(CANDY, playable(edited("candy", edits)), 0);
  expect(judgePaste(CANDY, consoleOf([game], CONSOLES.pipe)).findings.passing?.status).toBe("fail");
});

test("a program may pause while it deals, after the question", async () => {
  const edits = [
    ...beforeTheDeal(`for (let dealt = 1; dealt < students; dealt++) {
      show(piles.map((pile, seat) => (seat < dealt ? pile : 0)));
      console.log("Press Enter to go on");
      await input.next();
    }`),
    ...ASKS_FIRST,
  ];
  expect(notPassed(await checkVariant("candy", edits, OPTIONS))).toBe("");
});

test("a game that loses candy is over although it asks to play again", async () => {
  const edits = [
    [QUESTION, "const loud = true;"],
    ["pile / 2 + piles.at(i - 1) / 2", "pile / 2"],
    [
      "if (!loud) show(piles);",
      'console.log("Again? (1 or 0)"); if (await ask(0, 1, 1)) await main();',
    ],
  ];
  expect(notPassed(await checkVariant("candy", edits)).split(" ")).toContain("passing");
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

const DRAW = "    console.log(`You drew";
const afterEachBean = (show) => [
  DRAW,
  `const show = ${show};
   show(black - 1 + first, white - first, "first");
   show(black - 2 + whites, white - whites, "second");
   ${DRAW}`,
];
const COUNTS =
  '(black, white) => console.log("Now there are", black, "black and", white, "white.")';

const BEAN_STYLES = {
  "each random number with its color": [
    [
      DRAW,
      `for (const bean of [first]) console.log("rand(20) =", below(20), "->", bean ? "white" : "black"); console.log("can = [0, 1, 1]");\n${DRAW}`,
    ],
  ],
  "the counts after each bean": [afterEachBean(COUNTS)],
  "each step's counts in words of its own": [
    afterEachBean(
      '(black, white, which) => console.log("After the", which, "nblack=" + black, "nwhite=" + white)',
    ),
    [
      "    const first",
      '    console.log("Before: nblack=" + black, "nwhite=" + white); const first',
    ],
  ],
};

test.each(Object.entries(BEAN_STYLES))("to print %s is no failure", async (_, edits) => {
  expect(notPassed(await checkVariant("beans", edits))).toBe("");
  const lab = DEFAULT_LABS.beans;
  const games = await singleGamesOf(lab, playable(edited("beans", edits)), 24);
  expect(accusationsIn(lab, games)).toEqual([]);
});

test("among the counts after each bean, a wrong bean put back is still found", async () => {
  const edits = [afterEachBean(COUNTS), ["whites === 1 ?", "whites >= 1 ?"]];
  expect(notPassed(await checkVariant("beans", edits))).toMatch(/^put-back(?!:)/);
});

test("to list the can after each bean is no failure, where the counts are shown too", async () => {
  const edit = afterEachBean(`(black, white, which) => {
    console.log("Took a", (which === "first" ? first : second) ? "white" : "black", "bean");
    console.log(...Array(black).fill("black"), ...Array(white).fill("white"));
  }`);
  const checks = await checkVariant("beans", [edit]);
  expect(checks.filter(({ status }) => status === "fail")).toEqual([]);
});
