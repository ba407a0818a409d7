import type { BeanLab } from "../../labs/beans.ts";
import { countBeans } from "../../rules/beans.ts";
import { afterAnswers, atAnswer, atEnd } from "../excerpt.ts";
import { FEW_GAMES } from "../games.ts";
import type { Reading } from "../rules-of-evidence.ts";
import { judgeRuns } from "../runs.ts";
import {
  error,
  fail,
  fails,
  firstOf,
  type Place,
  type Problem,
  passes,
  type Verdicts,
} from "../verdict.ts";
import { byDrawsAlone, firstLawfulReading, type Replayed, TURN_CHECKS } from "./best-reading.ts";
import { judgeFairness, sameDraws } from "./chance.ts";
import { closedBeforeLastRead, otherGuessIn } from "./closing.ts";
import { judgeFill } from "./fill.ts";
import { fewestBeansShown } from "./lawful.ts";
import { type LocatedMention, sizeOf } from "./mentions.ts";
import { asksForGuess, isGuessLate, judgePauses, refusedGuessIn } from "./pauses.ts";
import type { BeanGame, BeanRun } from "./read.ts";
import type { Replay } from "./replay.ts";
import { isWorded, judgeTurns, putBackTwice, strayColorIn } from "./turn-checks.ts";
import type { ShownTurn } from "./turns.ts";
import { judgeVerdict } from "./winner.ts";

/** However a game of many beans is worded, it takes more than this. */
const BRIEF = { answers: 2, lines: 6 };

export interface BeanReading extends Reading {
  /** Whether the turns had begun before the guess was typed, so that it answered something else. */
  readonly isGuessLate: boolean;
}

/** Every bean check. One mistake fails one check, and the rest is still judged. */
export function judgeBeans(lab: BeanLab, runs: readonly BeanRun[]): BeanReading {
  const usual = firstLawfulReading(lab, runs);
  const alone = byDrawsAlone(lab, usual);
  if (alone && !alone.showsWrongCounts)
    return judgeReading(lab, runs, alone, error("otherCounts", {}, miscounted(usual.replays)));
  const judged = judgeReading(lab, runs, usual);
  const { counts } = judged.verdicts;
  // If the draws make a correct game, wrong counts are no evidence against the other checks.
  return alone && fails(counts) && !judged.contradicted
    ? judgeReading(lab, runs, alone, counts)
    : judged;
}

/** A reading by the draws alone has no counts to judge, so it is given `countsVerdict`. */
function judgeReading(
  lab: BeanLab,
  runs: readonly BeanRun[],
  { all, games, replays }: Replayed,
  countsVerdict?: Problem,
): BeanReading {
  const fill = judgeFill(lab, all);
  const refused = refusedGuessIn(games);
  const lost = refused ?? lostAt(games[0] ?? (all[0] as BeanGame));
  const reading = (verdicts: Verdicts, isFollowed = true): BeanReading => ({
    verdicts,
    runs,
    isFollowed,
    lostAt: lost,
    isGuessLate: isGuessLate(games),
  });
  if (refused || games.every(({ turns }) => turns.length === 0))
    return reading({ fill, ...judgeUnplayed(games, all) });

  const verdicts = judgeTurns(replays);
  const counts = countsVerdict ?? verdicts.counts;
  const everyRun = judgeRuns(games.map((game) => game.run));
  const contradicted = contradictionIn(lab, games, replays);
  // With no counts to hold the reading to, what looks like a failure may be a turn that was not read.
  if (counts?.status === "error" && Object.values(verdicts).some(fails))
    return reading({ runs: everyRun, fill, counts });
  const isDerailed = fails(counts) || fails(verdicts["draws-possible"]);
  const same = sameDraws(replays, lab.rule);
  const asks = games.some(asksForGuess);
  const verdict = judgeVerdict(replays, !isDerailed && passes(verdicts.ending));
  const pauses = judgePauses(games, passes(verdict));
  // Wrong counts that bring two more failures with them were more likely read from the wrong lines.
  const others = [pauses, verdicts["draws-possible"], verdicts["put-back"]].filter(fails);
  if (fails(verdicts.counts) && others.length > 1) return reading({ runs: everyRun }, false);
  const hasUnknownDraws = replays.some(
    ({ failures }) => failures["put-back"]?.code === "wrongBeanAdded",
  );
  const hasNoOtherFailure = ({ failures, ...game }: Replay): boolean =>
    !failures.counts &&
    !failures["draws-possible"] &&
    !failures.ending &&
    !(game.run.end === "crashed" && closedBeforeLastRead(game));
  const unread = games.filter(({ start }) => !start);
  const judged = reading({
    ...verdicts,
    runs: contradicted
      ? everyRun
      : judgeRuns([...replays.filter(hasNoOtherFailure), ...unread].map((game) => game.run)),
    fill,
    pauses,
    counts,
    "draws-possible": same ?? verdicts["draws-possible"],
    // In words that the autograder does not know, it may not have typed a guess that the program knows.
    verdict: passes(verdict) || (asks && isWorded(games)) ? verdict : undefined,
    "fair-draws":
      isDerailed || same || hasUnknownDraws ? undefined : judgeFairness(replays, lab.rule),
  });
  const unfollowed = {
    ...unfollowedIn(replays, { ...verdicts, verdict }),
    fill: fill ? undefined : unreadStart(games),
  };
  return { ...judged, contradicted, unfollowed };
}

