// Which of the ways to read a bean program's games is judged.
import type { BeanLab } from "../../labs/beans.ts";
import type { BeanRule } from "../../rules/bean-rules.ts";
import { type Can, type Color, countBeans } from "../../rules/beans.ts";
import { FEW_GAMES } from "../games.ts";
import { firstOf, type Problem } from "../verdict.ts";
import { findStarts } from "./counts.ts";
import { isSame } from "./mentions.ts";
import { type BeanGame, type BeanRun, readings } from "./read.ts";
import { type Replay, replay } from "./replay.ts";
import { COLORS } from "./tokens.ts";
import { firstMentionOf, type ShownTurn } from "./turns.ts";

export const TURN_CHECKS = ["draws-possible", "put-back", "counts"] as const;
/** Another reading must keep most draws, or it could look correct just by missing the wrong turns. */
const FEWEST_DRAWS_KEPT = 0.7;
/** No random fill gives a can of under two beans more often than this. */
const SMALL_CAN_SHARE = 1 / 4;
/** One slip in a turn puts a count off by no more than the two beans drawn. */
const LARGEST_SLIP = 2;

export interface Replayed {
  readonly all: BeanGame[];
  readonly games: BeanGame[];
  readonly replays: Replay[];
}

/** A reading under which every turn obeys the rule if there is one, and otherwise the usual one. */
export function firstLawfulReading({ rule }: BeanLab, runs: readonly BeanRun[]): Replayed {
  let usual: Replayed | undefined;
  const drawsIn = (games: BeanGame[]): number =>
    games.flatMap((game) => game.turns).filter((turn) => turn.draw).length;
  const failureIn = ({ failures }: Replay): Problem | undefined =>
    firstOf(TURN_CHECKS, (id) => failures[id]);
  for (const all of readings(runs, rule)) {
    const reading = replayed(all, rule);
    usual ??= reading;
    const keepsDraws = drawsIn(reading.games) >= FEWEST_DRAWS_KEPT * drawsIn(usual.games);
    if (keepsDraws && !reading.replays.some(failureIn)) return reading;
  }
  return usual as Replayed;
}

/**
 * Wrong counts that no known mistake explains may be other numbers, such as a tally of the draws.
 * Gives the reading without them, if the draws alone make a whole correct game every time.
 */
export function byDrawsAlone(
  { rule }: BeanLab,
  { all, replays }: Replayed,
): (Replayed & { readonly showsWrongCounts: boolean }) | undefined {
  if (replays.every(({ failures, miscounts }) => !failures.counts || miscounts?.length))
    return undefined;
  const [games = []] = readings(
    all.map(({ run }) => run),
    rule,
    findStarts,
  );
  const reading = replayed(games, rule);
  const isCorrect = ({ failures, left }: Replay): boolean =>
    Object.keys(failures).length === 0 && !!left && countBeans(left) === 1;
  if (reading.replays.length <= FEW_GAMES || !reading.replays.every(isCorrect)) return undefined;
  const turnsOf = new Map(replays.map(({ run, turns }) => [run, turns]));
  const errors = reading.replays.map((game) => errorsIn(turnsOf.get(game.run) ?? [], game));
  const isRight = (color: Color): boolean => errors.flat().every((error) => error[color] === 0);
  const isSlip = (error: Can): boolean =>
    COLORS.every((color) => Math.abs(error[color]) <= LARGEST_SLIP);
  // Numbers are the counts if they always have one color right, or first go wrong by only a little.
  const areCounts = COLORS.some(isRight) || errors.every(([first]) => !first || isSlip(first));
  return { ...reading, showsWrongCounts: areCounts && errors.flat().length > 0 };
}

/** By how much each wrong can that is shown after these turns differs from what the game's draws leave. */
function errorsIn(turns: readonly ShownTurn[], game: Replay): Can[] {
  return turns.flatMap(({ after }) => {
    if (!after) return [];
    const next = game.turns.findIndex((turn) => firstMentionOf(turn).line > after.line);
    const can = (game.draws[next]?.can ?? game.left) as Can;
    const { black, white } = after.beans;
    return isSame(can, after.beans) ? [] : { black: black - can.black, white: white - can.white };
  });
}

function replayed(all: BeanGame[], rule: BeanRule): Replayed {
  const games = withoutSmallCans(all);
  const replays = games.flatMap((game) => (game.start ? replay(game, game.start.beans, rule) : []));
  return { all, games, replays };
}

/** The lab leaves a can of fewer than two beans open, and a program may then not even show it. */
function withoutSmallCans(games: readonly BeanGame[]): BeanGame[] {
  const isRare = games.filter(({ start }) => !start).length < games.length * SMALL_CAN_SHARE;
  // The script leaves a game unplayed if any can in its opening is that small, as a half-filled one is.
  return games
    .filter(({ run, turns }) => run.guess || run.end !== "waiting" || turns.length > 0)
    .filter(({ start }) => (start ? countBeans(start.beans) > 1 : !isRare));
}
