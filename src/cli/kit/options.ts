import type { Command } from "commander";
import { labOption } from "../lab/options.ts";
import { examples } from "../options.ts";

export function declareKit(kit: Command): void {
  kit
    .description("write all that a lab needs: the students' files, and the staff's")
    .addHelpText("after", examples("kit candy --out kit", "kit beans --lab lab.json --out kit"));
  for (const game of ["candy", "beans"] as const) {
    kit
      .command(game)
      .description(`write the ${game} lab's pages, starter code and Gradescope autograder`)
      .addOption(labOption())
      .requiredOption("--out <FOLDER>", "where to write them; an earlier kit there is replaced")
      .addHelpText("after", examples(`kit ${game} --lab lab.json --out kit`))
      .action(async (options) => (await import("./run.ts")).writeKit(game, options));
  }
}
