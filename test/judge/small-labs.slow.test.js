// A lab may have a class of four, or cans of two. Its short games must be judged as fairly as any.
import { expect, test } from "vitest";
import { BEAN_LAB } from "../../src/labs/beans.ts";
import { CANDY_LAB } from "../../src/labs/candy.ts";
import { BEANS_VARIANTS } from "../corpus/beans-variants.js";
import { CANDY_VARIANTS } from "../corpus/candy-variants.js";
import { notPassed } from "../corpus/variants.js";
import { composed } from "../support/composed.js";
import { checkInMemory, edited } from "../support/in-memory.js";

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
