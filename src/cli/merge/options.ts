import type { Command } from "commander";
import { examples } from "../options.ts";

export function declareMerge(command: Command): void {
  command
    .description("bring other graders' work into a grading folder")
    .argument("<FOLDER>", "the folder to add it to, and the only one that changes")
    .argument("<OTHER...>", "copies of that folder, or their decisions.json or grades.csv")
    .addHelpText("after", examples("merge grades from-ann from-bo/decisions.json"))
    .action(async (folder, others) => (await import("./run.ts")).runMerge(folder, others));
}
