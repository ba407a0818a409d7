import { availableParallelism } from "node:os";
import { check, type Watcher } from "../../grading/check.ts";
import type { Grade } from "../../grading/grade.ts";
import type { Game } from "../../labs/lab.ts";
import { labFor, loadRubric } from "../lab/load.ts";
import { json, note, print } from "../output.ts";
import { EXIT } from "../process.ts";
import { Progress } from "../progress.ts";
import { printClass, printResult } from "./report.ts";

interface Options {
  readonly lab?: string;
  readonly rubric?: string;
  readonly run?: string;
  readonly thorough?: boolean;
  readonly timeout: number;
  readonly json?: boolean;
  readonly class?: boolean;
  readonly jobs?: number;
  readonly out?: string;
  readonly gradescope?: string;
}

export async function runCheck(game: Game, path: string, options: Options): Promise<void> {
  const { run, thorough = false, timeout, out, gradescope } = options;
  const { class: isClass = false, jobs = availableParallelism() } = options;
  const lab = options.lab === undefined ? undefined : await labFor(game, { lab: options.lab });
  const rubric = options.rubric === undefined ? undefined : await loadRubric(options.rubric);
  const { report, notes } = await check(
    { game, path, isClass, lab, rubric, run, thorough, timeout, jobs, out, gradescope },
    isClass ? watchClass(out !== undefined) : watchOne(),
  );

  if (options.json) print(json(report));
  else if (isClass) printClass(report);
  else printResult(report.title, report.submissions[0] as Grade);
  for (const line of notes) note(line);

  const has = (status: Grade["status"]): boolean =>
    report.submissions.some((result) => result.status === status);
  const waits =
    has("error") ||
    report.submissions.some(({ unmet, deduction }) => unmet && deduction === undefined);
  process.exitCode = has("fail") ? EXIT.failed : waits ? EXIT.unjudged : EXIT.done;
}

function watchOne(): Watcher {
  const progress = new Progress("runs");
  return { onStart() {}, onNotice: note, onRun: (runs) => progress.show(runs), onDone() {} };
}

function watchClass(canGoOn: boolean): Watcher {
  let progress: Progress;
  let done = 0;
  return {
    onStart(total) {
      progress = new Progress("submissions", total);
      if (!canGoOn) return;
      process.prependListener("SIGINT", () =>
        note(`\nStopped after ${done} of ${total}. Run the same command to go on.`),
      );
    },
    onNotice: note,
    onRun: () => progress.show(done),
    onDone(submissions) {
      done = submissions;
    },
  };
}
