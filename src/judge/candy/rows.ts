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
/** A quiet game shows the deal and the final row, and may show one more. */
export const QUIET_ROWS = 3;

/**
 * Where the row that is due stands among the next lists, those before it are commentary. Where it
 * does not, the next list is a wrong row, unless it has one of the `commentary` labels.
 */
export function rowsFrom(
  deal: List,
  lists: readonly List[],
  move: Move,
  run: CandyRun,
  commentary = new Set<string>(),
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
    const isRepeat = same(row.piles, last) || same(row.piles, deal.piles);
    if (due < 0 && (isRepeat || commentary.has(row.label))) continue;
    rows.push(row);
    last = row.piles;
  }
  // A program that is still asking may print lists, but they lead nowhere.
  const { piles } = rows.at(-1) as List;
  const hasEvenedOut = allEqual(piles) && (piles[0] as number) > 0;
  return isPlayed || hasEvenedOut ? rows : [deal];
}

/** The games, with no commentary taken for a wrong row, as a sorted copy is where a game stops early. */
export function withoutCommentary(games: readonly CandyGame[]): CandyGame[] {
  const commentary = commentaryLabels(games.filter(({ rows }) => rows.length > QUIET_ROWS));
  return games.map((game) => {
    const { rows, printed, move, run } = game;
    if (!rows.some(({ label }) => commentary.has(label))) return game;
    return { ...game, rows: rowsFrom(rows[0], printed, move, run, commentary) };
  });
}

/** Wherever a game could be followed, lists with these labels were more often ignored than not. */
function commentaryLabels(games: readonly CandyGame[]): Set<string> {
  const balance = new Map<string, number>();
  const count = ({ label }: List, by: number) => balance.set(label, (balance.get(label) ?? 0) + by);
  for (const game of games) {
    const { printed, move } = game;
    const rows = withoutSummary(game);
    let at = 0;
    for (const list of printed.slice(printed.indexOf(game.rows[0]) + 1)) {
      const [last, next] = [rows[at] as List, rows[at + 1]];
      if (list === next) at++;
      if (same(list.piles, last.piles) || (next && !same(move(last.piles), next.piles))) continue;
      if (list === next) count(list, 1);
      else if (list.label !== (next ?? last).label) count(list, -1);
    }
  }
  return new Set([...balance].flatMap(([label, times]) => (times < 0 ? [label] : [])));
}

/** If only the last list of a game does not follow, it may be a summary. */
function withoutSummary({ rows, move }: CandyGame): readonly List[] {
  const lastToFollow = rows.findIndex(
    ({ piles }, at) => !same(move(piles), rows[at + 1]?.piles ?? []),
  );
  return lastToFollow === rows.length - 2 ? rows.slice(0, -1) : rows;
}

export function indexOfRow(lists: readonly List[], piles: Piles | undefined, from: number): number {
  const at = lists
    .slice(from, from + LOOK_AHEAD)
    .findIndex((list) => same(list.piles, piles ?? []));
  return at < 0 ? at : from + at;
}
