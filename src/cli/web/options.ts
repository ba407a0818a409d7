import type { Command } from "commander";
import { labOption } from "../lab/options.ts";
import { examples } from "../options.ts";

export function declareWeb(web: Command): void {
  web
    .description("open the classroom page, with both games, in the browser")
    .addOption(labOption())
    .option("--no-spoilers", "leave out the proofs, hints and answer keys, for students")
    .option("--out <FILE>", "save the page instead, as one file that works offline")
    .addHelpText(
      "after",
      examples("web", "web --out candycan.html", "web --lab lab.json --no-spoilers --out lab.html"),
    )
    .action(async (options) => (await import("./run.ts")).web(options));
}
