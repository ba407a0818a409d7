import type { CandyLab } from "../../labs/candy.ts";
import { allEqual } from "../../rules/candy.ts";
import { wasStopped } from "../../text/transcript.ts";
import { afterAnswers, atAnswer, atEnd } from "../excerpt.ts";
import { promptIn, yesNoIn } from "../prompts.ts";
import { type Reading, unlessUnread } from "../rules-of-evidence.ts";
import { judgeRuns } from "../runs.ts";
import { error, fail, fails, type Problem, passes, passIf, type Verdicts } from "../verdict.ts";
import { judgeDealRandom, judgeDealRange, judgeDealSize, startsWithMove } from "./deal.ts";
import { judgeEnding, judgeQuietMode, silentAfterNo } from "./ending.ts";
import {
  type CandyEvidence,
  type CandyRun,
  NUMBER_QUESTIONS,
  type Question,
  type Reversal,
} from "./evidence.ts";
import { holdsCorrectGame } from "./lawful.ts";
import { judgePassing } from "./passing.ts";
import { judgeQuestions, refusedQuestion } from "./questions.ts";
import { judgePrompts } from "./ranges-shown.ts";
import { QUIET_ROWS, readGames } from "./read.ts";
import type { CandyGame } from "./rows.ts";
import { atRow, judgeWidth } from "./width.ts";

/** Every candy check that playing can show. One mistake fails one check, and the rest is still judged. */
export function judgeCandy(lab: CandyLab, evidence: CandyEvidence): Reading {
  const { runs, probes, reversed } = evidence;
  if (!evidence.deals) return judgeUndealt(lab, evidence);
  // Whole games come first, since they make the best examples.
  const taken = runs
    .filter((run) => run.gotThrough)
    .sort((a, b) => Number(a.wasLeft) - Number(b.wasLeft));
  const probed = probes.map(({ run }) => run);
  const gameOf = new Map(readGames(lab, [...taken, ...probed]).map((game) => [game.run, game]));
  const games = taken.flatMap((run) => gameOf.get(run) ?? []);
  const isAnswered = (run: CandyRun): boolean => !refusedQuestion(run, runs, gameOf);

  const dealt = games.filter(showsDeal);
  const asks = (...questions: Question[]): boolean =>
    questions.every((question) => runs[0].asked.includes(question));
  const dealRange = asks("lower", "upper") ? judgeDealRange(dealt) : undefined;
  const whole = games.filter(
    (game) => !game.run.wasLeft && isAnswered(game.run) && !isStuckAtDeal(game),
  );
  const moves = judgeMoves(lab, whole);

  // The lab leaves an equal deal open, and a game that cannot end is some other check's failure.
  const hasNoOtherFailure = (run: CandyRun): boolean => {
    const game = gameOf.get(run);
    const isEqualDeal = game && showsDeal(game) && !isStuckAtDeal(game) && !needsMoves(game);
    if (!isAnswered(run) || isEqualDeal) return false;
    return !(game && wasStopped(run) && [moves.passing, moves.ending, dealRange].some(fails));
  };
  const unfinished = runs.find(
    (run) =>
      run.end === "exited" &&
      run.asked.at(-1) === "choice" &&
      !gameOf.has(run) &&
      run.legal.choice === "no",
  );
  const silent = unfinished && silentAfterNo(unfinished);
  const dealSize = asks("students") ? judgeDealSize(dealt) : undefined;
  const questions = judgeQuestions(lab, evidence, gameOf);
  const verdicts = {
    runs: judgeRuns(runs.filter(hasNoOtherFailure)),
    ...questions,
    prompts: judgePrompts(lab, evidence, questions),
    "deal-size": dealSize,
    "deal-range": dealRange,
    "deal-random": dealRange && judgeDealRandom(dealt, passes(dealRange)),
    ...moves,
    ...(silent && { "quiet-mode": silent }),
    ...(reversed && { "quiet-mode": judgeReversal(reversed, gameOf.get(reversed.run)) }),
    width: judgeWidth(whole.length > 0 ? whole : games, lab.width),
  };
  const isFollowed =
    passes(dealRange) || passes(moves.passing) || (passes(dealSize) && !!moves.passing);
  const unfollowed = unfollowedIn(whole, moves);
  const contradicted = contradictionIn(lab, whole, moves);
  const lost = lostAt(runs[0], gameOf.get(runs[0]));
  const guessed = evidence.isChoiceDoubtful ? needingChoice(runs[0], gameOf.get(runs[0])) : {};
  return { verdicts, runs, contradicted, isFollowed, unfollowed, guessed, lostAt: lost };
}

/** A wrong move was read, although every game that prints its moves holds a correct one. */
export function contradictionIn(
  { rule }: CandyLab,
  games: readonly CandyGame[],
  { passing }: Verdicts,
): Problem | undefined {
  return fails(passing) && games.filter(showsMoves).every((game) => holdsCorrectGame(game, rule))
    ? error("otherLists", {}, passing.place)
    : undefined;
}

