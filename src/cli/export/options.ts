import { type Command, Option } from "commander";
import { quote, UserError } from "../../text/error.ts";
import { examples } from "../options.ts";

export function declareExport(command: Command): void {
  command
    .description("put final grades and feedback into the files that your LMS takes")
    .argument("<FOLDER>", "the --out of check --class")
    .option("--gradebook <FILE>", "the LMS's own export, to fill one column of")
    .option("--column <NAME>", "the start of that column's heading, if there is a choice")
    .addOption(
      new Option("--out-of <N>", "its maximum, if the export gives none or 0").argParser(
        readMaximum,
      ),
    )
    .option("--minimal", "write only that column and the rows that get a grade (safest)")
    .option("--out <FILE>", "where to write the filled gradebook")
    .option("--feedback <FILE>", "write the students' pages as a zip to upload")
    .addHelpText(
      "after",
      examples(
        'export grades --gradebook theirs.csv --column "Lab 1" --minimal --out filled.csv',
        "export grades --feedback feedback.zip",
      ),
    )
    .action(async (folder, options) => (await import("./run.ts")).runExport(folder, options));
}

function readMaximum(text: string): number {
  const points = /^\d+([.,]\d{1,2})?$/.test(text.trim()) ? Number(text.replace(",", ".")) : 0;
  if (points > 0 && points <= 1e6) return points;
  throw new UserError(`--out-of is ${quote(text)}, but must be a number from 0.01 to 1000000.`);
}
