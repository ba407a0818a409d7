import type { Command } from "commander";
import { examples, option, required } from "../options.ts";

const CANDY = ["simulate candy --students 30 --low 10 --high 60", "simulate candy --seed 7 --csv"];
const BEAN = ["simulate beans --black 2 --white 100"];

export function declareSimulate(simulate: Command): void {
  simulate
    .description("play many games and show their statistics")
    .addHelpText("after", examples(...CANDY, ...BEAN));
  simulate
    .command("candy")
    .description("show how long random deals take, and where they end")
    .addOption(option.students().default(16))
    .addOption(option.low().default(6))
    .addOption(option.high().default(24))
    .addOption(option.games().default(1_000_000, "1,000,000"))
    .addOption(option.seed())
    .addOption(option.maxMoves())
    .addOption(option.json())
    .addOption(option.csv())
    .addHelpText("after", examples(...CANDY))
    .action(async (options) => (await import("./run.ts")).simulateCandy(options));
  simulate
    .command("beans")
    .description("show the last beans, and the first draws beside their exact odds")
    .addOption(required(option.black()))
    .addOption(required(option.white()))
    .addOption(option.games().default(100_000, "100,000"))
    .addOption(option.seed())
    .addOption(option.json())
    .addOption(option.csv())
    .addHelpText("after", examples(...BEAN))
    .action(async (options) => (await import("./run.ts")).simulateBeans(options));
}
