// Reading all of a candy program's games together. The rows are the lists that follow from one
// another, by the rule or by a known mistake. Any other list is commentary.
import type { CandyLab } from "../../labs/candy.ts";
import { allEqual, type Piles } from "../../rules/candy.ts";
import { groupBy } from "../../text/group.ts";
import { sum } from "../../text/numbers.ts";
import { linesOf } from "../../text/transcript.ts";
import type { CandyRun } from "./evidence.ts";
import { isCommentary, isLongEnough, LAYOUTS, type List, listsIn } from "./lists.ts";
import { type Move, moveVariants, same } from "./moves.ts";

export interface CandyGame {
  readonly run: CandyRun;
  /** Every list that may be a row, with the repeats. */
  readonly printed: readonly List[];
  /** The first row shown, and then one for each move. */
  readonly rows: readonly [List, ...List[]];
}

/** How far the next row may lie behind commentary. */
const LOOK_AHEAD = 6;
/** One statement prints every row, so the start of a few games shows the layout. */
const SAMPLE = { games: 4, lists: 16 };
/** More than any game needs. The rest of an endless output adds nothing. */
const MOST_LINES = 20_000;
/** Beside a list that follows exactly, which counts 1, these only break ties. */
const WEIGHT = { nearly: 1 / 10, sized: 1 / 100 };
/** The lab's rule has the benefit of the doubt: up to three lists in four may be commentary. */
const FEWEST_ROWS = 1 / 4;
/** More moves than a game of any lab has. */
const LONGEST_GAME = 1000;

/** A run that shows no row is left out. */
export function readGames(lab: CandyLab, runs: readonly CandyRun[]): CandyGame[] {
  const all = runs.map((run) => {
    const lines = linesOf(run).slice(0, MOST_LINES);
    const lists = listsIn(lines, run.legal.students).filter(({ step }) => step >= run.dealStep);
    return { run, lists };
  });
  const { layout, move } = bestFit(lab, all);
  return all.flatMap(({ run, lists }) => {
    const printed = rowSized(layout(lists, run.legal.students), run.legal.students, move);
    const [first, ...rest] = rowsAmong(printed, move, run.asked.indexOf("choice"));
    return first ? [{ run, printed, rows: [first, ...rest] }] : [];
  });
}

type RowLayout = (typeof LAYOUTS)[number];

/** The layout and the way of passing under which the most lists follow from one another. */
function bestFit(
  lab: CandyLab,
  games: readonly { run: CandyRun; lists: List[] }[],
): { layout: RowLayout; move: Move } {
  const laidOut = LAYOUTS.map((layout) => {
    const samples = games.slice(0, SAMPLE.games).map(
      ({
        run: {
          legal: { students },
        },
        lists,
      }) => {
        const rows = layout(lists.slice(0, SAMPLE.lists * students), students).filter((list) =>
          isLongEnough(list, students),
        );
        return {
          rows: rows.slice(0, SAMPLE.lists),
          isSized: rows.at(-1)?.piles.length === students,
        };
      },
    );
    // With nothing else to go by, as in a quiet game, a row has a pile for each student.
    const fitUnder = (move: Move): number =>
      sum(samples.map(({ rows, isSized }) => fitOf(rows, move) + Number(isSized) * WEIGHT.sized));
    return {
      layout,
      fitUnder,
      pairs: sum(samples.map(({ rows }) => Math.max(rows.length - 2, 0))),
    };
  });
  const best = <Item>(items: readonly Item[], fitOf: (item: Item) => number): Item =>
    items.map((item) => ({ item, fit: fitOf(item) })).reduce((a, b) => (b.fit > a.fit ? b : a))
      .item;

  const [right, ...wrong] = moveVariants(lab.rule);
  const { layout, fitUnder, pairs } = best(laidOut, (candidate) => candidate.fitUnder(right.move));
  if (fitUnder(right.move) >= pairs * FEWEST_ROWS) return { layout, move: right.move };
  const all = laidOut.flatMap((candidate) =>
    [right, ...wrong].map(({ move }) => ({ ...candidate, move })),
  );
  return best(all, (candidate) => candidate.fitUnder(candidate.move));
}

/** 1 for each list that another follows exactly, and a little for one that it nearly follows. */
function fitOf(lists: readonly List[], move: Move): number {
  const shares = lists.map(({ piles }, at) => {
    const next = move(piles);
    if (allEqual(piles)) return 0;
    if (lists.slice(at + 1, at + LOOK_AHEAD).some((list) => same(list.piles, next))) return 1;
    const after = lists[at + 1]?.piles ?? [];
    const matches =
      after.length === next.length ? after.filter((pile, seat) => pile === next[seat]) : [];
    return (WEIGHT.nearly * matches.length) / next.length;
  });
  return sum(shares);
}

/** Lists with a pile for each student, or as long as most are. */
function rowSized(lists: readonly List[], students: number, move: Move): List[] {
  const long = lists.filter((list) => isLongEnough(list, students));
  const isLinked = (from?: List, to?: List): boolean =>
    !!from && !!to && same(move(from.piles), to.piles);
  const plausible = long.filter(
    (list, at) =>
      !isCommentary(list, students) || isLinked(long[at - 1], list) || isLinked(list, long[at + 1]),
  );
  const byLength = groupBy(plausible, ({ piles }) => String(piles.length));
  const own = byLength.find(([list]) => list.piles.length === students) ?? [];
  const commonest = byLength.reduce<List[]>(
    (most, alike) => (alike.length > most.length ? alike : most),
    own,
  );
  const lengths = [students, own.length > 1 ? students : commonest[0]?.piles.length];
  return plausible.filter(({ piles }) => lengths.includes(piles.length));
}

function rowsAmong(lists: readonly List[], move: Move, choiceStep: number): List[] {
  const isSoon = (piles: Piles, at: number): boolean =>
    lists.slice(at + 1, at + LOOK_AHEAD).some((list) => same(list.piles, piles));
  const leadsOn = ({ piles }: List): boolean => {
    for (let [row, moves] = [piles, 0]; moves < LONGEST_GAME && !allEqual(row); moves++) {
      row = move(row);
      if (lists.some((list) => same(list.piles, row))) return true;
    }
    return false;
  };
  // Of several lists before the game, the deal is the one that it is played from.
  const early = lists.filter(({ step }) => step <= choiceStep);
  const deal = (early.length > 1 && early.find(leadsOn)) || lists[0];
  if (!deal) return [];

  const rows = [deal];
  for (const [at, list] of lists.entries()) {
    const last = (rows.at(-1) as List).piles;
    if (allEqual(last)) break;
    if (list.line < deal.line || list.step <= choiceStep) continue;
    const next = move(last);
    const isRepeat = same(list.piles, last) || same(list.piles, deal.piles);
    if (!isRepeat && (same(list.piles, next) || !isSoon(next, at))) rows.push(list);
  }
  return rows;
}
