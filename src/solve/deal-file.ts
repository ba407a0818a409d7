// Which lines of a file are deals, which are its title, and when a column is one deal.
import type { Piles } from "../rules/candy.ts";
import { badPile, parsePile, readPiles } from "../text/deal.ts";
import { isBinary } from "../text/decode.ts";
import { quote, UserError } from "../text/error.ts";
import { STUDENTS } from "../text/limits.ts";
import { type Bytes, readLines } from "../text/lines.ts";
import { grouped, inRange, type Range } from "../text/numbers.ts";
import { endsInsideQuotes, looksLikeNumber, type SplitLine, splitLine } from "./cells.ts";
import { type Arrange, type Aside, byHeadings, withoutWords } from "./columns.ts";

export interface Deal {
  readonly line: number;
  readonly name?: string;
  readonly piles: Piles;
}

interface FileLine extends SplitLine {
  readonly line: number;
  readonly where: string;
  readonly text: string;
  readonly aside?: Aside;
}

interface Header extends FileLine {
  readonly arrange?: Arrange;
}

type Note = (message: string) => void;

const MOST_LINES_IN_A_CELL = 10;
const NAME_HEADING = /^(name|id|class|game|deal|group|room|period|student|seat|no\.?|#)$/i;
const CONTEST_HINT = "If this is the contest format, add --icpc.";

/** Reads a deal a line, or one deal down a column. `note` hears of each line that is skipped. */
export async function* readDeals(
  bytes: Bytes,
  source: string,
  range: Range,
  note: Note,
): AsyncGenerator<Deal> {
  const column: FileLine[] = [];
  let first: FileLine | undefined;
  let hasNotes = false;
  for await (const row of belowTitles(readRows(bytes, source), range, note)) {
    first ??= row;
    refuseWordForPile(row, first);
    if (row.aside && !row.aside.isName && !hasNotes) {
      note(`${row.where}: took ${quote(row.aside.text)} for a note. Notes are skipped.`);
      hasNotes = true;
    }
    if (row.piles.length === 0) throw badPile(row.text, range, `${row.where}: the pile`);
    if ((row.piles.length === 1) !== (first.piles.length === 1)) {
      const [single, wide] = row.piles.length === 1 ? [row, first] : [first, row];
      throw new UserError(
        `${single.where} has one number, but line ${wide.line} has ${wide.piles.length}, which is ` +
          `ambiguous. Give a deal on each line, or one deal down a column. ${CONTEST_HINT}`,
      );
    }
    if (row.piles.length > 1) {
      const piles = readPiles(withGap(row, first).piles, range, row.where);
      yield { line: row.line, name: row.name, piles };
    } else if (column.push(row) > STUDENTS.high) {
      const limit = grouped(STUDENTS.high);
      throw new UserError(`${row.where}: a deal has at most ${limit} students. ${CONTEST_HINT}`);
    }
  }
  if (!first) throw new UserError(`${source} holds no deal. A deal is a line like: 8 20 16`);
  if (column.length > 0) yield { line: first.line, piles: readColumn(column, source, range) };
}

export function refuseBinary(text: string, source: string): void {
  if (!isBinary(text)) return;
  throw new UserError(`${source} is a binary file, not text. From a spreadsheet, save it as CSV.`);
}

/** The lines that hold anything. */
async function* readRows(bytes: Bytes, source: string): AsyncGenerator<FileLine> {
  let line = 1;
  let parts: string[] = [];
  for await (const part of readLines(bytes, source)) {
    refuseBinary(part, source);
    parts.push(part);
    const text = parts.join("\n");
    if (endsInsideQuotes(text) && parts.length < MOST_LINES_IN_A_CELL) continue;
    const where = `${source}, line ${line}`;
    const cells = splitLine(text, where);
    if (cells.name !== undefined || cells.piles.length > 0) yield { ...cells, line, where, text };
    line += parts.length;
    parts = [];
  }
  if (parts.length > 0) {
    throw new UserError(`${source}, line ${line} opens a quote that is never closed.`);
  }
}

/** Drops the titles and the header. Some first rows can be told only by the row below them. */
async function* belowTitles(
  rows: AsyncIterable<FileLine>,
  range: Range,
  note: Note,
): AsyncGenerator<FileLine> {
  let header: Header | undefined;
  let doubtful: FileLine | undefined;
  let started = false;
  const skip = (row: FileLine): void =>
    note(`${row.where}: skipped ${quote(row.text)}, which is no deal.`);
  for await (const found of rows) {
    const whole = withNumberedName(underHeadings(found, header), header);
    const row = withoutWords(whole);
    if (
      row.text === header?.text ||
      /^\s*#(\s|$)/.test(row.text) ||
      /^(total|sum)s?$/i.test(row.name ?? "")
    ) {
      skip(row);
      continue;
    }
    if (doubtful) {
      // "Period 2" is a title, unless it starts a list like "Ann 8", "Bob 20".
      started = !isLabelled(doubtful) || (isLabelled(row) && row.separator === doubtful.separator);
      if (started) yield withGap(refuseWordForPile(doubtful, row), row);
      else skip(doubtful);
      doubtful = undefined;
    }
    if (!started && isTitle(whole, range)) {
      skip(row);
      const arrange = found.separator === " " ? undefined : byHeadings(found.all);
      header = { ...underHeadings(found, { ...found, arrange }), arrange };
    } else if (!started && (isLabelled(row) || row.indent > 0 || row.aside)) {
      doubtful = row;
    } else {
      started = true;
      yield row;
    }
  }
  if (doubtful && isLabelled(doubtful)) skip(doubtful);
  else if (doubtful) yield doubtful;
}

function underHeadings(row: FileLine, header: Header | undefined): FileLine {
  if (!header?.arrange || header.separator !== row.separator) return row;
  return { ...row, ...splitLine(row.text, row.where, header.arrange) };
}

/** Empty cells at the start are a missing pile if another row has a pile there. */
function withGap(row: FileLine, other: FileLine): FileLine {
  const hasGap =
    !startsWithName(row) && row.separator === other.separator && firstPile(row) > firstPile(other);
  return hasGap ? { ...row, piles: ["", ...row.piles] } : row;
}

/** "absent" is no name or note if it stands in line with the piles of a row that has none there. */
function refuseWordForPile(row: FileLine, other: FileLine): FileLine {
  const isUnderPile = row.aside && !other.aside && row.aside.at < other.piles.length;
  const isOverFirstPile = startsWithName(row) && other.aside?.isName && row.indent >= other.indent;
  const word = isUnderPile ? row.aside.text : isOverFirstPile && row.name;
  if (!word) return row;
  throw new UserError(
    `${row.where} has ${quote(word)} where line ${other.line} has a pile, which is ambiguous. ` +
      "Put a number there, or give names and notes a column of their own.",
  );
}

function startsWithName({ name, aside }: FileLine): boolean {
  return name !== undefined && !aside?.isName;
}

function firstPile(row: FileLine): number {
  return row.indent + (startsWithName(row) ? 1 : 0);
}

function isLabelled(row: FileLine): boolean {
  return row.name !== undefined && row.piles.length === 1;
}

/** A deal with a slip in one pile must not pass for a title, so a title is mostly words. */
function isTitle({ name, indent, separator, piles }: FileLine, range: Range): boolean {
  const numbers = piles.filter(looksLikeNumber).length;
  const start = Number(piles[0]);
  const countsUp =
    numbers > 1 &&
    start < 2 &&
    piles.slice(0, numbers).every((pile, at) => Number(pile) === start + at);
  // Where piles may be odd, "Ann,1,2,3" is a deal.
  const mayBeHeading =
    range.even || name === undefined || NAME_HEADING.test(name) || /^piles?$/i.test(name);
  const hasLabel = name !== undefined || indent > 0 || numbers < piles.length;
  if (numbers === 0 || (countsUp && hasLabel && mayBeHeading)) return true;
  if (name === undefined && numbers > 1) return false;
  if (separator !== " ") return numbers === 1 && !looksLikeNumber(piles[0] ?? "");
  const words = piles.length - numbers + (name?.split(" ").length ?? 0);
  return numbers < piles.length && words >= numbers + (name === undefined ? 1 : 0);
}

/** Under a heading like "id", the first column holds names even where they are numbers. */
function withNumberedName(row: FileLine, header: FileLine | undefined): FileLine {
  const applies =
    header?.separator === row.separator &&
    row.name === undefined &&
    row.piles.length > 1 &&
    header.piles.length >= row.piles.length - 1 &&
    !(row.separator === " " && header.piles.length === 0) &&
    (row.indent < header.indent ||
      (row.indent === header.indent &&
        NAME_HEADING.test(header.name ?? "") &&
        !header.piles.includes(header.name ?? "")));
  return applies ? { ...row, name: row.piles[0], piles: row.piles.slice(1) } : row;
}

function readColumn(column: readonly FileLine[], source: string, range: Range): Piles {
  const cells = column.map((row) => row.piles[0] as string);
  const numbers = cells.map(parsePile);
  if (fitsContestFormat(numbers)) {
    throw new UserError(
      `${source}, lines ${column[0]?.line} to ${column.at(-1)?.line} are ambiguous. ` +
        `${CONTEST_HINT} If they are one deal, put them on one line.`,
    );
  }
  return numbers.map((pile, student) => {
    if (inRange(pile, range)) return pile;
    const where = `${column[student]?.where}: student ${student + 1}'s pile`;
    throw badPile(cells[student] as string, range, where);
  });
}

function fitsContestFormat(numbers: readonly (number | undefined)[]): boolean {
  let at = 0;
  while ((numbers[at] ?? 0) > 0) at += (numbers[at] as number) + 1;
  return at > 0 && at === numbers.length - 1 && numbers[at] === 0;
}
