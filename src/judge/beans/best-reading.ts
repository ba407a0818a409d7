// Which of the ways to read a bean program's games is judged.
import type { BeanLab } from "../../labs/beans.ts";
import { countBeans } from "../../rules/beans.ts";
import { firstOf, type Problem } from "../verdict.ts";
import { type BeanGame, type BeanRun, readings } from "./read.ts";
import { type Replay, replay } from "./replay.ts";

export const TURN_CHECKS = ["draws-possible", "put-back", "counts"] as const;
/** Another reading must keep most draws, or it could look correct just by missing the wrong turns. */
const FEWEST_DRAWS_KEPT = 0.7;
/** No random fill gives a can of under two beans more often than this. */
const SMALL_CAN_SHARE = 1 / 4;

interface Replayed {
  readonly all: BeanGame[];
  readonly games: BeanGame[];
  readonly replays: Replay[];
}

/** A reading under which every turn obeys the rule if there is one, and otherwise the usual one. */
export function firstLawfulReading({ rule }: BeanLab, runs: readonly BeanRun[]): Replayed {
  let usual: Replayed | undefined;
  const drawsIn = (games: BeanGame[]): number =>
    games.flatMap((game) => game.turns).filter((turn) => turn.draw).length;
  const replayed = (games: BeanGame[]): Replay[] =>
    games.flatMap((game) => (game.start ? replay(game, game.start.beans, rule) : []));
  const failureIn = ({ failures }: Replay): Problem | undefined =>
    firstOf(TURN_CHECKS, (id) => failures[id]);
  for (const all of readings(runs, rule)) {
    const games = withoutSmallCans(all);
    const reading = { all, games, replays: replayed(games) };
    usual ??= reading;
    const keepsDraws = drawsIn(games) >= FEWEST_DRAWS_KEPT * drawsIn(usual.games);
    if (keepsDraws && !reading.replays.some(failureIn)) return reading;
  }
  return usual as Replayed;
}

/** The lab leaves a can of fewer than two beans open, and a program may then not even show it. */
function withoutSmallCans(games: readonly BeanGame[]): BeanGame[] {
  const isRare = games.filter(({ start }) => !start).length < games.length * SMALL_CAN_SHARE;
  // The script leaves a game unplayed if any can in its opening is that small, as a half-filled one is.
  return games
    .filter(({ run, turns }) => run.guess || run.end !== "waiting" || turns.length > 0)
    .filter(({ start }) => (start ? countBeans(start.beans) > 1 : !isRare));
}
