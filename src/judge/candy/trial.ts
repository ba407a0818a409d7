// One try at a candy game, with whichever words for yes and no have an effect.
import type { CandyLab } from "../../labs/candy.ts";
import { allEqual } from "../../rules/candy.ts";
import { type Playable, wasStopped } from "../../text/transcript.ts";
import {
  answersOfferedIn,
  isPause,
  promptIn,
  questionIn,
  yesNoIn,
  yesNoKeysIn,
} from "../prompts.ts";
import type { Answers, CandyRun, Reversal } from "./evidence.ts";
import { isPlainQuestion, reversalIn } from "./print-question.ts";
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
  /** Whether its answers do the opposite of what it says. Only a plain question leaves no doubt. */
  readonly reversal?: Reversal["kind"];
}

/** What a program's print question says. Only the effect of an answer shows what it means. */
interface PrintQuestion {
  readonly prompt: string;
  /** Its words for yes and no, if they are in a language that we know. */
  readonly known?: Words;
  readonly offered: readonly string[];
  readonly worthTrying: ReadonlySet<string>;
}

type Words = CandyScript["words"];
/** By the answer to the print question. */
type Trials = ReadonlyMap<string, Trial>;

/** A game of two moves looks quiet even if it is not, so it is dealt anew. With narrow limits, many are. */
const MOST_DEALS = 12;
const COMMON_ANSWERS = ["1", "0", "y", "n", "yes", "no", "Y", "N", "true", "false", "2"];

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

function progressOf({ asked, outputs, end }: CandyRun, game: CandyGame | undefined): number {
  if (!game) return PROGRESS.nowhere;
  if (game.rows.length > QUIET_ROWS) return PROGRESS.showsMoves;
  const hasEnded = end !== "waiting" && end !== "crashed";
  // "Press Enter to exit" asks for no answer.
  const last = asked.findLastIndex(
    (question, at) => !!question || !isPause(questionIn(outputs[at], 1)),
  );
  const isLastAnswer = !asked.includes("choice") || asked[last] === "choice";
  return game.rows.length > 1 || (hasEnded && isLastAnswer) ? PROGRESS.plays : PROGRESS.deals;
}

/** Tries answers to the print question, and takes for yes the first that shows every move. */
export async function tryAnyWords(
  lab: CandyLab,
  program: Playable,
  steps: readonly Input[],
  legal: Answers,
): Promise<Trial> {
  const first = await tryScript(lab, program, { ...HANDOUT, steps }, legal);
  if (!first.run.asked.includes("choice") || wasStopped(first.run)) return first;

  const question = printQuestionIn(first);
  const trials = new Map<string, Trial>();
  for (const yes of question.worthTrying) {
    const script = { steps, words: { yes, no: yes } };
    const trial = yes === HANDOUT.words.yes ? first : await tryScript(lab, program, script, legal);
    trials.set(yes, trial);
    const { loud, quiet } = byEffect(trials);
    const takesBoth = question.known && trials.size === 2 && loud.length + quiet.length === 2;
    if (takesBoth || (loud.length > 0 && quiet.length > 0) || wasStopped(trial.run)) break;
  }
  const words = wordsFor(question, trials);
  const script = { steps, words };
  return { ...(trials.get(words.yes) ?? first), script, ...effectOf(script, question, trials) };
}

function printQuestionIn({ run: { asked, outputs, end }, progress }: Trial): PrintQuestion {
  const step = asked.indexOf("choice");
  const prompt = questionIn(outputs[step]);
  const known = yesNoKeysIn(prompt) ?? yesNoIn(prompt);
  // The digits of a number question that is put again are its range.
  const isPutAgain = promptIn(outputs[step]) === promptIn(outputs[step - 1]);
  const offered = isPutAgain ? [] : answersOfferedIn(prompt);
  // With no deal so far, this may be some other question, which no common word would answer.
  const hasDealt = progress >= PROGRESS.deals || end === "exited";
  const others = hasDealt ? [...COMMON_ANSWERS, ...(prompt.match(/\p{L}+/gu) ?? [])] : [];
  const worthTrying = new Set([...(known ? [known.yes, known.no] : []), ...offered, ...others]);
  return { prompt, known, offered, worthTrying };
}

/** The answers that showed every move, and those that played on without them. */
function byEffect(trials: Trials): { loud: string[]; quiet: string[] } {
  const answersWith = (progress: number): string[] =>
    [...trials].flatMap(([answer, trial]) => (trial.progress === progress ? answer : []));
  return { loud: answersWith(PROGRESS.showsMoves), quiet: answersWith(PROGRESS.plays) };
}

function wordsFor({ known, offered }: PrintQuestion, trials: Trials): Words {
  const { loud, quiet } = byEffect(trials);
  if (loud[0] && quiet[0]) return { yes: loud[0], no: quiet[0] };
  const taken = [...loud, ...quiet];
  const yes = taken[0] ?? known?.yes ?? HANDOUT.words.yes;
  const likely = [known?.no, known?.yes, ...taken, ...offered, ...COMMON_ANSWERS];
  return { yes, no: likely.find((word) => word && word !== yes) as string };
}

function effectOf(
  { steps, words: { yes, no } }: CandyScript,
  { prompt, known }: PrintQuestion,
  trials: Trials,
): Pick<Trial, "hasEffect" | "asksMore" | "isDoubtful" | "reversal"> {
  const { loud, quiet } = byEffect(trials);
  const [isYesLoud, isNoQuiet] = [loud.includes(yes), quiet.includes(no)];
  const hasEffect = isYesLoud && isNoQuiet && !quitsAtDeal(trials.get(no) as Trial);
  const asksMore = [yes, no].some((answer) => isLeftAsking(trials.get(answer)));
  const isPlain = isPlainQuestion(prompt);
  const others = otherPromptsIn(trials.get(yes)?.run);
  // A plain question whose yes shows the moves is the one, whatever its no does.
  const isFound = isPlain
    ? hasEffect || (isYesLoud && yes !== known?.no)
    : hasEffect && !others.some(isPlainQuestion);
  return {
    hasEffect,
    asksMore,
    isDoubtful: !isFound && (asksMore || ((hasOtherLines(steps) || others.length > 0) && !isPlain)),
    reversal: isYesLoud && isNoQuiet ? reversalIn(prompt, yes, no) : undefined,
  };
}

/** The prompts that are none of the lab's questions, and were answered with more than Enter. */
function otherPromptsIn(run?: CandyRun): string[] {
  const { answers = [], asked = [], outputs = [] } = run ?? {};
  return answers.flatMap((answer, at) => (answer && !asked[at] ? questionIn(outputs[at]) : []));
}

function quitsAtDeal({ run, game }: Trial): boolean {
  return run.end === "exited" && game?.rows.length === 1 && !allEqual(game.rows[0].piles);
}

function isLeftAsking(trial?: Trial): boolean {
  return trial?.run.end === "waiting" && trial.progress < PROGRESS.plays;
}
