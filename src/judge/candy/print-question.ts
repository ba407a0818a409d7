// What the words of a print question promise. The effect of each answer is then held against that.
import { answersOfferedIn, type YesNo, yesNoIn, yesNoKeysIn } from "../prompts.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";

const SHOW_EVERY = anyWordFor("showEvery", "m");
const ONLY = anyWordFor("only");
const FINAL = anyWordFor("final");
const EVERY_OR_FINAL = new RegExp(`${anyWordFor("every").source}|${FINAL.source}`, "g");

/** "Print every move?" is plain. "Show only the end, not every move?" rightly turns the answers around. */
export function isPlainQuestion(prompt: string): boolean {
  const [request] = SHOW_EVERY.exec(unaccented(prompt)) ?? [];
  return request !== undefined && !ONLY.test(request) && !FINAL.test(request);
}

/** Whether it seems to offer the final row alone for the answer that showed every move. */
export function seemsReversed(prompt: string, { yes: loud, no: quiet }: YesNo): boolean {
  const text = unaccented(prompt.replace(/[()[\]]/g, ""));
  const isFinal = (text.match(EVERY_OR_FINAL) ?? []).map((word) => FINAL.test(word));
  const known = [yesNoKeysIn(prompt), yesNoIn(prompt)].find((each) =>
    [loud, quiet].every((answer) => answer === each?.yes || answer === each?.no),
  );
  // Yes agrees to what is named first. That tells nothing of "every", which may follow "skip".
  if (known)
    return known.yes === loud && isFinal[0] === true && ONLY.test(text) && !isPlainQuestion(prompt);
  // A menu names its two meanings in the order of its keys.
  const [first, second] = new Set(
    answersOfferedIn(prompt).filter((answer) => answer === loud || answer === quiet),
  );
  return !!second && isFinal[0] !== isFinal.at(-1) && isFinal[0] === (first === loud);
}
