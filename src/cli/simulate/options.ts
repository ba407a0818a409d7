import type { Command, Option } from "commander";
import { CANDY_LAB, typicalDeal } from "../../labs/candy.ts";
import { addRuleOptions } from "../lab/options.ts";
import { examples, option, required } from "../options.ts";

const CANDY = ["simulate candy --students 30 --low 10 --high 60", "simulate candy --seed 7 --csv"];
const BEAN = ["simulate beans --black 2 --white 100"];

export function declareSimulate(simulate: Command): void {
  const { students, low, high } = typicalDeal(CANDY_LAB);
  simulate
    .description("play many games and show their statistics")
    .addHelpText("after", examples(...CANDY, ...BEAN));
  simulate
    .command("candy")
    .description("show how long random deals take, and where they end")
    .addOption(usually(option.students(), students))
    .addOption(usually(option.low(), low))
    .addOption(usually(option.high(), high))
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
  addRuleOptions(simulate);
}

/** Not commander's default, since a lab may bring its own. */
function usually(declared: Option, value: number): Option {
  declared.description += `; usually ${value}`;
  return declared;
}
