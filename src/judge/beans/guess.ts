// What to type for a guess of black or of white.
import type { Color } from "../../rules/beans.ts";
import { choicesIn, PROMPT_LINES, promptIn, yesNoIn } from "../prompts.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import { COLORS, type Dictionary, dictionariesFor, tokensIn, vocabularyOf } from "./tokens.ts";

export interface Spelling {
  readonly words: Readonly<Record<Color, string>>;
  /** False for a spelling that a person would try only if the plain ones were refused. */
  readonly isOffered: boolean;
}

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
  const isKnown = choices.some(
    (choice) => /\d/.test(choice) || [...names, ...initials].includes(unaccented(choice)),
  );
  // Unless the question tells which color a choice stands for, it may be either.
  const unknown = isKnown ? [] : (yesOrNoFor(prompt) ?? [choices, choices.toReversed()]);
  const offered = [
    initials.map(asWritten),
    names,
    names.map(asWritten),
    ...menuKeysIn(prompt),
    ...unknown,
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
    return black && white && black !== white && isNew
      ? [{ words: { black, white }, isOffered: at < offered.length }]
      : [];
  });
}

/** A menu's digits go with its colors in order. If it has none that are known, both orders may be right. */
function menuKeysIn(prompt: string): string[][] {
  const lines = prompt.split("\n").filter((line) => /\b[012]\b/.test(line));
  const keys = lines.flatMap((line) => line.match(/\b[012]\b/g) ?? []).slice(-2);
  const last = colorsIn(lines, prompt).at(-1);
  return [...(last === "black" ? [] : [keys]), ...(last === "white" ? [] : [keys.toReversed()])];
}

/** The answers for black and for white to a plain question like "Will it be white? (y/n)". */
function yesOrNoFor(prompt: string): string[][] | undefined {
  const question = prompt.split("\n").findLast((line) => line.includes("?")) ?? "";
  const [color, other] = colorsIn([question], prompt);
  const answers = yesNoIn(prompt);
  const isPlain = !other && !anyWordFor("not").test(unaccented(question.split("?")[0] ?? ""));
  if (!color || !answers || !isPlain) return undefined;
  return [color === "black" ? [answers.yes, answers.no] : [answers.no, answers.yes]];
}

function colorsIn(lines: readonly string[], prompt: string): Color[] {
  const [dictionary] = dictionariesFor(prompt) as [Dictionary];
  return lines.flatMap((line) => tokensIn(line, dictionary)).flatMap(({ color }) => color ?? []);
}
