import { closest, distance } from "fastest-levenshtein";
import type { Draw } from "../rules/beans.ts";
import { quote, UserError } from "./error.ts";

export function nameOfDraw(draw: Draw): string {
  if (draw.white === 1) return "one of each";
  return draw.white === 2 ? "two white" : "two black";
}

/** "a, b or c". */
export function listed(items: readonly string[], last: "and" | "or"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

/** The first few, in quotes. */
export function someQuoted(names: readonly string[], most = 4): string {
  const quoted = names.slice(0, most).map((name) => quote(name, 80));
  return quoted.join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** " Did you mean X?", if the word starts a name or is close to one, whatever its letter case. */
export function didYouMean(word: string, names: readonly string[]): string {
  const [typed, lower] = [word.toLowerCase(), names.map((name) => name.toLowerCase())];
  const nearest = lower.find((name) => name.startsWith(typed)) ?? closest(typed, lower);
  const isLike =
    nearest.startsWith(typed) ||
    typed.includes(nearest) ||
    distance(typed, nearest) <= Math.ceil(typed.length / 2);
  return isLike ? ` Did you mean ${names[lower.indexOf(nearest)]}?` : "";
}

export function readGrader(text: string): string {
  const name = text.trim().normalize("NFC");
  if (/^\P{Cc}{1,60}$/u.test(name)) return name;
  throw new UserError(`A grader's name is ${quote(text)}, but must have 1 to 60 characters.`);
}

/** "ann" at the command line is the "Ann" of the class list. */
export function isSameGrader(one = "", other = ""): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
