// Checking several submissions side by side, and none twice.
import { readFileSync } from "node:fs";
import type { Machine } from "../run/machine.ts";
import { SUBMISSION } from "../text/run-limits.ts";
import { type Examination, examine, type Hooks, type Settings } from "./examine.ts";
import { digest, type ReportFolder } from "./reports/folder.ts";
import { type Result, score } from "./result.ts";
import type { Submission } from "./submissions/submission.ts";

interface Marking extends Hooks {
  readonly settings: Settings;
  readonly machine: Machine;
  readonly jobs: number;
  readonly folder?: ReportFolder;
  readonly onDone?: (done: number) => void;
}

/** Gives the results in the submissions' order, and how many came from an earlier run. */
export async function markAll(
  submissions: readonly Submission[],
  marking: Marking,
): Promise<{ results: Result[]; recalled: number }> {
  const { settings, jobs, folder } = marking;
  // This file's own content stands for our version, so that any change to a judge counts.
  const version = folder ? digest(readFileSync(__filename)) : "";
  // Points are counted afterwards, so a new rubric needs no new check.
  const { title, points, byHand, late, ...rules } = settings.lab;
  const examined = { ...settings, lab: rules };
  const results: Result[] = [];
  const queue = submissions.entries();
  let [done, recalled] = [0, 0];

  const examineOnce = async (submission: Submission): Promise<Examination> => {
    const key = folder && (await keyOf(submission, [version, examined]).catch(() => undefined));
    const earlier = key ? folder.recall(key) : undefined;
    if (earlier) recalled++;
    const examination = earlier ?? (await examine(submission, settings, marking.machine, marking));
    if (key && !earlier && !examination.isWorthRetrying) folder.remember(key, examination);
    return examination;
  };
  const work = async (): Promise<void> => {
    for (const [index, submission] of queue) {
      const result = score(submission, await examineOnce(submission), settings.lab);
      results[index] = result;
      folder?.writeStudent(index, result);
      marking.onDone?.(++done);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return { results, recalled };
}

/** Changes whenever checking again could find something else. Undefined if it will be refused anyway. */
async function keyOf(submission: Submission, context: unknown): Promise<string | undefined> {
  const { entries, links } = await submission.list();
  if (entries.reduce((bytes, entry) => bytes + entry.size, 0) > SUBMISSION.bytes) return undefined;
  const files: string[] = [];
  for (const entry of entries)
    files.push(`${entry.path} ${entry.isExecutable} ${await entry.fingerprint()}`);
  return digest(
    JSON.stringify([context, submission.student, submission.preferred, files.sort(), links]),
  );
}
