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
const MEANINGS = new RegExp(`${EVERY.source}|${QUIET.source}`, "g");
const FIRST_OFFER_END = new RegExp(`[?(,]|${EVERY.source}|${anyWordFor("or").source}`);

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
  if (stated?.no === loud && isPlainQuestion(prompt)) return "certain";
  const words = stated ?? [yesNoKeysIn(prompt)].find(areTyped);
  const promised = words ? loudWordIn(prompt, words) : loudKeyIn(prompt, [loud, quiet]);
  return promised === quiet ? "likely" : undefined;
}

/** Yes agrees to what is named first. That is the moves, as in the handout, unless it says otherwise. */
function loudWordIn(prompt: string, { yes, no }: YesNo): string | undefined {
  const text = unaccented(prompt);
  const [offer = ""] = text.split(FIRST_OFFER_END);
  if (ONLY.test(offer)) return no;
  // The final row may be offered alone, or with the moves.
  return QUIET.test(offer) && !SHOW_EVERY.test(text) ? undefined : yes;
}

/** A menu names its two meanings in the order of its keys. With none, 1 and 0 are the handout's. */
function loudKeyIn(prompt: string, typed: readonly string[]): string | undefined {
  // It may have a line for each key, or be one line with a range such as "0 to 1" below it.
  const promised = firstOf([...prompt.split(/[?\n]/), ...prompt.split("?")], (menu) => {
    const keys = answersOfferedIn(menu).filter((key) => typed.includes(key));
    const meanings = unaccented(menu.replace(/[()[\]]/g, "")).match(MEANINGS) ?? [];
    const isQuiet = meanings.map((word) => QUIET.test(word));
    const hasOrder = keys[0] !== keys.at(-1) && isQuiet[0] !== isQuiet.at(-1);
    return hasOrder ? keys.at(isQuiet[0] ? -1 : 0) : undefined;
  });
  return promised ?? (typed.includes(HANDOUT.words.no) ? HANDOUT.words.yes : undefined);
}
