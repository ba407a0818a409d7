import { expect, test } from "vitest";
import { pickSeed, seededRandom } from "../../src/rules/random.ts";

const first = (seed, howMany, low, high) => {
  const random = seededRandom(seed);
  return Array.from({ length: howMany }, () => random(low, high));
};

// People keep seeds and links: these numbers may never change.
test("seeds are pinned", () => {
  expect(
    [0, 7, 2 ** 32 - 1].map((seed) => first(seed, 4, 1, 1e9).join(" ")),
  ).toMatchInlineSnapshot(`
    [
      "148832691 952798386 837052066 808940701",
      "162117081 426299079 629348972 979039669",
      "862338283 790347530 688479963 458073838",
    ]
  `);
});

test.each([2, 4, 10])("neighboring seeds start independently, in a range of %d", (size) => {
  const pairs = 400 * size * size;
  const seen = Array(size * size).fill(0);
  for (let pair = 0; pair < pairs; pair++) {
    seen[first(2 * pair, 1, 0, size - 1)[0] * size + first(2 * pair + 1, 1, 0, size - 1)[0]]++;
  }
  expect(Math.min(...seen)).toBeGreaterThan(320);
  expect(Math.max(...seen)).toBeLessThan(480);
});

test.each([-1, 2 ** 32, 1.5])("%d is no seed", (seed) => {
  expect(() => seededRandom(seed)).toThrow("0 to 4294967295");
});

test("picked seeds are valid and differ", () => {
  const picked = Array.from({ length: 100 }, pickSeed);
  expect(new Set(picked.map((seed) => seededRandom(seed)(1, 1e9))).size).toBeGreaterThan(90);
});
