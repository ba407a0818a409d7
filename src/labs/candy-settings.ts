import { type CandyRule, USUAL_CANDY_RULE } from "../rules/candy-rules.ts";

/** Both are included. */
export interface Limits {
  readonly low: number;
  readonly high: number;
}

/** The part of a lab that its program needs: all but the marking. */
export interface CandySettings {
  readonly students: Limits;
  /** What the smallest pile to deal may be. */
  readonly lower: Limits & { readonly even?: boolean };
  /** How far the upper limit may lie above the lower. */
  readonly spread: number;
  /** The columns that a pile is printed in. */
  readonly width: number;
  readonly rule: CandyRule;
}

/** As the handout sets them. */
export const CANDY_SETTINGS: CandySettings = {
  students: { low: 15, high: 30 },
  lower: { low: 4, high: 10, even: true },
  spread: 50,
  width: 4,
  rule: USUAL_CANDY_RULE,
};
