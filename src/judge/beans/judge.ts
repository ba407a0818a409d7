import type { CheckId } from "../../labs/lab.ts";
import { countBeans } from "../../rules/beans.ts";
import { atEnd } from "../excerpt.ts";
import { judgeRuns, tooSlow } from "../runs.ts";
import { fail, firstFault, forAll, pass, skip, type Verdict, type Verdicts } from "../verdict.ts";
import { judgeFairness } from "./fairness.ts";
import { judgeFill } from "./fill.ts";
import { judgePauses } from "./pauses.ts";
import { type BeanRun, type Reading, readGames, type ShownTurn } from "./reading.ts";
import { type Replay, replay } from "./turns.ts";
import { unreadable } from "./unreadable.ts";
import { judgeVerdict } from "./verdict.ts";

const READ_CHECKS = ["fill", "pauses", "draws-possible", "put-back", "counts", "ending"] as const;
/** After one of these faults, the rest of that game says nothing. */
const DERAILING = ["counts", "draws-possible", "ending"] as const;
const ENOUGH_ENDINGS = 8;

/** Every bean check. One mistake fails one check, and the rest is still judged. */
export function judgeBeans(runs: readonly BeanRun[]): Verdicts {
  const all = readGames(runs);
  const verdicts = judgeReadings(all);
  // Misreading a program looks like many faults at once, or like faults that no count bears out.
  const faults = READ_CHECKS.filter((id) => verdicts[id]?.status === "fail");
  const isDoubtful =
    faults.length >= 4 || (faults.length > 0 && verdicts.counts?.status === "error");
  if (!isDoubtful) return verdicts;
  const first = all.find((game) => game.turns.length > 0) ?? (all[0] as Reading);
  return { ...forAll("beans", unreadable(first)), runs: verdicts.runs };
}

function judgeReadings(all: readonly Reading[]): Verdicts {
  const showsStart = all.filter((it) => it.start).length > all.length / 2;
  // The lab leaves a can of fewer than two beans open, and a program may then not even show it.
  const games = all.filter(({ start }) => (start ? countBeans(start.value) >= 2 : !showsStart));
  const [first] = games;
  if (!first)
    return { ...forAll("beans", skip("fill")), runs: judgeRuns([]), fill: judgeFill(all, true) };

  const basics = {
    runs: judgeRuns(games.map((game) => game.run)),
    fill: judgeFill(games, showsStart),
  };
  if (games.every((game) => game.turns.length === 0)) return judgeUnplayed(games, first, basics);
  const unclear = games.find((game) => !game.isClear);
  if (unclear) return { ...forAll("beans", unreadable(unclear)), ...basics };

  const replays = games.flatMap((game) => replayFromFirstCounts(game) ?? []);
  const untried = basics.fill.status === "fail" ? skip("fill") : unreadable(first);
  const turns = replays.length > 0 ? judgeTurns(games, replays) : {};
  return { ...forAll("beans", untried), ...basics, pauses: judgePauses(games), ...turns };
}

function judgeTurns(games: readonly Reading[], replays: readonly Replay[]): Verdicts {
  const faultIn = (id: keyof Replay["faults"]): Verdict | undefined =>
    firstFault(replays, (it) => it.faults[id]);
  const ifShown = (shown: (turn: ShownTurn) => unknown, message: string): Verdict =>
    games.some((game) => game.turns.some(shown)) ? pass(message) : unreadable(games[0] as Reading);
  const derailed = replays
    .filter((it) => DERAILING.some((id) => it.faults[id]))
    .map((it) => it.reading);
  const onTrack = games.filter((game) => !derailed.includes(game));
  const slow = onTrack.find((game) => game.run.end === "slow" && game.turns.length > 1);
  const mendFirst = DERAILING.find(faultIn) ?? "runs";
  const hasEnded = replays.some((it) => it.last);
  return {
    runs: slow ? tooSlow(slow.run) : judgeRuns(onTrack.map((game) => game.run)),
    "draws-possible":
      faultIn("draws-possible") ?? pass("Each draw is two beans that the can holds."),
    "put-back":
      faultIn("put-back") ??
      ifShown((turn) => turn.putBack ?? turn.can, "The right bean is put back each time."),
    counts:
      faultIn("counts") ??
      ifShown((turn) => turn.can, "The counts follow from each draw and the bean put back."),
    ending:
      faultIn("ending") ??
      (hasEnded ? pass("It stops at one bean and names its colour.") : skip(mendFirst)),
    verdict: judgeEndings(replays, mendFirst),
    "fair-draws":
      mendFirst === "counts" || mendFirst === "draws-possible"
        ? skip(mendFirst)
        : judgeFairness(replays),
  };
}

function judgeEndings(replays: readonly Replay[], mendFirst: CheckId): Verdict {
  if (replays.some(({ reading }) => reading.run.guessStep === undefined)) return skip("pauses");
  const finished = replays.flatMap(({ reading, last }) =>
    last ? [{ reading, last: reading.named?.value ?? last }] : [],
  );
  if (finished.length >= ENOUGH_ENDINGS) return judgeVerdict(finished);
  // Games that went wrong earlier still name a last bean. They can clear the verdict, but not accuse it.
  const named = replays.flatMap(({ reading }) =>
    reading.named ? [{ reading, last: reading.named.value }] : [],
  );
  const verdict = judgeVerdict(named);
  return verdict.status === "pass" ? verdict : skip(mendFirst);
}

/** With no starting counts, the game can still be followed from the first counts that it shows. */
function replayFromFirstCounts(game: Reading): Replay | undefined {
  if (game.start) return replay(game, game.start.value);
  const [turn, ...turns] = game.turns;
  return turn?.can && turns.length > 0 ? replay({ ...game, turns }, turn.can.value) : undefined;
}

/** No draw could be read in any game. */
function judgeUnplayed(
  games: readonly Reading[],
  first: Reading,
  { runs, fill }: Record<"runs" | "fill", Verdict>,
): Verdicts {
  if (runs.status === "error") return forAll("beans", runs);
  if (runs.status === "fail")
    return { ...forAll("beans", skip("runs")), runs, ...(fill.status === "pass" && { fill }) };
  const isBrief = ({ run }: Reading): boolean => {
    const afterGuess = run.outputs.slice((run.guessStep ?? -1) + 1).join("");
    return (
      run.end === "exited" && run.answers.length <= 2 && afterGuess.trim().split(/\n+/).length <= 4
    );
  };
  if (!games.every(isBrief)) return { ...forAll("beans", unreadable(first)), runs, fill };
  const ending = fail(
    "It ends without playing a turn.",
    atEnd(first.run, "it ends here"),
    "the program is not finished, or its loop never runs",
  );
  return { ...forAll("beans", skip("ending")), runs, fill, ending };
}
