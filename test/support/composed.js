import { describe, expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { BEAN_MISTAKES, composeBeans } from "../corpus/compose-beans.js";
import { CANDY_MISTAKES, composeCandy } from "../corpus/compose-candy.js";
import { notPassed } from "../corpus/variants.js";
import { checkInMemory } from "./in-memory.js";

export const MISTAKES = { candy: CANDY_MISTAKES, beans: BEAN_MISTAKES };

/** The program that a seed puts together. */
export function composed(game, seed, mistake, options) {
  const random = seededRandom(seed);
  const compose = game === "candy" ? composeCandy : composeBeans;
  return compose((list) => list[random(0, list.length - 1)], mistake, options);
}

export function testComposed({ correct, perMistake }) {
  const seeds = (count, from) => Array.from({ length: count }, (_, at) => from + at);
  const check = (game, seed, mistake) =>
    checkInMemory(DEFAULT_LABS[game], composed(game, seed, mistake), { seed });
  const failed = (checks) => checks.filter((it) => it.status === "fail").map((it) => it.id);

  describe.each(["candy", "beans"])("a %s program in any wording", (game) => {
    test("is never accused if it is correct, and passes 95 times in 100", async () => {
      const results = [];
      for (const seed of seeds(correct, 1)) results.push({ seed, checks: await check(game, seed) });
      const accused = results.filter(({ checks }) => failed(checks).length > 0);
      expect(accused.map(({ seed, checks }) => `${seed}: ${notPassed(checks)}`)).toEqual([]);
      const passed = results.filter(({ checks }) => notPassed(checks) === "");
      expect(passed.length / correct).toBeGreaterThanOrEqual(0.95);
    });

    test.each(Object.entries(MISTAKES[game]).map((it, at) => [...it, at]))(
      "with the mistake %s fails %s alone",
      async (mistake, id, at) => {
        let mayAsk = Math.floor(perMistake / 10);
        for (const seed of seeds(perMistake, 1000 * (at + 1))) {
          const checks = await check(game, seed, mistake);
          // Swapped endings accuse only in plain words. In any others, a person decides.
          if (mistake === "turnedVerdict" && notPassed(checks) === "verdict:error") continue;
          // Now and then the turns cannot be read, and the mistake goes to a person with them.
          if (
            failed(checks).length === 0 &&
            notPassed(checks).includes(`${id}:error`) &&
            mayAsk-- > 0
          )
            continue;
          expect([seed, failed(checks)]).toEqual([seed, [id]]);
        }
      },
    );
  });
}
