import { type Command, Option } from "commander";
import { quote, UserError } from "../../text/error.ts";
import { RUN } from "../../text/run-limits.ts";
import { labOption } from "../lab/options.ts";
import { examples, integerOption, option } from "../options.ts";

const SHOWN = {
  candy: ["check candy Lab1.zip", "check candy download.zip --class --out grades"],
  beans: ["check beans lab08/lab08game.rb", 'check beans . --run "perl game.pl"'],
};

export function declareCheck(check: Command): void {
  check
    .description("check a student's program, or a whole class's, by playing it")
    .addHelpText("after", examples(...SHOWN.candy, ...SHOWN.beans));
  for (const game of ["candy", "beans"] as const) {
    check
      .command(game)
      .description(`check a program for the ${game === "candy" ? "Candy Game" : "Bean Can game"}`)
      .argument("<PATH>", "a source file, a folder or a zip")
      .option("--run <COMMAND>", "start the program with this command, in a copy of PATH")
      .option(
        "--thorough",
        "play ten times the usual games (400 where they can share a process, else 30 to 75)",
      )
      .addOption(
        new Option("--timeout <S>", "seconds allowed for one run")
          .argParser(readSeconds)
          .default(RUN.seconds),
      )
      .addOption(labOption())
      .option("--rubric <FILE>", 'change the points, with JSON like {"runs": 20}')
      .addOption(option.json())
      .option("--class", "PATH is a folder or a download with every student's work")
      .addOption(
        integerOption(
          "--jobs",
          { low: 1, high: 256 },
          "submissions to check at once (default: one for each core)",
        ),
      )
      .option("--out <FOLDER>", "keep the grades there, for desk and export; run again to go on")
      .addOption(
        new Option("--gradescope <FILE>", "write Gradescope's results.json").conflicts("class"),
      )
      .addHelpText("after", examples(...SHOWN[game]))
      .action(async (path, options) => (await import("./run.ts")).runCheck(game, path, options));
  }
}

function readSeconds(text: string): number {
  const seconds = /^\d*\.?\d+$/.test(text.trim()) ? Number(text) : 0;
  if (seconds >= 0.1 && seconds <= 3600) return seconds;
  throw new UserError(
    `--timeout is ${quote(text)}, but must be a number of seconds from 0.1 to 3,600.`,
  );
}
