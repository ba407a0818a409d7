// Following one game from its deal: which of its lists are rows, and which are commentary.
import { allEqual, type Piles } from "../../rules/candy.ts";
import type { CandyRun } from "./evidence.ts";
import type { List } from "./lists.ts";
import { type Move, rowsAfter, same } from "./moves.ts";

export interface CandyGame {
  readonly run: CandyRun;
  /** Every list that may be a row, with the repeats. */
  readonly printed: readonly List[];
  /** The first row shown, and then one for each move. */
  readonly rows: readonly [List, ...List[]];
  /** The way of passing, right or wrong, that fits the program's rows best. */
  readonly move: Move;
}

/** How many lists of commentary may stand before the next row, or before a quiet game's last. */
export const LOOK_AHEAD = 8;

/** Where the row that is due stands among the next lists, those before it are commentary. */
export function rowsFrom(
  deal: List,
  lists: readonly List[],
  move: Move,
  run: CandyRun,
): CandyGame["rows"] {
  const choice = run.asked.indexOf("choice");
  const later = lists.slice(lists.indexOf(deal) + 1).filter(({ step }) => step > choice);
  const rows: [List, ...List[]] = [deal];
  const final = rowsAfter(deal.piles, move).at(-1);
  let isPlayed = run.end !== "waiting";
  for (let [at, last] = [0, deal.piles]; at < later.length && !allEqual(last); at++) {
    let due = indexOfRow(later, move(last), at);
    if (due < 0 && rows.length === 1) due = indexOfRow(later, final, at);
    if (due >= 0) [at, isPlayed] = [due, true];
    const row = later[at] as List;
    if (due < 0 && (same(row.piles, last) || same(row.piles, deal.piles))) continue;
    rows.push(row);
    last = row.piles;
  }
  // A program that is still asking may print lists, but they lead nowhere.
  const { piles } = rows.at(-1) as List;
  const hasEvenedOut = allEqual(piles) && (piles[0] as number) > 0;
  return isPlayed || hasEvenedOut ? rows : [deal];
}

export function indexOfRow(lists: readonly List[], piles: Piles | undefined, from: number): number {
  const at = lists
    .slice(from, from + LOOK_AHEAD)
    .findIndex((list) => same(list.piles, piles ?? []));
  return at < 0 ? at : from + at;
}
