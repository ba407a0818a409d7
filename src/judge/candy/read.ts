// Reading all of a candy program's games together. The rows are the lists that follow from one
// another, by the rule or by a known mistake. Any other list is commentary.
import memoize from "memoize";
import type { CandyLab } from "../../labs/candy.ts";
import { allEqual, type Piles } from "../../rules/candy.ts";
import { groupBy } from "../../text/group.ts";
import { narrowed } from "../../text/narrow.ts";
import { sum } from "../../text/numbers.ts";
import { linesOf, wasStopped } from "../../text/transcript.ts";
import { isLegalDeal, withoutUnfinished } from "./dealing.ts";
import type { CandyRun } from "./evidence.ts";
import { isCommentary, isLongEnough, LAYOUTS, type List, listsIn } from "./lists.ts";
import {
  allEven,
  isNear,
  isPlayable,
  type Move,
  type MoveVariant,
  moveVariants,
  rowsAfter,
  same,
} from "./moves.ts";
import {
  type CandyGame,
  CONVINCING_MOVES,
  gameFrom,
  indexOfRow,
  LOOK_AHEAD,
  reachOfFinalRow,
  withoutCommentary,
} from "./rows.ts";

/** How well the lists of each game follow one another, in one layout and under one way of passing. */
interface Fit {
  readonly layout: (typeof LAYOUTS)[number];
  readonly move: Move;
  readonly fits: readonly number[];
}

/** One statement prints every row, so the start of a few games shows the layout. */
const SAMPLE = { games: 4, lists: 24 };
/** More than any game needs. The rest of an endless output adds nothing. */
const MOST_LINES = 20_000;
/** Beside a list that follows exactly, which counts 1, these only break ties, and stay below `ties`. */
const WEIGHT = { quiet: 1 / 10, nearly: 1 / 100, sized: 1 / 1000, ties: 1 / 2 };
/** A quiet game shows the deal and the final row, and may show one more. */
export const QUIET_ROWS = 3;

/** A run that shows no row is left out. */
export function readGames(lab: CandyLab, runs: readonly CandyRun[]): CandyGame[] {
  const all = runs.map((run) => {
    // A loop may have been stopped in the middle of a line.
    const lines = linesOf(run).slice(0, wasStopped(run) ? -1 : undefined);
    const lists = listsIn(lines.slice(0, MOST_LINES), run.legal.students);
    return { run, lists: lists.filter(({ step }) => step >= run.dealStep) };
  });
  // Only a whole game that prints every move shows what the move is.
  const telling = narrowed(all, [
    ({ run }) => run.gotThrough && !run.wasLeft && run.legal.choice === "yes",
  ]);
  const { layout, move } = bestFit(lab, telling.slice(0, SAMPLE.games));
  const readFrom = (firstStep: (run: CandyRun) => number): CandyGame[] =>
    all.flatMap(({ run, lists }) => {
      const { students } = run.legal;
      const late = lists.filter(({ step }) => step >= firstStep(run));
      const printed = rowSized(layout(late, students), students, move);
      const finished = withoutUnfinished(printed, run.legal, run.asked.indexOf("choice"));
      const deal = dealAmong(finished, move, run);
      return deal ? [gameFrom(deal, { run, printed, move })] : [];
    });
  // Where the games that show their moves deal after the choice, a list before it is no deal in any.
  const afterChoice = (run: CandyRun): number => run.asked.indexOf("choice") + 1;
  const games = readFrom(() => 0);
  const loud = games.filter(({ rows }) => rows.length > QUIET_ROWS);
  const dealsLate =
    loud.length > 0 && loud.every(({ run, rows }) => rows[0].step >= afterChoice(run));
  return withoutCommentary(dealsLate ? readFrom(afterChoice) : games);
}

