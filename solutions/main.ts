// `npm run solution`. It is no command of candycan's, because students install that.
import { join } from "node:path";
import { Argument, Command } from "commander";
import { noteUnmet } from "../src/cli/kit/unmet.ts";
import { labFor } from "../src/cli/lab/load.ts";
import { labOption } from "../src/cli/lab/options.ts";
import { print } from "../src/cli/output.ts";
import { EXIT, runCommand } from "../src/cli/process.ts";
import { replaceFiles } from "../src/kit/folder.ts";
import type { Game } from "../src/labs/lab.ts";
import { printable } from "../src/text/error.ts";
import { beanSolution } from "./beans/solution.ts";
import { candySolution } from "./candy/solution.ts";

async function writeSolution(game: Game, options: { lab?: string; out: string }): Promise<void> {
  const lab = await labFor(game, options);
  const files = lab.game === "candy" ? await candySolution(lab) : beanSolution(lab);
  replaceFiles(options.out, files);
  print(printable(`Wrote the solution of "${lab.title}". Keep it from your students.`));
  for (const name of Object.keys(files)) print(printable(`  ${join(options.out, name)}`));
  noteUnmet("The solution", files, lab);
}

void runCommand(() =>
  new Command("npm run solution --")
    .description("write a lab's model solution, with its pseudocode")
    .addArgument(
      new Argument("<GAME>", "Java for candy, or Ruby for beans").choices(["candy", "beans"]),
    )
    .addOption(labOption())
    .requiredOption("--out <FOLDER>", "where to write it")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.done : EXIT.badInput))
    .action(writeSolution)
    .parseAsync(),
);
