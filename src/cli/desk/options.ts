import type { Command } from "commander";
import { examples, integerOption } from "../options.ts";

export function declareDesk(desk: Command): void {
  desk
    .description("finish grading a class, in the browser")
    .argument("<FOLDER>", "the --out of check --class")
    .addOption(
      integerOption("--port", { low: 0, high: 65535 }, "listen on this port (default: a free one)"),
    )
    .option("--no-open", "only print the address")
    .addHelpText("after", examples("check candy download.zip --class --out grades", "desk grades"))
    .action(async (path, options) => (await import("./run.ts")).desk(path, options));
}
