// `export` from start to finish: from a grading folder to the files that an LMS takes.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../text/error.ts";
import { withFile } from "../../text/file-problem.ts";
import { openFolder } from "../open.ts";
import { writeAtomic } from "../store/disk.ts";
import type { GradingFolder } from "../store/folder.ts";
import { feedbackZip, type Packed } from "./feedback.ts";
import { type Filled, fillGradebook } from "./fill.ts";
import type { Filling } from "./gradebook.ts";
import type { Graded } from "./graded.ts";
import { LARGEST_TABLE_BYTES, tooLarge } from "./table.ts";

export interface ExportRequest {
  readonly gradebook?: Filling & { readonly out: string };
  /** Where the zip goes. */
  readonly feedback?: string;
}

interface Exported {
  readonly gradebook?: Filled;
  readonly feedback?: Packed;
}

const FOLDERS_OWN = ["grades.csv", "decisions.json", "results.json", "index.html"];

/** Nothing is written unless all can be made. `tell` hears what opening the folder took in. */
export async function exportGrades(
  path: string,
  request: ExportRequest,
  tell: (notice: string) => void,
): Promise<Exported> {
  const folder = openFolder(path, tell);
  const filling = request.gradebook;
  const gradebook = filling && fillGradebook(read(filling.file), gradedIn(folder), filling);
  const feedback = request.feedback === undefined ? undefined : await feedbackFrom(folder);

  const precious = [...FOLDERS_OWN.map((name) => join(path, name)), filling?.file ?? []].flat();
  for (const out of [filling?.out ?? [], request.feedback ?? []].flat()) {
    if (precious.some((file) => isSameFile(file, out)))
      throw new UserError(
        `Writing ${out} would replace a file that this needs. Give another name.`,
      );
  }
  if (filling && gradebook) write(filling.out, gradebook.bytes);
  if (request.feedback !== undefined && feedback) write(request.feedback, feedback.bytes);
  return { gradebook, feedback };
}

/** Canvas calls a student late by their latest upload, whichever attempt counts. */
export function gradedIn({ records }: GradingFolder): Graded[] {
  return records.map(({ grade, uploads }) => ({ ...grade, late: uploads.at(-1)?.student.late }));
}

export function feedbackFrom({ records, pages, outputs }: GradingFolder): Promise<Packed> {
  return feedbackZip(
    records.map((record) => {
      const { page, toReview } = record.grade;
      const edit = `an edit in ${page}, which the zip leaves out. Type it as a comment instead`;
      return {
        ...record.grade,
        page: pages.of(record),
        toReview: outputs.isEdited(page) ? [...toReview, edit] : toReview,
      };
    }),
  );
}

function read(file: string): Uint8Array {
  if (withFile("read", file, () => statSync(file)).size > LARGEST_TABLE_BYTES) throw tooLarge(file);
  return withFile("read", file, () => readFileSync(file));
}

function write(file: string, bytes: Uint8Array): void {
  withFile("write", file, () => writeAtomic(file, bytes));
}

function isSameFile(one: string, other: string): boolean {
  return existsSync(one) && existsSync(other) && realpathSync(one) === realpathSync(other);
}
