import { type Outcome, QuickGame } from "../kernel/quick-candy.ts";
import { SmallGames } from "../kernel/small-games.ts";
import { type Piles, totalCandy } from "../rules/candy.ts";
import { type CandyRule, type Cycle, isDefaultCandyRule } from "../rules/candy-rules.ts";
import type { Work } from "../rules/work.ts";
import { defaultMaxMoves, tooManyMoves } from "../text/limits.ts";

export type CandyResult = { readonly students: number } & (Ended | Endless);

interface Ended {
  readonly moves: number;
  readonly final: number;
  /** The candy that the teacher handed out after the deal, less what was eaten. */
  readonly added: number;
}

interface Endless {
  readonly moves: null;
  readonly final: null;
  readonly added: null;
  readonly cycle: Cycle;
}

/** Yields the moves so far. */
export function* solveCandy(
  deal: Piles,
  rule: CandyRule,
  maxMoves: number = defaultMaxMoves(deal.length),
): Work<CandyResult> {
  const game = new QuickGame(deal, rule);
  yield* game.playTo(maxMoves);
  const { outcome } = game;
  if (!outcome) throw tooManyMoves(maxMoves);
  return resultOf(deal, outcome);
}

/** The fast path for many small deals. */
export class BulkSolver {
  private readonly games = new SmallGames();

  constructor(
    private readonly rule: CandyRule,
    private readonly maxMoves: number = Infinity,
  ) {}

  /** The results that can be had in a moment. A deal that gets none needs `solveCandy`. */
  solve(deals: readonly Piles[]): (CandyResult | undefined)[] {
    if (deals.length < 2 || !isDefaultCandyRule(this.rule)) return [];
    const endings = this.games.play(deals);
    return deals.map((deal, place) => {
      const ending = endings[place];
      return ending && ending.moves <= this.maxMoves ? resultOf(deal, ending) : undefined;
    });
  }
}

function resultOf(deal: Piles, outcome: Outcome): CandyResult {
  const students = deal.length;
  if ("cycle" in outcome) return { students, moves: null, final: null, added: null, ...outcome };
  const { moves, final } = outcome;
  return { students, moves, final, added: students * final - totalCandy(deal) };
}
