// Telling a class from one submission, so that a forgotten --class gives a hint and not a grade.
import { readdir, stat } from "node:fs/promises";
import { readUpload } from "./downloads.ts";
import { listZip } from "./entries.ts";
import { isZip } from "./kinds.ts";

/** Whether the entries are named as an LMS names the work of several students. */
export async function isDownload(path: string): Promise<boolean> {
  const names = await namesIn(path).catch(() => []);
  const uploads = names.flatMap(
    (name) =>
      readUpload(name) ??
      readUpload(`${name}/`) ??
      readUpload(name.slice(name.indexOf("/") + 1)) ??
      [],
  );
  return uploads.length > names.length / 2 && new Set(uploads.map((upload) => upload.key)).size > 1;
}

/** Whether most of the "students" in a class are only the usual parts of one submission. */
export function isOnePersons(names: readonly string[]): boolean {
  const part = /^(controller|candygame|main|src|bin|la1|lab0?8(game)?|pseudo_?code|input|output)$/i;
  return new Set(names.filter((name) => part.test(name))).size > names.length / 2;
}

async function namesIn(path: string): Promise<string[]> {
  if ((await stat(path)).isDirectory()) return readdir(path);
  if (!isZip(path)) return [];
  const zip = await listZip(path, path, 100_000);
  zip.close();
  return zip.entries.map((entry) => entry.path);
}
