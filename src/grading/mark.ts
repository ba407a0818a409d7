// Checking several submissions side by side, and none twice.
import { readFileSync } from "node:fs";
import type { Machine } from "../run/machine.ts";
import { SUBMISSION } from "../text/run-limits.ts";
import { type Examination, examine, type Hooks, type Settings } from "./examine.ts";
import { type Result, score } from "./result.ts";
import type { Delivery } from "./store/delivery.ts";
import { digest } from "./store/disk.ts";
import { rulesOf } from "./store/work.ts";
import { isZip } from "./submissions/kinds.ts";
import type { Submission } from "./submissions/submission.ts";

interface Marking extends Hooks {
  readonly settings: Settings;
  readonly machine: Machine;
  readonly jobs: number;
  readonly delivery?: Delivery;
  readonly onDone?: (done: number) => void;
}

/** Gives the results in the submissions' order, and how many came from an earlier run. */
export async function markAll(
  submissions: readonly Submission[],
  marking: Marking,
): Promise<{ results: Result[]; recalled: number }> {
  const { settings, jobs, delivery } = marking;
  // This file's own content stands for our version, so that any change to a judge counts.
  const version = delivery ? digest(readFileSync(__filename)) : "";
  const examined = { ...settings, lab: rulesOf(settings.lab) };
  const results: Result[] = [];
  const queue = submissions.entries();
  let [done, recalled] = [0, 0];

  const examineOnce = async (submission: Submission): Promise<Examination> => {
    const key = delivery && (await keyOf(submission, [version, examined]).catch(() => undefined));
    const kept = key ? delivery.recall(key) : undefined;
    // Which tool a submission needs is known only once it is examined, so that is not in its key.
    const earlier =
      kept?.toolchain && !marking.machine.tools.isCurrent(kept.toolchain) ? undefined : kept;
    if (earlier) recalled++;
    const examination = earlier ?? (await examine(submission, settings, marking.machine, marking));
    if (key && !earlier && !examination.isWorthRetrying) delivery.remember(key, examination);
    return examination;
  };
  const work = async (): Promise<void> => {
    for (const [index, submission] of queue) {
      const examination = await examineOnce(submission);
      results[index] = score(submission, examination, settings.lab);
      await delivery?.add(index, submission, examination);
      marking.onDone?.(++done);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return { results, recalled };
}

/** Changes whenever checking again could find something else. */
async function keyOf({ list, ...facts }: Submission, context: unknown): Promise<string> {
  const { entries, links } = await list();
  const files: string[] = [];
  let room = SUBMISSION.bytes;
  for (const entry of entries.toSorted((a, b) => a.size - b.size)) {
    // A file past the limit is never read, here or in the check, unless it is a zip.
    room -= entry.size;
    const isRead = room >= 0 || isZip(entry.path);
    files.push(
      `${entry.path} ${entry.isExecutable} ${isRead ? await entry.fingerprint() : entry.size}`,
    );
  }
  return digest(JSON.stringify([context, facts, files.sort(), links]));
}
