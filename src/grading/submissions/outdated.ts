// Whether a submission may hold a later version of the program that was found in it.
import { posix } from "node:path";
import { PSEUDOCODE } from "../../labs/pseudocode.ts";
import { readTexts } from "../../run/languages/find.ts";
import type { Program, Source } from "../../run/languages/language.ts";
import { someQuoted } from "../../text/words.ts";
import { isAmong, mayBeCode, staleness } from "./kinds.ts";
import { withoutAnyCount } from "./names.ts";

/** A fix leaves most lines as they were. Notes or a sample run share next to none. */
const LEAST_SHARED_LINES = 0.5;

/** `preferred` is the latest attempt's code. `loose` are unused sources that lie in no folder. */
export function whyOutdated(
  { entry, sources }: Program,
  folder: string,
  paths: readonly string[],
  preferred: readonly string[],
  loose: readonly Source[],
): string | undefined {
  const unused = paths.filter((path) => sources.every((source) => source.path !== path));
  const later = unused.filter((path) => isAmong(path, preferred) && mayBeCode(path));
  if (later.length > 0 && !sources.every(({ path }) => isAmong(path, preferred)))
    return `The program has files from an earlier attempt, and does not use the later ${someQuoted(later)}.`;

  // Code that was saved as "beans.txt" is known only by what it holds.
  const texts = unused.filter(
    (path) => /^(\.txt)?$/i.test(posix.extname(path)) && !PSEUDOCODE.test(path),
  );
  const versions = [...readTexts(folder, texts), ...loose]
    .filter(({ path }) => staleness(path) <= staleness(entry.path))
    .filter((other) => sources.some((source) => isChangedCopy(other, source)))
    .map(({ path }) => path);
  if (versions.length === 0) return undefined;
  return `${someQuoted(versions)} seems to hold another version of the code, which was not run.`;
}

/** A short report that quotes the source counts too: a fix may only add an import, or a call of main. */
function isChangedCopy(other: Source, source: Source): boolean {
  const [copy, original] = [linesIn(other), linesIn(source)];
  const known = new Set(original);
  const shared = copy.filter((line) => known.has(line)).length;
  // A corrected file is often uploaded beside the zip that holds the old one.
  const isCopy =
    withoutAnyCount(other.path) === posix.basename(source.path) ||
    shared > LEAST_SHARED_LINES * Math.max(copy.length, original.length);
  return isCopy && copy.join("\n") !== original.join("\n");
}

function linesIn({ text }: Source): string[] {
  return text.split("\n").flatMap((line) => line.trimEnd() || []);
}
