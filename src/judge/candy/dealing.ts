// What may be dealt, and what a program may print while it deals.
import type { Piles } from "../../rules/candy.ts";
import type { Answers } from "./evidence.ts";
import type { List } from "./lists.ts";
import { same } from "./moves.ts";
import { LOOK_AHEAD } from "./rows.ts";

type Limits = Pick<Answers, "lower" | "upper">;

/** For a paste that does not show what was typed. */
export const ANY_LIMITS: Limits = { lower: 0, upper: Infinity };

export function isLegalDeal(piles: Piles, answers: Answers): boolean {
  return piles.length === answers.students && piles.every((pile) => mayBeDealt(pile, answers));
}

function mayBeDealt(pile: number, { lower, upper }: Limits): boolean {
  return pile % 2 === 0 && Math.max(lower, 1) <= pile && pile <= upper;
}

/**
 * Leaves out each list that shows the deal half done. One that stands before the print question,
 * which is answer number `choice`, is not finished by a list after it.
 */
export function withoutUnfinished(lists: readonly List[], limits: Limits, choice = -1): List[] {
  const isEarly = ({ step }: List): boolean => step <= choice;
  return lists.filter(
    (list, at) =>
      !lists
        .slice(at + 1, at + 1 + LOOK_AHEAD.near)
        .some(
          (later) => isEarly(later) === isEarly(list) && completes(later.piles, list.piles, limits),
        ),
  );
}

/** Whether `whole` only fills empty seats, or puts illegal piles right. */
function completes(whole: Piles, part: Piles, limits: Limits): boolean {
  const isKept = (pile: number, seat: number): boolean => pile === whole[seat];
  return (
    part.length <= whole.length &&
    part.every((pile, seat) => isKept(pile, seat) || !mayBeDealt(pile, limits)) &&
    // If every pile changes, it is more likely a move from an illegal deal.
    part.some(isKept) &&
    !same(part, whole)
  );
}
