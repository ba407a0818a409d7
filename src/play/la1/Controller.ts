import type { CandySettings, Limits } from "../../labs/candy-settings.ts";
import type { Piles } from "../../rules/candy.ts";
import type { Random } from "../../rules/random.ts";
import type { Terminal } from "../terminal.ts";
import { CandyGame } from "./CandyGame.ts";

const NO = 0;
const YES = 1;

/** Runs the Candy Game: it says what is being asked, and a `CandyGame` does the rest. */
export class Controller {
  readonly game: CandyGame;

  constructor(
    private readonly terminal: Terminal,
    random: Random,
    private readonly lab: CandySettings,
  ) {
    this.game = new CandyGame(terminal, random, lab);
  }

  /** Plays one game. */
  async main(): Promise<void> {
    const students = await this.askForStudents();
    const { low, high } = await this.askForLimits();
    let piles = this.game.distributeCandy(students, low, high);
    this.showDeal(piles);
    const printEveryMove = await this.askToPrintEveryMove();

    while (!this.game.isGameOver(piles)) {
      piles = this.game.passCandy(piles);
      // The final row is printed below, whatever the choice.
      if (printEveryMove && !this.game.isGameOver(piles)) this.game.printPiles(piles);
    }
    this.game.printPiles(piles);
  }

  async askForStudents(): Promise<number> {
    this.terminal.print("Getting the number of students.");
    const students = await this.game.getInteger(this.lab.students.low, this.lab.students.high);
    this.terminal.print();
    return students;
  }

  /** The smallest and the largest pile to deal. */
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

  showDeal(deal: Piles): void {
    this.terminal.print("The original deal is:");
    this.terminal.print();
    this.game.printPiles(deal);
    this.terminal.print("We are ready to play the game.");
  }

  async askToPrintEveryMove(): Promise<boolean> {
    this.terminal.print(
      `Do you want to print the status after each move? (${YES} for yes, ${NO} for no)`,
    );
    const answer = await this.game.getInteger(NO, YES);
    this.terminal.print();
    return answer === YES;
  }
}
