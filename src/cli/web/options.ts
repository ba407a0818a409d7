import type { Command } from "commander";
import { examples } from "../options.ts";

export function declareWeb(web: Command): void {
  web
    .description("open the classroom page, with both games, in the browser")
    .option("--out <FILE>", "save the page instead, as one file that works offline")
    .addHelpText("after", examples("web", "web --out candycan.html"))
    .action(async (options) => (await import("./run.ts")).web(options));
}
