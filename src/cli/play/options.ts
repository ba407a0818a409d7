import { type Command, Option } from "commander";
import { readDeal } from "../../text/deal.ts";
import { BEANS, DEALT_PILE } from "../../text/limits.ts";
import { examples, integerOption, option } from "../options.ts";

const CANDY = [
  "play candy --students 12 --low 2 --high 20",
  'play candy --deal "8 20 16" --explain',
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
      new Option("--deal <PILES>", "the starting piles in quotes, instead of a random deal")
        .argParser((text) => readDeal(text, DEALT_PILE, "--deal"))
        .conflicts(["students", "low", "high"]),
    )
    .addOption(option.seed())
    .addOption(option.explain())
    .addOption(option.maxMoves())
    .addHelpText("after", examples(...CANDY))
    .action(async (options) => (await import("./run.ts")).playCandy(options));
  play
    .command("beans")
    .description("play the Bean Can game; a colour not given is random")
    .addOption(option.black())
    .addOption(option.white())
    .addOption(
      integerOption("--max", { ...BEANS, low: 1 }, "most beans of a random colour (default: 10)"),
    )
    .addOption(option.seed())
    .addOption(option.explain())
    .addHelpText("after", examples(...BEAN))
    .action(async (options) => (await import("./run.ts")).playBeans(options));
}
