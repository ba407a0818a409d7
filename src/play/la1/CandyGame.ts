import type { Random } from "../../rules/random.ts";
import type { Terminal } from "../terminal.ts";

/**
 * The actions of the Candy Game: the lab's six methods, in the handout's order.
 *
 * An array of piles stands for the circle of students. Each student's right-hand neighbor is the
 * next element, and the last student's is the first.
 */
export class CandyGame {
  /**
   * @param terminal where the game prints and reads
   * @param random picks a whole number between two limits, both included
   * @param fieldWidth the number of columns that each pile is printed in
   */
  constructor(
    private readonly terminal: Terminal,
    private readonly random: Random,
    private readonly fieldWidth: number,
  ) {}

  /** 1. Gets an integer from the user, from `low` to `high` inclusive. */
  getInteger(low: number, high: number): Promise<number> {
    this.terminal.print(`Enter an integer in [${low}, ${high}] inclusive:`);
    return this.readUntilValid(
      (answer) => low <= answer && answer <= high,
      `Must be in [${low}, ${high}] inclusive! Re-enter:`,
    );
  }

  /** 2. Gets an even integer from the user, from `low` to `high` inclusive. Both are even. */
  getEvenInteger(low: number, high: number): Promise<number> {
    this.terminal.print(`Enter an even integer in [${low}, ${high}] inclusive:`);
    return this.readUntilValid(
      (answer) => low <= answer && answer <= high && answer % 2 === 0,
      `Must be EVEN and in [${low}, ${high}] inclusive! Re-enter:`,
    );
  }

  /** 3. Deals each student a random, even pile of `low` to `high` pieces inclusive. */
  distributeCandy(students: number, low: number, high: number): number[] {
    const piles = new Array<number>(students);
    for (let i = 0; i < students; i++) {
      // Doubling a random half makes every even number in the range equally likely.
      piles[i] = 2 * this.random(low / 2, high / 2);
    }
    return piles;
  }

  /** 4. Prints the piles on one line, each right-aligned in its field. */
  printPiles(piles: readonly number[]): void {
    let row = "";
    for (const pile of piles) {
      row += String(pile).padStart(this.fieldWidth);
    }
    this.terminal.print(row);
  }

  /**
   * 5. Makes one move: each student passes half to the right, and then the teacher adds a piece to
   * each odd pile. The piles are even before and after.
   */
  passCandy(piles: readonly number[]): number[] {
    // All pass at the same moment. A second array keeps candy from being passed on twice.
    const next = new Array<number>(piles.length);
    for (const [i, pile] of piles.entries()) {
      // The remainder wraps around, so the last student passes to the first.
      const right = (i + 1) % piles.length;
      const kept = (piles[right] as number) / 2;
      next[right] = kept + pile / 2;
    }

    for (const [i, pile] of next.entries()) {
      if (pile % 2 === 1) next[i] = pile + 1;
    }
    return next;
  }

  /** 6. Tests for the end of the game: true if all piles are the same. */
  isGameOver(piles: readonly number[]): boolean {
    for (const pile of piles) {
      if (pile !== piles[0]) return false;
    }
    return true;
  }

  /** Reads answers until one is a valid integer, and prints the reminder after each that is not. */
  private async readUntilValid(
    isValid: (answer: number) => boolean,
    reminder: string,
  ): Promise<number> {
    while (true) {
      const text = (await this.terminal.readLine()).trim();
      const isInteger = /^[+-]?\d+$/.test(text);
      if (isInteger && isValid(Number(text))) return Number(text);
      this.terminal.print(reminder);
    }
  }
}
