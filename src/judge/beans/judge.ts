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
import { type BeanRun, type Game, readings } from "./read.ts";
import { type Replay, replay } from "./replay.ts";

const TURN_CHECKS = ["draws-possible", "put-back", "counts"] as const;
const FEW_GAMES = 4;

/** Every bean check. One mistake fails one check, and the rest is still judged. */
export function judgeBeans(lab: BeanLab, runs: readonly BeanRun[]): Verdicts {
  const { all, games, replays } = kindestReading(lab, runs);
  const fill = judgeFill(lab, all);
  if (games.every(({ turns }) => turns.length === 0)) return { fill, ...judgeUnplayed(games) };

  const verdicts = judgeTurns(replays);
  // With no counts to hold the reading to, what looks like a fault may be a turn that was not read.
  if (verdicts.counts?.status === "error" && Object.values(verdicts).some(fails)) {
    return { runs: judgeRuns(games.map((game) => game.run)), fill, counts: verdicts.counts };
  }
  // So much at once is more likely a misreading.
  if (TURN_CHECKS.every((id) => fails(verdicts[id]))) return { runs: PASS, fill };
  const isDerailed = fails(verdicts.counts) || fails(verdicts["draws-possible"]);
  const same = sameDraws(replays, lab.rule);
  const asks = games.some(asksForGuess);
  const verdict = judgeVerdict(replays, !isDerailed && passes(verdicts.ending));
  const isOnItsOwn = ({ faults, ...game }: Replay): boolean =>
    !faults.counts &&
    !faults["draws-possible"] &&
    !faults.ending &&
    !(game.run.end === "crashed" && closedBeforeLastRead(game));
  const unread = games.filter(({ start }) => !start);
  return {
    ...verdicts,
    runs: judgeRuns([...replays.filter(isOnItsOwn), ...unread].map((game) => game.run)),
    fill,
    pauses: judgePauses(games, passes(verdict)),
    "draws-possible": same ?? verdicts["draws-possible"],
    // In words that the checker does not know, it may not have typed a guess that the program knows.
    verdict: passes(verdict) || (asks && isWorded(games)) ? verdict : undefined,
    "fair-draws": isDerailed || same ? undefined : judgeFairness(replays, lab.rule),
  };
}

/** A reading under which every turn obeys the rule if there is one, and otherwise the usual one. */
export function kindestReading(
  { rule }: BeanLab,
  runs: readonly BeanRun[],
): { all: Game[]; games: Game[]; replays: Replay[] } {
  let usual: ReturnType<typeof kindestReading> | undefined;
  const drawsIn = (games: Game[]): number =>
    games.flatMap((it) => it.turns).filter((it) => it.draw).length;
  for (const all of readings(runs, rule)) {
    const games = withoutSmallCans(all);
    const replays = games.flatMap((game) =>
      game.start ? replay(game, game.start.beans, rule) : [],
    );
    const isLawful = replays.every(({ faults }) => TURN_CHECKS.every((id) => !faults[id]));
    usual ??= { all, games, replays };
    // A reading that merely sees fewer draws explains nothing.
    if (isLawful && drawsIn(games) >= 0.7 * drawsIn(usual.games)) return { all, games, replays };
  }
  return usual as NonNullable<typeof usual>;
}

/** The lab leaves a can of fewer than two beans open, and a program may then not even show it. */
function withoutSmallCans(games: readonly Game[]): Game[] {
  const isRare = games.filter(({ start }) => !start).length < games.length / 4;
  return games.filter(({ start }) => (start ? countBeans(start.beans) > 1 : !isRare));
}

/** The checks that one game is enough for. */
export function judgeTurns(replays: readonly Replay[]): Verdicts {
  const faultIn = (id: keyof Replay["faults"]): Verdict | undefined =>
    firstOf(replays, (it) => it.faults[id]);
  const replayed = replays.flatMap(({ turns, played }) => turns.slice(0, played));
  const counts = wrongCountsIn(replays);
  // Counts that are wrong anyway may belong to another draw than the one shown.
  const draws =
    counts && !replays.some((it) => it.isBorneOut) ? undefined : faultIn("draws-possible");
  const shown = replays.flatMap(({ turns }) => turns.slice(0, 1));
  const noCounts =
    replayed.length > 0 ? error("noCounts", {}, { run: (replays[0] as Replay).run }) : undefined;
  return {
    "draws-possible":
      draws ?? passIf(replayed.length > 0 || (!!counts && shown.some((it) => it.draw))),
    "put-back":
      faultIn("put-back") ??
      passIf(
        replayed.some((it) => it.putBack ?? it.after) ||
          (!!counts && shown.some((it) => it.putBack)),
      ),
    counts: counts ?? passIf(replayed.some((it) => it.after)) ?? noCounts,
    ending:
      faultIn("ending") ?? judgeEnding(replays, isWorded(replays)) ?? endingByOwnCounts(replays),
  };
}

/** Games that went wrong on the way still end. Their own counts can clear that, but not accuse it. */
function endingByOwnCounts(replays: readonly Replay[]): Verdict | undefined {
  const ended = replays.map((game) => ({ ...game, left: game.turns.at(-1)?.after?.beans }));
  const atOneBean = ended.filter(
    ({ left }) => left && countBeans(left) === 1 && left.black * left.white === 0,
  );
  return passIf(atOneBean.length > FEW_GAMES && passes(judgeEnding(atOneBean, isWorded(replays))));
}

/** The first wrong counts, with the slip that explains them in every game. */
function wrongCountsIn(replays: readonly Replay[]): Verdict | undefined {
  const fault =
    firstOf(replays, (it) => it.miscounts && it.faults.counts) ??
    firstOf(replays, (it) => it.faults.counts);
  const all = replays.flatMap(({ miscounts }) => (miscounts ? [miscounts] : []));
  const [miscount, other] = new Set(all[0]?.filter((slip) => all.every((it) => it.includes(slip))));
  return fault && miscount && !other ? { ...fault, values: { ...fault.values, miscount } } : fault;
}

function isWorded(games: readonly Game[]): boolean {
  return games.some(({ turns }) => turns.some(({ seen }) => seen.some((it) => it.isNamed)));
}

/** No turn could be read in any game. */
function judgeUnplayed(games: readonly Game[]): Verdicts {
  const runs = judgeRuns(games.map((game) => game.run));
  const [first] = games;
  // However a game of many beans is worded, it takes many lines or many pauses.
  const isBrief = ({ run, start }: Game): boolean => {
    const lines = run.outputs.slice(1).join("").split(/\n+/).length;
    const whole = run.answers.length > 0 || !!start || run.outputs.join("").length < 200;
    return whole && run.end === "exited" && run.answers.length <= 2 && lines <= 6;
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
