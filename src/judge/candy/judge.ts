import { allEqual } from "../../rules/candy.ts";
import { wasStopped } from "../../text/transcript.ts";
import { atEnd, excerpt } from "../excerpt.ts";
import { judgeRuns, tooSlow } from "../runs.ts";
import { error, fail, forAll, pass, skip, type Verdict, type Verdicts } from "../verdict.ts";
import { judgeDealRandom, judgeDealRange, judgeDealSize, judgeWidth } from "./deal.ts";
import {
  type CandyEvidence,
  type CandyRun,
  differsOnlyAt,
  type Game,
  gameOf,
  wasAccepted,
} from "./evidence.ts";
import { judgeEnding, judgePassing, judgeQuietMode, stopsEarly } from "./moves.ts";
import { CHECK_OF, judgeQuestions, refusedQuestion, refusesEverything } from "./questions.ts";

/** Every candy check but `structure`. One mistake fails one check, and the rest is still judged. */
export function judgeCandy(evidence: CandyEvidence): Verdicts {
  const first = evidence.games[0] as CandyRun;
  if (!wasAccepted(first)) return judgeUnplayed(evidence, first);

  const games = evidence.games.filter(wasAccepted).flatMap((run) => gameOf(run) ?? []);
  // Some programs show the deal only among the moves, so a quiet game's one row is its last.
  const dealt = games.filter(
    ({ run, printed }) =>
      run.legal.choice === "yes" || printed.length > 1 || !allEqual(printed[0]?.piles ?? []),
  );
  // The lab leaves open what happens with an equal deal.
  const played = dealt.filter((game) => !allEqual(game.rows[0].piles));
  const dealRange = judgeDealRange(dealt);
  const moves = played.length > 0 ? judgeMoves(played, games.length > dealt.length) : undefined;
  const unplayed = skip("deal-random");

  const explained = [moves?.passing, moves?.ending].some((verdict) => verdict?.status === "fail");
  const isOnItsOwn = (run: CandyRun): boolean => {
    const deal = gameOf(run)?.rows[0].piles;
    if ((deal && allEqual(deal)) || refusedQuestion(run, evidence.games)) return false;
    return !(deal && explained && wasStopped(run));
  };
  const valid = evidence.games.filter(isOnItsOwn);
  const slow = valid.find((run) => run.end === "slow" && (gameOf(run)?.rows.length ?? 0) > 2);

  return {
    runs: slow ? tooSlow(slow) : judgeRuns(valid),
    ...judgeQuestions(evidence),
    "deal-size": judgeDealSize(dealt),
    "deal-range": dealRange,
    "deal-random": judgeDealRandom(dealt, dealRange.status === "pass"),
    ...(moves ?? { passing: unplayed, ending: unplayed, "quiet-mode": unplayed }),
    width: judgeWidth(games),
  };
}

function judgeMoves(
  games: readonly Game[],
  hidesQuietDeal: boolean,
): Record<"passing" | "ending" | "quiet-mode", Verdict> {
  const chose = (choice: string): Game[] =>
    games.filter(({ run }) => (run.asked.includes("choice") ? run.legal.choice : "yes") === choice);
  const showsMoves = (game: Game): boolean => game.rows.length > 2;
  const quiet = chose("no");
  const isSwapped = quiet.some(showsMoves) && !chose("yes").some(showsMoves);
  const loud = isSwapped ? quiet : chose("yes");

  const passing = judgePassing(loud);
  let ending = judgeEnding(loud, passing);
  // Both modes share the end test, and one that forgets a student may show in either.
  const forgetful = quiet.find(
    ({ rows: [, last, more] }) =>
      last && !more && [0, -1].some((seat) => differsOnlyAt(last.piles, seat)),
  );
  const isRare = quiet.some(({ rows: [, last] }) => last && allEqual(last.piles));
  if (ending.status === "pass" && forgetful && isRare)
    ending = stopsEarly(forgetful, !passing.mendFirst);

  const quietMode =
    quiet.length === 0 && hidesQuietDeal
      ? pass("After no, it prints one equal row. It shows no deal to work that row out from.")
      : judgeQuietMode(quiet, passing, ending);
  return { passing: passing.verdict, ending, "quiet-mode": quietMode };
}

/** No way of answering led to a game. */
function judgeUnplayed({ stuckAt }: CandyEvidence, run: CandyRun): Verdicts {
  const runs = judgeRuns([run]);
  if (runs.status === "error") return forAll("candy", runs);
  if (runs.status === "fail") return { ...forAll("candy", skip("runs")), runs };
  if (stuckAt) {
    const check = CHECK_OF[stuckAt];
    return { ...forAll("candy", skip(check)), runs, [check]: refusesEverything(stuckAt, run) };
  }
  const digits = run.outputs.slice(3).join("").replace(/\D/g, "").length;
  if (run.end === "exited" && digits < run.legal.students) {
    const ending = fail(
      "It ends without dealing or playing.",
      atEnd(run, "it ends here"),
      "the program is not finished",
    );
    return { ...forAll("candy", skip("ending")), runs, ending };
  }
  const problem =
    run.end === "exited"
      ? "No row of piles could be read in its output."
      : "The checker found no way through its questions.";
  return { ...forAll("candy", error(`${problem} Play it by hand.`, excerpt(run))), runs };
}
