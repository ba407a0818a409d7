import { type CandyRule, USUAL_CANDY_RULE } from "../rules/candy-rules.ts";
import type { Range } from "../text/numbers.ts";
import type { Marking } from "./marking.ts";

/** The checks in the order of the game, with their usual points. */
const POINTS = {
  runs: 5,
  "students-range": 4,
  "lower-range": 4,
  "upper-range": 4,
  "print-choice": 2,
  "non-numeric": 1,
  "deal-size": 3,
  "deal-range": 5,
  "deal-random": 3,
  passing: 14,
  ending: 6,
  "quiet-mode": 4,
  width: 2,
  structure: 3,
};

export type CandyCheck = keyof typeof POINTS;

export interface CandyLab extends Marking<CandyCheck> {
  readonly game: "candy";
  readonly students: Range;
  /** What the smallest pile to deal may be. */
  readonly lower: Range;
  /** How far the upper limit may lie above the lower. */
  readonly spread: number;
  /** The columns that a pile is printed in. */
  readonly width: number;
  readonly rule: CandyRule;
}

/** The lab as its handout sets it. */
export const CANDY_LAB: CandyLab = {
  game: "candy",
  title: "Candy Game",
  students: { low: 15, high: 30 },
  lower: { low: 4, high: 10, even: true },
  spread: 50,
  width: 4,
  rule: USUAL_CANDY_RULE,
  points: POINTS,
  byHand: { pseudocode: 40 },
};

/** What the largest pile to deal may be, once the smallest is chosen. */
export function upperRange(lab: CandyLab, lower: number): Range {
  return { low: lower + 2, high: lower + lab.spread, even: true };
}
