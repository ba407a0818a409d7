// How the files of two attempts differ.
import { structuredPatch } from "diff";
import type { Diff } from "../components/FileDiff.tsx";
import { textIn } from "../text/files.ts";
import type { Attempt, AttemptFile } from "./attempt.ts";

/** Past this many changed lines it is another file, and comparing would take long. */
const MOST_EDITS = 2000;

export function diffsBetween(
  before: Attempt,
  after: Attempt,
  read: (file: AttemptFile) => Buffer | undefined,
): Diff[] {
  const byPath = ({ files = [] }: Attempt): Map<string, AttemptFile> =>
    new Map(files.map((file) => [file.path, file]));
  const textOf = (file: AttemptFile): string | undefined => {
    const bytes = read(file);
    return bytes && textIn(bytes);
  };
  const [oldFiles, newFiles] = [byPath(before), byPath(after)];
  return [...new Set([...newFiles.keys(), ...oldFiles.keys()])].flatMap((path): Diff[] => {
    const [from, to] = [oldFiles.get(path), newFiles.get(path)];
    if (!to) return [{ path, what: "removed", lines: [] }];
    if (from?.digest === to.digest) return [];
    const lines = linesBetween(from ? textOf(from) : "", textOf(to));
    return [{ path, what: from ? "changed" : "added", lines }];
  });
}

function linesBetween(before?: string, after?: string): string[] {
  if (before === undefined || after === undefined) return [];
  const [from, to] = [`${before.trimEnd()}\n`, `${after.trimEnd()}\n`];
  const options = { context: 2, maxEditLength: MOST_EDITS };
  const patch = structuredPatch("", "", before && from, to, "", "", options);
  return patch?.hunks.flatMap((hunk) => [`from line ${hunk.newStart}:`, ...hunk.lines]) ?? [];
}
