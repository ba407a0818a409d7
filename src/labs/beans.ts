import { type BeanRule, DEFAULT_BEAN_RULE } from "../rules/bean-rules.ts";
import type { Grading } from "./grading.ts";

/** The checks in the order of the game, with their default points. */
const POINTS = {
  runs: 10,
  fill: 10,
  pauses: 10,
  "draws-possible": 20,
  "put-back": 15,
  counts: 15,
  ending: 10,
  verdict: 10,
  "fair-draws": 0,
};

export type BeanCheck = keyof typeof POINTS;

export interface BeanLab extends Grading<BeanCheck> {
  readonly game: "beans";
  /** A random can has 0 to this many beans of each color. */
  readonly max: number;
  readonly rule: BeanRule;
}

/** The lab as its handout sets it. */
export const BEAN_LAB: BeanLab = {
  game: "beans",
  title: "Bean Can game",
  max: 10,
  rule: DEFAULT_BEAN_RULE,
  points: POINTS,
  byHand: {},
};
