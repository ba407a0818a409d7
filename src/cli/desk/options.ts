import type { Command } from "commander";
import { readGrader } from "../../text/words.ts";
import { examples, integerOption } from "../options.ts";

export function declareDesk(desk: Command): void {
  desk
    .description("finish grading a class, in the browser")
    .argument("<FOLDER>", "the --out of check --class")
    .option("--as <NAME>", "the grader's name (default: your login name)", readGrader)
    .addOption(
      integerOption("--port", { low: 0, high: 65535 }, "listen on this port (default: a free one)"),
    )
    .option("--no-open", "only print the address")
    .addHelpText(
      "after",
      examples("check candy download.zip --class --out grades", "desk grades --as Ann"),
    )
    .action(async (path, options) => (await import("./run.ts")).desk(path, options));
}
