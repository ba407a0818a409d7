// `npm run soak` tries many more seeds.
import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { composed } from "../support/composed.js";
import { testLaws } from "../support/correct.js";
import { playable } from "../support/in-memory.js";
import { accusationsUnder } from "../support/laws.js";

testLaws({ composedOnes: 4, seedsEach: 1 });

test("a game of one turn that cannot be read does not stop early", async () => {
  const program = playable(composed("beans", 0), { seed: 195 });
  expect(await accusationsUnder("rewording a line", 195, DEFAULT_LABS.beans, program)).toEqual([]);
});
