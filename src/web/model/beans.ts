import { batch, signal } from "@preact/signals";
import { BEAN_LAB } from "../../labs/beans.ts";
import {
  beanTurns,
  type Can,
  type Color,
  countBeans,
  drawBeans,
  fillCan,
  inWords,
  lastBean,
  type Turn,
  takeTurn,
} from "../../rules/beans.ts";
import { seededRandom } from "../../rules/random.ts";
import { grouped } from "../../text/numbers.ts";
import { nameOfDraw } from "../../text/words.ts";
import type { BeanSetup, Link } from "./link.ts";

/** One can, and how far it has been played. The seed settles every draw at the start. */
export class BeanModel {
  readonly start: Can;
  readonly turns: number;
  readonly guess = signal<Color | undefined>(undefined);
  readonly turn = signal(0);
  /** Whether the last change was one step forward, the only kind that is animated. */
  readonly stepped = signal(false);
  /** For each turn, the whites drawn and the whites left. A game can have two million turns. */
  private readonly whitesDrawn: Uint8Array;
  private readonly whitesLeft: Int32Array;

  constructor(readonly setup: BeanSetup) {
    const random = seededRandom(setup.seed);
    this.start = fillCan(BEAN_LAB.max, random, setup);
    this.turns = countBeans(this.start) - 1;
    this.whitesDrawn = new Uint8Array(this.turns + 1);
    this.whitesLeft = new Int32Array(this.turns + 1).fill(this.start.white);
    for (const { draw, can } of beanTurns(this.start, random)) {
      const turn = countBeans(this.start) - countBeans(can);
      this.whitesDrawn[turn] = draw.white;
      this.whitesLeft[turn] = can.white;
    }
  }

  get link(): Link {
    return { game: "beans", setup: this.setup, guess: this.guess.value, turn: this.turn.value };
  }

  get can(): Can {
    return this.canAfter(this.turn.value);
  }

  get mayDraw(): boolean {
    return this.guess.value !== undefined && this.turn.value < this.turns;
  }

  /** The last bean, once the game is over. */
  get last(): Color | undefined {
    if (this.guess.value === undefined || this.mayDraw) return undefined;
    return lastBean(this.can);
  }

  canAfter(turn: number): Can {
    const white = this.whitesLeft[turn] as number;
    return { black: countBeans(this.start) - turn - white, white };
  }

  /** Turns count from 1. */
  turnNumber(turn: number): Turn {
    const white = this.whitesDrawn[turn] as number;
    return takeTurn(this.canAfter(turn - 1), { black: 2 - white, white });
  }

  draw(): void {
    if (this.mayDraw) this.goTo(this.turn.value + 1, true);
  }

  /** The step before the first turn is the guess. */
  stepBack(): void {
    if (this.turn.value === 0) this.guess.value = undefined;
    else this.goTo(this.turn.value - 1);
  }

  goTo(turn: number, stepped = false): void {
    batch(() => {
      this.turn.value = this.guess.value ? Math.min(turn, this.turns) : 0;
      this.stepped.value = stepped;
    });
  }

  get status(): string {
    const [guess, turn, last] = [this.guess.value, this.turn.value, this.last];
    if (!guess) return `The can holds ${inWords(this.start)}. Which colour will be left last?`;
    const verdict = last && `The last bean is ${last}: you ${guess === last ? "won!" : "lost."}`;
    if (turn === 0) return `You guess ${guess}. ${verdict ?? "Now draw."}`;
    const { draw, putBack, can } = this.turnNumber(turn);
    return (
      `Turn ${grouped(turn)}: drew ${nameOfDraw(draw)}, so a ${putBack} bean went back. ` +
      (verdict ?? `That leaves ${inWords(can)}.`)
    );
  }
}

/** A game whose first turn leads from `before` to `after`, so that an example can be played. */
export function gameThatShows(before: Can, after: Can): BeanSetup {
  for (let seed = 0; ; seed++) {
    const { can } = takeTurn(before, drawBeans(before, seededRandom(seed)));
    if (can.white === after.white) return { ...before, seed };
  }
}
