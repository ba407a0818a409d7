import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { beanIdeaValue } from "../../conjecture/beans.ts";
import type { BeanLab } from "../../labs/beans.ts";
import { type BeanRule, turnsUnder, turnUnder } from "../../rules/bean-rules.ts";
import {
  type Can,
  type Color,
  countBeans,
  drawBeans,
  fillCan,
  inWords,
  type Turn,
} from "../../rules/beans.ts";
import { seededRandom } from "../../rules/random.ts";
import { grouped } from "../../text/numbers.ts";
import { nameOfDraw } from "../../text/words.ts";
import type { BeanLink } from "./link.ts";
import type { Memory } from "./memory.ts";
import { Progress } from "./progress.ts";
import { type Round, Scorebook } from "./scorebook.ts";
import type { BeanSetup } from "./setup.ts";
import { Watch } from "./watch.ts";

/** One can under one rule, and how far it has been played. The seed settles every draw at the start. */
export class BeanModel {
  readonly setup: BeanSetup;
  readonly rule: BeanRule;
  readonly isExample: boolean;
  readonly start: Can;
  /** The most beans of one color that the can ever holds. */
  readonly fullest: number;
  readonly progress: Progress;
  readonly watch: Watch<Can>;
  readonly scorebook: Scorebook;
  readonly guess: Signal<Color | undefined>;
  private readonly drewTooSoon = signal(false);
  /** For each turn, the whites drawn and the whites left. A game can have two million turns. */
  private readonly whitesDrawn: Uint8Array;
  private readonly whitesLeft: Int32Array;

  constructor(link: BeanLink, lab: BeanLab, memory: Memory) {
    this.setup = link.setup;
    this.rule = link.rule;
    this.isExample = link.example ?? false;
    const random = seededRandom(link.setup.seed);
    this.start = fillCan(lab.max, random, link.setup);
    const beans = countBeans(this.start);
    this.fullest = Math.max(this.start.black, this.start.white);
    this.whitesDrawn = new Uint8Array(beans);
    this.whitesLeft = new Int32Array(beans).fill(this.start.white);
    for (const { draw, can } of turnsUnder(this.start, random, this.rule)) {
      this.whitesDrawn[beans - countBeans(can)] = draw.white;
      this.whitesLeft[beans - countBeans(can)] = can.white;
      this.fullest = Math.max(this.fullest, can.black, can.white);
    }
    this.guess = signal(link.guess);
    this.progress = new Progress(beans - 1);
    if (this.hasBegun) this.progress.goTo(link.turn ?? 0);
    this.watch = new Watch(beanIdeaValue, link.idea);
    this.scorebook = new Scorebook(this.rule, memory);
    effect(() => {
      const { last } = this;
      if (last) untracked(() => this.scorebook.note({ ...this.round, last }));
    });
  }

  get link(): BeanLink {
    return {
      game: "beans",
      setup: this.setup,
      rule: this.rule,
      guess: this.guess.value,
      turn: this.progress.step.value,
      idea: this.watch.source,
      example: this.isExample,
    };
  }

  /** The last bean, once it shows. */
  get last(): Color | undefined {
    if (!this.hasBegun || !this.progress.showsEnd) return undefined;
    return this.stateAfter(this.progress.last).white === 1 ? "white" : "black";
  }

  get isOver(): boolean {
    return this.hasBegun && this.progress.atEnd;
  }

  get mayGuess(): boolean {
    return this.progress.step.value === 0 && !this.isOver;
  }

  /** The same can and seed under another rule. */
  under(rule: BeanRule): BeanLink {
    return { ...this.link, rule, guess: undefined, turn: 0 };
  }

  stateAfter(turn: number): Can {
    const white = this.whitesLeft[turn] as number;
    return { black: countBeans(this.start) - turn - white, white };
  }

  /** Turns count from 1. */
  turnNumber(turn: number): Turn {
    const white = this.whitesDrawn[turn] as number;
    return turnUnder(this.stateAfter(turn - 1), { black: 2 - white, white }, this.rule);
  }

  makeGuess(guess: Color | undefined): void {
    batch(() => {
      if (!this.isExample) this.scorebook.note({ ...this.round, guess });
      this.guess.value = guess;
      this.drewTooSoon.value = false;
    });
  }

  draw(): void {
    if (this.hasBegun) this.progress.forward();
    else this.drewTooSoon.value = true;
  }

  jumpTo(turn: number): void {
    if (this.hasBegun) this.progress.goTo(turn);
    else this.drewTooSoon.value = true;
  }

  /** The step before the first turn is the guess. */
  stepBack(): void {
    const turn = this.progress.step.value;
    if (turn === 0) this.makeGuess(undefined);
    else this.progress.goTo(turn - 1);
  }

  get status(): string {
    const [guess, turn, { last }] = [this.guess.value, this.progress.seen.value, this];
    const ending = last && `The last bean is ${last}${this.verdictOn(last)}`;
    if (turn > 0) {
      const { draw, putBack, can } = this.turnNumber(turn);
      const drawn = `drew ${nameOfDraw(draw)}, so a ${putBack} bean went back`;
      return `Turn ${grouped(turn)}: ${drawn}. ${ending ?? `That leaves ${inWords(can)}.`}`;
    }
    if (guess) return `You guess ${guess}. ${ending ?? "Now draw."}`;
    if (this.drewTooSoon.value) return "Guess first: will the last bean be black or white?";
    const next = this.isExample ? "Now draw." : "Which color will be left last?";
    return `The can holds ${inWords(this.start)}. ${ending ?? next}`;
  }

  /** Why the score leaves out the guess now showing, if it does. */
  get unscored(): string | undefined {
    const [guess, first] = [this.guess.value, this.scorebook.find(this.round)];
    if (this.isExample) return "This is an example, so it does not count.";
    if (first?.isCleared) return "This game was cleared from the tally.";
    if (!guess || first?.guess === guess) return undefined;
    if (first?.guess && first.last) return "Only your first guess at this game counts.";
    return "This game does not count: the guess came with a link, or after the end was seen.";
  }

  private verdictOn(last: Color): string {
    const guess = this.guess.value;
    const first = this.scorebook.find(this.round)?.guess ?? guess;
    if (!guess) return ".";
    if (guess !== first) return ` again. Your first guess was ${first}.`;
    return guess === last ? ": you won!" : ": you lost.";
  }

  /** An example needs no guess. */
  get hasBegun(): boolean {
    return this.isExample || this.guess.value !== undefined;
  }

  private get round(): Round {
    return { start: this.start, seed: this.setup.seed };
  }
}

/** A game whose first turn leads from `before` to `after`, so that an example can be played. */
export function gameThatShows(before: Can, after: Can, rule: BeanRule): BeanSetup {
  for (let seed = 0; ; seed++) {
    const { can } = turnUnder(before, drawBeans(before, seededRandom(seed)), rule);
    if (can.white === after.white) return { ...before, seed };
  }
}
