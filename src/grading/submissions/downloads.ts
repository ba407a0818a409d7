// How LMSs name the entries of a bulk download.
import { sum } from "../../text/numbers.ts";
import { readTime } from "./dates.ts";
import type { Student } from "./submission.ts";

export interface Upload {
  readonly student: Student;
  /** The same for all of one student's uploads. */
  readonly key: string;
  /** The same for all uploads of one attempt. It sorts them from first to last, unless `isUndated`. */
  readonly attempt: string;
  readonly isUndated?: boolean;
  /** The file's path, without what the system put before it. Empty for Blackboard's receipt. */
  readonly path: string;
}

/** No system's is longer, and the patterns would be slow on one that is. */
const LONGEST_NAME = 1000;

// No pattern holds a word that a system translates: a date is whatever has a year in it.
const BRIGHTSPACE =
  /^((\d+)-\d+ - ([^/]+?) ?- ((?:(?! - )[^/])*?\p{Nd}{4}[^/]*?))(?: - |\/)(.*)$/su;
const MOODLE = /^([^/]+?)(?:_(\d*))?_assignsubmission_[a-z]+_?\/?(.*)$/s;
const BLACKBOARD = /^([^/]+?)_[^/_\d]+_(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)(?:_(.+)|\.txt)$/s;
const CANVAS_FILE = String.raw`_(?:(?<attachment>\d+)_(?<file>[^/]+)|(?<page>(?:text|link)\.html))$`;
const CANVAS_ANONYMOUS = new RegExp(
  String.raw`^(?<late>LATE_|late_)?(?<name>anon_(?<id>(?!\d+_)[a-zA-Z\d]{5}|\d{5}))${CANVAS_FILE}`,
);
/** A group's name may start with a digit, but "2026_05_08_ann.py" is a date. */
const CANVAS = new RegExp(
  String.raw`^(?!\d{4,}_)(?<name>[^/_][^/]*?)(?<late>_LATE|_late)?_(?<id>[1-9]\d*)${CANVAS_FILE}`,
);

/** A download is from one LMS, the one that fits it best. A student's own file name may fit another. */
export function readUploads(entries: readonly string[]): (Upload | undefined)[] {
  const readings = [brightspace, moodle, blackboard, canvas].map((read) =>
    entries.map((entry) => (entry.length > LONGEST_NAME ? undefined : read(entry))),
  );
  // Canvas's pattern is loose, and may fit all of Blackboard's. The first to fit an entry counts double.
  const firsts = new Set(entries.map((_, at) => readings.find((each) => each[at])?.[at]));
  const fitOf = (uploads: readonly (Upload | undefined)[]): number =>
    sum(uploads.map((upload) => (upload ? 1 + Number(firsts.has(upload)) : 0)));
  return readings.reduce((best, other) => (fitOf(other) > fitOf(best) ? other : best));
}

export function readUpload(entry: string): Upload | undefined {
  return readUploads([entry])[0];
}

/** The same for all of a student's uploads to one assignment, where the download tells. */
export function assignmentOf({ origin }: Student): string | undefined {
  // Brightspace's is the second number of the folder's name, which every stored attempt has.
  return origin?.assignment ?? /^\d+-(\d+)/.exec(origin?.folder ?? "")?.[1];
}

function brightspace(entry: string): Upload | undefined {
  const [, folder, id, name = "", written = "", path = ""] = BRIGHTSPACE.exec(entry) ?? [];
  if (!id) return undefined;
  const time = readTime(written);
  const submitted = time ?? written;
  return {
    student: { name, id, submitted, origin: { system: "brightspace", folder } },
    // The name is part of the key, so that a system that numbers otherwise cannot merge two students.
    key: `${id} ${name}`,
    attempt: submitted,
    isUndated: !time,
    path,
  };
}

/** The default group has no number. */
function moodle(entry: string): Upload | undefined {
  const [, name, id, path = ""] = MOODLE.exec(entry) ?? [];
  if (!name) return undefined;
  const student: Student = { name, id: id || undefined, origin: { system: "moodle" } };
  return { student, key: id || name, attempt: "", path };
}

/** The assignment's title and the user name may both hold underscores. The receipt settles it. */
function blackboard(entry: string): Upload | undefined {
  const [, key, date, hour, minute, second, path = ""] = BLACKBOARD.exec(entry) ?? [];
  if (!key) return undefined;
  const id = key.slice(key.indexOf("_") + 1);
  const submitted = `${date} ${hour}:${minute}`;
  const origin = { system: "blackboard", assignment: key } as const;
  const student = { name: id, id, submitted, origin };
  return { student, key, attempt: `${submitted}:${second}`, path };
}

/** Canvas gives only the current attempt, so all of a student's files belong together. */
function canvas(entry: string): Upload | undefined {
  const found = (CANVAS_ANONYMOUS.exec(entry) ?? CANVAS.exec(entry))?.groups;
  if (!found) return undefined;
  const { name = "", late, id, attachment, file, page = "" } = found;
  return {
    student: { name, id, late: Boolean(late), origin: { system: "canvas", attachment } },
    key: `${id} ${name}`,
    attempt: "",
    path: file ?? page,
  };
}

/** Blackboard's receipt starts "Name: First Last (username)", in the teacher's language. */
export function readReceipt(text: string, { key }: Upload): Partial<Student> {
  const [, name, id] = /^[^:\n]{1,40}:\s*(.{1,200}) \((.{1,200})\)\s*$/m.exec(text) ?? [];
  return name && id && key.toLowerCase().endsWith(id.toLowerCase()) ? { name, id } : {};
}
