// One try at a candy game, with whichever words for yes and no have an effect.
import type { CandyLab } from "../../labs/candy.ts";
import { allEqual } from "../../rules/candy.ts";
import { type Playable, wasStopped } from "../../text/transcript.ts";
import { answersOfferedIn, promptIn, questionIn, yesNoIn, yesNoKeysIn } from "../prompts.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import type { Answers, CandyRun } from "./evidence.ts";
import { QUIET_ROWS, readGames } from "./read.ts";
import type { CandyGame } from "./rows.ts";
import { type CandyScript, HANDOUT, hasOtherLines, type Input, playScript } from "./script.ts";

/** How far a try got. */
export const PROGRESS = { nowhere: 0, deals: 1, plays: 2, showsMoves: 3 };

export interface Trial {
  readonly script: CandyScript;
  readonly run: CandyRun;
  readonly game?: CandyGame;
  readonly progress: number;
  /** Whether one answer showed every move, and another played on without them. */
  readonly hasEffect?: boolean;
  /** Whether yes or no left it at a question, with no game played. */
  readonly asksMore?: boolean;
  /** Whether another question may have been taken for the one about printing. */
  readonly isDoubtful?: boolean;
  /** Whether it asks plainly to print every move, and takes no for yes. */
  readonly isReversed?: boolean;
}

/** A game of two moves looks quiet even if it is not, so it is dealt anew. */
const MOST_DEALS = 5;
const COMMON_ANSWERS = ["1", "0", "y", "n", "yes", "no", "Y", "N", "true", "false", "2"];
export const SHOW_EVERY = anyWordFor("showEvery", "m");

export async function tryScript(
  lab: CandyLab,
  program: Playable,
  script: CandyScript,
  legal: Answers,
  deals = MOST_DEALS,
): Promise<Trial> {
  const run = await playScript(program, script, legal);
  const [game] = run.gotThrough ? readGames(lab, [run]) : [];
  const isShort = game && allEqual(game.move(game.move(game.rows[0].piles)));
  if (isShort && deals > 1) return tryScript(lab, program, script, legal, deals - 1);
  return { script, run, game, progress: progressOf(run, game) };
}

function progressOf({ asked, answers, end }: CandyRun, game: CandyGame | undefined): number {
  if (!game) return PROGRESS.nowhere;
  if (game.rows.length > QUIET_ROWS) return PROGRESS.showsMoves;
  const hasEnded = end !== "waiting" && end !== "crashed";
  const isLastAnswer = !asked.includes("choice") || asked[answers.length - 1] === "choice";
  return game.rows.length > 1 || (hasEnded && isLastAnswer) ? PROGRESS.plays : PROGRESS.deals;
}

/** Tries the answers that the prompt offers, and then the common ones. Their effect tells them apart. */
export async function tryAnyWords(
  lab: CandyLab,
  program: Playable,
  steps: readonly Input[],
  legal: Answers,
): Promise<Trial> {
  const first = await tryScript(lab, program, { ...HANDOUT, steps }, legal);
  const { asked, outputs, end } = first.run;
  if (!asked.includes("choice") || wasStopped(first.run)) return first;

  const step = asked.indexOf("choice");
  const prompt = questionIn(outputs[step]);
  const known = yesNoKeysIn(prompt) ?? yesNoIn(prompt);
  // The digits of a number question that is put again are its range.
  const isPutAgain = promptIn(outputs[step]) === promptIn(outputs[step - 1]);
  const offered = isPutAgain ? [] : answersOfferedIn(prompt);
  // With no deal so far, this may be some other question, which no common word would answer.
  const hasDealt = first.progress >= PROGRESS.deals || end === "exited";
  const others = hasDealt ? [...COMMON_ANSWERS, ...(prompt.match(/\p{L}+/gu) ?? [])] : [];
  const trials = new Map<string, Trial>();
  const answersWith = (progress: number): string[] =>
    [...trials].flatMap(([answer, trial]) => (trial.progress === progress ? answer : []));
  for (const yes of new Set([...(known ? [known.yes, known.no] : []), ...offered, ...others])) {
    const words = { yes, no: yes };
    const trial = yes === "1" ? first : await tryScript(lab, program, { steps, words }, legal);
    trials.set(yes, trial);
    const [loud, quiet] = [answersWith(PROGRESS.showsMoves), answersWith(PROGRESS.plays)];
    const takesBoth = known && trials.size === 2 && loud.length + quiet.length === 2;
    if (takesBoth || (loud.length > 0 && quiet.length > 0) || wasStopped(trial.run)) break;
  }

  const [loud, quiet] = [answersWith(PROGRESS.showsMoves), answersWith(PROGRESS.plays)];
  const taken = [...loud, ...quiet];
  const yes = taken[0] ?? known?.yes ?? HANDOUT.words.yes;
  const unused = [known?.no, known?.yes, ...taken, ...offered, ...COMMON_ANSWERS];
  const no = (loud[0] && quiet[0]) ?? (unused.find((word) => word && word !== yes) as string);
  // "Only the last row?" turns the answers around rightly. "Print every move?" does not.
  const isPlain = SHOW_EVERY.test(unaccented(prompt));
  const isReversed = isPlain && loud[0] === known?.no && no === known?.yes && quiet.includes(no);
  const hasEffect = loud.length > 0 && quiet.includes(no) && !quitsAtDeal(trials.get(no) as Trial);
  const asksMore = [yes, no].some((answer) => isLeftAsking(trials.get(answer)));
  // A plain question whose yes shows the moves is the one, whatever its no does.
  const isFound = hasEffect || (isPlain && loud.length > 0 && yes !== known?.no);
  const isDoubtful = !isFound && (asksMore || (hasOtherLines(steps) && !isPlain));
  const script = { steps, words: { yes, no } };
  return { ...(trials.get(yes) ?? first), script, hasEffect, asksMore, isDoubtful, isReversed };
}

function quitsAtDeal({ run, game }: Trial): boolean {
  return run.end === "exited" && game?.rows.length === 1 && !allEqual(game.rows[0].piles);
}

function isLeftAsking(trial?: Trial): boolean {
  return trial?.run.end === "waiting" && trial.progress < PROGRESS.plays;
}
