// Typing one candy game.
import { allEqual, type Piles } from "../../rules/candy.ts";
import { type Dialogue, linesOf, type Playable, shapeOf } from "../../text/transcript.ts";
import { isPause, offeredAnswer, promptIn, questionIn, type YesNo, yesNoIn } from "../prompts.ts";
import { type Answers, type CandyRun, QUESTIONS, type Question } from "./evidence.ts";
import { isLongEnough, listsIn, showsRow } from "./lists.ts";
import { isNear } from "./moves.ts";

/** The answer to a question, with `line` in place of the legal one. Or, with no question, any other line. */
export interface Input {
  readonly question?: Question;
  readonly line?: string;
  /** In place of a `line`: which of the answers that the prompt offers. */
  readonly offered?: number;
}

export interface CandyScript {
  readonly steps: readonly Input[];
  readonly words: YesNo;
  /** How many steps there are after the deal. Unknown until a game has been seen. */
  readonly afterDeal?: number;
  /** Whether it has been seen to play a whole game with no pause between the moves. */
  readonly neverPauses?: boolean;
  /** For a program that never deals: the shape of what it prints after the last step. */
  readonly lastReply?: string;
}

export const HANDOUT: CandyScript = {
  steps: QUESTIONS.map((question) => ({ question })),
  words: { yes: "1", no: "0" },
};

/** Whether some step answers none of the lab's questions. */
export function hasOtherLines(steps: readonly Input[]): boolean {
  return steps.some(({ question }) => !question);
}

/** More than a game with a pause at every move needs. */
const MOST_PAUSES = 2000;

/** With `toTheDeal`, it leaves as soon as the answers have been taken. */
export function playScript(
  program: Playable,
  script: CandyScript,
  legal: Answers,
  toTheDeal = false,
): Promise<CandyRun> {
  const { steps, words, afterDeal, lastReply, neverPauses } = script;
  return program.run(async (dialogue) => {
    const asked: (Question | undefined)[] = [];
    const type = async (line: string, question?: Question): Promise<void> => {
      if (!dialogue.waiting) return;
      asked.push(question);
      await dialogue.type(line);
    };
    const canGoOn = (): boolean => dialogue.waiting && asked.length < MOST_PAUSES;
    const passPauses = async (): Promise<void> => {
      while (
        canGoOn() &&
        isPause(questionIn(dialogue.outputs.at(-1), 1)) &&
        !isRepeating(dialogue, 2)
      )
        await type("");
    };
    const answerTo = (question?: Question): string =>
      question === "choice" ? words[legal.choice] : String(question && legal[question]);
    // Whatever it lists before its last number is a part of some prompt.
    const dealStep = (): number =>
      asked.findLastIndex((question) => question && question !== "choice") + 1;
    const hasDealt = (): boolean =>
      showsRow(
        linesOf({ outputs: dialogue.outputs.slice(dealStep()), answers: [] }),
        legal.students,
      );
    const notes = (gotThrough: boolean, wasLeft = false) => ({
      legal: asked.includes("choice") ? legal : { ...legal, choice: "yes" as const },
      asked,
      dealStep: dealStep(),
      gotThrough,
      wasLeft,
    });

    await passPauses();
    for (const [at, { question, line, offered }] of steps.entries()) {
      if (question === "choice" && isOver(dialogue, legal.students)) break;
      const own = offered === undefined ? line : offeredAnswer(dialogue.outputs.at(-1), offered);
      await type(own ?? answerTo(question), question);
      await passPauses();
      const isDealDue = afterDeal === steps.length - 1 - at;
      if (isDealDue && (toTheDeal || !hasDealt())) return notes(hasDealt(), true);
    }
    if (lastReply !== undefined) {
      return notes(
        asked.length >= steps.length && shapeOf(dialogue.outputs.at(-1) ?? "") === lastReply,
      );
    }
    // Some programs pause after each move. After an illegal answer, Enter could pass for a legal one.
    const last = steps.at(-1);
    const mayPause = !neverPauses && !(last?.question && last.line !== undefined);
    while (mayPause && canGoOn() && isUnderWay(dialogue, legal.students)) {
      await type(yesNoIn(lastPrompt(dialogue))?.yes ?? "");
      await passPauses();
    }
    if (dialogue.waiting && isOver(dialogue, legal.students)) await dialogue.hangUp();
    return notes(afterDeal !== undefined ? asked.length >= steps.length - afterDeal : hasDealt());
  });
}

function lastPrompt({ outputs }: Dialogue): string {
  return promptIn(outputs.at(-1));
}

function isRepeating({ outputs }: Dialogue, times: number): boolean {
  return outputs.length > times && new Set(outputs.slice(-times - 1)).size === 1;
}

function rowsIn(outputs: readonly string[], students: number): Piles[] {
  const lists = listsIn(linesOf({ outputs, answers: [] }), students);
  return lists.filter((list) => isLongEnough(list, students)).map((list) => list.piles);
}

/** Whether it has just printed a row and no equal one, as a program does that pauses at each move. */
function isUnderWay(dialogue: Dialogue, students: number): boolean {
  const rows = rowsIn(dialogue.outputs.slice(-1), students);
  const isNew =
    !isRepeating(dialogue, 1) &&
    shapeOf(lastPrompt(dialogue)) !== shapeOf(promptIn(dialogue.outputs[0]));
  // After the last move and its pause, a row is a summary.
  const before = rowsIn(dialogue.outputs.slice(-2, -1), students).slice(-1);
  return rows.length > 0 && ![...before, ...rows].some(allEqual) && isNew;
}

/** Whether it has just played a game out. A row of 1s is the foot of a chart. */
function isOver(dialogue: Dialogue, students: number): boolean {
  const rows = rowsIn(dialogue.outputs.slice(-1), students);
  return rows.some(
    (row, at) =>
      at > 1 &&
      allEqual(row) &&
      row[0] !== 1 &&
      rows.slice(0, at).some((before) => isNear(before, row) && !allEqual(before)),
  );
}
