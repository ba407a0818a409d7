// Typing one bean game, and the ways in which a program may want it typed.
import { type Color, countBeans } from "../../rules/beans.ts";
import { type Dialogue, type Playable, shapeOf } from "../../text/transcript.ts";
import { atAnswer } from "../excerpt.ts";
import { isPause, playKeyIn, promptIn, yesNoIn } from "../prompts.ts";
import type { Place } from "../verdict.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import { type Spelling, spellingsIn } from "./guess.ts";
import { type BeanMention, mentionsIn } from "./mentions.ts";
import type { BeanRun } from "./read.ts";
import { COLORS, type Dictionary, dictionariesFor, tokensIn } from "./tokens.ts";

export interface BeanScript extends Spelling {
  /** What is typed before the guess: a name, say, or Enter. */
  readonly lead: readonly string[];
  /** Where the program asks for the counts, if it does. */
  readonly countsAsked?: Place;
  /** Whether an opening shows a can that the lab leaves open. It is not worth the risk of a hang. */
  isTooSmall(opening: string): boolean;
}

/** More than any program asks before the guess. */
const MOST_QUESTIONS = 5;
/** More than the largest can needs. */
const MOST_PAUSES = 1000;
/** The same reply so often is no longer the same draw by chance. */
const MOST_REPEATS = { complaint: 3, turn: 25 };
/** A question that comes this soon after the guess belongs to the turns. */
const EARLY_STEPS = 3;

export function playScript(program: Playable, script: BeanScript, guess: Color): Promise<BeanRun> {
  return program.run(async (dialogue) => {
    for (const line of script.lead) if (dialogue.waiting) await dialogue.type(line);
    if (!dialogue.waiting || script.isTooSmall(dialogue.outputs.join("\n"))) return {};
    await dialogue.type(script.words[guess]);
    if (await pressEnterToTheEnd(dialogue, script.lead.length)) await dialogue.hangUp();
    return { guess, guessStep: script.lead.length };
  });
}

/** False if it was left waiting at a question that Enter does not answer. */
async function pressEnterToTheEnd(dialogue: Dialogue, guessStep: number): Promise<boolean> {
  const { outputs } = dialogue;
  const question = promptIn(outputs[guessStep]);
  const keys = new Map<string, string | undefined>();
  let [enter, repeats] = ["", 0];
  while (dialogue.waiting && outputs.length < MOST_PAUSES) {
    const reply = outputs.at(-1) ?? "";
    const prompt = promptIn(reply);
    repeats = reply === outputs.at(-2) ? repeats + 1 : 0;
    // Reading a word, as Scanner.next does, passes over an empty line in silence.
    if (reply === "" && repeats === 1) enter = "y";
    if (repeats > (reply.split("\n").length > 2 ? MOST_REPEATS.turn : MOST_REPEATS.complaint))
      return reply === "";
    // "Draw again? (y/n)" from the start is a pause as well. The first question again is a new game.
    const isEarly = outputs.length <= guessStep + EARLY_STEPS;
    if (isEarly)
      keys.set(
        prompt,
        prompt.includes("/") && prompt !== question ? yesNoIn(prompt)?.yes : undefined,
      );
    else if (prompt === question && !keys.has(prompt)) return false;
    await dialogue.type(keys.get(prompt) ?? enter);
  }
  return true;
}

/** Every likely way to play, the likeliest first. There is always one. */
export async function* scriptsFor(program: Playable): AsyncGenerator<BeanScript, void> {
  // A question before the guess may want a name or a number of beans, or else be a menu.
  for (const filler of [() => "5", playKeyIn]) {
    const run = await program.run((dialogue) => scout(dialogue, filler));
    const { outputs, answers } = run;
    const asksFor = (color: Color): number =>
      answers.findIndex((answer, step) => /\d/.test(answer) && asksOnlyOf(color, outputs[step]));
    const [black, white] = [asksFor("black"), asksFor("white")];
    const countsAsked =
      Math.abs(black - white) === 1 && Math.min(black, white) >= 0
        ? atAnswer(run, Math.min(black, white))
        : undefined;
    const isTooSmall = smallCanTest(outputs.join("\n"));
    for (const step of likelySteps(outputs.slice(0, Math.max(answers.length, 1)))) {
      if (filler === playKeyIn && step === 0) continue;
      for (const spelling of spellingsIn(outputs.slice(0, step + 1).join("\n"))) {
        yield { ...spelling, lead: answers.slice(0, step), isTooSmall, countsAsked };
      }
    }
  }
}

function asksOnlyOf(color: Color, output?: string): boolean {
  const prompt = unaccented(promptIn(output));
  return COLORS.every((each) => anyWordFor(each).test(prompt) === (each === color));
}

async function scout(dialogue: Dialogue, filler: (output?: string) => string): Promise<object> {
  while (dialogue.waiting && dialogue.outputs.length <= MOST_QUESTIONS) {
    const output = dialogue.outputs.at(-1);
    const prompt = promptIn(output);
    await dialogue.type(isPause(prompt) ? "" : (yesNoIn(prompt)?.yes ?? filler(output)));
  }
  return {};
}

/** The guess is likeliest at a new question, not a pause, once the counts are shown. */
function likelySteps(outputs: readonly string[]): Set<number> {
  const prompts = outputs.map((output) => promptIn(output));
  const shapes = prompts.map(shapeOf);
  const questions = [...prompts.keys()].filter(
    (step) => shapes.indexOf(shapes[step] as string) === step && !isPause(prompts[step] as string),
  );
  const showsCounts = (step: number): boolean => /\d\D+\d/.test(outputs.slice(0, step + 1).join());
  return new Set([...questions.filter(showsCounts), ...questions, 0]);
}

/** A line of `sample` may be a menu with 0 and 1, so only other lines count. */
function smallCanTest(sample: string): BeanScript["isTooSmall"] {
  const [dictionary] = dictionariesFor(sample) as [Dictionary];
  const isSmall = ({ kind, hasColorLabels, beans }: BeanMention): boolean =>
    kind === "numbers" && hasColorLabels && countBeans(beans) < 2;
  return (opening) =>
    opening
      .split("\n")
      .some(
        (line) =>
          /\b0\b/.test(line) &&
          !sample.includes(line) &&
          mentionsIn(tokensIn(line, dictionary)).some(isSmall),
      );
}
