import { batch, computed, signal } from "@preact/signals";
import { QuickGame } from "../../kernel/quick-candy.ts";
import { dealCandy, measure, type Piles, passHalves } from "../../rules/candy.ts";
import { USUAL_CANDY_RULE } from "../../rules/candy-rules.ts";
import { seededRandom } from "../../rules/random.ts";
import { finish } from "../../rules/work.ts";
import { type CandyResult, solveCandy } from "../../solve/candy.ts";
import { count, grouped } from "../../text/numbers.ts";
import type { CandySetup, Link } from "./link.ts";

/** One deal, and how far it has been played. A move is settled here before any view animates it. */
export class CandyModel {
  readonly deal: Piles;
  readonly result: CandyResult & { moves: number };
  readonly move = signal(0);
  /** Whether the last change was one step forward, the only kind that is animated. */
  readonly stepped = signal(false);
  readonly prediction = signal<number | undefined>(undefined);

  readonly piles = computed(() => this.pilesAfter(this.move.value));
  readonly before = computed(() => this.pilesAfter(Math.max(this.move.value - 1, 0)));
  /** The piles between the passing and the top-up. */
  readonly passed = computed(() =>
    this.move.value > 0 ? passHalves(this.before.value) : this.deal,
  );

  constructor(readonly setup: CandySetup) {
    this.deal =
      "deal" in setup
        ? setup.deal
        : dealCandy(setup.students, setup.low, setup.high, seededRandom(setup.seed));
    this.result = finish(solveCandy(this.deal, USUAL_CANDY_RULE)) as CandyModel["result"];
  }

  get link(): Link {
    return { game: "candy", setup: this.setup, move: this.move.value };
  }

  /** The class size and limits that this deal came from, or could have. */
  get limits(): { students: number; low: number; high: number } {
    const { min, max } = measure(this.deal);
    const { low, high } = "deal" in this.setup ? { low: min, high: max } : this.setup;
    return { students: this.deal.length, low, high };
  }

  get isOver(): boolean {
    return this.move.value === this.result.moves;
  }

  whistle(): void {
    if (!this.isOver) this.goTo(this.move.value + 1, true);
  }

  goTo(move: number, stepped = false): void {
    batch(() => {
      this.move.value = Math.max(0, Math.min(move, this.result.moves));
      this.stepped.value = stepped;
    });
  }

  /** The largest and smallest pile after each of `moves`, which must rise. */
  extremesAt(moves: readonly number[]): { max: number; min: number }[] {
    const game = new QuickGame(this.deal, USUAL_CANDY_RULE);
    return moves.map((move) => {
      finish(game.playTo(move));
      return measure(game.piles);
    });
  }

  get status(): string {
    const move = this.move.value;
    const { min, max } = measure(this.piles.value);
    const range = `Piles run from ${grouped(min)} to ${grouped(max)}.`;
    if (this.isOver) {
      const when = move === 0 ? "from the start" : `after ${count(move, "move")}`;
      return `All equal ${when}: everyone has ${grouped(max)}.${this.verdict}`;
    }
    if (move === 0)
      return `${count(this.deal.length, "student")} have ${grouped(min)} to ${grouped(max)} each. On the whistle, all pass half to the right. Will it even out?`;
    const odd = this.passed.value.filter((pile) => pile % 2 === 1).length;
    const teacher =
      odd === 0 ? "no pile was odd" : `the teacher topped up ${count(odd, "odd pile")}`;
    return `Move ${grouped(move)}: all passed half to the right, and ${teacher}. ${range}`;
  }

  private get verdict(): string {
    const prediction = this.prediction.value;
    if (prediction === undefined) return "";
    const miss = Math.abs(prediction - this.result.final);
    return ` You predicted ${grouped(prediction)}: ${miss === 0 ? "exactly right!" : `off by ${grouped(miss)}.`}`;
  }

  private pilesAfter(move: number): Piles {
    const game = new QuickGame(this.deal, USUAL_CANDY_RULE);
    finish(game.playTo(move));
    return game.piles;
  }
}
