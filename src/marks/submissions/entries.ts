// The files of a folder or a zip, listed alike and read only when needed.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { getFileNameLowLevel, openPromise, type Entry as ZipEntry } from "yauzl";
import { Unjudgeable } from "../../run/unjudgeable.ts";
import { messageOf, quote } from "../../text/error.ts";
import { grouped } from "../../text/numbers.ts";

export interface Entry {
  /** Relative, with forward slashes. From a zip it may be anything, so it is checked before any write. */
  readonly path: string;
  readonly size: number;
  readonly isExecutable: boolean;
  open(): Promise<Readable>;
  /** Changes if the content does. */
  fingerprint(): Promise<string>;
}

export interface Listing {
  readonly entries: readonly Entry[];
  /** Links are never followed. */
  readonly links: readonly string[];
  /** The folders at the top, even those with nothing in them. */
  readonly folders: readonly string[];
  close(): void;
}

/** What tools leave beside a student's work. */
const CLUTTER =
  /(^|\/)(__MACOSX|\.git|\.svn|node_modules|__pycache__|\.?venv|\.metadata|\.idea|\.candycan|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)(\/|$)/;

const FILE_TYPE = 0o170000;
const LINK = 0o120000;
const UTF8_FLAG = 0x800;

export const isZip = (path: string): boolean => /\.zip$/i.test(path);
export const isClutter = (path: string): boolean => CLUTTER.test(path);

export function tooManyFiles(most: number): Unjudgeable {
  return new Unjudgeable(`It holds more than ${grouped(most)} files, the limit.`);
}

export async function fileEntry(file: string, path: string): Promise<Entry> {
  const { size, mode } = await stat(file);
  return {
    path,
    size,
    isExecutable: (mode & 0o100) !== 0,
    open: async () => createReadStream(file),
    async fingerprint() {
      const hash = createHash("sha256");
      for await (const chunk of createReadStream(file)) hash.update(chunk);
      return hash.digest("hex");
    },
  };
}

export async function listFolder(folder: string, mostFiles: number): Promise<Listing> {
  const entries: Entry[] = [];
  const links: string[] = [];
  const folders = [""];
  for (const within of folders) {
    for (const item of await readdir(join(folder, within), { withFileTypes: true })) {
      const path = within + item.name;
      if (isClutter(path)) continue;
      if (item.isSymbolicLink()) links.push(path);
      if (item.isDirectory()) folders.push(`${path}/`);
      if (item.isFile()) entries.push(await fileEntry(join(folder, path), path));
      if (entries.length > mostFiles || folders.length > mostFiles) throw tooManyFiles(mostFiles);
    }
  }
  return { entries, links, folders: folders.slice(1), close() {} };
}

/** `name` is for messages. */
export async function listZip(file: string, name: string, mostFiles: number): Promise<Listing> {
  const broken = (error: unknown): Unjudgeable => {
    const reason = messageOf(error).replace(
      /.*central directory.*/is,
      "it is damaged or cut short",
    );
    return new Unjudgeable(`${quote(name)} is not a zip that can be read (${reason}).`);
  };
  // Names are decoded here, so that one bad name spoils one entry and not a whole class.
  const zip = await openPromise(file, { decodeStrings: false, autoClose: false }).catch((error) => {
    throw broken(error);
  });
  const entries: Entry[] = [];
  const links: string[] = [];
  const folders: string[] = [];
  try {
    let seen = 0;
    for await (const entry of zip.eachEntry()) {
      const path = nameOf(entry);
      const mode = entry.externalFileAttributes >>> 16;
      if (entries.length > mostFiles || ++seen > 10 * mostFiles) throw tooManyFiles(mostFiles);
      if (isClutter(path)) continue;
      if (path.endsWith("/")) folders.push(path);
      else if ((mode & FILE_TYPE) === LINK) links.push(path);
      else {
        entries.push({
          path,
          size: entry.uncompressedSize,
          isExecutable: (mode & 0o100) !== 0,
          open: () =>
            entry.isEncrypted()
              ? Promise.reject(new Error("it has a password"))
              : zip.openReadStreamPromise(entry),
          fingerprint: async () => `${entry.crc32} ${entry.uncompressedSize}`,
        });
      }
    }
  } catch (error) {
    zip.close();
    throw error instanceof Unjudgeable ? error : broken(error);
  }
  return { entries, links, folders, close: () => zip.close() };
}

/** Many tools write UTF-8 names without setting the flag that says so. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: ZipEntry): string {
  const isUtf8 = Buffer.from(fileNameRaw.toString()).equals(fileNameRaw);
  const flags = generalPurposeBitFlag | (isUtf8 ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false)
    .replace(/^(\.\/)+/, "")
    .normalize("NFC");
}
