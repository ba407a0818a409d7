// Whether draws follow the can's proportions.
//
// For each known mistake, multiply how much likelier it makes the draws than a fair draw does. For a
// fair program the average of these ratios is a martingale with mean 1, so by Ville's inequality it
// reaches a million with a chance of at most one in a million, however long we watch.
import { type Can, canDraw, countBeans, DRAWS, drawChance } from "../../rules/beans.ts";
import { count } from "../../text/numbers.ts";
import { excerpt } from "../excerpt.ts";
import { fail, pass, type Verdict } from "../verdict.ts";
import type { Replay } from "./turns.ts";

const CONVINCING = 1e6;

/** Weights for drawing 0, 1 and 2 whites. */
type Weights = readonly number[];

const BY_WHITES = [DRAWS.twoBlack, DRAWS.mixed, DRAWS.twoWhite];

function tryAgain(can: Can, weights: Weights): Weights {
  const possible = BY_WHITES.map((draw, whites) =>
    canDraw(can, draw) ? (weights[whites] as number) : 0,
  );
  const sum = possible.reduce((total, weight) => total + weight);
  return possible.map((weight) => weight / sum);
}

function takeNearest(can: Can, weights: Weights): Weights {
  const nearest = (whites: number): number => Math.max(2 - can.black, Math.min(whites, can.white));
  return BY_WHITES.map((_, whites) =>
    weights.reduce((total, weight, wanted) => total + (nearest(wanted) === whites ? weight : 0), 0),
  );
}

function independently(chance: number): Weights {
  return [(1 - chance) ** 2, 2 * chance * (1 - chance), chance ** 2];
}

const WISHES: Record<string, (can: Can) => Weights> = {
  "the three kinds of draw are equally likely, as with rand(3)": () => [1 / 3, 1 / 3, 1 / 3],
  "each bean's colour is a coin toss, whatever the can holds": () => independently(1 / 2),
  "the second bean is drawn as if the first were still in the can": (can) =>
    independently(can.white / countBeans(can)),
};

/** A program that wishes for a draw that the can lacks either tries again or takes the nearest. */
const MISTAKES = Object.entries(WISHES).flatMap(([cause, wish]) =>
  [tryAgain, takeNearest].map((mend) => ({ cause, chances: (can: Can) => mend(can, wish(can)) })),
);

export function judgeFairness(replays: readonly Replay[]): Verdict {
  // A program seeded by the clock plays one game over and over. That is one game's evidence.
  const key = (it: Replay | undefined): string => JSON.stringify(it?.draws);
  const games = replays.filter((it, at) => key(it) !== key(replays[at - 1]));
  let logRatios = MISTAKES.map(() => 0);
  for (const [played, { draws, reading }] of games.entries()) {
    for (const { can, draw } of draws) {
      const logRatio = (chances: Weights): number =>
        Math.log((chances[draw.white] as number) / drawChance(can, draw));
      logRatios = MISTAKES.map(
        ({ chances }, at) => (logRatios[at] as number) + logRatio(chances(can)),
      );
    }
    const average = logRatios.reduce((total, it) => total + Math.exp(it), 0) / MISTAKES.length;
    if (average < CONVINCING) continue;
    return fail(
      `The draws do not follow the can's proportions: ${count(played + 1, "game")} show it beyond chance.`,
      excerpt(reading.run),
      MISTAKES[logRatios.indexOf(Math.max(...logRatios))]?.cause,
    );
  }
  return pass(`No bias was found in the draws of ${count(games.length, "game")}.`);
}
