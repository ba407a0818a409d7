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
  const versions = readTexts(folder, texts)
    .filter((text) => sources.some((source) => isChangedCopy(text, source)))
    .map(({ path }) => path);
  if (versions.length === 0) return undefined;
  return `${someQuoted(versions)} holds another version of the program, which cannot be run under that name.`;
}

/** A report may quote the source whole, and that changes nothing in it. */
function isChangedCopy(copy: Source, source: Source): boolean {
  const [copied, own] = [linesIn(copy), linesIn(source)];
  const known = new Set(own);
  const shared = copied.filter((line) => known.has(line)).length;
  const isCopy = shared > LEAST_SHARED_LINES * Math.max(copied.length, own.length);
  return isCopy && !copied.join("\n").includes(own.join("\n"));
}

function linesIn({ text }: Source): string[] {
  return text.split("\n").flatMap((line) => line.trimEnd() || []);
}
