// What to type for a guess of black or of white.
import type { Color } from "../../rules/beans.ts";
import { COLOR, choicesIn, PROMPT_LINES, promptIn, yesNoIn, yesNoKeysIn } from "../prompts.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import type { BeanRun } from "./read.ts";
import { COLORS, type Dictionary, dictionariesFor, tokensIn, vocabularyOf } from "./tokens.ts";

export interface Spelling {
  readonly words: Readonly<Record<Color, string>>;
  /** False for a spelling that a person would try only if the plain ones were refused. */
  readonly isOffered: boolean;
  /** Whether the words are offered the other way around too, since nothing tells which is black. */
  readonly isReversible: boolean;
}

const KEY = /\b[012]\b/g;
const OR = anyWordFor("or");
const ITEM_END = new RegExp(`[\\n,;]|${OR.source}`);

/** The spellings of a guess, black first, with those that the opening offers at the front. */
export function spellingsIn(opening: string): Spelling[] {
  const language = vocabularyOf(opening);
  const names = [language.black, language.white].map((names) => names.split("|")[0] as string);
  const initials = names.map((name) => name.charAt(0));
  const prompt = promptIn(opening, PROMPT_LINES);
  const words = prompt.match(/[\p{L}\d']+/gu) ?? [];
  const asWritten = (word: string): string =>
    words.findLast((written) => unaccented(written) === word) ?? "";
  const choices = choicesIn(prompt) ?? [];
  const named = COLORS.map((color) =>
    choices.find((choice) => colorsIn([choice], opening)[0] === color),
  );
  const isKnown = named.some(Boolean) || choices.some((choice) => /\d/.test(choice));
  // Nothing tells which color such a choice stands for, so it may be either.
  const unknown = isKnown ? [] : [choices, choices.toReversed()];
  const answers = yesOrNoFor(prompt);
  const offered = [
    initials.map(asWritten),
    answers ? [] : keysBesideColors(prompt),
    names,
    names.map(asWritten),
    named,
    ...(answers ?? [...menuKeysIn(prompt), ...unknown]),
    COLORS,
  ];

  // In an unknown language, the colors stand at the end of the prompt or beside the counts.
  const besideCounts = [/\d\W+(\p{L}+)/gu, /\d\W+\p{L}+ (\p{L}+)/gu, /(\p{L}+)\W+\d/gu].map(
    (pattern) => [...opening.matchAll(pattern)].slice(-2).map((match) => match[1]),
  );
  const capitals = initials.map((letter) => letter.toUpperCase());
  const all = [
    ...offered,
    initials,
    capitals,
    ["1", "2"],
    ["a", "b"].map(asWritten),
    words.filter((word) => word.length === 1).slice(-2),
    [words.at(-3), words.at(-1)],
    ...besideCounts,
  ];
  return all.flatMap(([black, white], at) => {
    const isNew = !all.slice(0, at).some((pair) => pair[0] === black && pair[1] === white);
    const isReversible = offered.some((pair) => pair[0] === white && pair[1] === black);
    return black && white && black !== white && isNew
      ? [{ words: { black, white }, isOffered: at < offered.length, isReversible }]
      : [];
  });
}

/** The keys in "1 for black, 2 for white or 0 to quit", where each color has a clause to itself. */
function keysBesideColors(prompt: string): (string | undefined)[] {
  const clauses = unaccented(prompt)
    .split(ITEM_END)
    .map((clause) => ({ colors: colorsIn([clause], prompt), keys: clause.match(KEY) ?? [] }))
    .filter(({ colors }) => colors.length > 0)
    .slice(-2)
    .filter(({ colors, keys }) => colors.length === 1 && keys.length === 1);
  return COLORS.map((color) => clauses.find(({ colors }) => colors[0] === color)?.keys[0]);
}

/** A menu's digits go with its colors in order. Unless it has both, either order may be right. */
function menuKeysIn(prompt: string): string[][] {
  const found = prompt
    .split("\n")
    .flatMap((line) => line.match(KEY)?.map((key) => ({ key, line })) ?? [])
    .slice(-2);
  const keys = found.map(({ key }) => key);
  const colors = colorsIn(
    found.map(({ line }) => line),
    prompt,
  );
  const last = new Set(colors).size === COLORS.length ? colors.at(-1) : undefined;
  return [...(last === "black" ? [] : [keys]), ...(last === "white" ? [] : [keys.toReversed()])];
}

/** The answers for black and for white to a plain question like "Will it be white? (y/n)". */
function yesOrNoFor(prompt: string): string[][] | undefined {
  const question = prompt.split("\n").findLast((line) => line.includes("?")) ?? "";
  const [color, other] = colorsIn([question], prompt);
  const answers = yesNoKeysIn(prompt) ?? yesNoIn(prompt);
  const isPlain = !other && !anyWordFor("not").test(unaccented(question.split("?")[0] ?? ""));
  if (!color || !answers || !isPlain) return undefined;
  return [color === "black" ? [answers.yes, answers.no] : [answers.no, answers.yes]];
}

/** Both colors side by side, with no key between them: "black or white", "(B)lack/(W)hite". */
const EITHER = new RegExp(
  `${COLOR.source}[^\\p{L}\\n]+(${OR.source} )?[^\\p{L}\\n]*${COLOR.source}`,
  "u",
);

/**
 * Whether the question leaves no doubt that these words are a guess, and which is which. A program
 * may take any other answer for one of the colors, and then seems to ignore the guess.
 */
export function isPlainlyAsked({ words }: Spelling, runs: readonly BeanRun[]): boolean {
  const guessed = runs.filter(({ guess }) => guess);
  const question = sharedEnd(
    guessed.map(({ outputs, guessStep = 0 }) => promptIn(outputs[guessStep], PROMPT_LINES)),
  );
  const colors = new Set(colorsIn([question], question)).size;
  const keys: string[] = question.match(/(?<![\p{L}\d'])[\p{L}\d](?![\p{L}\d])/gu) ?? [];
  const offers = (word: string): boolean => keys.map(unaccented).includes(unaccented(word));
  if (guessed.some(asksToConfirm)) return false;
  if (offers(words.black) && offers(words.white)) return colors === COLORS.length;
  if (/\d/.test(question) || yesNoIn(question) || !COLOR.test(unaccented(words.black)))
    return false;
  return colors === 0 ? !choicesIn(question) : EITHER.test(unaccented(question));
}

/** What all the prompts end in, after the last line that differs. That one shows the counts. */
function sharedEnd(prompts: readonly string[]): string {
  const [first = [], ...others] = prompts.map((prompt) => prompt.split("\n").reverse());
  const varying = first.findIndex((line, at) => others.some((lines) => lines[at] !== line));
  if (varying === 0) return first[0]?.replace(/.*\d[^.]*\.?/, "") ?? "";
  return first
    .slice(0, varying < 0 ? undefined : varying)
    .reverse()
    .join("\n");
}

/** A yes or no that is asked only once, right after the guess, may change it. */
function asksToConfirm({ outputs, guessStep = 0 }: BeanRun): boolean {
  const [prompt = "", next] = outputs
    .slice(guessStep + 1, guessStep + 4)
    .map((output) => promptIn(output));
  return outputs.length > guessStep + 4 && prompt !== next && yesNoIn(prompt) !== undefined;
}

function colorsIn(lines: readonly string[], prompt: string): Color[] {
  const [dictionary] = dictionariesFor(prompt) as [Dictionary];
  return lines.flatMap((line) => tokensIn(line, dictionary)).flatMap(({ color }) => color ?? []);
}
