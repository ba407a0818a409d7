// The judges' properties on many more seeds than `npm test` has time for, in memory.
import { expect, test } from "vitest";
import { BEANS_VARIANTS } from "../corpus/beans-variants.js";
import { CANDY_VARIANTS } from "../corpus/candy-variants.js";
import { notPassed } from "../corpus/variants.js";
import { testComposed } from "../support/composed.js";
import { testLaws, testPastes } from "../support/correct.js";
import { checkVariant } from "../support/in-memory.js";

const CHECKS = 20;

testComposed({ correct: 300, perMistake: 10 });
testLaws({ composedOnes: 40, seedsEach: 4 });
testPastes({ composedOnes: 40, games: 100 });

for (const [game, variants] of Object.entries({ candy: CANDY_VARIANTS, beans: BEANS_VARIANTS })) {
  test.each(variants)(
    `a ${game} program that $name gets one score`,
    async ({ edits, verdicts }) => {
      const found = new Set();
      for (let seed = 1; seed <= CHECKS; seed++)
        found.add(notPassed(await checkVariant(game, edits, { seed })));
      expect([...found]).toEqual([verdicts]);
    },
  );
}
