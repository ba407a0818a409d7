import { type Ending, QuickGame } from "../kernel/quick-candy.ts";
import { type Piles, totalCandy } from "../rules/candy.ts";
import type { Work } from "../rules/work.ts";
import { defaultMaxMoves, tooManyMoves } from "../text/limits.ts";

export interface CandyResult extends Ending {
  readonly students: number;
  /** The candy that the teacher handed out after the deal. */
  readonly added: number;
}

export function* solveCandy(
  deal: Piles,
  maxMoves: number = defaultMaxMoves(deal.length),
): Work<CandyResult> {
  const game = new QuickGame(deal);
  yield* game.playTo(maxMoves);
  const { moves, final } = game;
  if (final === undefined) throw tooManyMoves(maxMoves);
  return resultOf(deal, { moves, final });
}

export function resultOf(deal: Piles, { moves, final }: Ending): CandyResult {
  return { students: deal.length, moves, final, added: deal.length * final - totalCandy(deal) };
}
