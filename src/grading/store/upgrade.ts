// A folder of marks from the first release has no record of its class, only its reports.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type CheckId, type Game, type Lab, USUAL_LABS } from "../../labs/lab.ts";
import { UserError } from "../../text/error.ts";
import { RUN } from "../../text/run-limits.ts";
import type { Result } from "../result.ts";
import { readNote } from "./disk.ts";
import { keysFor } from "./keys.ts";
import type { Sheet } from "./sheet.ts";
import type { ClassRecord, Work } from "./work.ts";

interface FirstReport {
  readonly game: Game;
  readonly submissions: readonly Result[];
  readonly unmatched?: readonly string[];
}

/** Undefined if no check ever finished there. */
export function recordFromReports(folder: string): ClassRecord | undefined {
  const file = join(folder, "results.json");
  if (!existsSync(file)) return undefined;
  const report = readNote<FirstReport>(file);
  if (!report?.submissions?.length || !Object.hasOwn(USUAL_LABS, report.game))
    throw new UserError(`${file} is damaged. Put back a copy, or remove it and check again.`);
  const { game, submissions, unmatched } = report;
  const points = submissions.flatMap(({ checks }) => checks.map((it) => [it.id, it.points]));
  const usual = USUAL_LABS[game];
  const lab = { ...usual, points: { ...usual.points, ...Object.fromEntries(points) } } as Lab;
  const keys = keysFor(submissions, []);
  const works = submissions.map((result, at) => workOf(result, keys[at] as string));
  return { settings: { lab, thorough: false, timeout: RUN.seconds }, works, unmatched };
}

function workOf(result: Result, key: string): Work {
  const { name, id, submitted, late, notes, games, runs, program, pseudocode, openByHand } = result;
  const verdicts = result.checks.map(({ id, status, message, cause, transcript }) => {
    // That release said only in words what a check waited for.
    const blockedBy = /^Not tried\. Mend (\S+) first/.exec(message)?.[1] as CheckId | undefined;
    return [id, { status, message, cause, transcript, blockedBy }];
  });
  const found = { games, runs, program, pseudocode, openByHand };
  return {
    key,
    attempt: "first",
    student: { name, id, submitted, late },
    notes: [],
    preferred: [],
    examination: { verdicts: Object.fromEntries(verdicts), notes, ...found },
  };
}

/** The edited sheets that the first release set aside, oldest first. */
export function sheetsSetAside(folder: string): Sheet[] {
  return readdirSync(folder)
    .filter((name) => /^grades-edited-\d+\.csv$/.test(name))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((file) => ({ file, bytes: readFileSync(join(folder, file)), isSetAside: true }));
}