/** The layout and the way of passing under which the longest chain of lists follow one another. */
function bestFit(lab: CandyLab, games: readonly { run: CandyRun; lists: List[] }[]): Fit {
  const [right, ...wrong] = moveVariants(lab.rule);
  const laidOut = LAYOUTS.map((layout) => {
    const samples = games.map(({ run, lists }) => {
      const { students } = run.legal;
      const rows = layout(lists.slice(0, SAMPLE.lists * students), students).filter((list) =>
        isLongEnough(list, students),
      );
      // With nothing else to go by, as in a quiet game, a row has a pile for each student.
      const sized = rows.at(-1)?.piles.length === students ? WEIGHT.sized : 0;
      return { rows, bonus: sized + (sized && isQuietGame(rows, right) ? WEIGHT.quiet : 0) };
    });
    return { layout, samples };
  });
  const bestUnder = (
    move: Move,
    within = LOOK_AHEAD.near,
    rowsDue = (piles: Piles): Piles[] => [move(piles)],
  ): Fit =>
    laidOut
      .map(({ layout, samples }) => {
        const fits = samples.map(({ rows, bonus }) => fitOf(rows, rowsDue, within) + bonus);
        return { layout, move, fits };
      })
      .reduce((best, other) => (sum(other.fits) > sum(best.fits) + tieWith(best) ? other : best));
  const convinces = ({ fits }: Fit): boolean => Math.max(...fits) >= CONVINCING_MOVES;

  const lawful = bestUnder(right.move, LOOK_AHEAD.far);
  if (convinces(lawful)) return lawful;
  const best = wrong
    .map(({ move }) => bestUnder(move))
    .reduce((best, other) => (beats(other, best) ? other : best), lawful);
  if (convinces(best)) return best;
  // Gaps are tried last, since a move that is nearly right also meets the lab's rows here and there.
  const withGaps = bestUnder(
    right.move,
    LOOK_AHEAD.near,
    memoize((piles: Piles) => (isPlayable(piles, lab.rule) ? rowsAfter(piles, right.move) : [])),
  );
  if (convinces(withGaps)) return withGaps;
  // One move alone may follow by chance.
  return Math.max(...best.fits) < 2 ? { ...best, move: right.move } : best;
}

/** Whether these are a deal and the final row that the lab's rule gives it. */
function isQuietGame([deal, final, more]: readonly List[], { rule, move }: MoveVariant): boolean {
  if (!deal || !final || more || !isPlayable(deal.piles, rule)) return false;
  return same(rowsAfter(deal.piles, move).at(-1) ?? [], final.piles);
}

/** Once a list follows exactly, those that only nearly follow are no reason for a rarer layout. */
function tieWith({ fits }: Fit): number {
  return Math.max(...fits) >= 1 ? WEIGHT.ties : 0;
}

/**
 * Whether `other` fits clearly better, since a near tie goes to the earlier variant. The rows before
 * each top-up follow one another too, and a game may show one more of those.
 */
function beats(other: Fit, best: Fit): boolean {
  const withMoves = other.fits.filter((fit) => fit >= 1).length;
  const margin = Math.max(...best.fits) >= 1 ? withMoves * (1 + WEIGHT.ties) : WEIGHT.sized;
  return sum(other.fits) > sum(best.fits) + margin;
}

/** The most moves in a row among the lists, and a little for each list that nearly follows. */
function fitOf(all: readonly List[], rowsDue: (piles: Piles) => Piles[], within: number): number {
  // The farther apart the rows may be, the more lists it takes to hold as many.
  const lists = all.slice(0, (SAMPLE.lists * within) / LOOK_AHEAD.near);
  const moves = lists.map(() => 0);
  let nearly = 0;
  for (const [at, { piles }] of lists.entries()) {
    if (allEqual(piles)) continue;
    const due = rowsDue(piles);
    const [next] = due;
    if (!next) continue;
    const found = indexOfRow(lists, due, at + 1, within);
    if (found >= 0) moves[found] = Math.max(moves[found] ?? 0, (moves[at] ?? 0) + 1);
    const after = lists[at + 1]?.piles ?? [];
    if (at < SAMPLE.lists && after.length === next.length)
      nearly += after.filter((pile, seat) => pile === next[seat]).length / next.length;
  }
  return Math.max(0, ...moves) + WEIGHT.nearly * nearly;
}

