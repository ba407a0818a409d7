// What may be dealt, and what a program may print while it deals.
import type { Answers } from "./evidence.ts";
import type { List } from "./lists.ts";
import { same } from "./moves.ts";

type Limits = Pick<Answers, "lower" | "upper">;

/** For a paste that does not show what was typed. */
export const ANY_LIMITS: Limits = { lower: 0, upper: Infinity };

export function mayBeDealt(pile: number, { lower, upper }: Limits): boolean {
  return pile % 2 === 0 && Math.max(lower, 1) <= pile && pile <= upper;
}

/** Without any list that the next one only completes: it fills empty seats, or puts some illegal piles right. */
export function withoutUnfinished(lists: readonly List[], limits: Limits): List[] {
  return lists.filter(({ piles, step }, at) => {
    const next = lists[at + 1];
    if (next?.step !== step || next.piles.length < piles.length || same(piles, next.piles))
      return true;
    const changed = piles.filter((pile, seat) => pile !== next.piles[seat]);
    return changed.length === piles.length || changed.some((pile) => mayBeDealt(pile, limits));
  });
}
