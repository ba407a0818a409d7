// This folder declares the commands. Each one's code is imported only when it runs.
import { Command } from "commander";
import { version } from "../../../package.json";
import { printable } from "../../text/error.ts";
import { examples } from "../options.ts";
import { EXIT } from "../process.ts";
import { declareCheck } from "./check.ts";
import { declareConjecture } from "./conjecture.ts";
import { declarePlay } from "./play.ts";
import { declareSimulate } from "./simulate.ts";
import { declareSolve } from "./solve.ts";
import { declareWeb } from "./web.ts";

export function createProgram(): Command {
  const program = new Command("candycan")
    .description("The Candy Game and the Bean Can game. With no command, choose one and play.")
    .version(version)
    .configureOutput({ outputError: (message, write) => write(printable(message)) })
    .showHelpAfterError("Add --help to see what is accepted.")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.done : EXIT.badInput))
    .addHelpText(
      "after",
      examples(
        "play candy",
        "solve candy 8 20 16 --explain",
        'conjecture beans "total - black"',
        "simulate candy --students 30",
        "check candy Lab1.zip",
        "web",
      ),
    );
  declarePlay(program.command("play"));
  declareSolve(program.command("solve"));
  declareConjecture(program.command("conjecture"));
  declareSimulate(program.command("simulate"));
  declareCheck(program.command("check"));
  declareWeb(program.command("web"));
  return program;
}
