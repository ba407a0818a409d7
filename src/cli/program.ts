import { Command, Option } from "commander";
import { version } from "../../package.json";
import { readDeal } from "../text/deal.ts";
import { printable } from "../text/error.ts";
import { BEANS, DEALT_PILE } from "../text/limits.ts";
import { examples, integerOption, option } from "./options.ts";
import { EXIT } from "./process.ts";

/** Declares every command. Each one's code is imported only when it runs, to keep starts quick. */
export function createProgram(): Command {
  const program = new Command("candycan")
    .description("The Candy Game and the Bean Can game. With no command, choose one and play.")
    .version(version)
    .configureOutput({ outputError: (message, write) => write(printable(message)) })
    .showHelpAfterError("(add --help to see what is accepted)")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.done : EXIT.badInput))
    .addHelpText("after", examples("play candy", "play beans --black 1 --white 3"));
  declarePlay(program);
  return program;
}

function declarePlay(program: Command): void {
  const candy = ["play candy --students 12 --low 2 --high 20", 'play candy --deal "8 20 16"'];
  const beans = ["play beans --max 30 --seed 7", "play beans --black 1 --white 3"];
  const play = program
    .command("play")
    .description("play a game as its lab handout prints it")
    .addHelpText("after", examples(...candy, ...beans));
  play
    .command("candy")
    .description("the Candy Game; an option replaces its question")
    .addOption(option.students())
    .addOption(option.low())
    .addOption(option.high())
    .addOption(
      new Option("--deal <PILES>", "the starting piles, instead of a random deal")
        .argParser((text) => readDeal(text, DEALT_PILE, "--deal"))
        .conflicts(["students", "low", "high"]),
    )
    .addOption(option.seed())
    .addOption(option.maxMoves())
    .addHelpText("after", examples(...candy))
    .action(async (options) => (await import("./play.ts")).playCandy(options));
  play
    .command("beans")
    .description("the Bean Can game; a colour not given is random")
    .addOption(option.black())
    .addOption(option.white())
    .addOption(
      integerOption("--max", { ...BEANS, low: 1 }, "most beans of a random colour (default: 10)"),
    )
    .addOption(option.seed())
    .addHelpText("after", examples(...beans))
    .action(async (options) => (await import("./play.ts")).playBeans(options));
}
