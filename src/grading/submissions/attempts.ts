// One student's uploads, made into one submission.
import { quote } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import { decodeFile } from "../../text/lines.ts";
import { SUBMISSION } from "../../text/run-limits.ts";
import { readReceipt, type Upload } from "./downloads.ts";
import { bytesOf, type Entry, listZip } from "./entries.ts";
import { isArchive, isZip, mayBeCode } from "./kinds.ts";
import { withoutCanvasCounts } from "./names.ts";
import type { Student, Submission } from "./submission.ts";

/** A file or a folder at the top of a download. A folder's name ends in a slash. */
export interface Item {
  readonly name: string;
  /** A folder's entries have paths within it. */
  readonly list: Submission["list"];
}

interface Attempt {
  readonly time: string;
  readonly entries: readonly Entry[];
  /** Those that are code, or hold some. */
  readonly code: readonly Entry[];
}

const LARGEST_RECEIPT_BYTES = 2 ** 20;

export async function fromUploads(uploads: readonly (Upload & Item)[]): Promise<Submission> {
  const order = ({ attempt, student }: Upload): string =>
    attempt + (student.origin?.attachment ?? "").padStart(20, "0");
  const latestFirst = uploads.toSorted((a, b) => order(b).localeCompare(order(a)));
  let student = latestFirst[0]?.student as Student;
  const links: string[] = [];
  const attempts: Attempt[] = [];
  try {
    const groups = groupBy(latestFirst, (upload) => upload.attempt);
    for (const group of groups) {
      let entries: Entry[] = [];
      for (const upload of group) {
        const listed = await upload.list();
        const [file] = listed.entries;
        links.push(...listed.links);
        if (upload.name.endsWith("/")) entries.push(...listed.entries);
        else if (file && upload.path) entries.push({ ...file, path: upload.path });
        else if (file && file.size < LARGEST_RECEIPT_BYTES)
          student = { ...student, ...readReceipt(decodeFile(await bytesOf(file)), upload) };
      }
      if (student.origin?.system === "canvas") entries = await withoutCanvasCounts(entries);
      const code = groups.length > 1 ? await codeAmong(entries) : [];
      attempts.push({ time: group[0].attempt, entries: withOwnPaths(entries), code });
    }
  } catch (error) {
    // One student's unreadable folder is theirs alone to be told of.
    return { student, notes: [], preferred: [], list: () => Promise.reject(error) };
  }
  const isOrdered = attempts.length === 1 || !uploads.some((upload) => upload.isUndated);
  const { entries, ...rest } = isOrdered ? latestOf(attempts) : allOf(attempts);
  if (!isOrdered) student = { ...student, submitted: attempts.map((it) => it.time).join(" or ") };
  return { student, ...rest, list: async () => ({ entries, links }) };
}

type Gathered = Pick<Submission, "notes" | "preferred" | "obstacle"> & Pick<Attempt, "entries">;

/** The latest attempt, with whatever earlier ones hold that it does not replace. */
function latestOf(attempts: readonly Attempt[]): Gathered {
  const taken = new Map<string, Entry>();
  const replaced = new Set<string>();
  let hasWholeProgram = false;
  for (const { entries, code } of attempts) {
    const isCode = new Set(code.map((entry) => entry.path));
    for (const entry of entries) {
      if (taken.has(entry.path) || (hasWholeProgram && isCode.has(entry.path)))
        replaced.add(entry.path);
      else taken.set(entry.path, entry);
    }
    // Loose files add up. An archive or a folder of code is a whole program.
    hasWholeProgram ||= code.some(({ path }) => isArchive(path) || path.includes("/"));
  }
  const note = `Handed in more than once. The latest was checked, in place of an earlier ${[...replaced].slice(0, 3).join(", ")}.`;
  const caveat = [...replaced].some(isArchive) ? " No document inside that was looked at." : "";
  return {
    entries: [...taken.values()],
    preferred: attempts.find(({ code }) => code.length > 0)?.code.map((it) => it.path) ?? [],
    notes: replaced.size > 0 ? [note + caveat] : [],
  };
}

/** Attempts that cannot be put in order, each in a folder of its own. */
function allOf(attempts: readonly Attempt[]): Gathered {
  const times = attempts.filter(({ code }) => code.length > 0).map(({ time }) => quote(time));
  const obstacle = `Its attempts are dated ${times.join(" and ")}, and which is the latest cannot be told. Choose its program at the desk, or keep only that attempt in the download.`;
  return {
    entries: attempts.flatMap(({ time, entries }) =>
      entries.map((entry) => ({ ...entry, path: `${time.replaceAll(":", "")}/${entry.path}` })),
    ),
    preferred: [],
    notes: [],
    obstacle: times.length > 1 ? obstacle : undefined,
  };
}

/** Two files of one attempt may have one name. The latest keeps it, and the others are copies. */
function withOwnPaths(entries: readonly Entry[]): Entry[] {
  return groupBy(entries, (entry) => entry.path).flatMap((alike) =>
    alike.map((entry, at) => (at === 0 ? entry : { ...entry, path: `copy ${at}/${entry.path}` })),
  );
}

/** A zip of screenshots is no program, so zips are looked into. One that cannot be may hold anything. */
async function codeAmong(entries: readonly Entry[]): Promise<Entry[]> {
  const code: Entry[] = [];
  for (const entry of entries.filter(({ path }) => mayBeCode(path))) {
    const isSmallZip = isZip(entry.path) && entry.size <= SUBMISSION.bytes;
    const inside = isSmallZip ? await pathsInZip(entry).catch(() => undefined) : undefined;
    if (inside?.some(mayBeCode) ?? true) code.push(entry);
  }
  return code;
}

async function pathsInZip(entry: Entry): Promise<string[]> {
  const zip = await listZip(await bytesOf(entry), entry.path, SUBMISSION.files);
  return zip.entries.map(({ path }) => path);
}
