// What may be dealt, and what a program may print while it deals.
import type { Piles } from "../../rules/candy.ts";
import type { Answers } from "./evidence.ts";
import type { List } from "./lists.ts";
import { same } from "./moves.ts";
import { LOOK_AHEAD } from "./rows.ts";

type Limits = Pick<Answers, "lower" | "upper">;

/** For a paste that does not show what was typed. */
export const ANY_LIMITS: Limits = { lower: 0, upper: Infinity };

export function mayBeDealt(pile: number, { lower, upper }: Limits): boolean {
  return pile % 2 === 0 && Math.max(lower, 1) <= pile && pile <= upper;
}

/** Without any list that one of the next only completes, before anything more is typed. */
export function withoutUnfinished(lists: readonly List[], limits: Limits): List[] {
  return lists.filter(
    ({ piles, step }, at) =>
      !lists
        .slice(at + 1, at + 1 + LOOK_AHEAD.near)
        .some((later) => later.step === step && completes(later.piles, piles, limits)),
  );
}

/** It fills empty seats, or puts illegal piles right. To change every pile is more likely a move. */
function completes(whole: Piles, part: Piles, limits: Limits): boolean {
  const isKept = (pile: number, seat: number): boolean => pile === whole[seat];
  return (
    part.length <= whole.length &&
    part.every((pile, seat) => isKept(pile, seat) || !mayBeDealt(pile, limits)) &&
    part.some(isKept) &&
    !same(part, whole)
  );
}
