// What the words of a print question promise. The effect of each answer is then held against that.
import { answersOfferedIn, statedKeysIn, type YesNo, yesNoIn, yesNoKeysIn } from "../prompts.ts";
import { firstOf } from "../verdict.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import type { Reversal } from "./evidence.ts";
import { HANDOUT } from "./script.ts";

const SHOW_EVERY = anyWordFor("showEvery", "m");
const EVERY = anyWordFor("every");
const ONLY = anyWordFor("only");
const QUIET = new RegExp(`${ONLY.source}|${anyWordFor("final").source}`);
/** "Hide each" is one meaning. */
const MEANINGS = new RegExp(`${EVERY.source}|(?:${QUIET.source})(?: ${EVERY.source})?`, "g");
const SENTENCE_END = /(?<=[.?!])\s+(?=[\p{Lu}¿])/u;
const FIRST_OFFER_END = new RegExp(`[?(,]|$|${EVERY.source}|${anyWordFor("or").source}`);

/** "Print every move?" is plain. "Show only the end, not every move?" rightly turns the answers around. */
export function isPlainQuestion(prompt: string): boolean {
  const [request] = SHOW_EVERY.exec(unaccented(prompt)) ?? [];
  return request !== undefined && !QUIET.test(request);
}

/** Whether the answer that showed every move goes against the question, and how surely. */
export function reversalIn(
  prompt: string,
  loud: string,
  quiet: string,
): Reversal["kind"] | undefined {
  const areTyped = (words?: YesNo): boolean =>
    [loud, quiet].every((answer) => answer === words?.yes || answer === words?.no);
  const stated = [yesNoIn(prompt), statedKeysIn(prompt)].find(areTyped);
  if (stated?.no === loud && isPlainQuestion(prompt)) return "certain";
  const words = stated ?? [yesNoKeysIn(prompt)].find(areTyped);
  const promised = words ? loudWordIn(prompt, words) : loudKeyIn(prompt, [loud, quiet]);
  return promised === quiet ? "likely" : undefined;
}

/** Yes agrees to what is named first. That is the moves, as in the handout, unless it says otherwise. */
function loudWordIn(prompt: string, { yes, no }: YesNo): string | undefined {
  const text = unaccented(prompt);
  const questions = prompt
    .split(SENTENCE_END)
    .map(unaccented)
    .filter((each) => each.includes("?"));
  const question = questions.find((each) => each.match(MEANINGS)) ?? questions[0] ?? text;
  const isFirst = (word: RegExp): boolean =>
    word.test(question) && question.search(word) < question.search(FIRST_OFFER_END);
  if (isFirst(ONLY)) return no;
  // The final row may be offered alone, or with the moves.
  return isFirst(QUIET) && !SHOW_EVERY.test(text) ? undefined : yes;
}

/** A menu names its two meanings in the order of its keys. With none, 1 and 0 are the handout's. */
function loudKeyIn(prompt: string, typed: readonly string[]): string | undefined {
  // Single lines come first: a range such as "0 to 1" below a menu would spoil the order of its keys.
  const promised = firstOf([...prompt.split(/[?\n]/), ...prompt.split("?")], (menu) => {
    const keys = answersOfferedIn(menu).filter((key) => typed.includes(key));
    const meanings = unaccented(menu.replace(/[()[\]]/g, "")).match(MEANINGS) ?? [];
    const isQuiet = meanings.map((word) => QUIET.test(word));
    const [first, last] = [keys[0], keys.at(-1)];
    if (first === last || isQuiet[0] === isQuiet.at(-1)) return undefined;
    return isQuiet[0] ? last : first;
  });
  return promised ?? (typed.includes(HANDOUT.words.no) ? HANDOUT.words.yes : undefined);
}