function miscounted(replays: readonly Replay[]): Place | undefined {
  return firstOf(replays, ({ failures }) => failures.counts?.place);
}

function unfollowedIn(replays: readonly Replay[], { counts, verdict }: Verdicts): Verdicts {
  const place = firstOf(replays, (game) => game.lostAt);
  const short = replays.find(
    ({ left, run, failures }) =>
      (run.end === "exited" || run.end === "waiting") &&
      (left ? countBeans(left) > 1 : Object.keys(failures).length === 0),
  );
  const stray = passes(counts) ? firstOf(replays, strayColorIn) : undefined;
  const misquoted = passes(verdict) ? firstOf(replays, otherGuessIn) : undefined;
  const twice = passes(counts) ? putBackTwice(replays) : undefined;
  return {
    "put-back":
      (stray && error("strayColor", {}, stray)) ??
      (twice && error("notFollowed", { expected: "only one bean put back" }, twice)),
    counts: place && error("notFollowed", { expected: "the counts after one turn" }, place),
    ending: short ? lostAt(short) : misquoted && error("otherGuess", {}, misquoted),
  };
}

/** Where a turn was read as wrong, if the printed numbers show a correct game all the same. */
export function contradictionIn(
  { rule }: BeanLab,
  games: readonly BeanGame[],
  replays: readonly Replay[],
): Problem | undefined {
  const verdicts = judgeTurns(replays);
  const { counts, ending } = verdicts;
  const wrongTurn = TURN_CHECKS.map((id) => verdicts[id]).find(fails);
  const failure =
    wrongTurn ?? (fails(ending) && ending.code === "stopsWithBeans" ? ending : undefined);
  // Words and numbers that tell of the same mistake were not misread.
  const agree = fails(counts)
    ? replays.length > FEW_GAMES && replays.every(({ miscounts }) => miscounts?.length)
    : passes(counts) &&
      !replays.some(({ turns }) => turns.some((turn) => mayBeOtherColors(turn, replays.length))) &&
      replays.every(({ failures, isConfirmed }) => isConfirmed || !Object.keys(failures).length);
  // Some programs show no counts after the last turn.
  const most = wrongTurn ? 2 : 1;
  const isCorrect = (game: BeanGame): boolean =>
    game.turns.length === 0 || fewestBeansShown(game, rule) <= most;
  return failure && !(agree && labelsItsCans(games)) && games.every(isCorrect)
    ? error("contradicted", {}, failure.place)
    : undefined;
}

/** Two colors may fit the counts and be no draw: by chance, or as two of a line's several. */
function mayBeOtherColors({ draw, seen }: ShownTurn, games: number): boolean {
  const isRival = ({ kind, line, slots }: LocatedMention): boolean =>
    kind === "colors" && line === draw?.line && slots[0] !== draw.slots[0];
  return draw?.kind === "colors" && (games <= FEW_GAMES || seen.some(isRival));
}

export function labelsItsCans(games: readonly BeanGame[]): boolean {
  const cans = games.flatMap(({ start, turns }) => [start, ...turns.map((turn) => turn.after)]);
  return cans.every((can) => !can || (can.hasColorLabels && can.isUnambiguous));
}

function unreadStart([first]: readonly BeanGame[]): Problem | undefined {
  const expected = "the starting counts before the guess";
  return first && error("notFollowed", { expected }, atAnswer(first.run, first.run.guessStep ?? 0));
}

function lostAt({ run, start, turns }: BeanGame): Problem {
  const step = run.guessStep ?? 0;
  const [expected, place] = !start
    ? ["the counts of black and white beans", afterAnswers(run, step)]
    : turns.length === 0
      ? ["a draw of two beans, and the new counts", afterAnswers(run, step + 1)]
      : ["turns down to one bean, its color, and who won", atEnd(run)];
  return error("notFollowed", { expected, end: run.end }, place);
}

/** No turn could be read in any game. */
function judgeUnplayed(games: readonly BeanGame[], all: readonly BeanGame[]): Verdicts {
  const runs = judgeRuns(games.map((game) => game.run));
  const [first = all[0]] = games;
  const isBrief = ({ run, start, seen }: BeanGame): boolean => {
    // With no input to mark where the opening ends, any later two beans may be a draw.
    const isSilent = run.answers.length === 0;
    const mayPlay = seen.some(
      (mention) => mention.line > (start?.line ?? -1) && sizeOf(mention) > 1,
    );
    const lines = run.outputs
      .slice(isSilent ? 0 : 1)
      .join("")
      .split(/\n+/).length;
    return (
      !(isSilent && mayPlay) &&
      run.end === "exited" &&
      run.answers.length <= BRIEF.answers &&
      lines <= BRIEF.lines
    );
  };
  if (!first || !passes(runs)) return { runs };
  const readsNothing = all.every(({ run }) => run.answers.length === 0);
  return {
    runs,
    pauses: readsNothing ? fail("noGuess", { readsNothing }, atEnd(first.run)) : undefined,
    ending:
      games.length > 0 && games.every(isBrief) ? fail("noTurns", {}, atEnd(first.run)) : undefined,
  };
}
