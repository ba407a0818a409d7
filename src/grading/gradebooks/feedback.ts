// The students' pages in one zip, under the names that their course system knows them by.
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { UserError } from "../../text/error.ts";
import type { Lms, Student } from "../submissions/submission.ts";
import {
  type Graded,
  isAnonymous,
  LMS_NAMES,
  type Problem,
  problemWith,
  systemsOf,
  unfinished,
} from "./graded.ts";

export interface Packed {
  readonly bytes: Uint8Array;
  readonly system: string;
  /** How many pages it holds. */
  readonly packed: number;
  readonly problems: Problem[];
}

const PAGE = "feedback.html";

/** Each gives undefined for a student whom the system could not know again. */
const PATHS: Partial<Record<Lms, (student: Student) => string | undefined>> = {
  brightspace: ({ origin }) => origin?.folder && `${origin.folder}/${PAGE}`,
  canvas(student) {
    const who = isAnonymous(student) ? student.name : `${student.name}_${student.id}`;
    return student.origin?.attachment && `${who}_${student.origin.attachment}_${PAGE}`;
  },
  moodle: ({ name, id }) =>
    id && `${name.replaceAll("_", " ")}_${id}_assignsubmission_file/${PAGE}`,
};

/** `page` is the HTML of the student's page. */
export async function feedbackZip(
  students: readonly (Graded & { readonly page: string })[],
): Promise<Packed> {
  const system = systemOf(students);
  const zip = new ZipFile();
  const problems: Problem[] = [];
  for (const student of students) {
    const path = PATHS[system]?.(student)?.replaceAll("\\", " ");
    if (student.total === null) problems.push(unfinished(student));
    else if (path) zip.addBuffer(Buffer.from(student.page), path);
    else {
      const why = `handed in no file that ${LMS_NAMES[system]} could attach feedback to`;
      problems.push(problemWith(student, "unmatched", why));
    }
  }
  zip.end();
  const bytes = await buffer(zip.outputStream);
  return {
    bytes,
    system: LMS_NAMES[system],
    packed: students.length - problems.length,
    problems,
  };
}

function systemOf(students: readonly Student[]): Lms {
  const known = students.find((it) => it.origin);
  const [system] = known ? systemsOf(known) : students.flatMap(systemsOf);
  const instead = "Each student's page is in the folder of marks, under students.";
  if (!system) throw new UserError(`The work came from no course system's download. ${instead}`);
  if (system === "blackboard")
    throw new UserError(`Blackboard takes no zip of feedback. ${instead}`);
  if (!known && system !== "moodle") {
    throw new UserError(
      "An earlier release made these marks, and did not keep the download's file names. Run the same check again, which keeps your decisions, and then export.",
    );
  }
  return system;
}
