// Following one game from its deal: which of its lists are rows, and which are commentary.
import memoize from "memoize";
import { allEqual, type Piles } from "../../rules/candy.ts";
import type { CandyRun } from "./evidence.ts";
import type { List } from "./lists.ts";
import { isNear, type Move, rowsAfter, same } from "./moves.ts";

export interface CandyGame {
  readonly run: CandyRun;
  /** Every list that may be a row, with the repeats. */
  readonly printed: readonly List[];
  /** The way of passing, right or wrong, that fits the program's rows best. */
  readonly move: Move;
  /** The first row shown, and then one for each move. */
  readonly rows: readonly [List, ...List[]];
  /** The rows that `move` does not lead to. Each is a wrong move, or commentary that looks like one. */
  readonly unexplained: ReadonlySet<List>;
}

/**
 * How many lists of commentary may stand before the next row. The row that is due may be `far`, since
 * a program may show the circle after each student's step. A guess must be `near`, or chance meets it.
 */
export const LOOK_AHEAD = { far: 100, near: 8 };
/** So many moves that follow are no chance. */
export const CONVINCING_MOVES = 4;

/**
 * Where the row that is due stands among the next lists, those before it are commentary. Where it
 * does not, the next list is an unexplained row, unless it has one of the `commentary` labels.
 */
export function gameFrom(
  deal: List,
  { run, printed, move }: Pick<CandyGame, "run" | "printed" | "move">,
  commentary = new Set<string>(),
): CandyGame {
  const choice = run.asked.indexOf("choice");
  const later = printed.slice(printed.indexOf(deal) + 1).filter(({ step }) => step > choice);
  const rows: [List, ...List[]] = [deal];
  const unexplained = new Set<List>();
  const rowsToCome = memoize((piles: Piles) => rowsAfter(piles, move));
  /** Where a game that was right so far goes on, or -1. */
  const indexAfterGap = (from: number): number => {
    if (unexplained.size > 0) return -1;
    const before = rows.at(-1) as List;
    const toCome = rowsToCome(before.piles);
    // A quiet game goes from the deal to the final row.
    const final =
      rows.length === 1 ? indexOfRow(later, toCome.slice(-1), from, reachOfFinalRow(run)) : -1;
    if (final >= 0 || run.legal.choice === "no") return final;
    // Any other may leave out moves, but a wrong move is not passed over.
    const at = indexOfRow(later, toCome, from, LOOK_AHEAD.near);
    const after = later[at];
    if (!after) return -1;
    const isCommentary = (list: List): boolean =>
      ![before.label, after.label].includes(list.label) &&
      !isNear(list.piles, move(before.piles)) &&
      later.some((other) => other !== list && other.label === list.label);
    const between = later.slice(from, at).filter(({ piles }) => !same(piles, before.piles));
    return between.every(isCommentary) ? at : -1;
  };
  for (let [at, last] = [0, deal.piles]; at < later.length && !allEqual(last); at++) {
    let due = indexOfRow(later, [move(last)], at, LOOK_AHEAD.far);
    if (due < 0) due = indexAfterGap(at);
    at = Math.max(at, due);
    const row = later[at] as List;
    if (due < 0) {
      if (same(row.piles, last) || same(row.piles, deal.piles)) continue;
      if (commentary.has(row.label)) continue;
      unexplained.add(row);
    }
    rows.push(row);
    last = row.piles;
  }
  // A program that is still asking may print lists, but they lead nowhere.
  const { piles } = rows.at(-1) as List;
  const hasEvenedOut = allEqual(piles) && (piles[0] as number) > 0;
  const isPlayed = run.end !== "waiting" || hasEvenedOut || unexplained.size < rows.length - 1;
  return isPlayed
    ? { run, printed, move, rows, unexplained }
    : { run, printed, move, rows: [deal], unexplained: new Set() };
}

/** Reads the games again, once their labels have shown which lists are commentary. */
export function withoutCommentary(games: readonly CandyGame[]): CandyGame[] {
  if (games.every(({ unexplained }) => unexplained.size === 0)) return [...games];
  const commentary = commentaryLabels(games);
  return games.map((game) => {
    if (!game.rows.some(({ label }) => commentary.has(label))) return game;
    return game.run.legal.choice === "no"
      ? withoutSummary(game, commentary)
      : gameFrom(game.rows[0], game, commentary);
  });
}

/** A quiet game may print a summary after its last row. Any other list is for `quiet-mode` to judge. */
function withoutSummary(game: CandyGame, commentary: ReadonlySet<string>): CandyGame {
  const { rows, printed, unexplained } = game;
  const [deal, ...shown] = rows;
  const summary = shown.pop();
  // A game that stops at once shows its deal again as its last row.
  const hasLastRow =
    shown.length === 1 ||
    (shown.length === 0 && printed.filter(({ piles }) => same(piles, deal.piles)).length > 1);
  const isSummary = summary && unexplained.has(summary) && commentary.has(summary.label);
  return isSummary && hasLastRow ? { ...game, rows: [deal, ...shown] } : game;
}

/** The labels that stand more often beside a row than on one. */
function commentaryLabels(games: readonly CandyGame[]): Set<string> {
  const balance = new Map<string, number>();
  for (const { row, beside } of games.flatMap(explainedRows)) {
    balance.set(row.label, (balance.get(row.label) ?? 0) + 1);
    for (const { label } of beside)
      if (label !== row.label) balance.set(label, (balance.get(label) ?? 0) - 1);
  }
  return new Set([...balance.keys()].filter((label) => (balance.get(label) as number) < 0));
}

/** Each has beside it the lists since the row before, and the last also has those after it. */
function explainedRows({ printed, rows, unexplained }: CandyGame): { row: List; beside: List[] }[] {
  if (rows.length - unexplained.size <= CONVINCING_MOVES) return [];
  // One unexplained list at the very end may be a summary.
  const kept = unexplained.has(rows.at(-1) as List) ? rows.slice(0, -1) : rows;
  return kept.slice(1).flatMap((row, at) => {
    if (unexplained.has(row)) return [];
    const before = kept[at] as List;
    const end = row === kept.at(-1) ? printed.length : printed.indexOf(row);
    const beside = printed
      .slice(printed.indexOf(before) + 1, end)
      .filter(({ piles }) => !same(piles, before.piles) && !same(piles, row.piles));
    return [{ row, beside }];
  });
}

/** Under an unknown move no row is explained, and then lists that are labeled unalike cannot all be rows. */
export function mayHoldCommentary({ rows, unexplained }: CandyGame): boolean {
  // The deal and the first move may stand under headings of their own.
  const doubtful = rows.slice(2).filter((row) => unexplained.has(row));
  return new Set(doubtful.map(({ label }) => label)).size > 1;
}

/** In a quiet game, the final row is the one that is due. */
export function reachOfFinalRow({ legal }: CandyRun): number {
  return legal.choice === "no" ? LOOK_AHEAD.far : LOOK_AHEAD.near;
}

/** The first of the next lists that is one of `rows`, or -1. */
export function indexOfRow(
  lists: readonly List[],
  rows: readonly Piles[],
  from: number,
  within: number,
): number {
  const at = lists
    .slice(from, from + within)
    .findIndex(({ piles }) => rows.some((row) => same(row, piles)));
  return at < 0 ? at : from + at;
}
