// What the hundreds of games of a shared process are for.
import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { notPassed, seededWith } from "../corpus/variants.js";
import { checkInMemory, checkVariant, edited } from "../support/in-memory.js";

const ONE_IN_25 = "Math.random() < 1 / 25";
const PASS = "piles = pass(piles);";
const HIDE_DEAL = ["  show(piles);\n  console", "  console"];
const WHITES = "const whites = first + second;";

test.each([
  [
    "candy",
    "a cap that few of the longest games reach",
    "ending",
    [["while (!over(piles))", "let moves = 0; while (!over(piles) && moves++ < 50)"]],
  ],
  [
    "candy",
    "a slip in one game of 25 with the smallest class",
    "passing",
    [
      ["let piles =", `const slips = students === 15 && ${ONE_IN_25}; let piles =`],
      [PASS, `${PASS} if (slips && !over(piles)) piles[3] = piles[4];`],
    ],
  ],
  [
    "candy",
    "a crash with 23 students",
    "runs",
    [["let piles =", "if (students === 23) throw new Error(); let piles ="]],
  ],
  [
    "beans",
    "a crash in one game of 25",
    "runs",
    [["  while (black", `if (${ONE_IN_25}) throw new Error(); while (black`]],
  ],
  [
    "beans",
    "a can that is never shuffled",
    "draws-possible",
    [
      [
        "  while (black",
        "const can = [...Array(black).fill(0), ...Array(white).fill(1)]; while (black",
      ],
      [WHITES, "const whites = can.pop() + can.pop(); can.unshift(whites % 2);"],
    ],
  ],
])("a %s program with %s fails %s", async (game, _, id, edits) => {
  const checks = await checkVariant(game, edits, { sharesProcess: true });
  expect(checks.filter((it) => it.status === "fail").map((it) => it.id)).toEqual([id]);
});

test.each([1, 2, 5])(
  "a move is not taken for the deal, where the first %i are left out",
  async (left) => {
    const checks = await checkVariant("candy", [
      ["while (!over(piles))", "let moves = 0; while (!over(piles))"],
      ["if (loud) show", `if (loud && (++moves > ${left} || over(piles))) show`],
    ]);
    expect(notPassed(checks)).toBe("ending");
  },
);

test("where the deal is never shown, the first move does not pass for it", async () => {
  const checks = await checkVariant("candy", [HIDE_DEAL], { sharesProcess: true });
  expect(notPassed(checks)).toBe("deal-range:error deal-random:error");
});

// Seed 70 deals equal piles after an illegal answer, so that no row is printed.
test.each([1, 15, 70])(
  "a hidden deal is noticed in a small circle too, and fails no question (seed %i)",
  async (seed) => {
    const { candy } = DEFAULT_LABS;
    const lab = { ...candy, students: { ...candy.students, low: 4, high: 6 } };
    const checks = await checkInMemory(lab, edited("candy", [HIDE_DEAL, ["15, 30", "4, 6"]]), {
      seed,
    });
    expect(notPassed(checks)).toBe("deal-range:error deal-random:error");
  },
);

test.each([18, 27, 114])(
  "deals that share their seconds on the clock are not taken for moves (seed %i)",
  async (seed) => {
    const edits = [seededWith("Math.floor(Date.now() / 1000)")];
    expect(notPassed(await checkVariant("candy", edits, { seed }))).toBe("");
  },
);

test("a candy program with no print question passes `quiet-mode` in none of them", async () => {
  const edits = [
    ["(await ask(0, 1, 1)) === 1", "true"],
    [
      "low + 2 * Math.floor(Math.random() * ((high - low) / 2 + 1))",
      "12 + 2 * Math.floor(Math.random() * 5)",
    ],
  ];
  const checks = await checkVariant("candy", edits, { sharesProcess: true });
  expect(notPassed(checks)).toBe("print-choice deal-range deal-random:skip quiet-mode:skip");
});

test("a game that is over in one move does not pass `passing` for a program that shows none", async () => {
  const isOverAtOnce = `students % 2 === 0 && high >= low + 4 && ${ONE_IN_25}`;
  const edits = [
    [
      "  show(piles);\n  console",
      `if (${isOverAtOnce}) piles = piles.map((_, seat) => low + 4 * (seat % 2)); show(piles); console`,
    ],
    ["(await ask(0, 1, 1)) === 1", "(await ask(0, 1, 1)) === 5"],
  ];
  const checks = await checkVariant("candy", edits, { sharesProcess: true });
  expect(notPassed(checks)).toBe("passing:skip ending");
});
