// How course systems name the entries of a bulk download.
import type { Student } from "./submission.ts";

export interface Upload extends Student {
  /** The same for all of one student's uploads. */
  readonly key: string;
  /** Sorts a student's attempts from first to last. */
  readonly attempt: string;
  /** The file's path as the student had it. Empty for an entry that is not their work. */
  readonly path: string;
  /** Set for Blackboard's receipt, which holds the student's full name. */
  readonly isReceipt?: boolean;
}

const BRIGHTSPACE =
  /^(\d+)-\d+ - ([^/]+?) ?- (\p{L}{3,}\.? \d{1,2},? \d{4}|\d{1,2} \p{L}{3,}\.?,? \d{4}) (\d{1,2})[:_.]?(\d\d)\s?([AP]M)?(?: - |\/)(.*)$/isu;
const MOODLE = /^([^/]+)_(\d+)_assignsubmission_[a-z]+_?\/?(.*)$/s;
const BLACKBOARD = /^([^/]+)_attempt_(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)(?:_(.+)|\.txt)$/s;
const CANVAS = /^([^/\d_][^/]*?)(_LATE|_late)?_(\d+)_(?:(\d+)_([^/]+)|(?:text|link)\.html)$/s;

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

export function readUpload(path: string): Upload | undefined {
  return brightspace(path) ?? moodle(path) ?? blackboard(path) ?? canvas(path);
}

function brightspace(entry: string): Upload | undefined {
  const [, id, name = "", date = "", hour, minute, half = "", path = ""] =
    BRIGHTSPACE.exec(entry) ?? [];
  if (!id) return undefined;
  const [day, year] = date.match(/\d+/g) ?? [];
  const month = 1 + MONTHS.findIndex((it) => date.toLowerCase().includes(it));
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const pad = (number: unknown): string => String(number).padStart(2, "0");
  const attempt = `${year}-${pad(month)}-${pad(day)} ${pad(hours)}:${minute}`;
  // The name is part of the key, so that a system that numbers otherwise cannot merge two students.
  return { key: `${id} ${name}`, id, name, attempt, submitted: month > 0 ? attempt : date, path };
}

function moodle(entry: string): Upload | undefined {
  const [, name = "", id, path = ""] = MOODLE.exec(entry) ?? [];
  return id ? { key: id, id, name, attempt: "", path } : undefined;
}

/** The assignment's title and the user name may both hold underscores. The receipt settles it. */
function blackboard(entry: string): Upload | undefined {
  const [, key, date, hour, minute, second, path] = BLACKBOARD.exec(entry) ?? [];
  if (!key) return undefined;
  const id = key.slice(key.indexOf("_") + 1);
  const submitted = `${date} ${hour}:${minute}`;
  return {
    key,
    id,
    name: id,
    submitted,
    attempt: `${submitted}:${second}`,
    path: path ?? "",
    isReceipt: !path,
  };
}

function canvas(entry: string): Upload | undefined {
  const [, name = "", late, id, attachment = "", file = ""] = CANVAS.exec(entry) ?? [];
  if (!id) return undefined;
  // Canvas renames a file that is handed in again: Controller.java becomes Controller-1.java.
  const path = file.replace(/-\d{1,2}(?=\.\w+$)/, "");
  return {
    key: `${id} ${name}`,
    id,
    name,
    late: Boolean(late),
    attempt: attachment.padStart(20, "0"),
    path,
  };
}

/** Blackboard's receipt starts "Name: First Last (username)". */
export function readReceipt(text: string): Partial<Student> {
  const [, name, id] = /^Name: (.+) \((.+)\)\s*$/m.exec(text) ?? [];
  return name && id ? { name, id } : {};
}
