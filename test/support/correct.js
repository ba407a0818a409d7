// Every correct program that can be played in memory.
import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { BEANS_VARIANTS } from "../corpus/beans-variants.js";
import { CANDY_VARIANTS } from "../corpus/candy-variants.js";
import { composed } from "./composed.js";
import { edited, playable } from "./in-memory.js";
import { accusationsUnder, LAWS } from "./laws.js";
import { accusationsIn, singleGamesOf } from "./paste.js";

const VARIANTS = { candy: CANDY_VARIANTS, beans: BEANS_VARIANTS };

/** Pairs of a name and a `main`. */
export function correctPrograms(game, composedOnes) {
  const harmless = VARIANTS[game].filter(({ verdicts }) => verdicts === "");
  return [
    ...harmless.map(({ name, edits }) => [name, edited(game, edits)]),
    ...Array.from({ length: composedOnes }, (_, seed) => [`seed ${seed}`, composed(game, seed)]),
  ];
}

export function testLaws({ composedOnes, seedsEach }) {
  const cases = ["candy", "beans"].flatMap((game) => Object.keys(LAWS).map((law) => [law, game]));
  test.each(cases)("%s never fails a correct %s program", async (law, game) => {
    const accused = [];
    let seed = 0;
    for (const [name, main] of correctPrograms(game, composedOnes)) {
      for (const last = seed + seedsEach; seed < last; seed++) {
        const found = await accusationsUnder(
          law,
          seed,
          DEFAULT_LABS[game],
          playable(main, { seed }),
        );
        accused.push(...found.map((accusation) => `${name}, seed ${seed}: ${accusation}`));
      }
    }
    expect(accused).toEqual([]);
  });
}

export function testPastes({ composedOnes, games }) {
  test.each(["candy", "beans"])("no paste of a correct %s program is accused", async (game) => {
    const lab = DEFAULT_LABS[game];
    const accused = [];
    for (const [name, main] of correctPrograms(game, composedOnes)) {
      const runs = await singleGamesOf(lab, playable(main), games);
      accused.push(...accusationsIn(lab, runs).map((accusation) => `${name}: ${accusation}`));
    }
    expect(accused).toEqual([]);
  });
}
