import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { SUBMISSION } from "../../text/run-limits.ts";
import { type Entry, fileEntry, isClutter, isZip, type Listing, listFolder } from "./entries.ts";

export interface Student {
  readonly name: string;
  readonly id?: string;
  /** When it was handed in, as "2026-05-08 18:21". */
  readonly submitted?: string;
  readonly late?: boolean;
}

export interface Submission {
  readonly student: Student;
  readonly notes: readonly string[];
  /** The files that the program to check should use, where there is a choice. */
  readonly preferred: readonly string[];
  list(): Promise<Pick<Listing, "entries" | "links">>;
}

const MOST_NEIGHBOURS = 200;
const LARGEST_NEIGHBOUR_BYTES = 200_000;

/** A folder, a zip, or a file with those beside it that `belongsWith` it, in case it needs them. */
export async function submissionAt(
  path: string,
  belongsWith: (name: string) => boolean,
): Promise<Submission> {
  const name = basename(resolve(path));
  const common = { student: { name }, notes: [], preferred: [] };
  if ((await stat(path)).isDirectory())
    return { ...common, list: () => listFolder(path, SUBMISSION.files) };
  const list = async (): ReturnType<Submission["list"]> => ({
    entries: [
      await fileEntry(path, name),
      ...(isZip(name) ? [] : await neighbours(dirname(path), name, belongsWith)),
    ],
    links: [],
  });
  return { ...common, preferred: [name], list };
}

async function neighbours(
  folder: string,
  name: string,
  belongsWith: (name: string) => boolean,
): Promise<Entry[]> {
  const items = await readdir(folder, { withFileTypes: true });
  const names = items.filter(
    (it) => it.isFile() && it.name !== name && belongsWith(it.name) && !isClutter(it.name),
  );
  const entries = await Promise.all(
    names.slice(0, MOST_NEIGHBOURS).map((it) => fileEntry(join(folder, it.name), it.name)),
  );
  return entries.filter((entry) => entry.size <= LARGEST_NEIGHBOUR_BYTES);
}
