// Every list of numbers that a candy program prints. read.ts and rows.ts find the rows among them.
import { allEqual, type Piles } from "../../rules/candy.ts";
import type { Line } from "../../text/transcript.ts";
import { allEven } from "./moves.ts";

export interface List {
  readonly piles: Piles;
  readonly line: number;
  readonly step: number;
  /** Its line, unless it is spread over several or shares one with other rows. */
  readonly text?: string;
  /** The words of its line, or else of its heading. They tell one print statement from another. */
  readonly label: string;
  /** Which of the line's numbers is the first pile, and how far it is to the next. */
  readonly first: number;
  readonly stride: number;
  /** The number beside it, if just one was left out. */
  readonly extra?: number;
}

/** How rows may be laid out, given the number of students. The plainest comes first. */
export const LAYOUTS: readonly ((lists: readonly List[], students: number) => List[])[] = [
  (lists) => [...lists],
  joined,
  (lists, students) => lists.map((list) => trimmed(list, list.piles.length - students, students)),
  (lists, students) => lists.map((list) => trimmed(list, 0, students)),
  (lists, students) => lists.map((list) => trimmed(list, 1, students)),
  (lists, students) => lists.flatMap((list) => parted(list, students)),
  uncounted,
];

const NUMBER = /((?:(?<!\S)-)?\d+(?:\.\d+)?)/g;
/** Some programs mark the piles that were topped up. */
const MARKS = /\(\+1\)|[*+]/g;
/** More numbers side by side than a prompt has. */
const FEWEST_PILES = 5;
/** One pile fewer than this would be no more numbers than a range has. */
const SHORTEST_ROW = 3;
/** No pile is so large, but a row with no gaps looks like one. */
const RUN_TOGETHER = 1e12;
/** Lines of one row start alike. Later, a plural may tell them apart. */
const LABEL_LETTERS = 6;
/** A counter, a total, a minimum and a maximum. */
export const MOST_EXTRA = 4;

/** The one list of each line that has numbers, however short. */
export function listsIn(lines: readonly Line[], students: number): List[] {
  const lists: List[] = [];
  for (const [line, { text, step, typed }] of lines.entries()) {
    const parts = typed ? [] : text.replace(MARKS, " ").split(NUMBER);
    if (parts.length < 2) continue;
    const { piles, first, stride } = listAmong(parts, students);
    const above = lists.at(-1);
    const isUnderRow = above?.line === line - 1 && isLongEnough(above, students);
    const label = lettersOf(text) || (isUnderRow ? "" : lettersOf(lines[line - 1]?.text));
    lists.push({ piles, line, step, text, label, first, stride });
  }
  return lists;
}

export function lettersOf(text = ""): string {
  return text.replace(/\P{L}+/gu, "");
}

/** `parts` are a line's gaps and numbers in turn. */
function listAmong(
  parts: readonly string[],
  students: number,
): Pick<List, "piles" | "first" | "stride"> {
  const numbers: number[] = [];
  let [start, first, length, lastGap] = [0, 0, 0, ""];
  // The longest run of numbers that have the same between them, and no words.
  for (let at = 0; 2 * at + 1 < parts.length; at++) {
    const gap = (parts[2 * at] as string).trim();
    numbers.push(Number(parts[2 * at + 1]));
    if (gap !== "" && /[\p{L}:=]/u.test(gap)) start = at;
    else if (at > start + 1 && gap !== lastGap) start = at - 1;
    lastGap = gap;
    if (at + 1 - start >= length) [first, length] = [start, at + 1 - start];
  }
  if (length >= students - 1)
    return { piles: numbers.slice(first, first + length), first, stride: 1 };

  // "S1: 8  S2: 20", after any label.
  const label = numbers.length % 2;
  const seats = numbers.filter((_, at) => at % 2 === label && at >= label);
  if (seats.length > 2 && seats.every((seat, at) => seat === (seats[0] as number) + at)) {
    return {
      piles: numbers.filter((_, at) => at > label && at % 2 !== label),
      first: label + 1,
      stride: 2,
    };
  }
  const isInGroups = numbers.length === students && !/\p{L}/u.test(parts.slice(1, -1).join(""));
  return isInGroups
    ? { piles: numbers, first: 0, stride: 1 }
    : { piles: numbers.slice(first, first + length), first, stride: 1 };
}

