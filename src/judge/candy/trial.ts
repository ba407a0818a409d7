// One try at a candy game, with whichever words for yes and no have an effect.
import type { CandyLab } from "../../labs/candy.ts";
import { type Playable, wasStopped } from "../../text/transcript.ts";
import { choicesIn, PROMPT_LINES, promptIn, type YesNo, yesNoIn, yesNoKeysIn } from "../prompts.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import type { Answers, CandyRun } from "./evidence.ts";
import { type CandyGame, readGames } from "./read.ts";
import { type CandyScript, HANDOUT, type Input, playScript } from "./script.ts";

/** How far a try got. */
export const PROGRESS = { nowhere: 0, deals: 1, plays: 2, showsMoves: 3 };
/** A quiet game shows the deal and the final row, and may show one more. */
const QUIET_ROWS = 3;

export interface Trial {
  readonly script: CandyScript;
  readonly run: CandyRun;
  readonly game?: CandyGame;
  readonly progress: number;
  /** Whether it asks plainly to print every move, and takes no for yes. */
  readonly isReversed?: boolean;
}

const COMMON_WORDS: readonly YesNo[] = [
  HANDOUT.words,
  { yes: "y", no: "n" },
  { yes: "yes", no: "no" },
  { yes: "Y", no: "N" },
  { yes: "true", no: "false" },
  { yes: "1", no: "2" },
];
const SHOW_EVERY = anyWordFor("showEvery", "m");
const ROW = /^.*(\d+\W+){4}\d.*$/gm;

export async function tryScript(
  lab: CandyLab,
  program: Playable,
  script: CandyScript,
  legal: Answers,
): Promise<Trial> {
  const run = await playScript(program, script, legal);
  const [game] = run.gotThrough ? readGames(lab, [run]) : [];
  return { script, run, game, progress: progressOf(run, game) };
}

function progressOf({ asked, answers, end }: CandyRun, game: CandyGame | undefined): number {
  if (!game) return PROGRESS.nowhere;
  if (game.rows.length > QUIET_ROWS) return PROGRESS.showsMoves;
  const hasEnded = end !== "waiting" && end !== "crashed";
  const isLastAnswer = !asked.includes("choice") || asked[answers.length - 1] === "choice";
  return game.rows.length > 1 || (hasEnded && isLastAnswer) ? PROGRESS.plays : PROGRESS.deals;
}

/** Tries the words that the prompt offers, each way around, and then the common ones. */
export async function tryAnyWords(
  lab: CandyLab,
  program: Playable,
  steps: readonly Input[],
  legal: Answers,
): Promise<Trial> {
  const withWords = (words: YesNo): Promise<Trial> =>
    tryScript(lab, program, { steps, words }, legal);
  const first = await withWords(HANDOUT.words);
  const { asked, outputs, end } = first.run;
  if (!asked.includes("choice")) return first;

  const prompt = promptIn(outputs[asked.indexOf("choice")], PROMPT_LINES).replace(ROW, "");
  const known = [yesNoKeysIn(prompt), yesNoIn(prompt)].flatMap((words) => words ?? []);
  const [yes, no] = choicesIn(prompt) ?? [];
  // With no deal so far, this may be some other question, which no common word would answer.
  const common = first.progress >= PROGRESS.deals || end === "exited" ? COMMON_WORDS : [];
  const tried: Trial[] = [];
  for (const words of [...known, ...(yes && no ? [{ yes, no }] : []), ...common]) {
    const plainly = await withWords(words);
    if (plainly.progress === PROGRESS.showsMoves) return plainly;
    const turned = await withWords({ yes: words.no, no: words.yes });
    const isUnderstood = plainly.progress === PROGRESS.plays && words === known[0];
    if (turned.progress === PROGRESS.showsMoves && plainly.progress === PROGRESS.plays) {
      // "Only the last row?" turns the answers round rightly. "Print every move?" does not.
      return { ...turned, isReversed: isUnderstood && SHOW_EVERY.test(unaccented(prompt)) };
    }
    tried.push(plainly, turned);
    if (isUnderstood || wasStopped(plainly.run)) break;
  }
  return [...tried, first].reduce((best, trial) => (trial.progress > best.progress ? trial : best));
}
