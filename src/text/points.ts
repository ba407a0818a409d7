// Points: adding them, and reading them as people type them. An empty field decides nothing, and gives null.
import { quote, UserError } from "./error.ts";
import { readInteger } from "./numbers.ts";

/** "35", "35.5", "35,5" or "35/40". `where` names the field. */
export function readPoints(text: string, worth: number, where: string): number | null {
  if (text.trim() === "") return null;
  const [, given, outOf = worth] =
    /^(\d*\.?\d+)(?: *\/ *([\d.]+))?$/.exec(text.trim().replaceAll(",", ".")) ?? [];
  if (Number(given) <= worth && Number(outOf) === worth) return Number(given);
  throw new UserError(`${where} is ${quote(text)}, but must be a number from 0 to ${worth}.`);
}

/** An item's points need their sign, since 4 alone may mean 4 off. */
export function readItemPoints(text: string): number {
  const plain = text.replace(/\s/g, "").replace(/^[−–]/, "-").replace(",", ".");
  if (/^([-+]\d{0,6}\.?\d{1,2}|0)$/.test(plain)) return Number(plain) || 0;
  throw new UserError(
    `The item's points are ${quote(text)}, but must be like -4 to take points off, or +4 to give them.`,
  );
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : `${points}`;
}

export function readDays(text: string): number | null {
  if (text.trim() === "") return null;
  return readInteger(text.replace(/[.,]0{1,2}\s*$/, ""), { low: 0, high: 9999 }, "days late");
}

/** The most that a check can earn. */
export function worthOf({ points, bonus = 0 }: { points: number; bonus?: number }): number {
  return points + bonus;
}

/** A rubric may have tenths, which do not add up exactly. */
export function sumPoints(points: readonly number[]): number {
  return Number(points.reduce((sum, part) => sum + part, 0).toFixed(6));
}

/** By way of six places, or 28.995 would be held as a little less, and round down. */
export function toHundredths(points: number): number {
  return Math.round(Number((points * 100).toFixed(6))) / 100;
}

/** Not every language has every check, so points sort as a share of what could be had. */
export function shareOf(points: number | null, outOf: number): number {
  return points === null ? -1 : points / (outOf || 1);
}
