// The rules of the candy game for when only the result matters, on checked piles of up to a billion.
// Property tests hold them equal to the plain rules.
import { allEqual, type Piles } from "../rules/candy.ts";
import { type CandyRule, type Cycle, isDefaultCandyRule } from "../rules/candy-rules.ts";
import type { Work } from "../rules/work.ts";

export interface Ending {
  readonly moves: number;
  /** The pile that everyone ends with. */
  readonly final: number;
}

export type Outcome = Ending | { readonly cycle: Cycle };

/** A few milliseconds of play. */
const PILES_BETWEEN_PAUSES = 2_000_000;

export class QuickGame {
  moves = 0;
  private readonly circle: UsualCircle | AnyCircle;
  private readonly stretch: number;

  constructor(deal: Piles, rule: CandyRule) {
    this.circle = isDefaultCandyRule(rule) ? new UsualCircle(deal) : new AnyCircle(deal, rule);
    this.stretch = Math.ceil(PILES_BETWEEN_PAUSES / deal.length);
  }

  get piles(): Piles {
    return this.circle.piles;
  }

  /** Undefined while the game goes on. */
  get outcome(): Outcome | undefined {
    const { piles, moves } = this;
    if (allEqual(piles)) return { moves, final: piles[0] as number };
    return this.circle.repeats ? { cycle: { start: moves - 2, length: 2 } } : undefined;
  }

  /** Plays on to the outcome, or to `lastMove` if that comes first. Yields the moves so far. */
  *playTo(lastMove: number): Work<void> {
    while (true) {
      const made = this.circle.makeMoves(Math.min(this.stretch, lastMove - this.moves));
      this.moves += made;
      if (made < this.stretch) return;
      yield this.moves;
    }
  }
}

/** Keeps half of each pile, and then a move is one rounded-up average for each student. */
class UsualCircle {
  readonly repeats = false;
  private readonly halves: number[];

  constructor(deal: Piles) {
    this.halves = deal.map((pile) => pile >> 1);
  }

  get piles(): Piles {
    return this.halves.map((half) => 2 * half);
  }

  /** Makes up to `most` moves, and tells how many there were. */
  makeMoves(most: number): number {
    const { halves } = this;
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
}

/** Writes each row over the one of two moves before, and so sees if it comes again. */
class AnyCircle {
  piles: number[];
  repeats = false;
  private previous: number[];

  constructor(
    deal: Piles,
    private readonly rule: CandyRule,
  ) {
    this.piles = deal.map((pile) => pile | 0);
    this.previous = deal.map(() => -1);
  }

  makeMoves(most: number): number {
    let made = 0;
    for (; made < most && !this.repeats && !allEqual(this.piles); made++) this.makeMove();
    return made;
  }

  private makeMove(): void {
    const { piles, previous: next } = this;
    const { pass, odd } = this.rule;
    const students = piles.length;
    // Each student gets two halves: from these seats for the first student, and so on round.
    let left = pass === "left" ? 0 : students - 1;
    let right = pass === "right" ? 0 : 1 % students;
    const extra = odd === "add" ? 1 : 0;
    const evenMask = odd === "add-first" ? ~0 : ~1;
    let changes = 0;
    for (let student = 0; student < students; student++) {
      // Rounding a half up is the top-up before passing. Under the other rules no pile is odd here.
      const passed = (((piles[left] as number) + 1) >> 1) + (((piles[right] as number) + 1) >> 1);
      const pile = (passed + extra) & evenMask;
      changes |= pile ^ (next[student] as number);
      next[student] = pile;
      if (++left === students) left = 0;
      if (++right === students) right = 0;
    }
    this.repeats = changes === 0;
    this.previous = piles;
    this.piles = next;
  }
}
