import { stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { languageOf } from "../../run/languages/find.ts";
import { SUBMISSION } from "../../text/run-limits.ts";
import { childrenOf, type Entry, fileEntry, type Listing, listFolder } from "./entries.ts";

export type Lms = "brightspace" | "canvas" | "moodle" | "blackboard";

/** What an LMS needs to know again when grades and feedback go back to it. */
interface Origin {
  readonly system: Lms;
  /** Blackboard's title of the assignment, with the user name after it. */
  readonly assignment?: string;
  /** Brightspace's name for the latest attempt. */
  readonly folder?: string;
  /** Canvas's number for one of the student's files. */
  readonly attachment?: string;
  /** The names of all those files, by their numbers. */
  readonly attachments?: Readonly<Record<string, string>>;
}

/** A student, or a group that submitted as one. */
export interface Student {
  readonly name: string;
  readonly id?: string;
  /** When it was submitted: as "2026-05-08 18:21", or in the download's words if they are unclear. */
  readonly submitted?: string;
  readonly late?: boolean;
  readonly origin?: Origin;
}

export interface Submission {
  readonly student: Student;
  /** When it was submitted, to the second if the download says. */
  readonly order?: string;
  readonly notes: readonly string[];
  /** The source file that was asked for by name. */
  readonly named?: string;
  /** Where earlier attempts' files were kept: the latest attempt's code, loose or in archives. */
  readonly preferred: readonly string[];
  /** Likewise, all that the latest upload brought. */
  readonly latest?: readonly string[];
  /** Why a person must look at its files before any is checked. */
  readonly obstacle?: string;
  /** The student's earlier attempts in the same download, oldest first. */
  readonly earlier?: readonly Submission[];
  list(): Promise<Pick<Listing, "entries" | "links">>;
}

const MOST_NEIGHBORS = 200;
const LARGEST_NEIGHBOR_BYTES = 200_000;

/**
 * A folder, a zip, or a file with the sources beside it in its language, in case it needs them.
 * `ignore` is the grading folder, in case it lies among them.
 */
export async function submissionAt(path: string, ignore?: string): Promise<Submission> {
  const name = basename(resolve(path)).normalize("NFC");
  const common = { student: { name }, notes: [], preferred: [] };
  if ((await stat(path)).isDirectory())
    return { ...common, list: () => listFolder(path, SUBMISSION.files, ignore) };
  const named = languageOf(name) && name;
  const list = async (): ReturnType<Submission["list"]> => ({
    entries: [await fileEntry(path, name), ...(named ? await neighbors(dirname(path), name) : [])],
    links: [],
  });
  return { ...common, named, list };
}

async function neighbors(folder: string, name: string): Promise<Entry[]> {
  const alike = (await childrenOf(folder)).filter(
    (child) =>
      child.kind.isFile() && child.name !== name && languageOf(child.name) === languageOf(name),
  );
  const entries = await Promise.all(
    alike.slice(0, MOST_NEIGHBORS).map((child) => fileEntry(child.place, child.name)),
  );
  return entries.filter((entry) => entry.size <= LARGEST_NEIGHBOR_BYTES);
}
