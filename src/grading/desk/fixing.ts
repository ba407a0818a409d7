// Changing the files of a grader's fixed copy. The student's own attempt stays as it is.

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Readable } from "node:stream";
import { languageOf } from "../../run/languages/find.ts";
import type { Machine } from "../../run/machine.ts";
import { withWorkspace } from "../../run/workspace.ts";
import { quote, UserError } from "../../text/error.ts";
import { fixedCopy } from "../attempt.ts";
import { type Change, REMOVED } from "../decisions.ts";
import { digest } from "../digest.ts";
import type { StudentRecord } from "../record.ts";
import type { GradingFolder } from "../store/folder.ts";
import { isArchive, isZip } from "../submissions/kinds.ts";
import { withoutAnyCount, withoutBrowserCount } from "../submissions/names.ts";
import { codeFolderIn, unpack } from "../submissions/unpack.ts";

/** New contents by path. A file with none is taken out. */
type Contents = ReadonlyMap<string, Buffer | undefined>;

export function edited(record: StudentRecord, path: string, text: string): Contents {
  if (!pathsOf(record).includes(path))
    throw new UserError(`${quote(path, 80)} is not among this student's files.`);
  return new Map([[path, Buffer.from(text)]]);
}

/** A file takes the place of its namesake. A zip takes that of all source and unopened archives. */
export async function uploaded(
  record: StudentRecord,
  { name, bytes }: { name: string; bytes: Buffer },
  machine: () => Machine,
): Promise<Contents> {
  if (/[\\/:\0]|^\.*$/.test(name)) throw new UserError(`${quote(name, 80)} is no name for a file.`);
  const paths = pathsOf(record);
  const folder = codeFolderIn(paths);
  if (!isZip(name)) return new Map([[namesakeOf(name, record) ?? folder + name, bytes]]);

  const entry = {
    path: name,
    size: bytes.length,
    isExecutable: false,
    open: async () => Readable.from([bytes]),
  };
  const added = await withWorkspace(machine(), async ({ files }) => {
    const unpacked = await unpack({ list: async () => ({ entries: [entry], links: [] }) }, files);
    return unpacked.paths
      .filter((path) => path !== name)
      .map(
        (path) =>
          [
            folder ? folder + path.slice(name.length + 1) : path,
            readFileSync(join(files, path)),
          ] as const,
      );
  });
  if (added.length === 0) throw new UserError(`No file could be unpacked from ${quote(name, 80)}.`);
  const removed = paths.filter((path) => languageOf(path) || isArchive(path));
  return new Map([...removed.map((path) => [path, undefined] as const), ...added]);
}

/** Stores the copy that has these contents. Gives the changes that make it the one to grade. */
export function storeFixes(
  { attempts }: GradingFolder,
  record: StudentRecord,
  contents: Contents,
): Change[] {
  const { counted, fixes } = record;
  const changes = [...contents].map(([name, bytes]): Change => {
    const value = bytes ? digest(bytes) : REMOVED;
    const asSubmitted = counted.files?.find(({ path }) => path === name)?.digest ?? REMOVED;
    return { kind: "file", name, value: value === asSubmitted ? null : value };
  });
  const kept = fixes.filter((fix) => !(fix.kind === "file" && contents.has(fix.name)));
  attempts.add(
    fixedCopy(counted, [...kept, ...changes.filter(({ value }) => value !== null)]),
    (file) => contents.get(file.path) ?? attempts.placeOf(file, record.attempts),
  );
  return changes;
}

/** A browser or an LMS may have added a count to either name. The program's own files come first. */
function namesakeOf(name: string, record: StudentRecord): string | undefined {
  const paths = [...(record.graded.examination?.sources ?? []), ...pathsOf(record)];
  const plain = (path: string): string => withoutBrowserCount(posix.basename(path)).toLowerCase();
  return (
    paths.find((path) => plain(path) === plain(name)) ??
    paths.find((path) => plain(path) === plain(withoutAnyCount(name)))
  );
}

function pathsOf({ graded }: StudentRecord): string[] {
  return graded.files?.map(({ path }) => path) ?? [];
}
