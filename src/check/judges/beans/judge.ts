import { countBeans, inWords } from "../../../rules/beans.ts";
import {
  type CheckId,
  error,
  fail,
  firstFault,
  forAll,
  pass,
  skip,
  type Verdict,
  type Verdicts,
} from "../../checks.ts";
import { shapeOf, wasStopped } from "../../transcript.ts";
import { atEnd, excerpt } from "../excerpt.ts";
import { judgeRuns, tooSlow } from "../runs.ts";
import { judgeFairness } from "./fairness.ts";
import { type BeanRun, type Reading, readGames } from "./reading.ts";
import { type Replay, replay } from "./turns.ts";
import { judgeVerdict } from "./verdict.ts";

/** So many fresh games with one can are no accident, even if each colour had only four counts. */
const ENOUGH_FRESH_GAMES = 7;

const READ_CHECKS = ["fill", "pauses", "draws-possible", "put-back", "counts", "ending"] as const;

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

  const fill = judgeFill(games, showsStart);
  if (!games.some((game) => game.turns.length > 0)) return judgeUnplayed(games, first, fill);
  const unclear = games.find((game) => !game.isClear);
  if (unclear)
    return {
      ...forAll("beans", unreadable(unclear)),
      runs: judgeRuns(games.map((it) => it.run)),
      fill,
    };

  const replays = games.flatMap((game) => replayFromFirstCounts(game) ?? []);
  if (replays.length === 0) {
    return {
      ...forAll("beans", fill.status === "fail" ? skip("fill") : unreadable(first)),
      runs: judgeRuns(games.map((it) => it.run)),
      fill,
      pauses: judgePauses(games),
    };
  }
  const faultIn = (id: keyof Replay["faults"]): Verdict | undefined =>
    firstFault(replays, (it) => it.faults[id]);
  const derailed = (it: Replay): boolean =>
    Boolean(it.faults["draws-possible"] ?? it.faults.counts ?? it.faults.ending);
  const onTrack = games.filter(
    (game) => !replays.some((it) => it.reading === game && derailed(it)),
  );
  const slow = onTrack.find((game) => game.run.end === "slow" && game.turns.length > 1);
  const runsVerdict = slow ? tooSlow(slow.run) : judgeRuns(onTrack.map((game) => game.run));

  const cause = (["counts", "draws-possible", "ending"] as const).find(faultIn) ?? "runs";
  const finished = replays.flatMap(({ reading, last }) =>
    last ? [{ reading, last: reading.named?.value ?? last }] : [],
  );
  const pauses = judgePauses(games);
  const unguessed = games.some((game) => game.run.guessStep === undefined);
  const unless = (isUntried: boolean, mendFirst: CheckId, verdict: Verdict): Verdict =>
    isUntried ? skip(mendFirst) : verdict;
  // Games that went wrong earlier still name a last bean. They can clear the verdict, but not accuse it.
  const named = games.flatMap((reading) =>
    reading.named ? [{ reading, last: reading.named.value }] : [],
  );
  const hasEnough = finished.length >= 8 || cause === "runs";
  const found = judgeVerdict(hasEnough ? finished : named);
  const verdict = hasEnough || found.status === "pass" ? found : skip(cause);
  return {
    runs: runsVerdict,
    fill,
    pauses,
    "draws-possible":
      faultIn("draws-possible") ?? pass("Each draw is two beans that the can holds."),
    "put-back":
      faultIn("put-back") ??
      judgeShown(
        games,
        (turn) => turn.putBack ?? turn.can,
        "The right bean is put back each time.",
      ),
    counts:
      faultIn("counts") ??
      judgeShown(
        games,
        (turn) => turn.can,
        "The counts follow from each draw and the bean put back.",
      ),
    ending:
      faultIn("ending") ??
      unless(finished.length === 0, cause, pass("It stops at one bean and names its colour.")),
    verdict: unless(unguessed, "pauses", verdict),
    "fair-draws": unless(
      cause === "draws-possible" || cause === "counts",
      cause,
      judgeFairness(replays),
    ),
  };
}

/** With no starting counts, the game can still be followed from the first counts that it shows. */
function replayFromFirstCounts(game: Reading): Replay | undefined {
  if (game.start) return replay(game, game.start.value);
  const [turn, ...turns] = game.turns;
  return turn?.can && turns.length > 0 ? replay({ ...game, turns }, turn.can.value) : undefined;
}

function judgeShown(
  games: readonly Reading[],
  shown: (turn: Reading["turns"][number]) => unknown,
  message: string,
): Verdict {
  return games.some((game) => game.turns.some(shown))
    ? pass(message)
    : unreadable(games[0] as Reading);
}

