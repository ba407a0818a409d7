import { quote, UserError } from "./error.ts";

/** The whole numbers from `low` to `high`, both included; only the even ones if `even`. */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly even?: boolean;
}

/** Plain digits only. `Number` alone would also take "", "0x10" and "1e1". */
export function parseInteger(text: string): number | undefined {
  return /^[+-]?\d+$/.test(text.trim()) ? Number(text) : undefined;
}

export function inRange(value: number | undefined, range: Range): value is number {
  if (value === undefined || (range.even && value % 2 !== 0)) return false;
  return range.low <= value && value <= range.high;
}

/** Reads an option or a field, which `where` names. "1,000,000" is fine: it can only be one number. */
export function readInteger(text: string, range: Range, where: string): number {
  const hasGroups = /^\d{1,3}([,_]\d{3})+$/.test(text.trim());
  const value = parseInteger(hasGroups ? text.replace(/[,_]/g, "") : text);
  if (!inRange(value, range)) throw outOfRange(text, range, where);
  return value;
}

export function outOfRange(text: string, range: Range, where: string): UserError {
  return new UserError(`${where} is ${quote(text)}, but must be ${rangeInWords(range)}.`);
}

export function rangeInWords({ low, high, even }: Range): string {
  return `${even ? "an even" : "a whole"} number from ${grouped(low)} to ${grouped(high)}`;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

/** 1234567 as "1,234,567". `toLocaleString` would load its tables at every start. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 move", "1,200 moves". */
export function count(howMany: number, noun: string): string {
  return `${grouped(howMany)} ${noun}${howMany === 1 ? "" : "s"}`;
}

/** 0.125 as "12.5%", and 0.00019 as "0.019%": what is rare must not look impossible. */
export function percent(share: number): string {
  if (share > 0 && share < 1e-5) return "<0.001%";
  const zeros = share > 0 ? Math.ceil(-Math.log10(100 * share)) : 0;
  return `${(100 * share).toFixed(1 + Math.max(zeros, 0))}%`;
}
