// Whether a submission may hold a later version of the program that was found in it.
import { posix } from "node:path";
import { PSEUDOCODE } from "../../labs/pseudocode.ts";
import { readTexts } from "../../run/languages/find.ts";
import type { Program, Source } from "../../run/languages/language.ts";
import { someQuoted } from "../../text/words.ts";
import { isAmong, mayBeCode, staleness } from "./kinds.ts";

/** A fix leaves most lines as they were. Notes or a sample run share next to none. */
const LEAST_SHARED_LINES = 0.5;

/** `preferred` is the latest attempt's code. */
export function whyOutdated(
  { entry, sources }: Program,
  folder: string,
  paths: readonly string[],
  preferred: readonly string[],
): string | undefined {
  const unused = paths.filter((path) => sources.every((source) => source.path !== path));
  const later = unused.filter((path) => isAmong(path, preferred) && mayBeCode(path));
  if (later.length > 0 && !sources.every(({ path }) => isAmong(path, preferred)))
    return `The program has files from an earlier attempt, and does not use the later ${someQuoted(later)}.`;

  // Code that was saved as "beans.txt" is known only by what it holds.
  const texts = unused
    .filter((path) => /^(\.txt)?$/i.test(posix.extname(path)))
    .filter((path) => !PSEUDOCODE.test(path) && staleness(path) <= staleness(entry.path));
  const originals = sources.map(linesIn);
  const versions = readTexts(folder, texts)
    .filter((text) => isChangedCopy(linesIn(text), originals))
    .map(({ path }) => path);
  if (versions.length === 0) return undefined;
  return `${someQuoted(versions)} seems to hold another version of the program, which cannot be run under that name.`;
}

/** A short report that quotes the source counts too: a fix may only add an import, or a call of main. */
function isChangedCopy(copy: readonly string[], originals: readonly string[][]): boolean {
  return originals.some((original) => {
    const known = new Set(original);
    const shared = copy.filter((line) => known.has(line)).length;
    const isCopy = shared > LEAST_SHARED_LINES * Math.max(copy.length, original.length);
    return isCopy && copy.join("\n") !== original.join("\n");
  });
}

function linesIn({ text }: Source): string[] {
  return text.split("\n").flatMap((line) => line.trimEnd() || []);
}
