import { closest } from "fastest-levenshtein";
import type { Draw } from "../rules/beans.ts";

export function nameOfDraw(draw: Draw): string {
  if (draw.white === 1) return "one of each";
  return draw.white === 2 ? "two white" : "two black";
}

/** The name that a misspelt word most likely meant, whatever its letter case. */
export function nearestName(word: string, names: readonly string[]): string {
  const lower = names.map((name) => name.toLowerCase());
  return names[lower.indexOf(closest(word.toLowerCase(), lower))] as string;
}
