// A lab may have a class of four, or cans of two. Its short games must be judged as fairly as any.
import { expect, test } from "vitest";
import { HANDOUT, playScript } from "../../src/judge/candy/script.ts";
import { BEAN_LAB } from "../../src/labs/beans.ts";
import { CANDY_LAB } from "../../src/labs/candy.ts";
import { BEANS_VARIANTS } from "../corpus/beans-variants.js";
import { CANDY_VARIANTS, ROW } from "../corpus/candy-variants.js";
import { notPassed, sourceOf } from "../corpus/variants.js";
import { composed } from "../support/composed.js";
import { checkInMemory, edited, playable } from "../support/in-memory.js";
import { accusationsIn } from "../support/paste.js";

const seeds = (count) => Array.from({ length: count }, (_, at) => at + 1);
const classOf = (low, high) => ({ ...CANDY_LAB, students: { low, high } });
const editsOf = (variants, wanted) => variants.find(({ name }) => name === wanted).edits;
const failed = (checks) =>
  checks.flatMap(({ id, status }) => (status === "fail" ? id : [])).join(" ");

function checkCandy(name, seed) {
  const main = edited("candy", [...editsOf(CANDY_VARIANTS, name), ["ask(15, 30", "ask(5, 8"]]);
  return checkInMemory(classOf(5, 8), main, { seed });
}

function checkBeans(name, max, options) {
  const smaller = ["below(11)", `below(${max + 1})`];
  const main = edited("beans", [...editsOf(BEANS_VARIANTS, name), smaller, smaller]);
  return checkInMemory({ ...BEAN_LAB, max }, main, options);
}

test.each(["", "Piles: "])(
  "a correct program for 4 to 6 students passes, with %j before its deal",
  async (dealLabel) => {
    for (const seed of seeds(180)) {
      const main = composed("candy", seed, undefined, { fewest: 4, largest: 6, dealLabel });
      expect([seed, notPassed(await checkInMemory(classOf(4, 6), main, { seed }))]).toEqual([
        seed,
        "",
      ]);
    }
  },
);

test.each([
  ['"[" + piles.join(", ") + "]"', "width"],
  ['piles.map((pile, at) => "S" + (at + 1) + " has " + pile + " pieces").join(", ")', "width"],
  [`${ROW} + " pieces"`, ""],
  [`"Piles:" + ${ROW} + "."`, ""],
])("four piles are a row when they are printed as %s", async (row, verdicts) => {
  for (const most of [4, 6]) {
    const main = edited("candy", [
      [ROW, row],
      ["15, 30", `4, ${most}`],
    ]);
    expect([most, notPassed(await checkInMemory(classOf(4, most), main))]).toEqual([
      most,
      verdicts,
    ]);
  }
});

test("a deal that cannot be read is no refusal of the upper limit", async () => {
  const row = "JSON.stringify(piles.slice(1))";
  const main = edited("candy", [
    [ROW, row],
    ["15, 30", "4, 6"],
  ]);
  expect(failed(await checkInMemory(classOf(4, 6), main))).toBe("deal-size width");
});

test.each([
  ["a date", 'console.log("How many', '"Written 12/24/2026"'],
  ["its settings", "  const random", '"Playing with " + [students, low, high].join(", ")'],
])("a paste of a small class that shows %s is not accused", async (_, place, line) => {
  const edits = [
    [place, `console.log(${line}); ${place}`],
    ["15, 30", "4, 6"],
  ];
  const program = playable(edited("candy", edits));
  const runs = [];
  for (const at of seeds(60)) {
    const legal = { students: 4 + (at % 3), lower: 4, upper: [6, 8, 20, 40][at % 4] };
    runs.push(await playScript(program, HANDOUT, { ...legal, choice: at % 5 ? "yes" : "no" }));
  }
  expect(accusationsIn(classOf(4, 6), runs)).toEqual([]);
});

test.each([
  ["deals one pile too few", "deal-size"],
  ["prints a student too few", "deal-size"],
  ["wraps around too late", "passing"],
])("a program for 5 to 8 students that %s fails %s alone", async (name, id) => {
  for (const seed of seeds(12))
    expect([seed, failed(await checkCandy(name, seed))]).toEqual([seed, id]);
});

