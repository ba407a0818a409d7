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
/** So many moves that follow are no chance. */
export const CONVINCING_MOVES = 4;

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

/** Reads the games again, once their labels have shown which lists are commentary. */
export function withoutCommentary(games: readonly CandyGame[]): CandyGame[] {
  const commentary = commentaryLabels(games);
  return games.map((game) => {
    const { rows, printed, move, run } = game;
    const [deal, shown, next, more] = rows;
    // A quiet game may end in a summary. Any other list in it is for `quiet-mode` to judge.
    if (run.legal.choice === "no")
      return shown && next && !more && commentary.has(next.label)
        ? { ...game, rows: [deal, shown] }
        : game;
    if (!rows.some(({ label }) => commentary.has(label))) return game;
    return { ...game, rows: rowsFrom(deal, printed, move, run, commentary) };
  });
}

/** A label gains 1 for each row that follows, and loses 1 for each list that is ignored beside one. */
function commentaryLabels(games: readonly CandyGame[]): Set<string> {
  const balance = new Map<string, number>();
  const count = ({ label }: List, by: number) => balance.set(label, (balance.get(label) ?? 0) + by);
  for (const game of games) {
    const { printed, rows } = game;
    const follows = followsIn(game);
    if (follows.filter(Boolean).length < CONVINCING_MOVES) continue;
    const endsInSummary = follows.at(-2) && !follows.at(-1);
    const last = rows.length - (endsInSummary ? 2 : 1);
    let at = 0;
    for (const list of printed.slice(printed.indexOf(rows[0]) + 1)) {
      // A list goes with the row that is due, or at the end with the last one.
      const due = Math.min(at + 1, last);
      const [before, row] = [rows[at], rows[due]] as [List, List];
      if (list === row) at = due;
      if (!follows[due] || same(list.piles, before.piles)) continue;
      if (list === row) count(list, 1);
      else if (list.label !== row.label) count(list, -1);
    }
  }
  return new Set([...balance].flatMap(([label, times]) => (times < 0 ? [label] : [])));
}

/** Under an unknown move nothing follows, and then lists that are labeled unalike cannot all be rows. */
export function mayHoldCommentary(game: CandyGame): boolean {
  const follows = followsIn(game);
  // The deal and the first move may stand under headings of their own.
  const wrong = game.rows.filter((_, at) => at > 1 && !follows[at]);
  return new Set(wrong.map(({ label }) => label)).size > 1;
}

/** For each row, whether it is one move on from the row before. */
function followsIn({ rows, move }: CandyGame): boolean[] {
  return rows.map(({ piles }, at) => at > 0 && same(move((rows[at - 1] as List).piles), piles));
}

export function indexOfRow(lists: readonly List[], piles: Piles | undefined, from: number): number {
  const at = lists
    .slice(from, from + LOOK_AHEAD)
    .findIndex((list) => same(list.piles, piles ?? []));
  return at < 0 ? at : from + at;
}
