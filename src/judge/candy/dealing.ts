// What may be dealt, and what a program may print while it deals.
import type { Piles } from "../../rules/candy.ts";
import type { Answers } from "./evidence.ts";

type Limits = Pick<Answers, "lower" | "upper">;

/** For a paste that does not show what was typed. */
export const ANY_LIMITS: Limits = { lower: 0, upper: Infinity };

export function mayBeDealt(pile: number, { lower, upper }: Limits): boolean {
  return pile % 2 === 0 && Math.max(lower, 1) <= pile && pile <= upper;
}

/** Whether `to` only fills empty seats or puts illegal piles right, and leaves the others alone. */
export function isStillDealing(from: Piles, to: Piles, limits: Limits): boolean {
  const changed = from.filter((pile, seat) => pile !== to[seat]);
  const isPartial = changed.length > 0 && changed.length < from.length && from.length <= to.length;
  return isPartial && !changed.some((pile) => mayBeDealt(pile, limits));
}
