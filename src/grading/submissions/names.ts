// Giving files back the names that a download changed: their own code may call them by those.
import { renameSync } from "node:fs";
import { join, posix } from "node:path";
import { languageOf, readSources } from "../../run/languages/find.ts";
import { decodeText } from "../../text/decode.ts";
import { groupBy } from "../../text/group.ts";
import { bytesOf, type Entry } from "./entries.ts";

/** Canvas adds "-1" to a name that it has had before and, from the ninth time, a UUID. */
const CANVAS = String.raw`-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})`;
/** A browser adds " (1)". */
const BROWSER = String.raw` ?\(\d{1,2}\)`;
const beforeEnding = (suffix: string): RegExp => new RegExp(String.raw`${suffix}(?=\.\w+$)`);
const CANVAS_COUNT = beforeEnding(CANVAS);
const BROWSER_COUNT = beforeEnding(`(${BROWSER})+`);
const ANY_COUNT = beforeEnding(`(${CANVAS}|${BROWSER})+`);
const LARGEST_CALLER_BYTES = 200_000;

export const withoutBrowserCount = (path: string): string => path.replace(BROWSER_COUNT, "");
export const withoutAnyCount = (path: string): string => path.replace(ANY_COUNT, "");

/**
 * Canvas renames a file that is submitted again: game.py becomes game-1.py. But part-1.py and
 * part-2.py are two files, and so is one that the others call by its whole name.
 * `entries` are one student's.
 */
export async function withoutCanvasCounts(entries: readonly Entry[]): Promise<Entry[]> {
  const plain = ({ path }: Entry): string => path.replace(CANVAS_COUNT, "");
  if (entries.every((entry) => plain(entry) === entry.path)) return [...entries];
  let code = "";
  for (const entry of entries) {
    if (languageOf(entry.path) && entry.size <= LARGEST_CALLER_BYTES)
      code += decodeText(await bytesOf(entry));
  }
  return groupBy(entries, plain).flatMap((alike) => {
    const { name, base, ext } = posix.parse(alike[0].path);
    const isCalled = [name, base].some(
      (spelling) => code.includes(`${spelling}"`) || code.includes(`${spelling}'`),
    );
    // A Java file is named for its class, which holds no hyphen: there the count is always Canvas's.
    const isOneFile = ext === ".java" || (alike.length === 1 && !isCalled);
    return isOneFile ? alike.map((entry) => ({ ...entry, path: plain(entry) })) : alike;
  });
}

/** Renames "helper (1).py" where a file needs a helper.py that is not there. Gives the new paths. */
export function restoreNames(folder: string, paths: readonly string[]): string[] {
  const plain = withoutAnyCount;
  const changed = groupBy(paths, (path) => plain(path).toLowerCase())
    .filter(([path, other]) => !other && plain(path) !== path && languageOf(path))
    .flat();
  if (changed.length === 0) return [...paths];

  const called = new Set(
    readSources(folder, paths).flatMap((source) => {
      const own = namesOf(plain(source.path));
      return (
        languageOf(source.path)
          ?.uses(source)
          .filter((name) => !own.includes(name)) ?? []
      );
    }),
  );
  const isCalled = (path: string): boolean => namesOf(path).some((name) => called.has(name));
  const needed = new Set(changed.filter((path) => isCalled(plain(path))));
  for (const path of needed) renameSync(join(folder, path), join(folder, plain(path)));
  return paths.map((path) => (needed.has(path) ? plain(path) : path));
}

/** The uploads under the names that they have among the unpacked `paths`. */
export function asRestored(uploads: readonly string[], paths: readonly string[]): string[] {
  return uploads.map((path) =>
    languageOf(path) && !paths.includes(path) ? withoutAnyCount(path) : path,
  );
}

/** What code would call a file, going by its name alone. */
function namesOf(path: string): readonly string[] {
  return languageOf(path)?.provides({ path, text: "" }) ?? [];
}
