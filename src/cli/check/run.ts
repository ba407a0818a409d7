import { readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { type Game, type Lab, USUAL_LABS } from "../../labs/lab.ts";
import { withRubric } from "../../labs/rubric.ts";
import { check, type Watcher } from "../../marks/check.ts";
import type { Mark } from "../../marks/final.ts";
import { UserError } from "../../text/error.ts";
import { withFile } from "../../text/file-problem.ts";
import { decodeFile } from "../../text/lines.ts";
import { json, note, print } from "../output.ts";
import { EXIT } from "../process.ts";
import { Progress } from "../progress.ts";
import { printClass, printResult } from "./report.ts";

interface Options {
  readonly run?: string;
  readonly thorough?: boolean;
  readonly timeout: number;
  readonly rubric?: string;
  readonly json?: boolean;
  readonly class?: boolean;
  readonly jobs?: number;
  readonly out?: string;
  readonly gradescope?: string;
}

export async function runCheck(game: Game, path: string, options: Options): Promise<void> {
  const { run, thorough = false, timeout, out, gradescope } = options;
  const { class: isClass = false, jobs = availableParallelism() } = options;
  const settings = { lab: labFor(game, options.rubric), run, thorough, timeout };
  const { report, notes } = await check(
    { path, isClass, settings, jobs, out, gradescope },
    isClass ? watchClass(out !== undefined) : watchOne(),
  );

  if (options.json) print(json(report));
  else if (isClass) printClass(report);
  else printResult(report.title, report.submissions[0] as Mark);
  for (const line of notes) note(line);

  const has = (status: Mark["status"]): boolean =>
    report.submissions.some((result) => result.status === status);
  process.exitCode = has("fail") ? EXIT.fault : has("error") ? EXIT.unjudged : EXIT.done;
}

function watchOne(): Watcher {
  const progress = new Progress("runs");
  return { onStart() {}, onWarning: note, onRun: (runs) => progress.show(runs), onDone() {} };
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
    onWarning: note,
    onRun: () => progress.show(done),
    onDone(submissions) {
      done = submissions;
    },
  };
}

function labFor(game: Game, file: string | undefined): Lab {
  if (file === undefined) return USUAL_LABS[game];
  if (withFile("read", file, () => statSync(file)).size > 2 ** 20)
    throw new UserError(`${file} is larger than 1 MB, the limit for a rubric.`);
  return withRubric(
    USUAL_LABS[game],
    decodeFile(withFile("read", file, () => readFileSync(file))),
    file,
  );
}
