import { stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { languageOf } from "../../run/languages/find.ts";
import { SUBMISSION } from "../../text/run-limits.ts";
import { childrenOf, type Entry, fileEntry, type Listing, listFolder } from "./entries.ts";

export type Lms = "brightspace" | "canvas" | "moodle" | "blackboard";

/** What a course system needs to know again when marks and feedback go back to it. */
interface Origin {
  readonly system: Lms;
  /** Brightspace's name for the latest attempt. */
  readonly folder?: string;
  /** Canvas's number for one of the student's files. */
  readonly attachment?: string;
}

/** A student, or a group that handed in as one. */
export interface Student {
  readonly name: string;
  readonly id?: string;
  /** When it was handed in: as "2026-05-08 18:21", or in the download's words if they are unclear. */
  readonly submitted?: string;
  readonly late?: boolean;
  readonly origin?: Origin;
}

export interface Submission {
  readonly student: Student;
  readonly notes: readonly string[];
  /** The source file that was asked for by name. */
  readonly named?: string;
  /** Where earlier attempts' files were kept: the latest attempt's code, loose or in archives. */
  readonly preferred: readonly string[];
  /** Why a person must look at its files before any is checked. */
  readonly obstacle?: string;
  list(): Promise<Pick<Listing, "entries" | "links">>;
}

const MOST_NEIGHBOURS = 200;
const LARGEST_NEIGHBOUR_BYTES = 200_000;

/** A folder, a zip, or a file with the sources beside it in its language, in case it needs them. */
export async function submissionAt(path: string): Promise<Submission> {
  const name = basename(resolve(path)).normalize("NFC");
  const common = { student: { name }, notes: [], preferred: [] };
  if ((await stat(path)).isDirectory())
    return { ...common, list: () => listFolder(path, SUBMISSION.files) };
  const named = languageOf(name) && name;
  const list = async (): ReturnType<Submission["list"]> => ({
    entries: [await fileEntry(path, name), ...(named ? await neighbours(dirname(path), name) : [])],
    links: [],
  });
  return { ...common, named, list };
}

async function neighbours(folder: string, name: string): Promise<Entry[]> {
  const alike = (await childrenOf(folder)).filter(
    (it) => it.kind.isFile() && it.name !== name && languageOf(it.name) === languageOf(name),
  );
  const entries = await Promise.all(
    alike.slice(0, MOST_NEIGHBOURS).map((it) => fileEntry(it.place, it.name)),
  );
  return entries.filter((entry) => entry.size <= LARGEST_NEIGHBOUR_BYTES);
}
