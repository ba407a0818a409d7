import type { CandyRule } from "../rules/candy-rules.ts";
import { MAX_SEED } from "../rules/random.ts";
import { UserError } from "./error.ts";
import { count, type Range } from "./numbers.ts";

export const STUDENTS: Range = { low: 1, high: 10_000 };
export const DEALT_PILE: Range = { low: 2, high: 1_000_000_000, even: true };
export const MOVES: Range = { low: 0, high: Number.MAX_SAFE_INTEGER };
export const BEANS: Range = { low: 0, high: 1_000_000 };
/** Solving plays no turn, so only exact counting limits it. */
export const SOLVED_BEANS: Range = { low: 0, high: 10 ** 15 };
/** Exact chances cost the square of the beans. */
export const MOST_BEANS_FOR_CHANCE = 5_000;
export const SEED: Range = { low: 0, high: MAX_SEED };
export const GAMES: Range = { low: 1, high: 1_000_000_000 };
/** A can needs two beans to have a draw to test. */
export const UP_TO: Range = { low: 2, high: 5_000 };
export const MAX_EXPRESSION_LENGTH = 500;
export const MAX_LINE_BYTES = 2 ** 20;
export const MAX_LAB_BYTES = 2 ** 20;

/** Piles are even, unless the rule tops them up before passing. */
export function pileStep(rule: CandyRule): 1 | 2 {
  return rule.odd === "add-first" ? 1 : 2;
}

/** A pile of a deal that is given, not random. */
export function dealtPile(rule: CandyRule): Range {
  return pileStep(rule) === 2 ? DEALT_PILE : { low: 1, high: DEALT_PILE.high };
}

export function solvedPile(rule: CandyRule): Range {
  return { ...dealtPile(rule), low: 0 };
}

/** A move costs one step per student, so this allows any game a few seconds. */
export function defaultMaxMoves(students: number): number {
  return Math.floor(1_000_000_000 / students);
}

export function tooManyMoves(maxMoves: number): UserError {
  return new UserError(
    `The game is not over after ${count(maxMoves, "move")}, the limit. Raise it with --max-moves.`,
  );
}
