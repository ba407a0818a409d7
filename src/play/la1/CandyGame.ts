import { allEqual, dealCandy, type Piles, passCandy } from "../../rules/candy.ts";
import type { Random } from "../../rules/random.ts";
import { inRange, parseInteger, type Range } from "../../text/numbers.ts";
import { FIELD_WIDTH, formatRow } from "../../text/row.ts";
import type { Terminal } from "../terminal.ts";

/** The actions of the Candy Game: the lab's six methods, in the handout's order. */
export class CandyGame {
  constructor(
    private readonly terminal: Terminal,
    private readonly random: Random,
  ) {}

  /** 1. Gets an integer from the user, from `low` to `high` inclusive. */
  getInteger(low: number, high: number): Promise<number> {
    this.terminal.print(`Enter an integer in [${low}, ${high}] inclusive:`);
    return this.readUntilValid({ low, high }, `Must be in [${low}, ${high}] inclusive! Re-enter:`);
  }

  /** 2. Gets an even integer from the user, from `low` to `high` inclusive. */
  getEvenInteger(low: number, high: number): Promise<number> {
    this.terminal.print(`Enter an even integer in [${low}, ${high}] inclusive:`);
    return this.readUntilValid(
      { low, high, even: true },
      `Must be EVEN and in [${low}, ${high}] inclusive! Re-enter:`,
    );
  }

  /** 3. Deals each student a random, even pile of `low` to `high` pieces inclusive. */
  distributeCandy(students: number, low: number, high: number): Piles {
    return dealCandy(students, low, high, this.random);
  }

  /** 4. Prints the piles on one line, in a field width of 4 unless they need more. */
  printPiles(piles: Piles, width: number = FIELD_WIDTH): void {
    this.terminal.print(formatRow(piles, width));
  }

  /** 5. Makes one move: all pass half to the right, and each odd pile gets one more piece. */
  passCandy(piles: Piles): Piles {
    return passCandy(piles);
  }

  /** 6. Tests for the end of the game: true if all piles are the same. */
  isGameOver(piles: Piles): boolean {
    return allEqual(piles);
  }

  /** Reads answers until one is in `range`, and says what is valid after each that is not. */
  private async readUntilValid(range: Range, reminder: string): Promise<number> {
    while (true) {
      const answer = parseInteger(await this.terminal.readLine());
      if (inRange(answer, range)) return answer;
      this.terminal.print(reminder);
    }
  }
}
