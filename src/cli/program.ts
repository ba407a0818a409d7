// Each command has a folder: options.ts declares it, and run.ts is loaded only when it runs.
import { Command } from "commander";
import { version } from "../../package.json";
import { printable } from "../text/error.ts";
import { declareCheck } from "./check/options.ts";
import { declareConjecture } from "./conjecture/options.ts";
import { declareDesk } from "./desk/options.ts";
import { declareExport } from "./export/options.ts";
import { declareKit } from "./kit/options.ts";
import { declareLab } from "./lab/options.ts";
import { declareMerge } from "./merge/options.ts";
import { examples, SEE_HELP } from "./options.ts";
import { declarePlay } from "./play/options.ts";
import { EXIT } from "./process.ts";
import { declareSimulate } from "./simulate/options.ts";
import { declareSolve } from "./solve/options.ts";
import { declareWeb } from "./web/options.ts";

export function createProgram(): Command {
  const program = new Command("candycan")
    .description("The Candy Game and the Bean Can game. With no command, choose one and play.")
    .version(version)
    .configureOutput({ outputError: (message, write) => write(inOurStyle(message)) })
    .showHelpAfterError(SEE_HELP)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.done : EXIT.badInput))
    .addHelpText(
      "after",
      examples(
        "play candy",
        "solve candy 8 20 16 --explain",
        'conjecture beans "total - black"',
        "simulate candy --students 30",
        "check candy Lab1.zip",
        "kit candy --out kit",
        "desk grades",
        "web",
      ),
    );
  declarePlay(program.command("play"));
  declareSolve(program.command("solve"));
  declareConjecture(program.command("conjecture"));
  declareSimulate(program.command("simulate"));
  declareCheck(program.command("check"));
  declareDesk(program.command("desk"));
  declareMerge(program.command("merge"));
  declareExport(program.command("export"));
  declareWeb(program.command("web"));
  declareLab(program.command("lab"));
  declareKit(program.command("kit"));
  for (const verb of program.commands) {
    if (verb.commands.length > 0) verb.showHelpAfterError("Name the game first: candy or beans.");
  }
  return program;
}

/** Commander's errors, made to read like ours: a sentence, with values in double quotes. */
function inOurStyle(message: string): string {
  const sentence = message
    .trim()
    .replace(/^error: ./, (start) => `error: ${start.slice(-1).toUpperCase()}`)
    .replace(/(?<= )'(.*?)'(?=[\s.]|$)/g, '"$1"')
    .replace(/\n\((Did you mean .*)\)$/, ". $1")
    .replace(/Too many arguments.*/, "$& Put a value with spaces in quotes.")
    .replace(/[^.?]$/, "$&.");
  return `${printable(sentence)}\n`;
}
