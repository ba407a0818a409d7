// The students' pages in one zip, under the names that their LMS knows them by.
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { languageOf } from "../../run/languages/find.ts";
import { UserError } from "../../text/error.ts";
import { isZip } from "../submissions/kinds.ts";
import type { Lms, Student } from "../submissions/submission.ts";
import {
  type Advice,
  type Graded,
  isAnonymous,
  LMS_NAMES,
  MOODLE_ORDER,
  type Notice,
  noticeOn,
  systemsOf,
  toReview,
  unfinished,
} from "./graded.ts";

export interface Packed extends Advice {
  readonly bytes: Uint8Array;
  readonly system: string;
  /** How many pages it holds. */
  readonly packed: number;
}

const PAGE = "feedback.html";
const isHtml = (name: string): boolean => /\.html?$/i.test(name);
const isText = (name: string): boolean =>
  languageOf(name) !== undefined || /^[^.]*$|\.(txt|md|log)$/i.test(name);

/** Each gives undefined for a student whom the LMS could not know again. */
const PATHS: Partial<Record<Lms, (student: Student) => string | undefined>> = {
  brightspace: ({ origin }) => origin?.folder && `${origin.folder}/${PAGE}`,
  // Moodle 4.0 and older need the last underscore.
  moodle: ({ name, id }) =>
    id && `${name.replaceAll("_", " ")}_${id}_assignsubmission_file_/${PAGE}`,
  // Canvas shows the file under the name of the student's own, so that must be one we can fill.
  canvas(student) {
    const attachments = Object.entries(student.origin?.attachments ?? {}).reverse();
    const [chosen] = [isHtml, isZip, isText].flatMap((fits) =>
      attachments.filter(([, name]) => fits(name)),
    );
    const who = isAnonymous(student) ? student.name : `${student.name}_${student.id}`;
    return chosen && `${who}_${chosen.join("_")}`;
  },
};

/** `page` is the HTML of the student's page. */
export async function feedbackZip(
  students: readonly (Graded & { readonly page: string })[],
): Promise<Packed> {
  const system = systemOf(students);
  const files = new Map<string, Buffer>();
  const notices: Notice[] = [];
  for (const student of students) {
    const path = PATHS[system]?.(student)?.replaceAll("\\", " ");
    if (student.total === null) notices.push(unfinished(student));
    else if (!path) notices.push(noticeOn(student, "unmatched", whyNoPath(student, system)));
    else {
      files.set(path, await toSuit(path, student.page));
      notices.push(...toReview(student));
    }
  }
  const warnings = system === "moodle" ? [MOODLE_ORDER] : [];
  return {
    bytes: await zipOf(files),
    system: LMS_NAMES[system],
    packed: files.size,
    notices,
    warnings,
  };
}

/** The page in the form that opens under this name. */
async function toSuit(path: string, page: string): Promise<Buffer> {
  if (isHtml(path)) return Buffer.from(page);
  if (isZip(path)) return zipOf(new Map([[PAGE, Buffer.from(page)]]));
  const { convert } = await import("html-to-text");
  const selectors = [
    {
      selector: "table",
      format: "dataTable",
      options: { maxColumnWidth: 40, uppercaseHeaderCells: false },
    },
    { selector: ".on-phone", format: "skip" },
    { selector: ".comment", format: "pre" },
    ...["h1", "h2"].map((selector) => ({ selector, options: { uppercase: false } })),
  ];
  return Buffer.from(`${convert(page, { selectors })}\n`);
}

function zipOf(files: ReadonlyMap<string, Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, bytes] of files) zip.addBuffer(bytes, path);
  zip.end();
  return buffer(zip.outputStream);
}

function whyNoPath({ origin }: Student, system: Lms): string {
  if (origin?.attachment && !origin.attachments)
    return "was checked by an earlier release, which did not keep the file's name. Run the same check again";
  const kind = system === "canvas" ? "zip, source or text file" : "file";
  return `submitted no ${kind} that ${LMS_NAMES[system]} could attach feedback to`;
}

function systemOf(students: readonly Student[]): Lms {
  const known = students.find((student) => student.origin);
  const [system] = known ? systemsOf(known) : students.flatMap(systemsOf);
  const instead = "Each student's page is in the grading folder, under students.";
  if (!system) throw new UserError(`The submissions came from no LMS's download. ${instead}`);
  if (system === "blackboard")
    throw new UserError(`Blackboard takes no zip of feedback. ${instead}`);
  if (!known && system !== "moodle") {
    throw new UserError(
      "An earlier release made this folder, and did not keep the download's file names. Run the same check again, which keeps your decisions, and then export.",
    );
  }
  return system;
}
