// Whether draws are random at all, and whether they follow the can's proportions.
import { type BeanRule, putBackFor } from "../../rules/bean-rules.ts";
import {
  type Can,
  canDraw,
  countBeans,
  DRAWS,
  type Draw,
  drawChance,
  inWords,
} from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import { mean, sum } from "../../text/numbers.ts";
import { BEYOND_CHANCE, FEW_GAMES } from "../games.ts";
import { fail, fails, type Place, passIf, type Verdict } from "../verdict.ts";
import type { Replay } from "./replay.ts";
import type { Bias } from "./sentences.ts";

/** How often a biased draw may give its favorite, and still be random. */
const FAVORITE = 3 / 4;
/** The likelihood ratio that a fair program reaches at most once in a million checks. */
const CONVINCING = 1e6;
/** Among so many different starts, two seeds have surely given the same one. */
const MANY_STARTS = { count: 70, share: 2 / 3 };
/** How much better than the others a mistake must fit, to be named. */
const CLEARLY_LIKELIER = 100;

/** Weights for drawing 0, 1 and 2 whites. */
type Weights = readonly number[];

const BY_WHITES: readonly Draw[] = [DRAWS.twoBlack, DRAWS.mixed, DRAWS.twoWhite];

function tryAgain(can: Can, weights: Weights): Weights {
  const possible = BY_WHITES.map((draw, whites) =>
    canDraw(can, draw) ? (weights[whites] as number) : 0,
  );
  return possible.map((weight) => weight / sum(possible));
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

const BIASED_DRAWS: Record<Bias, (can: Can) => Weights> = {
  threeKinds: () => [1 / 3, 1 / 3, 1 / 3],
  coinToss: () => independently(1 / 2),
  withReplacement: (can) => independently(can.white / countBeans(can)),
};

/** A program that picks a draw that the can lacks either tries again or takes the nearest. */
const MISTAKES = Object.entries(BIASED_DRAWS).flatMap(([bias, weightsFor]) =>
  [tryAgain, takeNearest].map((fallback) => ({
    bias: bias as Bias,
    chances: (can: Can) => fallback(can, weightsFor(can)),
  })),
);

/** A program that is seeded by the clock plays one game over and over. That is one game's evidence. */
function distinct(replays: readonly Replay[]): Replay[] {
  const keyOf = ({ draws }: Replay): string => draws.map(({ can }) => inWords(can)).join();
  return groupBy(replays, keyOf).map(([game]) => game);
}

/** One turn's outcome: its draw or, if draws are not always shown, all that change the can alike. */
interface DrawOutcome {
  readonly can: Can;
  readonly draws: readonly Draw[];
  readonly place: Place;
}

function outcomesIn(games: readonly Replay[], rule: BeanRule): DrawOutcome[] {
  const showsAll = games.every(({ turns }) => turns.every((turn) => turn.draw));
  const whitesLost = (draw: Draw): number =>
    draw.white - Number(putBackFor(draw, rule) === "white");
  const alike = BY_WHITES.map((draw) =>
    showsAll ? [draw] : BY_WHITES.filter((can) => whitesLost(can) === whitesLost(draw)),
  );
  return games.flatMap(({ draws, turns, run }) =>
    draws.map(({ can, draw }, at) => ({
      can,
      draws: alike[draw.white] as Draw[],
      place: { run, line: (turns[at]?.draw ?? turns[at]?.after)?.line },
    })),
  );
}

function chanceOf({ can, draws }: DrawOutcome, chance: (can: Can, draw: Draw) => number): number {
  return sum(draws.map((draw) => chance(can, draw)));
}

/** A failure if each can gave one draw only, or each start one game only, however often it came. */
export function sameDraws(replays: readonly Replay[], rule: BeanRule): Verdict | undefined {
  // If a bug keeps one kind of draw from being read, those that are left only seem alike.
  if (replays.some(({ lostAt, failures }) => lostAt || failures.counts?.code === "noSuchTurn"))
    return undefined;
  const byCan = (games: readonly Replay[]): Verdict | undefined =>
    alwaysAlike(groupBy(outcomesIn(games, rule), ({ can }) => inWords(can)));
  const failure =
    byCan(distinct(replays)) ??
    (hasManySeeds(replays) ? alwaysAlike(byHistory(replays, rule)) : undefined);
  if (failure || distinct(replays).length <= FEW_GAMES) return failure;
  // Tiny cans have too few different games for proof. Then a person looks at what each second gave.
  const suspicion = byCan(groupBy(replays, ({ run }) => String(run.second)).map(([game]) => game));
  return fails(suspicion) ? { ...suspicion, status: "error" } : undefined;
}

function alwaysAlike(groups: readonly [DrawOutcome, ...DrawOutcome[]][]): Verdict | undefined {
  if (
    groups.some((alike) => alike.some(({ draws }) => draws[0]?.white !== alike[0].draws[0]?.white))
  )
    return undefined;
  const luckOf = ([first, ...again]: (typeof groups)[number]): number =>
    Math.max(FAVORITE, chanceOf(first, drawChance)) ** again.length;
  if (groups.reduce((luck, alike) => luck * luckOf(alike), 1) > BEYOND_CHANCE) return undefined;
  const clearest = groups.reduce((best, alike) => (luckOf(alike) < luckOf(best) ? alike : best));
  return fail("sameDraws", { can: clearest[0].can, times: clearest.length }, clearest[0].place);
}

/** The outcomes of one turn in games with one start. */
function byHistory(replays: readonly Replay[], rule: BeanRule): [DrawOutcome, ...DrawOutcome[]][] {
  const sameStarts = groupBy(replays, startOf);
  return sameStarts.flatMap((games) =>
    groupBy(outcomesIn(games, rule), ({ can }) => String(countBeans(can))),
  );
}

function hasManySeeds(replays: readonly Replay[]): boolean {
  const most = Math.max(
    ...replays.map(({ start }) => Math.max(start?.beans.black ?? 0, start?.beans.white ?? 0)),
  );
  return (
    new Set(replays.map(startOf)).size >
    Math.max(MANY_STARTS.count, MANY_STARTS.share * most * most)
  );
}

function startOf({ start }: Replay): string {
  return start ? inWords(start.beans) : "";
}

/**
 * For each known mistake, multiplies how much likelier it makes the draws than a fair draw does. For
 * a fair program the average of these ratios has mean 1, so it reaches a million with a chance of at
 * most one in a million.
 */
export function judgeFairness(replays: readonly Replay[], rule: BeanRule): Verdict | undefined {
  const games = distinct(replays);
  const outcomes = groupBy(
    outcomesIn(games, rule),
    ({ can, draws }) => `${inWords(can)} ${draws[0]?.white}`,
  );
  const ratios = MISTAKES.map(({ bias, chances }) => {
    const biased = (can: Can, draw: Draw): number => chances(can)[draw.white] as number;
    const logs = outcomes.map(
      (alike) =>
        alike.length * Math.log(chanceOf(alike[0], biased) / chanceOf(alike[0], drawChance)),
    );
    return { bias, log: sum(logs) };
  }).sort((a, b) => b.log - a.log);
  const average = mean(ratios.map(({ log }) => Math.exp(log)));
  if (!(average >= CONVINCING)) return passIf(outcomes.length > 0);
  const [likeliest] = ratios as [(typeof ratios)[number]];
  // To be named, a mistake must beat the others, and fit nearly as well as the draws' own frequencies.
  const seen = groupBy(outcomes, ([{ can }]) => inWords(can)).flatMap((ofCan) =>
    ofCan.map(
      (alike) =>
        alike.length *
        Math.log(alike.length / ofCan.flat().length / chanceOf(alike[0], drawChance)),
    ),
  );
  const isClear =
    sum(seen) - likeliest.log < outcomes.length &&
    ratios.every(
      ({ bias, log }) =>
        bias === likeliest.bias || log < likeliest.log - Math.log(CLEARLY_LIKELIER),
    );
  const bias = isClear ? likeliest.bias : undefined;
  return fail("biasedDraws", { games: games.length, bias }, { run: (games[0] as Replay).run });
}
