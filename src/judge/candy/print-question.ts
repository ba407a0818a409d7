// What the words of a print question promise. The effect of each answer is then held against that.
import { answersOfferedIn, statedKeysIn, type YesNo, yesNoIn, yesNoKeysIn } from "../prompts.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import type { Reversal } from "./evidence.ts";

const SHOW_EVERY = anyWordFor("showEvery", "m");
const ONLY = anyWordFor("only");
const QUIET = new RegExp(`${ONLY.source}|${anyWordFor("final").source}`);
const MEANINGS = new RegExp(`${anyWordFor("every").source}|${QUIET.source}`, "g");
/** Where a question's first offer ends. */
const FIRST_OFFER_END = /[?(,]|\b(each|every|or|o|ou|oder|of)\b/;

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
  if (!known) return isMenuReversed(prompt, loud, quiet) ? "likely" : undefined;
  const isYesLoud = known.yes === loud;
  if (!isYesLoud && stated && isPlainQuestion(prompt)) return "certain";
  const text = unaccented(prompt);
  // Yes agrees to what is named first. Other questions tell nothing: "every" may follow "skip".
  const offersOnlyFinal = ONLY.test(text.split(FIRST_OFFER_END)[0] as string);
  const isOpposite = offersOnlyFinal ? isYesLoud : SHOW_EVERY.test(text) && !isYesLoud;
  return isOpposite ? "likely" : undefined;
}

/** A menu names its two meanings in the order of its keys. */
function isMenuReversed(prompt: string, loud: string, quiet: string): boolean {
  // It may have a line for each key, or be one line with a range such as "0 to 1" below it.
  return [...prompt.split("?"), ...prompt.split(/[?\n]/)].some((menu) => {
    const keys = answersOfferedIn(menu).filter((key) => key === loud || key === quiet);
    const meanings = unaccented(menu.replace(/[()[\]]/g, "")).match(MEANINGS) ?? [];
    const isQuiet = meanings.map((word) => QUIET.test(word));
    const hasOrder = keys[0] !== keys.at(-1) && isQuiet[0] !== isQuiet.at(-1);
    return hasOrder && isQuiet[0] === (keys[0] === loud);
  });
}
