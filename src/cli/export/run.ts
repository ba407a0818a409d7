import { resolve } from "node:path";
import { type ExportRequest, exportGrades } from "../../grading/gradebooks/export.ts";
import { sectionsOf } from "../../grading/gradebooks/graded.ts";
import { printable, quote, UserError } from "../../text/error.ts";
import { count } from "../../text/numbers.ts";
import { note, print } from "../output.ts";
import { wrap } from "../wrap.ts";

interface Options {
  readonly gradebook?: string;
  readonly column?: string;
  readonly outOf?: number;
  readonly minimal?: boolean;
  readonly out?: string;
  readonly feedback?: string;
}

export async function runExport(folder: string, options: Options): Promise<void> {
  const { gradebook, feedback } = await exportGrades(folder, requestFrom(options), note);
  const say = (text: string): void => print(wrap(printable(text)));
  if (gradebook) {
    const { filled, column, outOf, system } = gradebook;
    say(
      `Wrote ${options.out} for ${system}: ${count(filled, "grade")} out of ${outOf} in ${quote(column, 80)}.`,
    );
    if (options.outOf !== undefined && options.outOf !== outOf)
      note(`--out-of was not used, since the column has a maximum of its own.`);
  }
  if (feedback)
    say(`Wrote ${options.feedback} for ${feedback.system}: ${count(feedback.packed, "page")}.`);

  for (const { heading, messages } of sectionsOf(...[gradebook ?? [], feedback ?? []].flat())) {
    note(`\n${wrap(heading)}`);
    for (const message of messages) note(wrap(`- ${message}`, "  "));
  }
}

function requestFrom({
  gradebook: file,
  column,
  outOf,
  minimal,
  out,
  feedback,
}: Options): ExportRequest {
  if (file === undefined) {
    if (feedback !== undefined && (column ?? outOf ?? minimal ?? out) === undefined)
      return { feedback };
    throw new UserError(
      "Give --gradebook THEIRS.csv with --out FILE for the grades, or --feedback FILE.zip for the pages.",
    );
  }
  if (out === undefined) throw new UserError("--gradebook needs --out, the file to write.");
  if (feedback !== undefined && resolve(out) === resolve(feedback))
    throw new UserError(`--out and --feedback are both ${quote(out)}. Give each its own file.`);
  return { gradebook: { file, column, outOf, minimal, out }, feedback };
}
