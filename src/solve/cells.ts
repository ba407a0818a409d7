// One line of a file of deals, split into a name and piles however it was typed or saved.
import { parse } from "csv-parse/sync";
import { parsePile, refuseThousands, splitPiles } from "../text/deal.ts";
import { UserError } from "../text/error.ts";

export interface SplitLine {
  /** What parts the cells. A space stands for any run of spaces. */
  readonly separator: string;
  /** Every cell, as the line has them. */
  readonly all: readonly string[];
  /** Empty cells before the first full one, as when a table starts in column B. */
  readonly indent: number;
  readonly name?: string;
  /** The rest, trimmed, without the empty cells at the end. */
  readonly piles: readonly string[];
}

/** What a spreadsheet or a person leaves where a number should be. */
const NO_VALUE = /^(n\/?a|nan|-?inf(inity)?|null|none|#[a-z/0]+[!?]?|[-?])$/i;

/** A number, or a failed one like "2O", "-4" or "n/a". A date or a time is neither. */
export function looksLikeNumber(cell: string): boolean {
  const isDate = /^\d+([-/.]\d+[-/.]|:)\d/.test(cell) && !/^\d{1,3}(\.\d{3})+$/.test(cell);
  return (/^[-+\u2212.]?\d\S*$/.test(cell) && !isDate) || NO_VALUE.test(cell);
}

/** A spreadsheet keeps a line break inside a cell by quoting the cell. */
export function endsInsideQuotes(line: string): boolean {
  return /(^|[,;\t]) *"[^"]*$/.test(line) && line.split('"').length % 2 === 0;
}

/** `arrange` may reorder or drop cells before they are read. */
export function splitLine(
  text: string,
  where: string,
  arrange = (cells: string[]) => cells,
): SplitLine {
  const line = text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[^\S\t\n]/g, " ")
    .replace(/[０-９，]/g, (wide) => wide.normalize("NFKC"));

  // "[8, 20, 16]", "Class 4 [8, 20, 16]" and "Class 4: 8 20 16" mark where the piles begin.
  const marked =
    /^([^[(]*)([[(][^[\]()]*[\])])[,;\s]*$/.exec(line) ?? /^(.*\S *): (.*)$/.exec(line);
  if (marked && /^[[(]?\s*\d/.test(marked[2] ?? "") && !/[,;\t"]/.test(nameOf(marked[1]))) {
    const name = nameOf(marked[1]) || undefined;
    return { separator: ":", all: [], indent: 0, name, piles: splitPiles(marked[2] ?? "", where) };
  }

  const separator = separatorOf(line);
  const all = splitCells(line, separator, where);
  const cells = arrange(all);
  const first = cells.findIndex((cell) => cell !== "");
  const full = cells.slice(first, cells.findLastIndex((cell) => cell !== "") + 1);
  const nameCells = countNameCells(full, separator);
  const piles = full.slice(nameCells);
  const numbers = piles.slice(piles.findIndex(isNumbers), piles.findLastIndex(isNumbers) + 1);
  const mayHaveThousands = ", ".includes(separator) && /\d{3}/.test(line) && !line.includes('"');
  if (mayHaveThousands && numbers.every(isNumbers)) {
    refuseThousands(asTyped(line, separator, all, numbers), where);
  }
  return {
    separator,
    all,
    indent: separator === " " ? 0 : Math.max(first, 0),
    name: nameCells > 0 ? full.slice(0, nameCells).join(" ") : undefined,
    piles: piles.flatMap((cell) => pilesInCell(cell, numbers.length === 1, where)),
  };
}

/** A name may hold a comma or a semicolon of its own, so one that leads to a number comes first. */
function separatorOf(line: string): string {
  const unquoted = line.replace(/"[^"]*"/g, "0").trim();
  const present = ["\t", ";", ","].filter((separator) => unquoted.includes(separator));
  const leadsToNumber = (separator: string): boolean =>
    unquoted
      .split(separator)
      .slice(1)
      .some((cell) => /^ *\d/.test(cell));
  return present.find(leadsToNumber) ?? present[0] ?? " ";
}

function nameOf(text = ""): string {
  return text.replace(/(?<![\s,;:=])[\s,;:=]+$/, "").trim();
}

function splitCells(line: string, separator: string, where: string): string[] {
  if (!line.includes('"')) {
    const cells = line.split(separator).map((cell) => cell.trim());
    return separator === " " ? cells.filter((cell) => cell !== "") : cells;
  }
  try {
    const options = { delimiter: separator, relax_quotes: true, ltrim: true };
    const cells = (parse(line.replace(/" +(?=[,;\t]|$)/g, '"'), options)[0] ?? []).map(tidy);
    return separator === " " ? cells.filter((cell) => cell !== "") : cells;
  } catch {
    throw new UserError(`${where} opens a quote that is never closed.`);
  }
}

function tidy(cell: string): string {
  return cell.replace(/\s+/g, " ").trim();
}

/** A name is the first cell or, where only spaces part them, all the words before a number. */
function countNameCells(cells: readonly string[], separator: string): number {
  // "4B" is a class, but "2O" and "1l" are slips of the finger.
  const isName = (cell: string): boolean => !isNumbers(cell) || /^\d+[a-h]$/i.test(cell);
  if (separator !== " ") return cells[0] !== undefined && isName(cells[0]) ? 1 : 0;
  const firstPile = cells.findIndex(isNumbers);
  return firstPile < 0 ? cells.length : firstPile;
}

/** The part of a line with no quotes that holds `numbers`, with its own spacing. */
function asTyped(line: string, separator: string, all: string[], numbers: string[]): string {
  const parts = line.trim().split(separator === " " ? /(?<! )(?= )/ : separator);
  const start = all.findIndex(
    (cell, at) => cell === numbers[0] && all[at + 1] === (numbers[1] ?? all[at + 1]),
  );
  return parts.slice(start, start + numbers.length).join(separator.trim());
}

export function isNumbers(cell: string): boolean {
  return cell.replace(/^[[(]/, "").split(/ +/).every(looksLikeNumber);
}

/** A cell may hold several piles, as in `Ann,"8 20 16"`, unless they could be one: "2 200". */
function pilesInCell(cell: string, isAlone: boolean, where: string): string[] {
  if (parsePile(cell) !== undefined || /^\d{1,3}([, ]\d{3})+$/.test(cell)) return [cell];
  const isList = isNumbers(cell) && (/[ [(]/.test(cell) || (isAlone && /[,;].*[,;]/.test(cell)));
  return isList ? splitPiles(cell, where) : [cell];
}
