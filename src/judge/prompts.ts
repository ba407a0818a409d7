// Hints from a prompt's words. They choose what to try first, and its effect then decides.
import { shapeOf } from "../text/transcript.ts";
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

/** The period of "1. Yes" ends no clause. */
const MENU_CLAUSE_END = /[\n,;?!]|(?<!\d)\./;

/** "2. Play" at the start of a line, or "2) Play" anywhere, but not "Lab 8: Play". */
const PLAY_ITEM = new RegExp(
  `(?:^\\W*|[ ([](?=\\w[)\\]]))(\\w) ?[-.:=)\\]] *${anyWordFor("play").source}`,
  "im",
);
/** "1. Step" or "[A]uto", at the start of a line. */
const MENU_ITEM = /^\W*\w ?[-.:=)\]]/gm;
/** The "Done!" of "Done! Play again?". */
const PREAMBLE = /^.*[.!] (?=.*\?)/;
const ENTER = anyWordFor("enter");
export const COLOR = new RegExp(`(?:${anyWordFor("black").source}|${anyWordFor("white").source})`);

/** The last `lines` lines with words or numbers that were printed before the program began to wait. */
export function promptIn(output: string | undefined, lines = 1): string {
  const all = (output ?? "").slice(-MENU_LINES * LONGEST_PROMPT).split("\n");
  const worded = all.filter((line) => /[\p{L}\d]/u.test(line));
  return worded.slice(-lines).join("\n").trim();
}

/** Whether both end at one prompt, whatever numbers it shows and whatever is said before its question. */
export function isSamePrompt(a: string | undefined, b: string | undefined): boolean {
  const [one, other] = [a, b].map((output) => shapeOf(promptIn(output).replace(PREAMBLE, "")));
  return one === other;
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

/** The digits that a menu seems to have for yes and no. With nothing better, their order tells. */
export function yesNoKeysIn(prompt: string): YesNo | undefined {
  const hasBoth = (signs: string[]): boolean => signs.some(isKey) && !signs.every(isKey);
  const signs = signsIn(prompt, /\n/).filter(hasBoth).flat();
  const [first, second] = new Set(signs.filter(isKey));
  const [word, other] = new Set(signs.filter((sign) => !isKey(sign)));
  if (!first || !second || !other) return undefined;
  const inOrder = word === "yes" ? { yes: first, no: second } : { yes: second, no: first };
  return statedKeysIn(prompt) ?? inOrder;
}

/** Those that leave no doubt: each stands before its word, or else each after it. "1) yes 2) no", "N=0 Y=1". */
export function statedKeysIn(prompt: string): YesNo | undefined {
  const clauses = signsIn(prompt, MENU_CLAUSE_END);
  const [keys, rival] = [-1, 1].flatMap((side) => {
    const [yes, no] = ["yes", "no"].map((word) =>
      clauses
        .flatMap((signs) => signs.flatMap((sign, at) => (sign === word ? signs[at + side] : [])))
        .find(isKey),
    );
    return yes && no && yes !== no ? { yes, no } : [];
  });
  return rival ? undefined : keys;
}

/** For each part of the prompt, its keys and its words for yes and no, in order. */
function signsIn(prompt: string, partEnd: RegExp): string[][] {
  const text = unaccented(prompt);
  const spelled = yesNoIn(text);
  const [yes, no] = (["yes", "no"] as const).map(
    (word) => `${anyWordFor(word).source}|\\b${spelled?.[word] ?? word}\\b`,
  );
  const sign = new RegExp(`(?<yes>${yes})|(?<no>${no})|(?<![\\d.])[012](?!\\d)`, "g");
  const nameOf = ({ 0: key, groups }: RegExpExecArray): string =>
    groups?.yes ? "yes" : groups?.no ? "no" : key;
  return text.split(partEnd).map((part) => [...part.matchAll(sign)].map(nameOf));
}

function isKey(sign = ""): boolean {
  return /\d/.test(sign);
}

/** The two choices in "(si/no)" or "[a]ll or [f]inal", whatever they mean. */
export function choicesIn(prompt: string): [string, string] | undefined {
  const slashed = /([\p{L}\d]+) ?[/|] ?([\p{L}\d]+)/u.exec(prompt)?.slice(1) ?? [];
  const quoted = [...prompt.matchAll(/['"[(]([\p{L}\d]+)['"\])]/gu)].map((match) => match[1]);
  return [slashed, quoted.slice(-2)].find(isPair);
}

/** Whether it asks for one of several answers, other than a color. */
export function offersChoice(output: string | undefined): boolean {
  const prompt = promptIn(output);
  const hasMenu = (promptIn(output, MENU_LINES).match(MENU_ITEM) ?? []).length > 1;
  const offers = hasMenu || yesNoIn(prompt) || answersOfferedIn(prompt).length > 1;
  return !!offers && !isPause(prompt) && !COLOR.test(unaccented(prompt));
}

/** Whatever a prompt sets apart as an answer: its choices, and any lone digit or letter. */
export function answersOfferedIn(prompt: string): string[] {
  const lone = prompt.match(/(?<![\p{L}\d'.-])[\p{L}\d](?![\p{L}\d])/gu) ?? [];
  return [...(choicesIn(prompt) ?? []), ...lone];
}

/** One of the answers to the last question in `output`. Yes or "play" comes first, and a range offers none. */
export function offeredAnswer(output: string | undefined, which: number): string {
  const prompt = questionIn(output, 1);
  const words = yesNoKeysIn(prompt) ?? yesNoIn(prompt);
  const play = PLAY_ITEM.exec(promptIn(output, MENU_LINES))?.slice(1, 2);
  const others = answersOfferedIn(prompt).filter((answer) => !/\d/.test(answer));
  return (words ? [words.yes, words.no] : (play ?? others))[which] ?? "1";
}

/** What picks a menu's item for playing, or else its first: "[G]o", "a) Go", or "1. Go". */
export function playKeyIn(output: string | undefined): string {
  const menu = promptIn(output, MENU_LINES);
  return (PLAY_ITEM.exec(menu) ?? /(?<![\p{L}\d])[[(]?(\p{L})[\])]/u.exec(menu))?.[1] ?? "1";
}

/** The word or number that a line holds alone, or after a prompt: what may have been typed there. */
export function answerIn(line: string): string | undefined {
  return /(?:^|[:?>)\]])\s*([\p{L}\d]+)\s*$/u.exec(line.slice(-LONGEST_PROMPT))?.[1];
}

function isPair(words: (string | undefined)[]): words is [string, string] {
  return words.length === 2 && words.every(Boolean);
}
