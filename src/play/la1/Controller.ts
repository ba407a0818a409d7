import type { Piles } from "../../rules/candy.ts";
import type { Random } from "../../rules/random.ts";
import { fieldWidth } from "../../text/row.ts";
import type { Terminal } from "../terminal.ts";
import { CandyGame } from "./CandyGame.ts";

const FEWEST_STUDENTS = 15;
const MOST_STUDENTS = 30;
const LEAST_LOWER = 4;
const MOST_LOWER = 10;
const WIDEST_SPREAD = 50;
const NO = 0;
const YES = 1;

interface Limits {
  readonly low: number;
  readonly high: number;
}

/** Answers given ahead of the game. Each one replaces its question. */
export interface CandySetup {
  readonly students?: number;
  readonly limits?: Limits;
  readonly deal?: Piles;
  /** Awaited before each move, so that whoever started a very long game can stop it. */
  readonly beforeMove?: (piles: Piles) => Promise<void>;
}

/** Runs the Candy Game: it says what is being asked, and a `CandyGame` does the rest. */
export class Controller {
  private readonly game: CandyGame;

  constructor(
    private readonly terminal: Terminal,
    random: Random,
  ) {
    this.game = new CandyGame(terminal, random);
  }

  /** Plays one game, and returns the deal that it began with. */
  async main(setup: CandySetup = {}): Promise<Piles> {
    const deal = setup.deal ?? (await this.askAndDeal(setup));
    const width = fieldWidth(deal);
    this.terminal.print("The original deal is:");
    this.terminal.print();
    this.game.printPiles(deal, width);

    this.terminal.print("We are ready to play the game.");
    const printEveryMove = await this.askToPrintEveryMove();

    let piles = deal;
    while (!this.game.isGameOver(piles)) {
      await setup.beforeMove?.(piles);
      piles = this.game.passCandy(piles);
      // The final row is printed below, whatever the choice.
      if (printEveryMove && !this.game.isGameOver(piles)) this.game.printPiles(piles, width);
    }
    this.game.printPiles(piles, width);
    return deal;
  }

  private async askAndDeal(setup: CandySetup): Promise<Piles> {
    const students = setup.students ?? (await this.askForStudents());
    const { low, high } = setup.limits ?? (await this.askForLimits());
    return this.game.distributeCandy(students, low, high);
  }

  private async askForStudents(): Promise<number> {
    this.terminal.print("Getting the number of students.");
    const students = await this.game.getInteger(FEWEST_STUDENTS, MOST_STUDENTS);
    this.terminal.print();
    return students;
  }

  private async askForLimits(): Promise<Limits> {
    this.terminal.print(
      `Getting the lower number of starting candy pieces from ${LEAST_LOWER} to ${MOST_LOWER}.`,
    );
    const low = await this.game.getEvenInteger(LEAST_LOWER, MOST_LOWER);

    const most = low + WIDEST_SPREAD;
    this.terminal.print("Getting the upper number of starting candy pieces.");
    this.terminal.print(
      `Must be even and greater than ${low} (the lower number) ` +
        `but less than or equal to ${most} (the lower number plus ${WIDEST_SPREAD}).`,
    );
    const high = await this.game.getEvenInteger(low + 2, most);
    return { low, high };
  }

  private async askToPrintEveryMove(): Promise<boolean> {
    this.terminal.print(
      `Do you want to print the status after each move? (${YES} for yes, ${NO} for no)`,
    );
    const answer = await this.game.getInteger(NO, YES);
    this.terminal.print();
    return answer === YES;
  }
}
