import { computed, effect, type Signal, signal } from "@preact/signals";
import { candyIdeaValue } from "../../conjecture/candy.ts";
import { type Outcome, QuickGame } from "../../kernel/quick-candy.ts";
import { dealCandy, measure, type Piles, totalCandy } from "../../rules/candy.ts";
import { type CandyRule, type Step, stepsOfMove } from "../../rules/candy-rules.ts";
import { seededRandom } from "../../rules/random.ts";
import { finish } from "../../rules/work.ts";
import { messageOf, UserError } from "../../text/error.ts";
import { dealtPile } from "../../text/limits.ts";
import { count, grouped, readInteger } from "../../text/numbers.ts";
import { cycleInWords } from "../../text/rules.ts";
import { type CandyLink, nameOfRule, PREDICTION } from "./link.ts";
import type { Memory } from "./memory.ts";
import { Progress } from "./progress.ts";
import type { CandySetup, DealLimits } from "./setup.ts";
import { Watch } from "./watch.ts";

/** One deal under one rule, and how far it has been played. All is settled before it is animated. */
export class CandyModel {
  readonly setup: CandySetup;
  readonly rule: CandyRule;
  readonly isExample: boolean;
  readonly deal: Piles;
  readonly outcome: Outcome;
  /** A game that never ends stops at the first row that comes again. */
  readonly progress: Progress;
  readonly watch: Watch<Piles>;
  /** Whether this tab has shown the end. From then on there is nothing to predict. */
  readonly isKnown: Signal<boolean>;
  private readonly typed: Signal<string>;

  /** The latest move: the piles before it, and its two steps. There is none at the deal. */
  readonly latest = computed(() => this.moveNumber(this.progress.step.value));

  constructor(link: CandyLink, memory: Memory) {
    const { setup, rule } = link;
    this.setup = setup;
    this.rule = rule;
    this.isExample = link.example ?? false;
    this.deal =
      "deal" in setup
        ? setup.deal
        : dealCandy(setup.students, setup.low, setup.high, seededRandom(setup.seed));
    const game = new QuickGame(this.deal, rule);
    finish(game.playTo(Infinity));
    this.outcome = game.outcome as Outcome;
    this.progress = new Progress(game.moves);
    this.progress.goTo(link.move ?? 0);
    this.watch = new Watch(candyIdeaValue, link.idea);
    this.typed = signal(String(link.predict ?? ""));
    this.isKnown = memory.keep(`end seen ${this.deal} ${nameOfRule(rule)}`, false);
    effect(() => {
      if (this.progress.showsEnd) this.isKnown.value = true;
    });
  }

  get link(): CandyLink {
    return {
      game: "candy",
      setup: this.setup,
      rule: this.rule,
      predict: this.prediction.pile,
      move: this.progress.step.value,
      idea: this.watch.source,
      example: this.isExample,
    };
  }

  /** The class size and limits that this deal came from, or could have. */
  get limits(): DealLimits {
    const { min, max } = measure(this.deal);
    const { low, high } =
      "deal" in this.setup ? { low: min + (min % 2), high: max + (max % 2) } : this.setup;
    return { students: this.deal.length, low, high };
  }

  /** Whatever stands in the field is the prediction: no button has to confirm it. */
  get prediction(): { text: string; pile?: number; problem?: string } {
    const text = this.typed.value;
    if (text.trim() === "") return { text };
    try {
      return { text, pile: readInteger(text, PREDICTION, "The prediction") };
    } catch (error) {
      // Once the field is closed, a mistake in it could never be corrected.
      return this.isKnown.value ? { text: "" } : { text, problem: messageOf(error) };
    }
  }

  predict(text: string): void {
    if (!this.isKnown.value) this.typed.value = text;
  }

  /** The same game with one pile changed. An example stays one. */
  withPile(student: number, pile: number): CandyLink {
    const setup = { deal: this.deal.with(student, pile) };
    return { ...this.link, setup, predict: undefined, move: 0 };
  }

  /** The same deal under another rule. */
  under(rule: CandyRule): CandyLink {
    const student = this.deal.findIndex((pile) => pile % 2 === 1);
    if (student >= 0 && dealtPile(rule).even) {
      throw new UserError(
        `That rule needs even piles, but student ${student + 1} was dealt ${this.deal[student]}. Change the piles first.`,
      );
    }
    return { ...this.link, rule, predict: undefined, move: 0 };
  }

  /** The piles after each of `moves`, which must rise. */
  rowsAfter(moves: readonly number[]): Piles[] {
    const game = new QuickGame(this.deal, this.rule);
    return moves.map((move) => {
      finish(game.playTo(move));
      return [...game.piles]; // The game writes over its own.
    });
  }

  stateAfter(move: number): Piles {
    return this.rowsAfter([move])[0] as Piles;
  }

  get status(): string {
    const move = this.progress.seen.value;
    const { pile } = this.prediction;
    if (this.progress.showsEnd) return this.ending + (pile ? ` ${this.verdictOn(pile)}` : "");
    const { min, max } = measure(this.stateAfter(move));
    const range = `${grouped(min)} to ${grouped(max)}`;
    const made = this.moveNumber(move);
    if (made) return `Move ${grouped(move)}: ${this.inWords(made)}. Piles run from ${range}.`;
    const question = pile ? `Will all end with ${grouped(pile)}?` : "Will it even out?";
    return `${count(this.deal.length, "student")} have ${range} each. ${question}`;
  }

  private moveNumber(move: number): ShownMove | undefined {
    if (move === 0) return undefined;
    const before = this.stateAfter(move - 1);
    const steps = stepsOfMove(before, this.rule);
    const evened = steps[0].action === "pass" ? steps[0].piles : before;
    return { before, steps, wasOdd: evened.map((pile) => pile % 2 === 1) };
  }

  private inWords({ steps, wasOdd }: ShownMove): string {
    const odd = wasOdd.filter(Boolean).length;
    const way = this.rule.pass === "both" ? "each way" : `to the ${this.rule.pass}`;
    const words = {
      pass: `all passed half ${way}`,
      add: odd ? `the teacher topped up ${count(odd, "odd pile")}` : "no pile was odd",
      eat: odd ? `${count(odd, "odd piece")} got eaten` : "no pile was odd",
    };
    return steps.map((step) => words[step.action]).join(", and ");
  }

  private get ending(): string {
    if ("cycle" in this.outcome) return cycleInWords(this.outcome.cycle);
    const { moves, final } = this.outcome;
    if (moves === 0) return `All equal from the start: everyone has ${grouped(final)}.`;
    const pieces = count(Math.abs(this.deal.length * final - totalCandy(this.deal)), "piece");
    const change =
      this.rule.odd === "eat" ? `The class ate ${pieces}` : `The teacher added ${pieces}`;
    return `All equal after ${count(moves, "move")}: everyone has ${grouped(final)}. ${change}.`;
  }

  private verdictOn(prediction: number): string {
    const predicted = `You predicted ${grouped(prediction)}`;
    if ("cycle" in this.outcome) return `${predicted}.`;
    const miss = Math.abs(prediction - this.outcome.final);
    return `${predicted}: ${miss === 0 ? "exactly right!" : `off by ${grouped(miss)}.`}`;
  }
}

export interface ShownMove {
  readonly before: Piles;
  readonly steps: readonly [Step, Step];
  /** For each student, whether their pile got a piece or lost one. */
  readonly wasOdd: readonly boolean[];
}
