// What the words of a print question promise. The effect of each answer is then held against that.
import { answersOfferedIn, statedKeysIn, type YesNo, yesNoIn, yesNoKeysIn } from "../prompts.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import type { Reversal } from "./evidence.ts";

const SHOW_EVERY = anyWordFor("showEvery", "m");
const ONLY = anyWordFor("only");
const QUIET = new RegExp(`${ONLY.source}|${anyWordFor("final").source}`);
const MEANINGS = new RegExp(`${anyWordFor("every").source}|${QUIET.source}`, "g");

/** "Print every move?" is plain. "Show only the end, not every move?" rightly turns the answers around. */
export function isPlainQuestion(prompt: string): boolean {
  const [request] = SHOW_EVERY.exec(unaccented(prompt)) ?? [];
  return request !== undefined && !QUIET.test(request);
}

/** Whether the answer that showed every move was offered for the final row alone, and how surely. */
export function reversalIn(
  prompt: string,
  loud: string,
  quiet: string,
): Reversal["kind"] | undefined {
  const areTyped = (words?: YesNo): boolean =>
    [loud, quiet].every((answer) => answer === words?.yes || answer === words?.no);
  const stated = [yesNoIn(prompt), statedKeysIn(prompt)].find(areTyped);
  const known = stated ?? [yesNoKeysIn(prompt)].find(areTyped);
  if (known && isPlainQuestion(prompt)) {
    if (known.yes === loud) return undefined;
    return stated ? "certain" : "likely";
  }
  const text = unaccented(prompt.replace(/[()[\]]/g, ""));
  const isQuiet = (text.match(MEANINGS) ?? []).map((word) => QUIET.test(word));
  // Yes agrees to what is named first. That tells nothing of "every", which may follow "skip".
  if (known) return known.yes === loud && isQuiet[0] && ONLY.test(text) ? "likely" : undefined;
  // A menu names its two meanings in the order of its keys.
  const [first, second] = new Set(
    answersOfferedIn(prompt).filter((answer) => answer === loud || answer === quiet),
  );
  const namesBoth = second !== undefined && isQuiet[0] !== isQuiet.at(-1);
  return namesBoth && isQuiet[0] === (first === loud) ? "likely" : undefined;
}
