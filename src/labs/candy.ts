import { type CandyRule, DEFAULT_CANDY_RULE } from "../rules/candy-rules.ts";
import type { Range } from "../text/numbers.ts";
import { CANDY_SETTINGS, type CandySettings, type Limits } from "./candy-settings.ts";
import type { Grading } from "./grading.ts";
import { PSEUDOCODE_ITEMS } from "./pseudocode-rubric.ts";

/** The checks in the order of the game, with their default points. */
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
  prompts: 0,
  parameters: 0,
};

export type CandyCheck = keyof typeof POINTS;

export interface CandyLab extends CandySettings, Grading<CandyCheck> {
  readonly game: "candy";
  readonly rule: CandyRule;
}

/** The lab as its handout sets it. */
export const CANDY_LAB: CandyLab = {
  game: "candy",
  title: "Candy Game",
  ...CANDY_SETTINGS,
  rule: DEFAULT_CANDY_RULE,
  points: POINTS,
  byHand: { pseudocode: 40 },
  items: PSEUDOCODE_ITEMS,
};

/** What the largest pile to deal may be, once the smallest is chosen. */
export function upperRange(lab: CandyLab, lower: number): Range {
  return { low: lower + 2, high: lower + lab.spread, even: true };
}

/** The answers in the handout's first example, or the nearest that the lab allows. */
export function typicalDeal(lab: CandyLab): Limits & { readonly students: number } {
  const nearest = (value: number, { low, high }: Limits): number =>
    Math.max(low, Math.min(value, high));
  const low = nearest(6, lab.lower);
  return {
    students: nearest(16, lab.students),
    low,
    high: nearest(low + 18, upperRange(lab, low)),
  };
}
