import { CANDY_SETTINGS, type CandySettings, type Limits } from "../../labs/candy-settings.ts";
import type { Random } from "../../rules/random.ts";
import type { Terminal } from "../terminal.ts";
import { CandyGame } from "./CandyGame.ts";

/** The answers to "Do you want to print the status after each move?" */
const NO = 0;
const YES = 1;

/** Runs the Candy Game: it says what is being asked, and a `CandyGame` does the rest. */
export class Controller {
  /** Reads every number, and plays the game. */
  readonly game: CandyGame;

  /**
   * @param terminal where the game prints and reads
   * @param random picks a whole number between two limits, both included
   * @param lab the ranges of the questions, and the field width
   */
  constructor(
    private readonly terminal: Terminal,
    random: Random,
    private readonly lab: CandySettings = CANDY_SETTINGS,
  ) {
    this.game = new CandyGame(terminal, random, lab.width);
  }

  /** Plays one game, from the first question to the final row. */
  async main(): Promise<void> {
    const students = await this.askForStudents();
    const { low, high } = await this.askForLimits();
    let piles = this.game.distributeCandy(students, low, high);
    this.showDeal(piles);
    const printEveryMove = await this.askToPrintEveryMove();

    while (!this.game.isGameOver(piles)) {
      // Invariant: every pile is even, and from low to high.
      piles = this.game.passCandy(piles);
      if (printEveryMove && !this.game.isGameOver(piles)) this.game.printPiles(piles);
    }

    // The final row is printed exactly once, whatever the choice.
    this.game.printPiles(piles);
  }

  /** Asks how many students sit in the circle. */
  async askForStudents(): Promise<number> {
    this.terminal.print("Getting the number of students.");
    const students = await this.game.getInteger(this.lab.students.low, this.lab.students.high);
    this.terminal.print();
    return students;
  }

  /** Asks for the smallest and the largest pile to deal. */
  async askForLimits(): Promise<Limits> {
    const { lower, spread } = this.lab;
    this.terminal.print(
      `Getting the lower number of starting candy pieces from ${lower.low} to ${lower.high}.`,
    );
    const low = await this.game.getEvenInteger(lower.low, lower.high);

    this.terminal.print("Getting the upper number of starting candy pieces.");
    this.terminal.print(
      `Must be even and greater than ${low} (the lower number) ` +
        `but less than or equal to ${low + spread} (the lower number plus ${spread}).`,
    );
    const high = await this.game.getEvenInteger(low + 2, low + spread);
    return { low, high };
  }

  /** Prints the piles that the game starts with. */
  showDeal(deal: readonly number[]): void {
    this.terminal.print("The original deal is:");
    this.terminal.print();
    this.game.printPiles(deal);
    this.terminal.print("We are ready to play the game.");
  }

  /** Asks whether to print the piles after every move, or only at the end. */
  async askToPrintEveryMove(): Promise<boolean> {
    this.terminal.print(
      `Do you want to print the status after each move? (${YES} for yes, ${NO} for no)`,
    );
    const answer = await this.game.getInteger(NO, YES);
    this.terminal.print();
    return answer === YES;
  }
}
