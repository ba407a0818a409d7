// Whether the program that was found may have been replaced by a later upload.
import { isDeepStrictEqual } from "node:util";
import { readTexts } from "../../run/languages/find.ts";
import type { Program, Source } from "../../run/languages/language.ts";
import { someQuoted } from "../../text/words.ts";
import { isAmong, isDocument, mayBeCode } from "./kinds.ts";
import type { Submission } from "./submission.ts";

/** A fix leaves most lines as they were. Pseudocode or a sample run shares next to none. */
const LEAST_SHARED_LINES = 0.5;

export function whyOutdated(
  { sources }: Program,
  folder: string,
  paths: readonly string[],
  { preferred, latest }: Pick<Submission, "preferred" | "latest">,
): string | undefined {
  const unused = paths.filter((path) => sources.every((source) => source.path !== path));
  const later = unused.filter((path) => isAmong(path, preferred) && mayBeCode(path));
  if (later.length > 0 && !sources.every(({ path }) => isAmong(path, preferred)))
    return `The program has files from an earlier attempt, and does not use the later ${someQuoted(later)}.`;

  // Code that was saved as "beans.txt" is known only by what it holds.
  const earlier = sources.filter(({ path }) => latest && !isAmong(path, latest));
  if (earlier.length === 0) return undefined;
  const versions = readTexts(folder, unused.filter(isDocument))
    .filter((other) => earlier.some((source) => isChangedCopy(other, source)))
    .map(({ path }) => path);
  if (versions.length === 0) return undefined;
  return `The program has files from an earlier attempt, and ${someQuoted(versions)} holds another version of it.`;
}

function isChangedCopy(copy: Source, source: Source): boolean {
  const [copied, own] = [linesIn(copy), linesIn(source)];
  const known = new Set(copied);
  const distinct = [...new Set(own)];
  const shared = distinct.filter((line) => known.has(line));
  return shared.length > LEAST_SHARED_LINES * distinct.length && !isDeepStrictEqual(copied, own);
}

function linesIn({ text }: Source): string[] {
  return text.split("\n").flatMap((line) => line.trimEnd() || []);
}
