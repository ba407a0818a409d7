// Hints from a prompt's words. They choose what to type; no verdict rests on them alone.
import type { Dialogue } from "../text/transcript.ts";

/** The last `lines` lines that were printed before the program began to wait. */
export function promptOf({ outputs }: Pick<Dialogue, "outputs">, lines = 1): string {
  return (outputs.at(-1) ?? "").slice(-1000).trim().split(/\n+/).slice(-lines).join("\n");
}

/** "Press Enter to go on", but not "Type a number and press Enter". */
export function isPause(prompt: string): boolean {
  const pressing =
    /\b(press|hit|push|tap|strike)\b.{0,20}\b(enter|return|key)\b|[[<(](enter|return)[\]>)]|^\W*(enter|return) (to|for|when)\b/i;
  const asking =
    /\b(number|integer|how many|yes|y\/n|guess|black|white|b\/w)\b|\b(and|then) (press|hit)/i;
  return pressing.test(prompt) && !asking.test(prompt);
}

/** The digits that a menu gives two options: "1) yes 2) no", "1 for yes, 0 for no", "yes=1 no=0". */
export function menuKeys(
  prompt: string,
  first: string,
  second: string,
): [string, string] | undefined {
  const before = (word: string): RegExp =>
    new RegExp(
      `(?<![\\d.])(\\d)(?:[\\]).:=>'"]|\\s+(?:for|if|is|means|[-=]+>?))[\\s=>'"]*(?:an? )?${word}\\b`,
      "gi",
    );
  const after = (word: string): RegExp =>
    new RegExp(`\\b${word}\\s*(?:[(\\[=]|is)\\s*(\\d)(?!\\d)`, "gi");
  for (const pattern of [before, after]) {
    const [a, b] = [first, second].map((word) => [...prompt.matchAll(pattern(word))].at(-1)?.[1]);
    if (a && b && a !== b) return [a, b];
  }
  return undefined;
}
