// How the desk's copy of a student's files differs from what was handed in.
import { structuredPatch } from "diff";
import { textIn } from "../../text/files.ts";
import type { Shelves } from "./shelves.ts";
import type { StudentRecord } from "./work.ts";

export interface Diff {
  readonly path: string;
  readonly what: "added" | "changed" | "removed";
  /** Each starts with "+", "-" or a space, or says where the next ones stand. Empty if not text. */
  readonly lines: readonly string[];
}

/** Past this many changed lines it is another file, and comparing would take long. */
const MOST_EDITS = 2000;

export function diffsOf(dossier: StudentRecord, shelves: Shelves): Diff[] {
  const paths = dossier.mends.flatMap((mend) => (mend.kind === "file" ? mend.name : []));
  if (paths.length === 0) return [];
  const [originals, mended] = [shelves.originalsOf(dossier.work), shelves.mendedOf(dossier)];
  return paths.map((path) => {
    const [before, after] = [shelves.read(originals.get(path)), shelves.read(mended.get(path))];
    if (!after) return { path, what: "removed", lines: [] };
    const lines = linesBetween(before ? textIn(before) : "", textIn(after));
    return { path, what: before ? "changed" : "added", lines };
  });
}

function linesBetween(before?: string, after?: string): string[] {
  if (before === undefined || after === undefined) return [];
  const [from, to] = [`${before.trimEnd()}\n`, `${after.trimEnd()}\n`];
  const options = { context: 2, maxEditLength: MOST_EDITS };
  const patch = structuredPatch("", "", before && from, to, "", "", options);
  return patch?.hunks.flatMap((hunk) => [`from line ${hunk.newStart}:`, ...hunk.lines]) ?? [];
}
