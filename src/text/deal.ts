import type { Piles } from "../rules/candy.ts";
import { quote, UserError } from "./error.ts";
import { STUDENTS } from "./limits.ts";
import { grouped, inRange, outOfRange, parseInteger, type Range } from "./numbers.ts";

/** Reads a deal as people type it: `8 20 16`, `8,20,16`, `[8; 20; 16]`. */
export function readDeal(text: string, range: Range, where: string): Piles {
  return readPiles(splitPiles(text, where), range, where);
}

export function splitPiles(text: string, where: string): string[] {
  const list = text.trim().replace(/^[[({](.*)[\])}][,;]?$/s, "$1");
  refuseThousands(list, where);
  const cells = list.split(/[,;]/).map((cell) => cell.trim());
  while (cells.at(-1) === "") cells.pop();
  return cells.flatMap((cell) => cell.split(/\s+/));
}

/** Turns one text per student into piles, or names the student whose text will not do. */
export function readPiles(texts: readonly string[], range: Range, where: string): Piles {
  if (!inRange(texts.length, STUDENTS)) {
    throw new UserError(
      `${where} has ${grouped(texts.length)} piles, but must have 1 to ${grouped(STUDENTS.high)}.`,
    );
  }
  return texts.map((text, student) => {
    const pile = parsePile(text);
    if (!inRange(pile, range))
      throw badPile(text, range, `${where}: student ${student + 1}'s pile`);
    return pile;
  });
}

/** A spreadsheet may save 8 as "8.0", "8,00" or "8E+00". Three zeros could mean eight thousand. */
export function parsePile(text: string): number | undefined {
  const plain = parseInteger(text) ?? parseInteger(text.replace(/[.,](0{1,2}|0{4,})$/, ""));
  if (plain !== undefined || !/^\d([.,]\d+)?e[+-]\d+$/i.test(text)) return plain;
  const value = Number(text.replace(",", "."));
  return Number.isInteger(value) ? value : undefined;
}

export function badPile(text: string, range: Range, where: string): UserError {
  if (text === "") return new UserError(`${where} is missing. Fill the gap or close it.`);
  if (/^\d{1,3}([.,'\s]\d{3})+$/.test(text)) return ambiguous(text, where);
  return outOfRange(text, range, where);
}

/** "8,200,16" is three piles, but "1,000" and "8 2,200 16" may hold a thousands separator. */
export function refuseThousands(list: string, where: string): void {
  const hasOtherSeparators = /\d,?[\s;]+\d/.test(list);
  const suspect =
    /(?<!\d)[1-9]\d{0,2}[, ]0\d\d(?!\d)/.exec(list) ??
    (hasOtherSeparators ? /(?<!\d)\d{1,3},\d{3}(?!\d)/.exec(list) : null);
  if (suspect) throw ambiguous(suspect[0], where);
}

function ambiguous(text: string, where: string): UserError {
  return new UserError(
    `${where}: ${quote(text)} is ambiguous. Write each pile in plain digits, with no thousands separator.`,
  );
}
