// `npm run soak` tries many more seeds.
import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { CANDY_VARIANTS } from "../corpus/candy-variants.js";
import { composed } from "../support/composed.js";
import { testLaws, testPastes } from "../support/correct.js";
import { edited, playable } from "../support/in-memory.js";
import { accusationsUnder } from "../support/laws.js";
import { accusationsIn, singleGamesOf } from "../support/paste.js";

testLaws({ composedOnes: 4, seedsEach: 1 });
testPastes({ composedOnes: 8, games: 24 });

const PAUSING = CANDY_VARIANTS.find(({ name }) => name.startsWith("pauses at the start")).edits;

test.each([
  ["a game of one turn that cannot be read", "beans", 0, "rewording a line", 195],
  ["a start in unknown words, shown again after the guess", "beans", 0, "rewording a line", 213],
  ['the n of "y/n" in Spanish', "beans", 20, "rewording a line", 281],
  ["a list between the starting counts, after a name", "beans", 35, "adding lines", 350],
  ["a list that hides the next pause", "candy", PAUSING, "adding lines", 60],
  ["a list after an illegal choice", "candy", PAUSING, "adding lines", 77],
  ["a list after a pause's prompt", "candy", PAUSING, "adding lines", 79],
])("%s accuses nothing", async (_, game, made, law, seed) => {
  const main = Array.isArray(made) ? edited(game, made) : composed(game, made);
  const program = playable(main, { seed });
  expect(await accusationsUnder(law, seed, DEFAULT_LABS[game], program)).toEqual([]);
});

test("a paste that shows its first can twice is not accused", async () => {
  const games = await singleGamesOf(DEFAULT_LABS.beans, playable(composed("beans", 36)), 100);
  expect(accusationsIn(DEFAULT_LABS.beans, games)).toEqual([]);
});
