import { allEqual, type Piles } from "../rules/candy.ts";
import type { Work } from "../rules/work.ts";

export interface Ending {
  readonly moves: number;
  /** The pile that everyone ends with. */
  readonly final: number;
}

/** A few milliseconds of play. */
const PILES_BETWEEN_PAUSES = 2_000_000;

/**
 * The rule of candy.ts for when only the result matters, on checked piles below 2^31.
 * It keeps half of each pile, and then a move is one rounded-up average for each student.
 * A property test holds it equal to the plain rule.
 */
export class QuickGame {
  moves = 0;
  private readonly halves: number[];

  constructor(deal: Piles) {
    this.halves = deal.map((pile) => pile >> 1);
  }

  get piles(): Piles {
    return this.halves.map((half) => 2 * half);
  }

  /** The pile that everyone holds, or undefined while the game goes on. */
  get final(): number | undefined {
    return allEqual(this.halves) ? 2 * (this.halves[0] as number) : undefined;
  }

  /** Plays on to the end, or to `lastMove` if that comes first. Yields the moves so far. */
  *playTo(lastMove: number): Work<void> {
    const stretch = Math.ceil(PILES_BETWEEN_PAUSES / this.halves.length);
    while (true) {
      const asked = Math.min(stretch, lastMove - this.moves);
      const made = makeMoves(this.halves, asked);
      this.moves += made;
      if (made < stretch) return;
      yield this.moves;
    }
  }
}

/** Makes up to `most` moves in place, and tells how many there were. */
function makeMoves(halves: number[], most: number): number {
  const students = halves.length;
  for (let made = 0; made < most; made++) {
    let giver = halves[students - 1] as number;
    let differences = 0;
    for (let student = 0; student < students; student++) {
      const own = halves[student] as number;
      halves[student] = (own + giver + 1) >> 1;
      differences |= own ^ giver;
      giver = own;
    }
    // The piles were equal already, so that pass changed nothing and was no move.
    if (differences === 0) return made;
  }
  return most;
}
