import type { Limits } from "../../labs/candy-settings.ts";
import { playCandyLab, playWithCan } from "../../play/general.ts";
import { Controller } from "../../play/la1/Controller.ts";
import { playBeanCan } from "../../play/lab08/lab08game.ts";
import { type Can, fillCan } from "../../rules/beans.ts";
import { pickSeed, seededRandom } from "../../rules/random.ts";
import { readDeal } from "../../text/deal.ts";
import { UserError } from "../../text/error.ts";
import { dealtPile, defaultMaxMoves, tooManyMoves } from "../../text/limits.ts";
import { cycleInWords } from "../../text/rules.ts";
import { type LabOptions, labFor } from "../lab/load.ts";
import { asFlags, checkCanNotEmpty, checkLimits } from "../options.ts";
import { note, print } from "../output.ts";
import { Progress } from "../progress.ts";
import { terminal } from "./terminal.ts";

interface PlayOptions extends LabOptions {
  readonly seed?: number;
  readonly explain?: boolean;
}

interface CandyOptions extends PlayOptions, Partial<Limits> {
  readonly students?: number;
  readonly deal?: string;
  readonly maxMoves?: number;
}

interface BeanOptions extends PlayOptions, Partial<Can> {
  readonly max?: number;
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
  const lab = await labFor("candy", options);
  const { students, seed = pickSeed() } = options;
  const limits = limitsOf(options);
  const random = seededRandom(seed);
  if (options.deal === undefined) tellHowToReplay("candy", options, seed);
  if (isHandoutGame(options)) return new Controller(terminal, random).main();

  const progress = new Progress("moves");
  const { deal, cycle } = await playCandyLab(terminal, random, lab, {
    students,
    limits,
    deal:
      options.deal === undefined
        ? undefined
        : readDeal(options.deal, dealtPile(lab.rule), "--deal"),
    onMove(moves, piles) {
      const maxMoves = options.maxMoves ?? defaultMaxMoves(piles.length);
      if (moves > maxMoves) throw tooManyMoves(maxMoves);
      return progress.show(moves);
    },
  });
  if (cycle) print((await import("../wrap.ts")).wrap(cycleInWords(cycle)));
  if (!options.explain) return;
  const { explainCandy } = await import("../../explain/candy.ts");
  const { printExplanation } = await import("../layout.ts");
  printExplanation(await new Progress("moves").follow(explainCandy(deal, lab.rule)));
}

export async function playBeans(options: BeanOptions): Promise<void> {
  const lab = await labFor("beans", options);
  const { max = lab.max, seed = pickSeed() } = options;
  checkCanNotEmpty(options);
  tellHowToReplay("beans", options, seed);
  const random = seededRandom(seed);
  if (isHandoutGame(options)) return playBeanCan(terminal, random);

  const can = fillCan(max, random, options);
  await playWithCan(terminal, random, can, lab.rule);
  if (!options.explain) return;
  const { explainBeans } = await import("../../explain/beans.ts");
  const { printExplanation } = await import("../layout.ts");
  printExplanation(explainBeans(can, lab.rule));
}

/** With no option but a seed, the lab program itself plays. */
function isHandoutGame(options: PlayOptions): boolean {
  return Object.keys(options).every((name) => name === "seed");
}

function limitsOf({ low, high }: CandyOptions): Limits | undefined {
  if (low === undefined && high === undefined) return undefined;
  if (low === undefined || high === undefined) {
    throw new UserError("--low and --high come together: give both, or neither to be asked.");
  }
  checkLimits(low, high);
  return { low, high };
}

/** When the game ends, however it ends. Whoever gave the seed knows already. */
function tellHowToReplay(game: string, options: CandyOptions & BeanOptions, seed: number): void {
  if (!process.stderr.isTTY || options.seed !== undefined) return;
  const { students, low, high, black, white, max, lab, pass, odd, putBack } = options;
  const flags = {
    students,
    low,
    high,
    black,
    white,
    max,
    lab,
    pass,
    odd,
    "put-back": putBack,
    seed,
  };
  const command = `candycan play ${game} ${asFlags(flags)}`;
  process.on("exit", () => note(`\nTo replay this game, give the same answers to:\n  ${command}`));
}
