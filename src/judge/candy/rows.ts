// Finding the rows of piles in whatever a candy program prints.

import { CANDY_LAB } from "../../labs/candy.ts";
import type { Piles } from "../../rules/candy.ts";
import { type Line, linesOf, shapeOf, type Transcript } from "../../text/transcript.ts";

export interface Row {
  readonly piles: Piles;
  /** Where each pile starts in its line. */
  readonly columns: readonly number[];
  readonly line: number;
  readonly step: number;
  /** Whether it is on a line of its own, in fields of width 4. */
  readonly isNeat: boolean;
}

interface Cell {
  readonly text: string;
  readonly at: number;
}

/** More numbers side by side than any prompt has. */
const FEWEST_PILES = 8;
const NUMBER = /(?<![\d.])(?:(?<!\S)-)?\d+(?:\.\d+)?/g;
const BETWEEN_PILES = /^[\s,;|[\]()]+$|^ - $/;
const COUNTER = /(move|round|turn|step|pass|whistle|iteration|blow|#) ?\s{0,2}$/i;

/** `students` helps to join a row that is spread over lines, or to part rows that share one. */
export function rowsIn(
  transcript: Pick<Transcript, "outputs" | "answers">,
  students: number,
): Row[] {
  const lines = linesOf(transcript);
  const cells = lines.map((line) => (line.typed ? [] : pilesIn(line.text, students)));
  const rows: Row[] = [];
  for (let line = 0; line < lines.length; line++) {
    const { text, step } = lines[line] as Line;
    const add = (found: readonly Cell[], isNeat: boolean): void => {
      const piles = found.map((cell) => Number(cell.text));
      const isSeatNumbers = piles.every((pile, seat) => pile === (piles[0] as number) + seat);
      if (!isSeatNumbers)
        rows.push({ piles, columns: found.map((cell) => cell.at), line, step, isNeat });
    };
    const own = cells[line] as Cell[];
    const spread = linesOfSpreadRow(lines, cells, line, students);
    if (spread > 1) {
      add(cells.slice(line, line + spread).flat(), false);
      line += spread - 1;
    } else if (own.length >= 2 * students && own.length % students === 0) {
      for (let at = 0; at < own.length; at += students) add(own.slice(at, at + students), false);
    } else if (own.length >= FEWEST_PILES) {
      add(own, hasFieldWidth(own, text));
    }
  }
  return withoutCounters(rows, students);
}

/** The longest run of numbers with no words between them, less any label like "Move 3". */
function pilesIn(text: string, students: number): Cell[] {
  const numbers = [...text.matchAll(NUMBER)].map((match) => ({ text: match[0], at: match.index }));
  const isSeatNumber = (cell: Cell, index: number): boolean =>
    index % 2 === 1 || Number(cell.text) === Number(numbers[0]?.text) + index / 2;
  if (numbers.length === 2 * students && numbers.every(isSeatNumber)) {
    return numbers.filter((_, index) => index % 2 === 1); // "S1: 8  S2: 20"
  }
  let [longest, run] = [[] as Cell[], [] as Cell[]];
  for (const cell of numbers) {
    const last = run.at(-1);
    if (last && BETWEEN_PILES.test(text.slice(endOf(last), cell.at))) run.push(cell);
    else run = [cell];
    if (run.length >= longest.length) longest = run;
  }
  const [first, second, third] = longest;
  if (!first || !second || !third || longest.length !== students + 1) return longest;
  const gap = (left: Cell, right: Cell): string => text.slice(endOf(left), right.at).trim();
  if (COUNTER.test(text.slice(0, first.at)) || gap(first, second) !== gap(second, third))
    return longest.slice(1);
  const [beforeLast, last] = longest.slice(-2) as [Cell, Cell];
  return gap(beforeLast, last) === gap(second, third) ? longest : longest.slice(0, -1);
}

/** How many alike lines from `start` add up to exactly one pile per student, or 0. */
function linesOfSpreadRow(
  lines: readonly Line[],
  cells: readonly Cell[][],
  start: number,
  students: number,
): number {
  const shape = (line: number): string =>
    shapeOf(lines[line]?.text ?? "").replace(/[^\p{L}]/gu, "");
  const perLine = cells[start]?.length ?? 0;
  if (perLine === 0 || perLine >= students - 1) return 0;
  let piles = 0;
  for (let line = start; cells[line]?.length && shape(line) === shape(start); line++) {
    piles += cells[line]?.length ?? 0;
    if (piles < students) continue;
    const values = cells.slice(start, line + 1).flatMap((it) => it.map((cell) => cell.text));
    // A complaint printed again and again is no row.
    const isEcho =
      perLine < FEWEST_PILES &&
      new Set(lines.slice(start, line + 1).map((it) => it.text)).size === 1;
    const isPlausible = values.every((value) => value.length < CANDY_LAB.width);
    return values.length === students && isPlausible && !isEcho ? line - start + 1 : 0;
  }
  return 0;
}

/** Drops a first column that only counts the moves. */
function withoutCounters(rows: readonly Row[], students: number): Row[] {
  const long = rows.filter((row) => row.piles.length === students + 1);
  const counts =
    long.length > 2 &&
    long.slice(0, 3).every((row, at) => row.piles[0] === (long[0]?.piles[0] ?? 0) + at);
  return rows.map((row) => {
    if (!counts || row.piles.length !== students + 1) return row;
    const columns = row.columns.slice(1);
    const piles = row.piles.slice(1);
    const ends = columns.map((column, at) => column + String(piles[at]).length);
    return { ...row, piles, columns, isNeat: isEvenlySpaced(ends) };
  });
}

/** Aligned to the right or to the left. */
function hasFieldWidth(cells: readonly Cell[], text: string): boolean {
  const onlySpaces = /^[-\d. ]*$/.test(text.slice(cells[0]?.at, cells.at(-1)?.at));
  return (
    onlySpaces && (isEvenlySpaced(cells.map(endOf)) || isEvenlySpaced(cells.map((cell) => cell.at)))
  );
}

function isEvenlySpaced(places: readonly number[]): boolean {
  return places.every((place, index) => place === (places[0] as number) + CANDY_LAB.width * index);
}

function endOf(cell: Cell): number {
  return cell.at + cell.text.length;
}
