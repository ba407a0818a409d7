import type { BeanLab } from "../../labs/beans.ts";
import { countBeans } from "../../rules/beans.ts";
import { atEnd } from "../excerpt.ts";
import { judgeRuns } from "../runs.ts";
import {
  error,
  fail,
  fails,
  firstOf,
  PASS,
  passes,
  passIf,
  type Verdict,
  type Verdicts,
} from "../verdict.ts";
import { judgeFairness, sameDraws } from "./chance.ts";
import { closedBeforeLastRead, judgeEnding, judgeVerdict } from "./closing.ts";
import { judgeFill } from "./fill.ts";
import { asksForGuess, judgePauses } from "./pauses.ts";
import { type BeanGame, type BeanRun, readings } from "./read.ts";
import { type Replay, replay } from "./replay.ts";

const TURN_CHECKS = ["draws-possible", "put-back", "counts"] as const;
/** So few games may end well by luck. */
const FEW_GAMES = 4;
/** A reading that merely sees fewer draws than the usual one explains nothing. */
const FEWEST_DRAWS_KEPT = 0.7;
/** No random fill gives a can of under two beans more often than this. */
const SMALL_CAN_SHARE = 1 / 4;
/** However a game of many beans is worded, it takes more than this. */
const BRIEF = { characters: 200, answers: 2, lines: 6 };

/** Every bean check. One mistake fails one check, and the rest is still judged. */
export function judgeBeans(lab: BeanLab, runs: readonly BeanRun[]): Verdicts {
  const { all, games, replays } = firstLawfulReading(lab, runs);
  const fill = judgeFill(lab, all);
  if (games.every(({ turns }) => turns.length === 0)) return { fill, ...judgeUnplayed(games) };

  const verdicts = judgeTurns(replays);
  // With no counts to hold the reading to, what looks like a failure may be a turn that was not read.
  if (verdicts.counts?.status === "error" && Object.values(verdicts).some(fails)) {
    return { runs: judgeRuns(games.map((game) => game.run)), fill, counts: verdicts.counts };
  }
  // So much at once is more likely a misreading.
  if (TURN_CHECKS.every((id) => fails(verdicts[id]))) return { runs: PASS, fill };
  const isDerailed = fails(verdicts.counts) || fails(verdicts["draws-possible"]);
  const same = sameDraws(replays, lab.rule);
  const asks = games.some(asksForGuess);
  const verdict = judgeVerdict(replays, !isDerailed && passes(verdicts.ending));
  const hasNoOtherFailure = ({ failures, ...game }: Replay): boolean =>
    !failures.counts &&
    !failures["draws-possible"] &&
    !failures.ending &&
    !(game.run.end === "crashed" && closedBeforeLastRead(game));
  const unread = games.filter(({ start }) => !start);
  return {
    ...verdicts,
    runs: judgeRuns([...replays.filter(hasNoOtherFailure), ...unread].map((game) => game.run)),
    fill,
    pauses: judgePauses(games, passes(verdict)),
    "draws-possible": same ?? verdicts["draws-possible"],
    // In words that the autograder does not know, it may not have typed a guess that the program knows.
    verdict: passes(verdict) || (asks && isWorded(games)) ? verdict : undefined,
    "fair-draws": isDerailed || same ? undefined : judgeFairness(replays, lab.rule),
  };
}

/** A reading under which every turn obeys the rule if there is one, and otherwise the usual one. */
export function firstLawfulReading(
  { rule }: BeanLab,
  runs: readonly BeanRun[],
): { all: BeanGame[]; games: BeanGame[]; replays: Replay[] } {
  let usual: ReturnType<typeof firstLawfulReading> | undefined;
  const drawsIn = (games: BeanGame[]): number =>
    games.flatMap((game) => game.turns).filter((turn) => turn.draw).length;
  for (const all of readings(runs, rule)) {
    const games = withoutSmallCans(all);
    const replays = games.flatMap((game) =>
      game.start ? replay(game, game.start.beans, rule) : [],
    );
    const isLawful = replays.every(({ failures }) => TURN_CHECKS.every((id) => !failures[id]));
    usual ??= { all, games, replays };
    if (isLawful && drawsIn(games) >= FEWEST_DRAWS_KEPT * drawsIn(usual.games))
      return { all, games, replays };
  }
  return usual as NonNullable<typeof usual>;
}

/** The lab leaves a can of fewer than two beans open, and a program may then not even show it. */
function withoutSmallCans(games: readonly BeanGame[]): BeanGame[] {
  const isRare = games.filter(({ start }) => !start).length < games.length * SMALL_CAN_SHARE;
  return games.filter(({ start }) => (start ? countBeans(start.beans) > 1 : !isRare));
}

/** The checks that one game is enough for. */
export function judgeTurns(replays: readonly Replay[]): Verdicts {
  const failureIn = (id: keyof Replay["failures"]): Verdict | undefined =>
    firstOf(replays, (game) => game.failures[id]);
  const replayed = replays.flatMap(({ turns, played }) => turns.slice(0, played));
  const counts = wrongCountsIn(replays);
  // Counts that are wrong anyway may belong to another draw than the one shown.
  const draws =
    counts && !replays.some((game) => game.isConfirmed) ? undefined : failureIn("draws-possible");
  const shown = replays.flatMap(({ turns }) => turns.slice(0, 1));
  const noCounts =
    replayed.length > 0 ? error("noCounts", {}, { run: (replays[0] as Replay).run }) : undefined;
  return {
    "draws-possible":
      draws ?? passIf(replayed.length > 0 || (!!counts && shown.some((turn) => turn.draw))),
    "put-back":
      failureIn("put-back") ??
      passIf(
        replayed.some((turn) => turn.putBack ?? turn.after) ||
          (!!counts && shown.some((turn) => turn.putBack)),
      ),
    counts: counts ?? passIf(replayed.some((turn) => turn.after)) ?? noCounts,
    ending:
      failureIn("ending") ?? judgeEnding(replays, isWorded(replays)) ?? endingByOwnCounts(replays),
  };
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
    firstOf(replays, (game) => game.miscounts && game.failures.counts) ??
    firstOf(replays, (game) => game.failures.counts);
  const all = replays.flatMap(({ miscounts }) => (miscounts ? [miscounts] : []));
  const [miscount, other] = new Set(
    all[0]?.filter((mistake) => all.every((miscounts) => miscounts.includes(mistake))),
  );
  return failure && miscount && !other
    ? { ...failure, values: { ...failure.values, miscount } }
    : failure;
}

function isWorded(games: readonly BeanGame[]): boolean {
  return games.some(({ turns }) =>
    turns.some(({ seen }) => seen.some((mention) => mention.hasColorLabels)),
  );
}

/** No turn could be read in any game. */
function judgeUnplayed(games: readonly BeanGame[]): Verdicts {
  const runs = judgeRuns(games.map((game) => game.run));
  const [first] = games;
  const isBrief = ({ run, start }: BeanGame): boolean => {
    const lines = run.outputs.slice(1).join("").split(/\n+/).length;
    const whole =
      run.answers.length > 0 || !!start || run.outputs.join("").length < BRIEF.characters;
    return (
      whole && run.end === "exited" && run.answers.length <= BRIEF.answers && lines <= BRIEF.lines
    );
  };
  if (!first || !passes(runs) || !games.every(isBrief)) return { runs };
  return {
    runs,
    pauses:
      first.run.answers.length > 0
        ? undefined
        : fail("noGuess", { readsNothing: true }, atEnd(first.run)),
    ending: fail("noTurns", {}, atEnd(first.run)),
  };
}
