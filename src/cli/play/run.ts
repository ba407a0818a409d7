import { explainBeans } from "../../explain/beans.ts";
import { explainCandy } from "../../explain/candy.ts";
import { type CandySetup, Controller } from "../../play/la1/Controller.ts";
import { type BeanSetup, playBeanCan } from "../../play/lab08/lab08game.ts";
import type { Piles } from "../../rules/candy.ts";
import { pickSeed, seededRandom } from "../../rules/random.ts";
import { UserError } from "../../text/error.ts";
import { defaultMaxMoves, tooManyMoves } from "../../text/limits.ts";
import { printExplanation } from "../layout.ts";
import { checkCanNotEmpty, checkLimits } from "../options.ts";
import { note, print } from "../output.ts";
import { Progress } from "../progress.ts";
import { terminal } from "./terminal.ts";

interface PlayOptions {
  readonly seed?: number;
  readonly explain?: boolean;
}

interface CandyOptions extends PlayOptions {
  readonly students?: number;
  readonly low?: number;
  readonly high?: number;
  readonly deal?: Piles;
  readonly maxMoves?: number;
}

export async function chooseAndPlay(): Promise<void> {
  print("Which game would you like to play?");
  print("  1  The Candy Game");
  print("  2  The Bean Can game");
  print("Enter 1 or 2:");
  while (true) {
    const answer = (await terminal.readLine()).trim().toLowerCase();
    if (answer === "1" || answer === "candy") return playCandy({});
    if (answer === "2" || answer === "beans") return playBeans({});
    print("Must be 1 or 2! Re-enter:");
  }
}

export async function playCandy(options: CandyOptions): Promise<void> {
  const { students, low, high, seed = pickSeed() } = options;
  const progress = new Progress("moves");
  let moves = 0;
  const beforeMove = (piles: Piles): Promise<void> => {
    const maxMoves = options.maxMoves ?? defaultMaxMoves(piles.length);
    if (++moves > maxMoves) throw tooManyMoves(maxMoves);
    return progress.show(moves);
  };
  const setup = { students, limits: limitsOf(options), deal: options.deal, beforeMove };
  if (options.seed === undefined && !options.deal) {
    tellHowToReplay("candy", { students, low, high, seed });
  }
  const deal = await new Controller(terminal, seededRandom(seed)).main(setup);
  if (options.explain) printExplanation(await progress.follow(explainCandy(deal, moves)));
}

export async function playBeans(options: PlayOptions & BeanSetup): Promise<void> {
  const { black, white, max, seed = pickSeed() } = options;
  checkCanNotEmpty(options);
  if (options.seed === undefined) tellHowToReplay("beans", { black, white, max, seed });
  const can = await playBeanCan(terminal, seededRandom(seed), options);
  if (options.explain) printExplanation(explainBeans(can));
}

function limitsOf({ low, high }: CandyOptions): CandySetup["limits"] {
  if (low === undefined && high === undefined) return undefined;
  if (low === undefined || high === undefined) {
    throw new UserError("--low and --high come together: give both, or neither to be asked.");
  }
  checkLimits(low, high);
  return { low, high };
}

/** When the game ends, however it ends. */
function tellHowToReplay(game: string, options: Record<string, number | undefined>): void {
  if (!process.stderr.isTTY) return;
  const flags = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name} ${value}`],
  );
  const command = `candycan play ${game} ${flags.join(" ")}`;
  process.on("exit", () => note(`\nTo replay this game, give the same answers to:\n  ${command}`));
}
