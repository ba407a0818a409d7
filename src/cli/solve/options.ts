import type { Command } from "commander";
import { SOLVED_BEANS } from "../../text/limits.ts";
import { addRuleOptions } from "../lab/options.ts";
import { examples, option, required } from "../options.ts";

const CANDY = ["solve candy 8 20 16 --trace --explain", "solve candy --file deals.csv --json"];
const BEAN = ["solve beans --black 1 --white 3 --explain"];

export function declareSolve(solve: Command): void {
  solve
    .description("give a game's result without the dialogue")
    .addHelpText("after", examples(...CANDY, ...BEAN));
  solve
    .command("candy")
    .description("give the moves, the final pile and the candy added for a deal")
    .argument("[PILES...]", "an even number for each student (any, with --odd add-first)")
    .option("--file <PATH>", "read a deal from each line of a file; - is standard input")
    .option("--icpc", "read and write the contest format (POJ 1666)")
    .option("--trace", "print every row")
    .addOption(option.explain())
    .addOption(option.maxMoves())
    .addOption(option.json())
    .addOption(option.csv())
    .addHelpText("after", examples(...CANDY))
    .action(async (piles, options) => (await import("./run.ts")).solveCandyCommand(piles, options));
  solve
    .command("beans")
    .description("give the last bean of a can")
    .addOption(required(option.black(SOLVED_BEANS)))
    .addOption(required(option.white(SOLVED_BEANS)))
    .addOption(option.explain())
    .addOption(option.json())
    .addHelpText("after", examples(...BEAN))
    .action(async (options) => (await import("./run.ts")).solveBeansCommand(options));
  addRuleOptions(solve);
}
