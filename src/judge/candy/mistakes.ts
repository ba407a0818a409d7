// The usual wrong ways to pass candy. Replaying them tells which one a program has.
import { type Piles, passHalves, topUp } from "../../rules/candy.ts";

export interface Mistake {
  readonly cause: string;
  readonly move: (piles: Piles) => Piles;
}

const half = (pile: number | undefined): number => Math.floor((pile ?? 0) / 2);

/** Students pass one after another, so some pass on what they have just received. */
function inPlace(piles: Piles, order: readonly number[], keeps: (pile: number) => number): Piles {
  const next = [...piles];
  for (const student of order) {
    const pile = next[student] as number;
    const right = (student + 1) % next.length;
    next[student] = keeps(pile);
    next[right] = (next[right] as number) + half(pile);
  }
  return topUp(next);
}

/** Each takes half of a neighbour's pile that is already the new one. */
function fromNewPile(piles: Piles, topUpAtOnce: boolean): Piles {
  let giver = piles.at(-1) as number;
  return topUp(
    piles.map((pile) => {
      giver = half(pile) + half(giver);
      if (topUpAtOnce) giver += giver % 2;
      return giver;
    }),
  );
}

const seats = (piles: Piles): number[] => [...piles.keys()];
const keepsTheRest = (pile: number): number => pile - half(pile);
const IN_PLACE =
  "student 2 received candy before passing theirs on, but all must pass at the same moment";
const NO_WRAP = "the last student's half never reaches the first student";
const firstIs = (piles: Piles, first: number): Piles => topUp(passHalves(piles).with(0, first));

export const MISTAKES: readonly Mistake[] = [
  ...[keepsTheRest, half].map((keeps) => ({
    cause: IN_PLACE,
    move: (piles: Piles) => inPlace(piles, seats(piles), keeps),
  })),
  ...[true, false].map((atOnce) => ({
    cause: IN_PLACE,
    move: (piles: Piles) => fromNewPile(piles, atOnce),
  })),
  {
    cause:
      "the first student received candy before passing theirs on, but all must pass at the same moment",
    move: (piles) => inPlace(piles, seats(piles).reverse(), keepsTheRest),
  },
  {
    cause: "candy is passed to the left, but each student must pass to the next in the row",
    move: (piles) => topUp(passHalves(piles.toReversed())).toReversed(),
  },
  { cause: NO_WRAP, move: (piles) => firstIs(piles, half(piles[0])) },
  { cause: NO_WRAP, move: (piles) => firstIs(piles, piles[0] as number) },
  {
    cause: NO_WRAP,
    move: (piles) =>
      topUp(firstIs(piles, half(piles[0])).with(-1, half(piles.at(-2)) + (piles.at(-1) as number))),
  },
  {
    cause: "the first student gets half of the last student's new pile, not of the old one",
    move: (piles) => firstIs(piles, half(piles[0]) + half(passHalves(piles).at(-1))),
  },
  {
    cause: "an odd pile loses a piece, but the teacher must add one",
    move: (piles) => passHalves(piles).map((pile) => pile - (pile % 2)),
  },
  { cause: "odd piles are not topped up before the row is printed", move: passHalves },
  {
    cause: "students receive half but never give their own half away",
    move: (piles) => topUp(piles.map((pile, student) => pile + half(piles.at(student - 1)))),
  },
];