/** Where each pile stands in its line: its first column, and the one after its last. */
export function columnsOf({ text = "", piles, first, stride }: List): [number, number][] {
  const numbers = [...text.replace(MARKS, (mark) => " ".repeat(mark.length)).matchAll(NUMBER)];
  const own = numbers
    .filter((_, at) => at >= first && (at - first) % stride === 0)
    .slice(0, piles.length);
  return own.map(({ index, 0: digits }) => [index, index + digits.length]);
}

/** A very small class has short rows. One that has lost a pile ends its line, unlike a prompt's numbers. */
export function isLongEnough({ piles, text = "0" }: List, students: number): boolean {
  const fewest = students > SHORTEST_ROW ? students - 1 : students;
  const isLong =
    piles.length >= Math.min(FEWEST_PILES, students) ||
    (piles.length >= fewest && /\d[\s|]*$/.test(text));
  return isLong && (piles[0] as number) < RUN_TOGETHER;
}

/**
 * Seat numbers, the values to choose from, and the students who were topped up all count upwards.
 * So may a small deal. Its piles are even, and it has no words or else uneven steps.
 */
export function isCommentary({ piles, text = "" }: List, students: number): boolean {
  if (piles.some((pile, at) => at > 0 && pile <= (piles[at - 1] as number))) return false;
  const steps = piles.slice(1).map((pile, at) => pile - (piles[at] as number));
  const mayBeDeal =
    allEven(piles) &&
    (allEqual(steps)
      ? piles.length === students && !/[^\d\s]/.test(text)
      : piles.length >= students - 1);
  return !mayBeDeal;
}

/** Whether some lines hold what could be a row, in any layout. */
export function showsRow(lines: readonly Line[], students: number): boolean {
  const lists = listsIn(lines, students);
  const isRow = (list: List): boolean =>
    isLongEnough(list, students) && !isCommentary(list, students);
  return lists.some(isRow) || joined(lists, students).some(isRow);
}

/** Joins the short lists of neighboring lines that read alike, up to one pile for each student. */
function joined(lists: readonly List[], students: number): List[] {
  const wordsOf = ({ text }: List): string => lettersOf(text).slice(0, LABEL_LETTERS);
  const result: List[] = [];
  for (const [at, list] of lists.entries()) {
    const [above, row] = [lists[at - 1], result.at(-1)];
    const goesOn =
      above?.line === list.line - 1 &&
      row !== undefined &&
      row.piles.length + list.piles.length <= students &&
      (wordsOf(above) === wordsOf(list) ||
        (wordsOf(list) === "" && above.piles.length > 2 && !isCommentary(above, students))) &&
      // A complaint that is printed again and again is no row.
      (above.text !== list.text || wordsOf(list) === "");
    if (goesOn)
      result.splice(-1, 1, { ...row, text: undefined, piles: [...row.piles, ...list.piles] });
    else result.push(list);
  }
  return result;
}

/** Without a counter before the piles or totals after them. */
function trimmed(list: List, from: number, students: number): List {
  const { piles, first, stride } = list;
  if (piles.length <= students || piles.length > students + MOST_EXTRA) return list;
  return {
    ...list,
    piles: piles.slice(from, from + students),
    first: first + from * stride,
    extra: piles.length === students + 1 ? piles.at(from > 0 ? 0 : -1) : undefined,
  };
}

/** Without a counter that makes up for a missing pile. Unlike a pile, it starts at 0 or 1 and never falls. */
function uncounted(lists: readonly List[], students: number): List[] {
  const isFull = ({ piles }: List): boolean => piles.length === students;
  const firsts = lists.filter(isFull).map(({ piles }) => piles[0] as number);
  const steps = firsts.slice(1).map((first, at) => first - (firsts[at] as number));
  const isCounter = (firsts[0] ?? 0) <= 1 && steps.includes(1) && steps.every((step) => step >= 0);
  if (!isCounter) return [...lists];
  return lists.map((list) =>
    isFull(list) ? { ...list, piles: list.piles.slice(1), first: list.first + list.stride } : list,
  );
}

/** Rows that were printed with no line break between them. */
function parted(list: List, students: number): List[] {
  const rows = list.piles.length / students;
  if (rows === 1 || !Number.isInteger(rows)) return [list];
  return Array.from({ length: rows }, (_, row) => ({
    ...list,
    text: undefined,
    piles: list.piles.slice(row * students, (row + 1) * students),
  }));
}
