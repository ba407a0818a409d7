// The files of a folder or a zip, listed alike and read only when needed.
import { isUtf8 } from "node:buffer";
import { createReadStream, type Dirent, readFileSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { resolve, sep } from "node:path";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { fromBufferPromise, getFileNameLowLevel, openPromise, type Entry as ZipEntry } from "yauzl";
import { NeedsManualGrading } from "../../run/errors.ts";
import { decodeText } from "../../text/decode.ts";
import { messageOf, quote } from "../../text/error.ts";
import { fileProblem } from "../../text/file-problem.ts";
import { grouped } from "../../text/numbers.ts";
import { isClutter } from "./kinds.ts";

/** A path on the disk. One that is not UTF-8, as a Latin-1 name, can only be given as bytes. */
type FilePath = string | Buffer;

export interface FolderEntry {
  readonly name: string;
  readonly place: FilePath;
  readonly kind: Dirent<Buffer>;
}

export interface Entry {
  /** Relative, with forward slashes. From a zip it may be anything, so it is checked before any write. */
  readonly path: string;
  readonly size: number;
  readonly isExecutable: boolean;
  /** Where it lies on the disk, if it can be read in place. */
  readonly file?: string;
  open(): Promise<Readable>;
}

export interface Listing {
  readonly entries: readonly Entry[];
  /** Links are never followed. */
  readonly links: readonly string[];
  /** The folders at the top, even those with nothing in them. */
  readonly folders: readonly string[];
  close(): void;
}

const FILE_TYPE = 0o170000;
const LINK = 0o120000;
const UTF8_FLAG = 0x800;

export function tooManyFiles(most: number): NeedsManualGrading {
  return new NeedsManualGrading(`It holds more than ${grouped(most)} files, the limit.`);
}

export async function fileEntry(file: FilePath, path: string): Promise<Entry> {
  const { size, mode } = await stat(file);
  return {
    path,
    size,
    file: typeof file === "string" ? file : undefined,
    isExecutable: (mode & 0o100) !== 0,
    open: async () => createReadStream(file),
  };
}

/** What lies in a folder, without the clutter. */
export async function childrenOf(folder: FilePath): Promise<FolderEntry[]> {
  const found = await readdir(folder, { withFileTypes: true, encoding: "buffer" });
  return found
    .map((kind) => {
      const bytes = Buffer.concat([Buffer.from(folder), Buffer.from(sep), kind.name]);
      const name = decodeText(kind.name).normalize("NFC");
      return { name, place: isUtf8(bytes) ? bytes.toString() : bytes, kind };
    })
    .filter(({ name }) => !isClutter(name));
}

export async function listFolder(
  folder: FilePath,
  mostFiles: number,
  ignore?: string,
): Promise<Listing> {
  const entries: Entry[] = [];
  const links: string[] = [];
  const folders = new Map([["", folder]]);
  for (const [within, parent] of folders) {
    const children = await childrenOf(parent).catch((error) => {
      throw new NeedsManualGrading(fileProblem("read", within || "its folder", error).message);
    });
    for (const { name, place, kind } of children) {
      const path = within + name;
      if (isClutter(path) || (ignore && resolve(`${place}`) === resolve(ignore))) continue;
      if (kind.isSymbolicLink()) links.push(path);
      if (kind.isDirectory()) folders.set(`${path}/`, place);
      if (kind.isFile()) entries.push(await fileEntry(place, path));
      if (entries.length > mostFiles || folders.size > mostFiles) throw tooManyFiles(mostFiles);
    }
  }
  return { entries, links, folders: [...folders.keys()].slice(1), close() {} };
}

export async function bytesOf(entry: Entry): Promise<Buffer> {
  return entry.file ? readFileSync(entry.file) : buffer(await entry.open());
}

/** `file` is a path, or the zip's own bytes. `name` is for messages. */
export async function listZip(
  file: string | Buffer,
  name: string,
  mostFiles: number,
): Promise<Listing> {
  const broken = (error: unknown): NeedsManualGrading => {
    const reason = messageOf(error).replace(
      /.*central directory.*/is,
      "it is damaged or cut short",
    );
    return new NeedsManualGrading(`${quote(name)} is not a zip that can be read (${reason}).`);
  };
  // Names are decoded here, so that one bad name spoils one entry and not a whole class.
  const options = { decodeStrings: false, autoClose: false };
  const opening =
    typeof file === "string" ? openPromise(file, options) : fromBufferPromise(file, options);
  const zip = await opening.catch((error) => {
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
        });
      }
    }
  } catch (error) {
    zip.close();
    throw error instanceof NeedsManualGrading ? error : broken(error);
  }
  return { entries, links, folders, close: () => zip.close() };
}

/** Many tools write UTF-8 names without setting the flag that says so. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: ZipEntry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false)
    .replace(/^(\.\/)+/, "")
    .normalize("NFC");
}
