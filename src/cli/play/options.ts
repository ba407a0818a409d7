import { type Command, Option } from "commander";
import { BEAN_LAB } from "../../labs/beans.ts";
import { BEANS } from "../../text/limits.ts";
import { addRuleOptions } from "../lab/options.ts";
import { examples, integerOption, option } from "../options.ts";

const CANDY = [
  "play candy --students 12 --low 2 --high 20",
  'play candy --deal "8 20 16" --explain',
  "play candy --pass left --odd eat",
];
const BEAN = ["play beans --max 30 --seed 7", "play beans --black 1 --white 3"];

export function declarePlay(play: Command): void {
  play
    .description("play a game as its lab handout prints it")
    .addHelpText("after", examples(...CANDY, ...BEAN));
  play
    .command("candy")
    .description("play the Candy Game; options replace questions, and --low and --high go together")
    .addOption(option.students())
    .addOption(option.low())
    .addOption(option.high())
    .addOption(
      new Option(
        "--deal <PILES>",
        "the starting piles in quotes, instead of a random deal",
      ).conflicts(["students", "low", "high"]),
    )
    .addOption(option.seed())
    .addOption(option.explain())
    .addOption(option.maxMoves())
    .addHelpText("after", examples(...CANDY))
    .action(async (options) => (await import("./run.ts")).playCandy(options));
  play
    .command("beans")
    .description("play the Bean Can game; a color not given is random")
    .addOption(option.black())
    .addOption(option.white())
    .addOption(
      integerOption(
        "--max",
        { ...BEANS, low: 1 },
        `most beans of a random color (usually ${BEAN_LAB.max})`,
      ),
    )
    .addOption(option.seed())
    .addOption(option.explain())
    .addHelpText("after", examples(...BEAN))
    .action(async (options) => (await import("./run.ts")).playBeans(options));
  addRuleOptions(play);
}
