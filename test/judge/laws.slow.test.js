// `npm run soak` tries many more seeds.
import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { composed } from "../support/composed.js";
import { testLaws } from "../support/correct.js";
import { playable } from "../support/in-memory.js";
import { accusationsUnder } from "../support/laws.js";

testLaws({ composedOnes: 4, seedsEach: 1 });

test.each([
  ["a game of one turn that cannot be read", 0, 195],
  ['the n of "y/n" in Spanish', 20, 281],
])("%s accuses nothing", async (_, composition, seed) => {
  const program = playable(composed("beans", composition), { seed });
  expect(await accusationsUnder("rewording a line", seed, DEFAULT_LABS.beans, program)).toEqual([]);
});
