import type { Piles } from "../rules/candy.ts";
import type { Random } from "../rules/random.ts";
import { wasm } from "./compiled.js";

export const GAMES_IN_A_BATCH = 16;

/** The kernel keeps (pile - low) / 2 in a byte. */
export const WIDEST_SPREAD = 510;

interface Kernel {
  readonly memory: WebAssembly.Memory;
  deal(state: number, deals: number, vectors: number, choices: number): number;
  play(deal: number, students: number, piles: number, moves: number): void;
}

// Addresses in the kernel's memory. The piles in play come after the deal.
const STATE = 0;
const MOVES = 64;
const DEAL = 128;

/** Sixteen games of one class size in the kernel's memory, to be dealt and played again and again. */
export class Batch {
  /** The moves that each game took. */
  readonly moves: Int32Array;
  private readonly kernel: Kernel;
  private readonly bytes: Uint8Array;
  private readonly pilesAt: number;
  /** The pile that a byte of 0 stands for, in each game. */
  private readonly lows = new Int32Array(GAMES_IN_A_BATCH);

  constructor(private readonly students: number) {
    const compiled = new WebAssembly.Module(wasm);
    this.kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
    this.pilesAt = DEAL + students * GAMES_IN_A_BATCH;
    const { memory } = this.kernel;
    memory.grow(Math.ceil((2 * this.pilesAt) / 2 ** 16));
    this.bytes = new Uint8Array(memory.buffer);
    this.moves = new Int32Array(memory.buffer, MOVES, GAMES_IN_A_BATCH);
  }

  /** Gives a function that deals 16 random games and tells the candy dealt in all. */
  dealer(low: number, high: number, random: Random): () => number {
    for (let at = STATE; at < MOVES; at++) this.bytes[at] = random(0, 255);
    this.lows.fill(low);
    const { kernel, students } = this;
    const choices = (high - low) / 2 + 1;
    return () =>
      low * students * GAMES_IN_A_BATCH + 2 * kernel.deal(STATE, DEAL, students, choices);
  }

  /** Makes `deal` one of the 16 games. False if its spread is too wide. */
  load(game: number, deal: Piles): boolean {
    const low = deal.reduce((least, pile) => Math.min(least, pile));
    this.lows[game] = low;
    let allBits = 0;
    for (let student = 0; student < deal.length; student++) {
      const half = ((deal[student] as number) - low) >> 1;
      this.bytes[DEAL + student * GAMES_IN_A_BATCH + game] = half;
      allBits |= half;
    }
    return allBits <= WIDEST_SPREAD / 2;
  }

  play(): void {
    this.kernel.play(DEAL, this.students, this.pilesAt, MOVES);
  }

  final(game: number): number {
    return this.pileAt(this.pilesAt, game);
  }

  deal(game: number): Piles {
    return Array.from({ length: this.students }, (_, student) =>
      this.pileAt(DEAL + student * GAMES_IN_A_BATCH, game),
    );
  }

  private pileAt(vector: number, game: number): number {
    return (this.lows[game] as number) + 2 * (this.bytes[vector + game] as number);
  }
}
