// Telling a class from one submission, so that a forgotten --class gives a hint and not a grade.
import { readdir, stat } from "node:fs/promises";
import { readUpload } from "./downloads.ts";
import { listZip } from "./entries.ts";
import { isZip, withoutEnding } from "./kinds.ts";
import { isAboutAGame } from "./signs.ts";

/** A word that is made of nothing but the words for work: "mygame", but not "robin" or "harold". */
const WORK =
  /^(my|the|of|can|labs?|la|hw|src|source|bin|out|lib|dist|build|main|game|app|code|program|project|assignment|week|part|step|task|exercise|v|version|new|first|second|final|fixed|original|extra|challenge|bonus|test|demo|try|attempt|work|play|solution|starter|submission|controller|java|python|py|ruby|c|cpp|js|ts)+$/;
/** With a number, it stands for a person. */
const SOMEBODY = /^(student|group|team|user|sub|submission|s|u)[ _-]?\d|\d{5}/i;

/** Whether the entries are named as a course system names the work of several students. */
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

/**
 * Whether programs for one game lie side by side under different people's names. One person's
 * differ only by a count, or by words for work: part1 and part2, lab8 and lab8-final.
 */
export function isSeveralPeoples(programs: readonly string[]): boolean {
  const parts = programs.map((path) => path.split("/"));
  const fork =
    parts[0]?.findIndex((name, depth) => parts.some((other) => other[depth] !== name)) ?? -1;
  const names = new Set(parts.map((path) => path[fork] ?? ""));
  return new Set([...names].map(ownerIn).filter(Boolean)).size > 1;
}

/** What is left of a name when all that describes work is taken away. */
function ownerIn(name: string): string {
  const stem = withoutEnding(name);
  if (SOMEBODY.test(stem)) return stem;
  const words = stem.match(/\p{Lu}?\p{Ll}+|\p{L}+?(?=\p{Lu}\p{Ll}|\P{L}|$)/gu) ?? [];
  const isInitial = (word: string): boolean => word.length === 1 && words.length > 1;
  return words
    .map((word) => word.toLowerCase())
    .filter((word) => !WORK.test(word) && !isAboutAGame(word) && !isInitial(word))
    .join(" ");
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