function unreadable({ run }: Reading): Verdict {
  return error(
    "The checker could not follow this in the program's words. Play it by hand.",
    excerpt(run),
  );
}

function judgeFill(games: readonly Reading[], showsStart: boolean): Verdict {
  const first = games.find((game) => game.start) ?? (games[0] as Reading);
  const opening = ({ run }: Reading): string =>
    run.outputs.slice(0, (run.guessStep ?? 0) + 1).join("");
  const isLate = first.start && first.start.step > (first.run.guessStep ?? Infinity);
  if (!showsStart || !first.start || isLate) {
    if (new Set(games.map(opening)).size > 1) return unreadable(first);
    return fail(
      "It does not show the starting counts before the guess.",
      excerpt(first.run, { line: 0, note: "expected the counts here" }),
    );
  }
  const cans = new Set(games.map((game) => game.start && inWords(game.start.value)));
  if (cans.size > 1) return pass("The starting counts are shown, and differ between runs.");
  if (new Set(games.map(opening)).size > 1) return unreadable(first);
  const fresh = Math.max(
    new Set(games.map(({ run }) => run.second)).size,
    new Set(games.map(({ turns }) => JSON.stringify(turns))).size,
  );
  if (fresh < ENOUGH_FRESH_GAMES) return skip("runs");
  return fail(
    `The can starts with ${inWords(first.start.value)} every time.`,
    excerpt(first.run, { line: first.start.line, note: "always these" }),
    "the counts are fixed, or the random numbers have a fixed seed",
  );
}

function judgePauses(games: readonly Reading[]): Verdict {
  const fault = firstFault(games, ({ run, turns }) => {
    const [first] = turns;
    if (!first) return undefined;
    if (run.guessStep === undefined) {
      return fail(
        "It does not wait for a guess.",
        excerpt(run, { line: first.draw.line, note: "it draws before any guess" }),
      );
    }
    // The pause may come before each draw or after it, but two draws may not share one.
    const hurried = turns.find((turn, at) => turn.draw.step === turns[at - 1]?.draw.step);
    if (!hurried) return undefined;
    return fail(
      "It does not wait for Enter at each turn.",
      excerpt(run, { line: hurried.draw.line, note: "no pause before this draw" }),
      "the loop reads no line",
    );
  });
  return (
    fault ?? judgeFirstPause(games) ?? pass("It waits for the guess, and for Enter at each turn.")
  );
}

/** A guess read as a word leaves its line ending behind, and the first pause swallows that. */
function judgeFirstPause(games: readonly Reading[]): Verdict | undefined {
  return firstFault(games, ({ run, turns: [first, second] }) => {
    if (!first || !second || first.draw.step !== (run.guessStep ?? 0) + 1) return undefined;
    const [output = "", next = ""] = [run.outputs[first.draw.step], run.outputs[second.draw.step]];
    const promptOf = (text: string): string => shapeOf(text.trimEnd().split("\n").at(-1) ?? "");
    const prompt = promptOf(output);
    const times = (text: string): number => shapeOf(text).split(prompt).length - 1;
    const isSwallowed =
      /enter|return/i.test(prompt) && prompt === promptOf(next) && times(output) > times(next);
    if (!isSwallowed) return undefined;
    return fail(
      "It asks for Enter before the first draw, but does not wait.",
      excerpt(run, { line: first.draw.line, note: "no pause before this draw" }),
      "the line ending after the guess is left unread",
    );
  });
}

/** No draw could be read in any game. */
function judgeUnplayed(games: readonly Reading[], first: Reading, fill: Verdict): Verdicts {
  const runs = judgeRuns(games.map((game) => game.run));
  if (runs.status === "error") return forAll("beans", runs);
  if (runs.status === "fail")
    return { ...forAll("beans", skip("runs")), runs, ...(fill.status === "pass" && { fill }) };
  const afterGuess = ({ run }: Reading): string =>
    run.outputs.slice((run.guessStep ?? -1) + 1).join("");
  const isBrief = (game: Reading): boolean =>
    game.run.end === "exited" &&
    game.run.answers.length <= 2 &&
    afterGuess(game).trim().split(/\n+/).length <= 4;
  if (!games.every(isBrief) || games.some((game) => wasStopped(game.run)))
    return { ...forAll("beans", unreadable(first)), runs, fill };
  const ending = fail(
    "It ends without playing a turn.",
    atEnd(first.run, "it ends here"),
    "the program is not finished, or its loop never runs",
  );
  return { ...forAll("beans", skip("ending")), runs, fill, ending };
}