test("a refused lower limit that is kept hides only in a deal that suits the right one too", async () => {
  const found = [];
  for (const seed of seeds(100))
    found.push(failed(await checkCandy("keeps a refused lower limit", seed)));
  // Six piles from 2 to 12 are all 8 or more once in 64 deals.
  expect(found.filter((ids) => ids !== "lower-range").length).toBeLessThanOrEqual(4);
});

/** In a lab whose limits lie at most 4 apart. The program lets them lie `spread` apart. */
function checkNarrow(edits, [few, many], seed, spread = 4) {
  const lab = { ...classOf(few, many), lower: { low: 2, high: 6, even: true }, spread: 4 };
  const limits = [
    ["15, 30", `${few}, ${many}`],
    ["ask(4, 10", "ask(2, 6"],
    ["low + 50", `low + ${spread}`],
  ];
  return checkInMemory(lab, edited("candy", [...edits, ...limits]), { seed });
}

test.each([
  ["asks first whether to print every move", [8, 12], [4, 84, 100]],
  ["asks first whether to print every move", [4, 6], seeds(10)],
  // Seed 250 deals five short games in a row.
  ["asks whether to print only the last row", [4, 6], [...seeds(10), 250]],
])(
  "with narrow limits, a program that %s passes for %j students",
  async (name, students, someSeeds) => {
    for (const seed of someSeeds)
      expect([
        seed,
        notPassed(await checkNarrow(editsOf(CANDY_VARIANTS, name), students, seed)),
      ]).toEqual([seed, ""]);
  },
);

test.each(["passes in place", "lets the last student keep all"])(
  "with narrow limits, a program that %s fails passing alone",
  async (name) => {
    for (const seed of seeds(10))
      expect([
        seed,
        failed(await checkNarrow(editsOf(CANDY_VARIANTS, name), [8, 12], seed)),
      ]).toEqual([seed, "passing"]);
  },
);

test("a program that refuses the widest of narrow limits fails upper-range alone", async () => {
  expect(notPassed(await checkNarrow([], [8, 12], 1, 2))).toBe("upper-range");
});

// Small counts look like a menu's keys, and a few tiny games say little about any spelling.
test.each([
  ["opens with a menu of letters", 2, 2],
  ["opens with a menu of letters", 5, 35],
  ["has a menu", 2, 32],
  ["prints a table", 3, 3],
])("a bean program that %s is not accused with max %i", async (name, max, seed) => {
  expect(failed(await checkBeans(name, max, { seed }))).toBe("");
});

const IN_ONE_PROCESS = { sharesProcess: true, secondsApart: 7 };

test("a first draw is not taken for a start that is hidden", async () => {
  for (const seed of seeds(4))
    expect(
      failed(await checkBeans("hides the starting counts", 3, { seed, ...IN_ONE_PROCESS })),
    ).toBe("fill");
});

test.each([2, 3])("draws that never vary go to a person with max %i", async (max) => {
  const checks = await checkBeans("draws two black whenever it can", max, IN_ONE_PROCESS);
  expect(notPassed(checks)).toContain("draws-possible:error");
});

test("the first draw from a small can is not taken for its hidden start", async () => {
  const smaller = ["below(11)", "1 + below(2)"];
  const hidden = [/The can has .* beans\./.exec(sourceOf("beans", []))[0], "The can is full."];
  const main = edited("beans", [smaller, smaller, hidden]);
  expect(notPassed(await checkInMemory(BEAN_LAB, main, { seed: 2 }))).not.toContain("counts");
});

test("a row that rises evenly is no commentary, although other lists stand beside it", async () => {
  const edits = [
    ["15, 30", "5, 5"],
    [
      "let piles = Array.from({ length: students }, random);",
      `let piles = Array.from({ length: students }, random);
      if (low === 4 && high > 20) piles = Math.random() < 0.3 ? [4, 16, 8, 20, 12] : piles;`,
    ],
    [
      "if (loud) show(piles);",
      `if (loud) { console.log("Seats: 1 2 3 4 5"); console.log("Now:" + ${ROW}); }`,
    ],
  ];
  expect(notPassed(await checkInMemory(classOf(5, 5), edited("candy", edits)))).toBe("");
});
