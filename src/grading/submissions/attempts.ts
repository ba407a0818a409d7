// One student's uploads, made into attempts. Each attempt has what earlier ones leave to it.

import { decodeText } from "../../text/decode.ts";
import { quote } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import { SUBMISSION } from "../../text/run-limits.ts";
import { readReceipt, type Upload } from "./downloads.ts";
import { bytesOf, type Entry, listZip } from "./entries.ts";
import { isArchive, isZip, mayBeCode } from "./kinds.ts";
import { withoutBrowserCount, withoutCanvasCounts } from "./names.ts";
import type { Student, Submission } from "./submission.ts";

/** A file or a folder at the top of a download. A folder's name ends in a slash. */
export interface Item {
  readonly name: string;
  /** A folder's entries have paths within it. */
  readonly list: Submission["list"];
}

/** The files that were uploaded at one time. */
interface UploadBatch {
  readonly time: string;
  readonly student?: Student;
  readonly entries: readonly Entry[];
  /** Those that are code, or hold some. */
  readonly code: readonly Entry[];
}

const LARGEST_RECEIPT_BYTES = 2 ** 20;

export async function fromUploads(uploads: readonly (Upload & Item)[]): Promise<Submission> {
  const order = ({ attempt, student }: Upload): string =>
    attempt + (student.origin?.attachment ?? "").padStart(20, "0");
  const latestFirst = uploads.toSorted((a, b) => order(b).localeCompare(order(a)));
  let student = withAttachments(latestFirst);
  const links: string[] = [];
  const batches: UploadBatch[] = [];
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
          student = { ...student, ...readReceipt(decodeText(await bytesOf(file)), upload) };
      }
      if (student.origin?.system === "canvas") entries = await withoutCanvasCounts(entries);
      const code = groups.length > 1 ? await codeAmong(entries) : [];
      batches.push({
        time: group[0].attempt,
        student: group[0].student,
        entries: withOwnPaths(entries),
        code,
      });
    }
  } catch (error) {
    // One student's unreadable folder is theirs alone to be told of.
    return { student, notes: [], preferred: [], list: () => Promise.reject(error) };
  }

  const attempt = ({ entries, ...rest }: Gathered, changes?: Partial<Student>): Submission => ({
    ...rest,
    student: { ...student, ...changes },
    list: async () => ({ entries, links }),
  });
  const isDated = uploads.every(({ attempt, isUndated }) => attempt && !isUndated);
  const isOrdered = batches.length === 1 || isDated;
  const each = batches.map((batch, at) => {
    const { submitted, origin } = batch.student as Student;
    const order = isDated ? batch.time : undefined;
    return attempt(
      { ...latestOf(isOrdered ? batches.slice(at) : [batch]), order },
      at > 0 || !isOrdered ? { submitted, origin } : {},
    );
  });
  const submitted = batches.map(({ time }) => time).join(" or ");
  const [latest, ...earlier] = isOrdered ? each : [attempt(allOf(batches), { submitted }), ...each];
  return { ...(latest as Submission), earlier: earlier.reverse() };
}

/** Canvas shows feedback under the name of one of the student's files, so their names are kept. */
function withAttachments(uploads: readonly Upload[]): Student {
  const { student } = uploads[0] as Upload;
  if (!student.origin?.attachment) return student;
  const names = uploads.flatMap(({ student, path }) =>
    student.origin?.attachment ? [[student.origin.attachment, path]] : [],
  );
  return { ...student, origin: { ...student.origin, attachments: Object.fromEntries(names) } };
}

/** The submission with what an earlier attempt leaves to it. That attempt's zips are unpacked. */
export async function addedTo(
  earlier: readonly Entry[],
  earlierPreferred: readonly string[],
  submission: Submission,
): Promise<Submission> {
  const listed = await submission.list().catch(() => undefined);
  if (!listed) return submission;
  const zipOf = ({ path }: Entry): string => /^[^/]+\.zip(?=\/)/i.exec(path)?.[0] ?? path;
  const code = groupBy(earlier, zipOf).filter((files) => files.some(({ path }) => mayBeCode(path)));
  const names = new Set(listed.entries.map(({ path }) => path));
  const ownCode = await codeAmong(listed.entries);
  const { entries, ...rest } = latestOf([
    { time: "", entries: listed.entries, code: ownCode },
    {
      time: "",
      entries: earlier.filter((entry) => zipOf(entry) === entry.path || !names.has(zipOf(entry))),
      code: code.flat(),
    },
  ]);
  const preferred =
    [submission.preferred, ownCode.map(({ path }) => path)].find(({ length }) => length > 0) ??
    earlierPreferred;
  return {
    ...submission,
    ...rest,
    preferred,
    latest: submission.latest ?? rest.latest,
    list: async () => ({ entries, links: listed.links }),
  };
}

type Gathered = Pick<Submission, "order" | "notes" | "preferred" | "latest" | "obstacle"> &
  Pick<UploadBatch, "entries">;

/** The latest upload, with whatever earlier ones hold that it does not replace. */
function latestOf(batches: readonly UploadBatch[]): Gathered {
  const taken: Entry[] = [];
  const replaced = new Set<string>();
  let hasWholeProgram = false;
  for (const { entries, code } of batches) {
    const isCode = new Set(code.map((entry) => entry.path));
    const later = new Set(taken.map(({ path }) => withoutBrowserCount(path)));
    for (const entry of entries) {
      if (later.has(withoutBrowserCount(entry.path)) || (hasWholeProgram && isCode.has(entry.path)))
        replaced.add(entry.path);
      else taken.push(entry);
    }
    // Loose files add up. An archive or a folder of code is a whole program.
    hasWholeProgram ||= code.some(({ path }) => isArchive(path) || path.includes("/"));
  }
  const note = `Submitted more than once. This attempt replaces an earlier ${[...replaced].slice(0, 3).join(", ")}.`;
  const caveat = [...replaced].some(isArchive)
    ? " Any documents in that archive were replaced too."
    : "";
  return {
    entries: taken,
    preferred: batches.find(({ code }) => code.length > 0)?.code.map(({ path }) => path) ?? [],
    latest: batches.length > 1 ? batches[0]?.entries.map(({ path }) => path) : undefined,
    notes: replaced.size > 0 ? [note + caveat] : [],
  };
}

/** Attempts that cannot be put in order, each in a folder of its own. */
function allOf(attempts: readonly UploadBatch[]): Gathered {
  const times = attempts.filter(({ code }) => code.length > 0).map(({ time }) => quote(time));
  const obstacle = `Its attempts are dated ${times.join(" and ")}, and which is the latest cannot be told. A grader chooses the attempt that counts.`;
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
