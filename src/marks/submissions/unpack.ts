// Copying a submission into a workspace, within the limits and nowhere else.
import { createWriteStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Unjudgeable } from "../../run/unjudgeable.ts";
import { messageOf, quote } from "../../text/error.ts";
import { SUBMISSION } from "../../text/run-limits.ts";
import { type Entry, isZip, type Listing, listZip, tooManyFiles } from "./entries.ts";
import type { Submission } from "./submission.ts";

export interface Unpacked {
  /** Relative to the folder. A zip has become a folder of the same name. */
  readonly paths: string[];
  /** What was left out, and why. */
  readonly problems: string[];
}

export async function unpack(submission: Submission, folder: string): Promise<Unpacked> {
  const paths = new Set<string>();
  const problems: string[] = [];
  const used = { files: 0, bytes: 0 };

  async function copyAll(
    { entries, links }: Pick<Listing, "entries" | "links">,
    into: string,
    depth: number,
  ): Promise<void> {
    // yauzl holds each entry to the size that it declares, so the limits are known before any write.
    used.files += entries.length;
    used.bytes += entries.reduce((bytes, entry) => bytes + entry.size, 0);
    if (used.files > SUBMISSION.files) throw tooManyFiles(SUBMISSION.files);
    if (used.bytes > SUBMISSION.bytes)
      throw new Unjudgeable("It unpacks to more than 100 MB, the limit.");
    const stray = entries.find((entry) =>
      /^([a-z]:|[\\/])|(^|[\\/])\.\.([\\/]|$)/i.test(entry.path),
    );
    if (stray) throw new Unjudgeable(`Its entry ${quote(stray.path)} points outside its folder.`);

    problems.push(
      ...links.slice(0, 3).map((link) => `${quote(link)} is a link, which is not followed.`),
    );
    for (const entry of entries) {
      if (/\.(rar|7z|tar|tgz|gz)$/i.test(entry.path)) {
        problems.push(`${quote(entry.path)} is an archive, but not a zip.`);
      } else if (!isZip(entry.path)) {
        await copy(entry, join(folder, into, entry.path));
        paths.add(into + entry.path);
      } else if (depth === SUBMISSION.zipDepth) {
        problems.push(
          `${quote(entry.path)} lies more than ${SUBMISSION.zipDepth} zips deep, the limit.`,
        );
      } else {
        await copyZip(entry, into, depth + 1);
      }
    }
  }

  async function copyZip(entry: Entry, into: string, depth: number): Promise<void> {
    const file = join(folder, `../unpacking-${depth}.zip`);
    await copy(entry, file);
    const zip = await listZip(file, entry.path, SUBMISSION.files).catch(
      (error) => void problems.push(messageOf(error)),
    );
    used.files--;
    if (depth === 1) used.bytes -= entry.size;
    if (zip) await copyAll(zip, `${into}${entry.path}/`, depth).finally(zip.close);
    await rm(file);
  }

  await copyAll(await submission.list(), "", 0);
  return { paths: [...paths].sort(), problems };
}

async function copy(entry: Entry, file: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await pipeline(
      await entry.open(),
      createWriteStream(file, { mode: entry.isExecutable ? 0o755 : 0o644 }),
    );
  } catch (error) {
    throw new Unjudgeable(
      `${quote(entry.path)} cannot be read (${messageOf(error).replace(/, \w+ '.*/, "")}).`,
    );
  }
}
