import type { Piles } from "../rules/candy.ts";
import type { Random } from "../rules/random.ts";
import { wasm } from "./compiled.js";

export const GAMES_IN_A_BATCH = 16;

/** The kernel keeps (pile - low) / 2 in a byte. */
export const WIDEST_SPREAD = 510;

interface Kernel {
  readonly memory: WebAssembly.Memory;
  prepare(state: number, choices: number): void;
  deal(state: number, deals: number, vectors: number): number;
  play(deal: number, students: number, piles: number, moves: number): void;
  count(piles: number, moves: number, byFinal: number, byMoves: number): number;
}

// Addresses in the kernel's memory. After the deal come the piles in play, then the counts.
const STATE = 0;
const MOVES = 128;
const DEAL = 192;

const SEED_BYTES = 64;
const FINALS = WIDEST_SPREAD / 2 + 1;

/** Values, each with how many games had it. */
type Counts = [value: number, games: number][];

/** Sixteen games of one class size in the kernel's memory, to be dealt and played again and again. */
export class Batch {
  /** The moves that each game took. */
  readonly moves: Int32Array;
  private readonly kernel: Kernel;
  private readonly bytes: Uint8Array;
  private readonly pilesAt: number;
  private readonly byFinal: Uint32Array;
  private readonly byMoves: Uint32Array;
  /** The pile that a byte of 0 stands for, in each game. */
  private readonly lows = new Int32Array(GAMES_IN_A_BATCH);

  constructor(private readonly students: number) {
    const compiled = new WebAssembly.Module(wasm);
    this.kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
    this.pilesAt = DEAL + students * GAMES_IN_A_BATCH;
    const { memory } = this.kernel;
    const countsAt = this.pilesAt + students * GAMES_IN_A_BATCH;
    // The smallest pile rises at least once in every round of the circle.
    const lengths = students * FINALS;
    memory.grow(Math.ceil((countsAt + 4 * (FINALS + lengths)) / 2 ** 16));
    this.byFinal = new Uint32Array(memory.buffer, countsAt, FINALS);
    this.byMoves = new Uint32Array(memory.buffer, countsAt + 4 * FINALS, lengths);
    this.bytes = new Uint8Array(memory.buffer);
    this.moves = new Int32Array(memory.buffer, MOVES, GAMES_IN_A_BATCH);
  }

  /** Gives a function that deals 16 random games and tells the candy dealt in all. */
  dealer(low: number, high: number, random: Random): () => number {
    for (let at = STATE; at < STATE + SEED_BYTES; at++) this.bytes[at] = random(0, 255);
    this.lows.fill(low);
    const { kernel, students } = this;
    kernel.prepare(STATE, (high - low) / 2 + 1);
    return () => low * students * GAMES_IN_A_BATCH + 2 * kernel.deal(STATE, DEAL, students);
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

  /** Counts the 16 games that were dealt and played, and tells the most moves that one took. */
  count(): number {
    return this.kernel.count(this.pilesAt, MOVES, this.byFinal.byteOffset, this.byMoves.byteOffset);
  }

  /** What has been counted since the last call. No game took more than `longest` moves. */
  takeCounts(longest: number): { moves: Counts; finals: Counts } {
    const low = this.lows[0] as number;
    return {
      moves: take(this.byMoves.subarray(0, longest + 1), (moves) => moves),
      finals: take(this.byFinal, (byte) => low + 2 * byte),
    };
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

function take(table: Uint32Array, valueAt: (place: number) => number): Counts {
  const counts: Counts = [];
  for (let place = 0; place < table.length; place++) {
    if (table[place]) counts.push([valueAt(place), table[place] as number]);
  }
  table.fill(0);
  return counts;
}
