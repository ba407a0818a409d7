// Hints from a prompt's words. They choose what to try first, and its effect then decides.
import { anyWordFor, unaccented, VOCABULARIES } from "./vocabulary.ts";

export interface YesNo {
  readonly yes: string;
  readonly no: string;
}

/** A question with its choices takes up to so many lines, each of up to so many characters. */
export const PROMPT_LINES = 4;
export const LONGEST_PROMPT = 200;
/** A menu has a line for each item. */
const MENU_LINES = 6;

/** Not at the period of "1. Yes", nor at the parenthesis of "yes (1)". */
const CLAUSE_BREAK = /[\n,;?!]|(?<!\d)\.| \((?!\d\))/;

const ENTER = anyWordFor("enter");
export const COLOR = new RegExp(`(?:${anyWordFor("black").source}|${anyWordFor("white").source})`);

/** The last `lines` lines with words or numbers that were printed before the program began to wait. */
export function promptIn(output: string | undefined, lines = 1): string {
  const all = (output ?? "").slice(-MENU_LINES * LONGEST_PROMPT).split("\n");
  const worded = all.filter((line) => /[\p{L}\d]/u.test(line));
  return worded.slice(-lines).join("\n").trim();
}

/** A question with its choices, without any row of numbers among its lines. */
export function questionIn(output: string | undefined, lines = PROMPT_LINES): string {
  return promptIn(output?.replace(/^.*(\d+\W+){4}\d.*$/gm, ""), lines);
}

/** "Press Enter to go on", but not "Type black or white, and press Enter". */
export function isPause(prompt: string): boolean {
  const text = unaccented(prompt);
  const asks = /\d\D+\d|\b(and|then) (press|hit)|number|guess/.test(text) || COLOR.test(text);
  return (ENTER.test(text) || /[[<(](enter|return)[\]>)]/.test(text)) && !asks && !yesNoIn(prompt);
}

/** The prompt's own spelling of yes and no, if it offers them as words or letters. */
export function yesNoIn(prompt: string): YesNo | undefined {
  const words = prompt.match(/[\p{L}']+/gu) ?? [];
  const spelled = (word: string): string | undefined =>
    words.findLast((written) => unaccented(written) === word);
  const pairs = VOCABULARIES.flatMap((language) => {
    const nos = language.no.split("|");
    return language.yes.split("|").map((yes, at) => [yes, nos[at] as string]);
  });
  const initials = pairs.map((pair) => pair.map((word) => word.charAt(0)));
  const [yes, no] = [...initials, ...pairs].map((pair) => pair.map(spelled)).find(isPair) ?? [];
  return yes && no ? { yes, no } : undefined;
}

/** The digits of a menu for yes and no, in the order of its words: "1) yes 2) no", "N=0 Y=1". */
export function yesNoKeysIn(prompt: string): YesNo | undefined {
  const text = unaccented(prompt);
  const spelled = yesNoIn(text);
  const [yes, no] = (["yes", "no"] as const).map((word) =>
    spelled ? new RegExp(`${anyWordFor(word).source}|\\b${spelled[word]}\\b`) : anyWordFor(word),
  ) as [RegExp, RegExp];
  const isMenu = (part: string): boolean => /\d/.test(part) && (yes.test(part) || no.test(part));
  const keysIn = (parts: readonly string[]): YesNo | undefined => {
    const menu = parts.filter(isMenu).join(" ");
    const [first, second] = new Set(menu.match(/(?<![\d.])[012](?!\d)/g));
    if (!first || !second || !yes.test(menu) || !no.test(menu)) return undefined;
    const isYesFirst = menu.search(yes) < menu.search(no);
    return isYesFirst ? { yes: first, no: second } : { yes: second, no: first };
  };
  // Clauses first, since "If no, ... (1 for yes, 0 for no)" names no before its menu does.
  return keysIn(text.split(CLAUSE_BREAK)) ?? keysIn(text.split("\n"));
}

/** The two choices in "(si/no)" or "[a]ll or [f]inal", whatever they mean. */
export function choicesIn(prompt: string): [string, string] | undefined {
  const slashed = /([\p{L}\d]+) ?[/|] ?([\p{L}\d]+)/u.exec(prompt)?.slice(1) ?? [];
  const quoted = [...prompt.matchAll(/['"[(]([\p{L}\d]+)['"\])]/gu)].map((match) => match[1]);
  return [slashed, quoted.slice(-2)].find(isPair);
}

/** Whatever a prompt sets apart as an answer: its choices, and any lone digit or letter. */
export function answersOfferedIn(prompt: string): string[] {
  const lone = prompt.match(/(?<![\p{L}\d'.-])[\p{L}\d](?![\p{L}\d])/gu) ?? [];
  return [...(choicesIn(prompt) ?? []), ...lone];
}

/** One of the answers to the last question in `output`. Yes comes before no, and a range offers none. */
export function offeredAnswer(output: string | undefined, which: number): string {
  const prompt = questionIn(output, 1);
  const words = yesNoKeysIn(prompt) ?? yesNoIn(prompt);
  const others = answersOfferedIn(prompt).filter((answer) => !/\d/.test(answer));
  return (words ? [words.yes, words.no] : others)[which] ?? "1";
}

/** What picks the first item of a menu: "[P]lay", "a) Play", or else "1. Play". */
export function firstKeyIn(output: string | undefined): string {
  return /(?<![\p{L}\d])[[(]?(\p{L})[\])]/u.exec(promptIn(output, MENU_LINES))?.[1] ?? "1";
}

/** The word or number that a line holds alone, or after a prompt: what may have been typed there. */
export function answerIn(line: string): string | undefined {
  return /(?:^|[:?>)\]])\s*([\p{L}\d]+)\s*$/u.exec(line.slice(-LONGEST_PROMPT))?.[1];
}

function isPair(words: (string | undefined)[]): words is [string, string] {
  return words.length === 2 && words.every(Boolean);
}
