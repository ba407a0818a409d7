// Copying a submission into a workspace, within the limits and nowhere else.
import { randomUUID } from "node:crypto";
import { createWriteStream, mkdirSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { EnvironmentError, NeedsManualGrading } from "../../run/errors.ts";
import { languageOf } from "../../run/languages/find.ts";
import { messageOf, quote } from "../../text/error.ts";
import { fileProblem, isDiskTrouble } from "../../text/file-problem.ts";
import { grouped } from "../../text/numbers.ts";
import { MB, SUBMISSION } from "../../text/run-limits.ts";
import { bytesOf, type Entry, type Listing, listZip, tooManyFiles } from "./entries.ts";
import { isArchive, isZip, mayBeCode } from "./kinds.ts";
import { restoreNames } from "./names.ts";
import type { Submission } from "./submission.ts";

export interface Unpacked {
  /** Relative to the folder. A zip has become a folder of the same name, if it could be opened. */
  readonly paths: readonly string[];
  /** What was left out or left shut, and why. */
  readonly problems: readonly string[];
  /** Whether some of that may be the program. */
  readonly mayLackCode: boolean;
}

/** A zip inside another is copied out to be read. All such copies may take this much. */
const ZIP_COPIES_BYTES = 10 * SUBMISSION.bytes;
const MOST_PROBLEMS = 10;
const POINTS_OUTSIDE = /^([a-z]:|[\\/])|(^|[\\/])\.\.([\\/]|$)/i;

export async function unpack(
  submission: Pick<Submission, "list">,
  folder: string,
): Promise<Unpacked> {
  const unpacker = new Unpacker(folder);
  await unpacker.copyAll(await submission.list(), "", 0);
  const { paths, problems, mayLackCode } = unpacker;
  return { paths: restoreNames(folder, [...paths]).sort(), problems, mayLackCode };
}

/** Where a command should run: in the zip that holds all the code, if one does. */
export function codeFolderIn(paths: readonly string[]): string {
  const code = paths.filter((path) => mayBeCode(path) && !isArchive(path));
  const tops = (code.length > 0 ? code : paths).map((path) => /^[^/]+\.zip\//i.exec(path)?.[0]);
  return (new Set(tops).size === 1 && tops[0]) || "";
}

class Unpacker {
  readonly paths = new Set<string>();
  readonly problems: string[] = [];
  mayLackCode = false;
  private readonly used = { files: 0, bytes: 0, zipBytes: 0 };

  constructor(private readonly folder: string) {}

  async copyAll(
    listing: Pick<Listing, "entries" | "links">,
    into: string,
    depth: number,
  ): Promise<void> {
    const { entries, links } = listing;
    this.used.files += entries.length;
    if (this.used.files > SUBMISSION.files) throw tooManyFiles(SUBMISSION.files);
    const stray = entries.find((entry) => POINTS_OUTSIDE.test(entry.path));
    if (stray)
      throw new NeedsManualGrading(`Its entry ${quote(stray.path)} points outside its folder.`);
    for (const link of links.slice(0, 3)) this.miss(link, "is a link, which is not followed");

    // yauzl holds each entry to the size that it declares, so the limit is known before any write.
    const sources = entries.filter((entry) => languageOf(entry.path));
    this.used.bytes += sources.reduce((bytes, entry) => bytes + entry.size, 0);
    if (this.used.bytes > SUBMISSION.bytes)
      throw new NeedsManualGrading("Its source unpacks to more than 100 MB, the limit.");
    for (const entry of sources) await this.copy(entry, into);

    // The rest take the room that is left, the smallest first, so that a video crowds out nothing.
    const others = entries
      .filter((entry) => !languageOf(entry.path))
      .sort((a, b) => a.size - b.size);
    const shut: Entry[] = [];
    for (const entry of others) {
      if (!isZip(entry.path) || !(await this.open(entry, into, depth + 1))) shut.push(entry);
    }
    for (const entry of shut) await this.copyIfRoom(entry, into);
  }

  private async copyIfRoom(entry: Entry, into: string): Promise<void> {
    if (isArchive(entry.path) && !isZip(entry.path))
      this.miss(entry.path, "is an archive, but not a zip");
    if (this.used.bytes + entry.size <= SUBMISSION.bytes) {
      this.used.bytes += entry.size;
      await this.copy(entry, into);
    } else {
      const size = `${grouped(Math.ceil(entry.size / MB))} MB`;
      this.miss(entry.path, `(${size}) was left out, to keep within 100 MB, the limit`);
    }
  }

  /** Unpacks a zip, and says whether it could. */
  private async open(entry: Entry, into: string, depth: number): Promise<boolean> {
    if (depth > SUBMISSION.zipDepth) {
      this.miss(entry.path, `lies more than ${SUBMISSION.zipDepth} zips deep, the limit`);
      return false;
    }
    // Inside the folder, since other students are being unpacked beside it.
    const copy = join(this.folder, `${randomUUID()}.zip`);
    try {
      if (!entry.file) {
        if (this.used.zipBytes + entry.size > ZIP_COPIES_BYTES) return false;
        this.used.zipBytes += entry.size;
        if (!(await this.write(entry, copy))) return false;
      }
      const zip = await listZip(entry.file ?? copy, entry.path, SUBMISSION.files).catch((error) => {
        this.problems.push(messageOf(error));
        this.mayLackCode = true;
      });
      if (!zip) return false;
      this.used.files--;
      await this.copyAll(zip, `${into}${entry.path}/`, depth).finally(zip.close);
      return true;
    } finally {
      await rm(copy, { force: true });
    }
  }

  private async copy(entry: Entry, into: string): Promise<void> {
    const isCopied = await this.write(entry, join(this.folder, into, entry.path));
    if (isCopied) this.paths.add(into + entry.path);
  }

  /** Only source that cannot be read stops the whole submission. */
  private async write(entry: Entry, file: string): Promise<boolean> {
    try {
      mkdirSync(dirname(file), { recursive: true });
      const mode = entry.isExecutable ? 0o755 : 0o644;
      // A stream takes longer to set up than a small file takes to copy.
      if (entry.size <= MB) writeFileSync(file, await bytesOf(entry), { mode });
      else await pipeline(await entry.open(), createWriteStream(file, { mode }));
      return true;
    } catch (error) {
      if (isDiskTrouble(error)) {
        const { message } = fileProblem("write", "a copy of the submission", error);
        throw new EnvironmentError(message, { cause: error });
      }
      const reason = `cannot be read (${messageOf(error).replace(/, \w+ '.*/s, "")})`;
      if (languageOf(entry.path)) throw new NeedsManualGrading(`${quote(entry.path)} ${reason}.`);
      this.miss(entry.path, reason);
      return false;
    }
  }

  private miss(path: string, why: string): void {
    const problem = `${quote(path)} ${why}.`;
    if (this.problems.length < MOST_PROBLEMS && !this.problems.includes(problem))
      this.problems.push(problem);
    this.mayLackCode ||= isArchive(path) || languageOf(path) !== undefined;
  }
}