/** Lists with a pile for each student, or as long as most are. */
function rowSized(lists: readonly List[], students: number, move: Move): List[] {
  const long = lists.filter((list) => isLongEnough(list, students));
  const isLinked = (list: List, at: number): boolean => {
    const next = move(list.piles);
    return long
      .slice(Math.max(at - LOOK_AHEAD.near, 0), at + 1 + LOOK_AHEAD.near)
      .some(({ piles }) => same(move(piles), list.piles) || same(next, piles));
  };
  const plausible = long.filter((list, at) => !isCommentary(list, students) || isLinked(list, at));
  const byLength = groupBy(plausible, ({ piles }) => String(piles.length));
  const own = byLength.find(([list]) => list.piles.length === students) ?? [];
  const [commonest] = byLength.sort((a, b) => b.length - a.length);
  const isEqualDeal = commonest?.length === 1 && own.some(({ piles }) => allEqual(piles));
  const lengths = [
    students,
    own.length > 1 || isEqualDeal ? students : commonest?.[0].piles.length,
  ];
  return plausible.filter(({ piles }) => lengths.includes(piles.length));
}

/** The list that the game is played from, or else the first that could have been dealt. */
function dealAmong(lists: readonly List[], move: Move, run: CandyRun): List | undefined {
  const { students } = run.legal;
  const early = lists.filter(({ step }) => step <= run.asked.indexOf("choice") || run.wasLeft);
  const isLegal = ({ piles }: List): boolean => isLegalDeal(piles, run.legal);
  // Much may stand before a legal deal, such as each step of making it.
  const firstLegal = lists.slice(0, LOOK_AHEAD.far).findIndex(isLegal);
  const opening = lists.slice(0, Math.max(early.length, firstLegal) + LOOK_AHEAD.near);
  // A list that follows an earlier one is a row, even if it is a little wrong or moves are left out.
  const rowsToCome = memoize((piles: Piles) => (allEven(piles) ? rowsAfter(piles, move) : []));
  const follows = (from: Piles, to: Piles): boolean =>
    isNear(move(from), to) || rowsToCome(from).some((row) => !allEqual(row) && same(row, to));
  const firstRow = opening.findIndex(
    (list, at) =>
      at >= Math.max(early.length, firstLegal) &&
      opening.slice(0, at).some(({ piles }) => follows(piles, list.piles)),
  );
  const candidates = firstRow < 0 ? opening : opening.slice(0, firstRow);
  if (candidates.length < 2) return candidates[0];
  const sized = candidates.filter(({ piles }) => piles.length === students);
  const legal = (early.length > 0 ? early : candidates.slice(0, 1)).filter(isLegal);
  const uneven = legal.find(({ piles }) => !allEqual(piles));
  // After a legal deal, an illegal list is a wrong move, although the next may follow it by chance.
  const likely = (sized.length > 0 ? sized : candidates)
    .filter((list) => !uneven || early.includes(list) || isLegal(list))
    .sort((a, b) => Number(isLegal(b)) - Number(isLegal(a)));
  const leadsTo = (rowsDue: (piles: Piles) => Piles[], within: number): List | undefined =>
    likely.find((list) => {
      const from = Math.max(lists.indexOf(list) + 1, early.length);
      const isStuck = allEqual(list.piles) || same(move(list.piles), list.piles);
      return !isStuck && indexOfRow(lists, rowsDue(list.piles), from, within) >= 0;
    });
  return (
    leadsTo((piles) => [move(piles)], LOOK_AHEAD.far) ??
    leadsTo((piles) => rowsToCome(piles).slice(-1), reachOfFinalRow(run)) ??
    uneven ??
    legal[0] ??
    lists[0]
  );
}
