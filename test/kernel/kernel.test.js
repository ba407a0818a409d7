import fc from "fast-check";
import { expect, test } from "vitest";
import { Batch } from "../../src/kernel/batch.ts";
import { SmallGames } from "../../src/kernel/small-games.ts";
import { totalCandy } from "../../src/rules/candy.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { deals, plainEnding, seeds } from "../support/games.js";

const GAMES = [...Array(16).keys()];

function expectPlainRule(students, low, high, seed) {
  const batch = new Batch(students);
  const dealt = batch.dealer(low, high, seededRandom(seed))();
  batch.play();
  const piles = GAMES.map((game) => batch.deal(game));
  const endings = GAMES.map((game) => ({ moves: batch.moves[game], final: batch.final(game) }));
  expect(endings).toEqual(piles.map(plainEnding));
  expect(dealt).toBe(totalCandy(piles.flat()));
  expect(piles.flat().filter((pile) => pile < low || pile > high)).toEqual([]);
  const longest = Math.max(...endings.map((ending) => ending.moves));
  expect(batch.count()).toBe(longest);
  const sorted = (field) => endings.map((ending) => ending[field]).sort((a, b) => a - b);
  const listed = Object.values(batch.takeCounts(longest)).map((counts) =>
    counts.flatMap(([value, games]) => Array(games).fill(value)),
  );
  expect(listed).toEqual([sorted("moves"), sorted("final")]);
  expect(batch.takeCounts(longest)).toEqual({ moves: [], finals: [] });
  return endings;
}

test("the kernel equals the plain rule, for every class size and spread it takes", () => {
  const students = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(students, fc.nat(499_999_000), fc.nat(255), seeds, (n, half, steps, seed) => {
      expectPlainRule(n, 2 * half, 2 * (half + steps), seed);
    }),
  );
});

test("the kernel counts past 255 moves", () => {
  const endings = expectPlainRule(300, 2, 512, 1);
  expect(Math.min(...endings.map((ending) => ending.moves))).toBeGreaterThan(255);
});

test("given deals get the plain rule's ending, unless too wide or too large", () => {
  const games = new SmallGames();
  const mixed = fc.array(fc.oneof(deals(3, 600), deals(70, 20)), { maxLength: 120, size: "max" });
  fc.assert(
    fc.property(mixed, (all) => {
      const fits = (deal) => deal.length <= 64 && Math.max(...deal) - Math.min(...deal) <= 510;
      expect(games.play(all)).toEqual(all.map((it) => (fits(it) ? plainEnding(it) : undefined)));
    }),
    { numRuns: 30 },
  );
});

// With 255 choices, skipping the rejection would make one pile 0.4% too common: 6 deviations here.
test.each([
  [26, 200],
  [255, 4000],
])("dealing %d choices is uniform", (choices, rounds) => {
  const batch = new Batch(10_000);
  const deal = batch.dealer(0, 2 * (choices - 1), seededRandom(3));
  const halves = batch.bytes.subarray(192, 192 + 160_000);
  const seen = new Float64Array(choices);
  for (let round = 0; round < rounds; round++) {
    deal();
    for (let at = 0; at < halves.length; at++) seen[halves[at]]++;
  }
  const expected = (rounds * halves.length) / choices;
  const deviations = [...seen].map((times) => Math.abs(times - expected) / Math.sqrt(expected));
  expect(Math.max(...deviations)).toBeLessThan(4);
});
