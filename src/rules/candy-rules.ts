// The Candy Game under the handout's rule, or any of the eight others.
import { allEqual, type Piles, passHalves, topUp } from "./candy.ts";

/** The first of each is the lab's. */
export const PASSES = ["right", "left", "both"] as const;
export const ODDS = ["add", "eat", "add-first"] as const;

export interface CandyRule {
  /** Half goes to the right, half goes to the left, or half goes each way and none is kept. */
  readonly pass: (typeof PASSES)[number];
  /** An odd pile gets a piece after passing, loses one after passing, or gets one before. */
  readonly odd: (typeof ODDS)[number];
}

export const DEFAULT_CANDY_RULE: CandyRule = { pass: "right", odd: "add" };

/** Half of a move, with the piles after it. */
export interface Step {
  readonly action: "pass" | "add" | "eat";
  readonly piles: Piles;
}

/** A game that never ends: the row after move `start` is the first to come again. */
export interface Cycle {
  readonly start: number;
  readonly length: number;
}

export function isDefaultCandyRule({ pass, odd }: CandyRule): boolean {
  return pass === DEFAULT_CANDY_RULE.pass && odd === DEFAULT_CANDY_RULE.odd;
}

/** One move. The piles are even, unless the rule tops them up first. */
export function makeMove(piles: Piles, rule: CandyRule): Piles {
  return stepsOfMove(piles, rule)[1].piles;
}

/** The two halves of a move, in the order that they happen. */
export function stepsOfMove(piles: Piles, { pass, odd }: CandyRule): [Step, Step] {
  const passing = (from: Piles): Step => ({ action: "pass", piles: passTo(pass, from) });
  const adding = (from: Piles): Step => ({ action: "add", piles: topUp(from) });
  const eating = (from: Piles): Step => ({ action: "eat", piles: eatOdd(from) });
  const first = odd === "add-first" ? adding : passing;
  const second = { add: adding, eat: eating, "add-first": passing }[odd];
  const halfway = first(piles);
  return [halfway, second(halfway.piles)];
}

/**
 * A whole game: the deal, then the piles after each move, up to the first row that is equal or has
 * been seen before. Returns the cycle of a game that never ends.
 *
 * Such a game always settles into two rows that take turns, so two rows are all it must remember.
 */
export function* rowsUnder(deal: Piles, rule: CandyRule): Generator<Piles, Cycle | undefined> {
  let [twoAgo, oneAgo, piles]: [Piles, Piles, Piles] = [[], [], deal];
  for (let moves = 0; ; moves++) {
    yield piles;
    if (allEqual(piles)) return undefined;
    if (samePiles(piles, twoAgo)) return { start: moves - 2, length: 2 };
    [twoAgo, oneAgo, piles] = [oneAgo, piles, makeMove(piles, rule)];
  }
}

function passTo(pass: CandyRule["pass"], piles: Piles): Piles {
  if (pass === "right") return passHalves(piles);
  const half = (student: number): number => (piles.at(student % piles.length) as number) / 2;
  return piles.map(
    (_, student) => half(student + 1) + half(pass === "left" ? student : student - 1),
  );
}

function eatOdd(piles: Piles): Piles {
  return piles.map((pile) => pile - (pile % 2));
}

function samePiles(piles: Piles, others: Piles): boolean {
  return piles.every((pile, student) => pile === others[student]);
}
