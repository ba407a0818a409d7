/** A proof as data, so that the terminal and the page each lay it out in their own way. */
export interface Explanation {
  readonly title: string;
  readonly parts: readonly (string | Table)[];
}

export type Cell = string | number;

export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** Stands for the rows left out of a long game. */
export const GAP = "...";

const FIRST_ROWS = 5;
const LAST_ROWS = 4;

/** The moves or turns from `first` to `last` that a table has room for. */
export function shownSteps(first: number, last: number): (number | typeof GAP)[] {
  const run = (from: number, length: number): number[] =>
    Array.from({ length }, (_, step) => from + step);
  if (last - first <= FIRST_ROWS + LAST_ROWS) return run(first, last - first + 1);
  return [...run(first, FIRST_ROWS), GAP, ...run(last - LAST_ROWS + 1, LAST_ROWS)];
}
