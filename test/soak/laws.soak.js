// The two laws and the pastes, over the correct samples as real processes.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { CASES } from "../corpus/cases.js";
import { accusationsUnder, LAWS } from "../support/laws.js";
import { accusationsIn, singleGamesOf } from "../support/paste.js";
import { withProgram } from "../support/program.js";

const SEEDS_EACH = 2;
const PASTES = 60;

const CORRECT = [
  ...["candy", "beans"].flatMap((game) =>
    readdirSync(`test/corpus/${game}`).map((name) => [game, `${game}/${name}`]),
  ),
  ...CASES.filter(({ failures }) => !failures).map(({ game, name }) => [game, `cases/${name}`]),
];

test.each(CORRECT.map(([game, path], at) => ({ lab: DEFAULT_LABS[game], path, at })))(
  "$path is not accused under either law, nor in a paste",
  ({ lab, path, at }) =>
    withProgram(lab.game, `test/corpus/${path}`, async (program) => {
      const accused = accusationsIn(lab, await singleGamesOf(lab, program, PASTES));
      for (const law of Object.keys(LAWS)) {
        for (let seed = at * SEEDS_EACH; seed < (at + 1) * SEEDS_EACH; seed++)
          accused.push(...(await accusationsUnder(law, seed, lab, program)));
      }
      expect(accused).toEqual([]);
    }),
);
