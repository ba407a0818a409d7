import type { CandySettings } from "../../labs/candy-settings.ts";
import { allEqual, dealCandy, type Piles } from "../../rules/candy.ts";
import { makeMove } from "../../rules/candy-rules.ts";
import type { Random } from "../../rules/random.ts";
import type { Terminal } from "../terminal.ts";

/** The actions of the Candy Game: the lab's six methods, in the handout's order. */
export class CandyGame {
  constructor(
    private readonly terminal: Terminal,
    private readonly random: Random,
    private readonly lab: CandySettings,
  ) {}

  /** 1. Gets an integer from the user, from `low` to `high` inclusive. */
  getInteger(low: number, high: number): Promise<number> {
    this.terminal.print(`Enter an integer in [${low}, ${high}] inclusive:`);
    return this.readUntilValid(
      (answer) => low <= answer && answer <= high,
      `Must be in [${low}, ${high}] inclusive! Re-enter:`,
    );
  }

  /** 2. Gets an even integer from the user, from `low` to `high` inclusive. */
  getEvenInteger(low: number, high: number): Promise<number> {
    this.terminal.print(`Enter an even integer in [${low}, ${high}] inclusive:`);
    return this.readUntilValid(
      (answer) => low <= answer && answer <= high && answer % 2 === 0,
      `Must be EVEN and in [${low}, ${high}] inclusive! Re-enter:`,
    );
  }

  /** 3. Deals each student a random, even pile of `low` to `high` pieces inclusive. */
  distributeCandy(students: number, low: number, high: number): Piles {
    return dealCandy(students, low, high, this.random);
  }

  /** 4. Prints the piles on one line, each in the lab's field width. */
  printPiles(piles: Piles): void {
    this.terminal.print(piles.map((pile) => String(pile).padStart(this.lab.width)).join(""));
  }

  /** 5. Makes one move by the lab's rule: all pass half, and odd piles are made even. */
  passCandy(piles: Piles): Piles {
    return makeMove(piles, this.lab.rule);
  }

  /** 6. Tests for the end of the game: true if all piles are the same. */
  isGameOver(piles: Piles): boolean {
    return allEqual(piles);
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
