// Changing the desk's copy of a student's work, and checking that copy.
import { statSync } from "node:fs";
import { posix } from "node:path";
import { Readable } from "node:stream";
import { languageOf } from "../../run/languages/find.ts";
import type { Machine } from "../../run/machine.ts";
import { quote, UserError } from "../../text/error.ts";
import type { Change } from "../decisions.ts";
import { examine } from "../examine.ts";
import { digest } from "../store/disk.ts";
import type { GradingFolder } from "../store/folder.ts";
import { REMOVED } from "../store/shelves.ts";
import { type ClassRecord, type Mend, mendKey, type StudentRecord } from "../store/work.ts";
import type { Entry } from "../submissions/entries.ts";
import { isArchive, isZip } from "../submissions/kinds.ts";
import { codeFolderIn } from "../submissions/unpack.ts";

/** The change that gives one of the copy's files this content. */
export function editOf(
  folder: GradingFolder,
  dossier: StudentRecord,
  path: string,
  text: string,
): Change {
  if (!folder.shelves.mendedOf(dossier).has(path))
    throw new UserError(`${quote(path, 80)} is not among this student's files.`);
  return replacement(folder, dossier, path, Buffer.from(text));
}

/** A file takes the place of its namesake. A zip takes that of all source and shut archives. */
export async function uploadOf(
  folder: GradingFolder,
  dossier: StudentRecord,
  name: string,
  bytes: Buffer,
): Promise<Change[]> {
  const { shelves } = folder;
  if (/[\\/:\0]|^\.*$/.test(name)) throw new UserError(`${quote(name, 80)} is no name for a file.`);
  const paths = [...shelves.mendedOf(dossier).keys()];
  const zip = codeFolderIn(paths);
  if (!isZip(name)) {
    const likeliestFirst = [...(dossier.work.handedIn?.sources ?? []), ...paths];
    const namesake = likeliestFirst.find((it) => posix.basename(it) === name && paths.includes(it));
    return [replacement(folder, dossier, namesake ?? zip + name, bytes)];
  }
  const list = async () => ({ entries: [entryOf(name, bytes)], links: [] });
  const added = await shelves.unpacked({ ...dossier.work, list }, (draft, inside) =>
    inside
      .filter((path) => path !== name)
      .map((path) => {
        const to = zip ? zip + path.slice(name.length + 1) : path;
        return replacement(folder, dossier, to, shelves.read(`${draft}/${path}`) as Buffer);
      }),
  );
  if (added.length === 0) throw new UserError(`No file could be unpacked from ${quote(name, 80)}.`);
  const isSuperseded = (path: string): boolean =>
    (languageOf(path) !== undefined || isArchive(path)) && !added.some((it) => it.name === path);
  const removed = paths.filter(isSuperseded);
  return [
    ...added,
    ...removed.map((path) => ({ kind: "file", name: path, value: REMOVED }) as const),
  ];
}

function replacement(
  { shelves }: GradingFolder,
  { work }: StudentRecord,
  name: string,
  content: Buffer,
): Change & { kind: "file" } {
  const isAsHandedIn = shelves.read(shelves.originalsOf(work).get(name))?.equals(content);
  return { kind: "file", name, value: isAsHandedIn ? null : shelves.keepMend(content) };
}

/** Checks the mended copy just as `check` would, and files what was found. */
export async function checkAgain(
  folder: GradingFolder,
  key: string,
  machine: Machine,
): Promise<void> {
  const dossier = folder.dossier(key);
  const { work, mends } = dossier;
  if (!dossier.awaitsCheck) return;
  const { settings } = folder.record as ClassRecord;
  const entries = [...folder.shelves.mendedOf(dossier)].map(([path, place]) => {
    const bytes = folder.shelves.read(place);
    if (!bytes) throw new UserError(`${quote(path, 80)} is gone from the folder. Run check again.`);
    return entryOf(path, bytes, (statSync(place).mode & 0o100) !== 0);
  });
  const given = (kind: Mend["kind"]): string | undefined =>
    mends.find((mend) => mend.kind === kind)?.value ?? undefined;
  // If she has mended one file, its program is the one that she means.
  const [touched, more] = mends
    .flatMap((it) => (it.kind === "file" ? it.name : []))
    .filter(languageOf);
  const submission = {
    student: work.student,
    notes: [],
    named: given("entry") ?? (more ? undefined : touched),
    preferred: [],
    list: async () => ({ entries, links: [] }),
  };
  const run = given("run") ?? settings.run;
  const examination = await examine(submission, { ...settings, run }, machine);
  await folder.keepRecheck(key, mendKey(work, mends, settings.lab), examination);
}

function entryOf(path: string, bytes: Buffer, isExecutable = false): Entry {
  return {
    path,
    size: bytes.length,
    isExecutable,
    open: async () => Readable.from([bytes]),
    fingerprint: async () => digest(bytes),
  };
}
