// The checks that one game is enough for: its turns, and how it ends.
import { countBeans } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import { atAnswer } from "../excerpt.ts";
import { FEW_GAMES, SAMPLE_GAMES } from "../games.ts";
import { soleCause } from "../rules-of-evidence.ts";
import {
  error,
  firstFailure,
  firstOf,
  type Place,
  passes,
  passIf,
  type Verdict,
  type Verdicts,
} from "../verdict.ts";
import { judgeEnding } from "./ending.ts";
import { isColor, type LocatedMention } from "./mentions.ts";
import type { BeanGame } from "./read.ts";
import type { Replay } from "./replay.ts";
import { beanBetween, colorOf, isFree, type ShownTurn } from "./turns.ts";

export function judgeTurns(replays: readonly Replay[]): Verdicts {
  const failureIn = (id: keyof Replay["failures"]): Verdict | undefined =>
    firstFailure(replays, (game) => game.failures[id]);
  const replayed = replays.flatMap(({ turns, played }) => turns.slice(0, played));
  const counts = wrongCountsIn(replays);
  // Counts that are wrong anyway may belong to another draw than the one shown.
  const draws =
    counts && !replays.some((game) => game.isConfirmed && game.failures["draws-possible"])
      ? undefined
      : failureIn("draws-possible");
  const shown = replays.flatMap(({ turns }) => turns.slice(0, 1));
  const unread = (code: "noCounts" | "noDraws", beside?: LocatedMention): Verdict | undefined =>
    replayed.length > 0 ? error(code, {}, endOfTurn(replays[0] as Replay, beside)) : undefined;
  return {
    "draws-possible":
      draws ??
      // Counts alone do not tell two black beans from one of each.
      passIf([...replayed, ...(counts ? shown : [])].some((turn) => turn.draw)) ??
      unread("noDraws", shown[0]?.after),
    "put-back":
      failureIn("put-back") ??
      passIf(
        replayed.some((turn) => turn.putBack ?? turn.after) ||
          (!!counts && shown.some((turn) => turn.putBack)),
      ),
    counts:
      counts ?? passIf(replayed.some((turn) => turn.after)) ?? unread("noCounts", shown[0]?.draw),
    ending:
      failureIn("ending") ?? judgeEnding(replays, isWorded(replays)) ?? endingByOwnCounts(replays),
  };
}

/** The pause that follows a mention, if there is one, so that an excerpt shows the whole turn. */
function endOfTurn({ run }: BeanGame, mention?: LocatedMention): Place {
  const isPaused = mention && mention.step < run.answers.length;
  return isPaused ? atAnswer(run, mention.step) : { run, line: mention?.line };
}

/** A game with a wrong turn cannot be replayed to its end. Its printed counts may still pass `ending`. */
function endingByOwnCounts(replays: readonly Replay[]): Verdict | undefined {
  const ended = replays.map((game) => ({ ...game, left: game.turns.at(-1)?.after?.beans }));
  const atOneBean = ended.filter(
    ({ left }) => left && countBeans(left) === 1 && left.black * left.white === 0,
  );
  return passIf(atOneBean.length > FEW_GAMES && passes(judgeEnding(atOneBean, isWorded(replays))));
}

/** The first wrong counts, with the mistake that explains them in every game. */
function wrongCountsIn(replays: readonly Replay[]): Verdict | undefined {
  const failure =
    firstFailure(replays, (game) => game.miscounts && game.failures.counts) ??
    firstFailure(replays, (game) => game.failures.counts);
  const all = replays.flatMap(({ miscounts }) => (miscounts ? [miscounts] : []));
  const miscount = soleCause(
    all[0]?.filter((mistake) => all.every((own) => own.includes(mistake))) ?? [],
  );
  return failure && { ...failure, values: { ...failure.values, miscount } };
}

/**
 * A color that may misname the bean put back, where no other names it rightly. The bean may be named
 * after the new counts, and so among the next turn's lines.
 */
export function strayColorIn({ run, turns, draws }: Replay): Place | undefined {
  const colors = turns.map(freeColorsIn);
  const stray = firstOf(draws.entries(), ([at, { can, draw }]) => {
    const [own = [], next] = colors.slice(at, at + 2);
    const { after, putBack, draw: shown } = turns[at] as ShownTurn;
    if (!next || !after || !(shown ?? putBack)) return undefined;
    const bean = beanBetween(can, draw, after.beans);
    if (!bean || [...own, ...next, putBack].some((seen) => seen && colorOf(seen) === bean))
      return undefined;
    return own.find((seen) => colorOf(seen) !== run.guess);
  });
  return stray && { run, line: stray.line };
}

/** As with a missing `else`: the sentence that names the bean put back sometimes comes in both colors. */
export function putBackTwice(replays: readonly Replay[]): Place | undefined {
  const uses = replays.slice(0, SAMPLE_GAMES).flatMap(({ run, turns, draws }) =>
    draws.flatMap(({ can, draw }, at) => {
      const turn = turns[at] as ShownTurn;
      // The opening and the closing stand beside the first turn and the last.
      if (at === 0 || at === turns.length - 1 || !turn.after) return [];
      const bean = beanBetween(can, draw, turn.after.beans);
      const colors = freeColorsIn(turn);
      return groupBy(colors, ({ slotKey }) => slotKey).map((seen) => ({ run, bean, seen }));
    }),
  );
  const namingBean = groupBy(uses, ({ seen }) => seen[0].slotKey).filter((alike) => {
    const single = alike.filter(({ seen }) => seen.length === 1);
    return single.length > 0 && single.every(({ bean, seen }) => colorOf(seen[0]) === bean);
  });
  return firstOf(namingBean.flat(), ({ run, seen: [one, other] }) =>
    other && other.line !== one.line && colorOf(other) !== colorOf(one)
      ? { run, line: other.line }
      : undefined,
  );
}

function freeColorsIn(turn: ShownTurn): LocatedMention[] {
  return turn.seen.filter((seen) => isColor(seen) && isFree(seen, turn));
}

export function isWorded(games: readonly BeanGame[]): boolean {
  return games.some(({ turns }) =>
    turns.some(({ seen }) => seen.some((mention) => mention.hasColorLabels)),
  );
}