function judgeReversal({ kind, run }: Reversal, game?: CandyGame): Problem {
  if (kind === "certain") return fail("reversedChoice", {}, { run, line: game?.rows[1]?.line });
  const step = run.asked.indexOf("choice");
  return error("mayBeReversed", { typed: run.answers[step] as string }, atAnswer(run, step));
}

/** The checks that cannot be told without the print question. Moves that were shown can still be judged. */
function needingChoice(run: CandyRun, game?: CandyGame): Verdicts {
  const unsure = error("unsureChoice", {}, atAnswer(run, run.asked.indexOf("choice")));
  const hasMoves = (game?.rows.length ?? 0) > QUIET_ROWS;
  return {
    "print-choice": unsure,
    "quiet-mode": unsure,
    ...(!hasMoves && { passing: unsure, ending: unsure }),
  };
}

function lostAt(run: CandyRun, game?: CandyGame): Problem {
  const { end, legal, dealStep } = run;
  const last = game?.rows.at(-1);
  if (!last) {
    const expected = `a deal of ${legal.students} piles`;
    return error("notFollowed", { expected, end }, afterAnswers(run, dealStep));
  }
  const expected = allEqual(last.piles) ? "the end of the game" : "the piles after the next move";
  return error(
    "notFollowed",
    { expected, end },
    { run, line: Math.min(last.line + 1, atEnd(run).line ?? 0) },
  );
}

/** Some programs show the deal only among the moves, so that a quiet game's one row is its last. */
function showsDeal({ run, rows: [first] }: CandyGame): boolean {
  return (
    run.legal.choice === "yes" ||
    first.step <= run.asked.indexOf("choice") ||
    !allEqual(first.piles)
  );
}

export function judgeMoves(
  lab: CandyLab,
  all: readonly CandyGame[],
): Pick<Verdicts, "passing" | "ending" | "quiet-mode"> {
  const loud = all.filter(showsMoves);
  const quiet = all.filter((game) => isQuiet(game) && needsMoves(game));
  const passing = judgePassing(loud, lab.rule);
  const ending = judgeEnding(loud, quiet, passing);
  // With no deal to work it out from, one equal row with some candy in it is all that can be asked.
  const lone = quiet.length === 0 ? all.filter((game) => !showsDeal(game)) : [];
  const quietMode =
    lone.length > 0
      ? passIf(lone.every(({ rows }) => !rows[0].piles.includes(0)))
      : judgeQuietMode(quiet, passing, ending);
  return { passing: passing.verdict, ending, "quiet-mode": quietMode };
}

/** With no print question between, to repeat the deal forever may be the printing's bug, and no move's. */
function isStuckAtDeal({ run, rows }: CandyGame): boolean {
  return wasStopped(run) && rows.length === 1 && !run.asked.includes("choice");
}

function showsMoves(game: CandyGame): boolean {
  return !isQuiet(game) && needsMoves(game);
}

function needsMoves({ rows: [deal] }: CandyGame): boolean {
  return !allEqual(deal.piles);
}

function isQuiet({ run }: CandyGame): boolean {
  return run.legal.choice === "no";
}

/** To stop too soon is a failure of `ending`, in a quiet game too. */
function unfollowedIn(games: readonly CandyGame[], { ending }: Verdicts): Verdicts {
  const open = games.filter(
    ({ run, rows }) =>
      ["exited", "waiting"].includes(run.end) && !allEqual(rows.at(-1)?.piles ?? []),
  );
  const loud = open.find((game) => !isQuiet(game) && game.run.end === "waiting");
  const quiet = open.find((game) => isQuiet(game) && game.rows.length === 1 && passes(ending));
  const undealt = startsWithMove(games.filter(showsDeal));
  const noDeal =
    undealt &&
    error(
      "notFollowed",
      { expected: "the deal, before any move" },
      atRow(undealt, undealt.rows[0]),
    );
  return {
    "deal-range": noDeal,
    "deal-random": noDeal,
    ending: loud && lostAt(loud.run, loud),
    "quiet-mode": quiet && error("notFollowed", { expected: "the final row" }, atEnd(quiet.run)),
  };
}

/** No way of answering led to a deal. */
function judgeUndealt(lab: CandyLab, evidence: CandyEvidence): Reading {
  const { runs } = evidence;
  const [first] = runs;
  const afterNumbers = first.outputs
    .slice(Math.min(NUMBER_QUESTIONS.length, first.answers.length))
    .join("");
  const noDeal = unlessUnread(fail("noDeal", {}, atEnd(first)), afterNumbers, first.legal.students);
  // A number that we typed at "Play? (y/n)" may have meant no.
  const wasDeclined = first.asked.at(-1) !== "choice" && yesNoIn(promptIn(first.outputs.at(-2)));
  const verdicts = {
    runs: judgeRuns([first]),
    ...judgeQuestions(lab, evidence, new Map()),
    ending: first.end === "exited" && !wasDeclined ? noDeal : undefined,
  };
  return { verdicts, runs, isFollowed: true, lostAt: lostAt(first) };
}
