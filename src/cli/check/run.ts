import { mkdirSync, readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { type Game, type Lab, USUAL_LABS } from "../../labs/lab.ts";
import { withRubric } from "../../labs/rubric.ts";
import { CalledOff } from "../../marks/examine.ts";
import { markAll } from "../../marks/mark.ts";
import { ReportFolder, writeWhole } from "../../marks/reports/folder.ts";
import { gradescopeResults } from "../../marks/reports/gradescope.ts";
import type { Report, Result } from "../../marks/result.ts";
import { isDownload, isOnePersons, isSeveralPeoples } from "../../marks/submissions/is-class.ts";
import { type Roster, readRoster } from "../../marks/submissions/roster.ts";
import { submissionAt } from "../../marks/submissions/submission.ts";
import { languageOf } from "../../run/languages/find.ts";
import { Machine } from "../../run/machine.ts";
import { Unjudgeable } from "../../run/unjudgeable.ts";
import { UserError } from "../../text/error.ts";
import { decodeFile } from "../../text/lines.ts";
import { count } from "../../text/numbers.ts";
import { json, note, print } from "../output.ts";
import { EXIT, fileProblem } from "../process.ts";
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

export async function check(game: Game, path: string, options: Options): Promise<void> {
  const {
    run,
    thorough = false,
    timeout,
    out,
    gradescope,
    jobs = availableParallelism(),
  } = options;
  const lab = labFor(game, options.rubric);
  const roster = await rosterAt(path, options);
  const students = roster.submissions.map((it) => it.student);
  const folder =
    out === undefined
      ? undefined
      : withFile("write", out, () => new ReportFolder(out, game, students, options.class === true));
  if (gradescope !== undefined)
    withFile("write", gradescope, () => mkdirSync(dirname(gradescope), { recursive: true }));

  const machine = new Machine({
    secrets: [...(options.class ? [path] : []), ...(out === undefined ? [] : [out])],
  });
  if (machine.sandbox.warning) note(machine.sandbox.warning);

  const progress = options.class
    ? new Progress("submissions", students.length)
    : new Progress("runs");
  let done = 0;
  if (options.class && folder) {
    process.prependListener("SIGINT", () =>
      note(`\nStopped after ${done} of ${students.length}. Run the same command to go on.`),
    );
  }
  const { results, recalled } = await markAll(roster.submissions, {
    settings: { lab, run, thorough, timeout },
    machine,
    jobs,
    folder,
    onRun: (runs) => progress.show(options.class ? done : runs),
    onDone: (count) => {
      done = count;
    },
    onFound: (programs) => {
      if (!options.class && isSeveralPeoples(programs)) throw new CalledOff();
    },
  }).catch((error) => {
    throw error instanceof CalledOff ? looksLikeAClass(path) : error;
  });
  roster.close();

  const report: Report = {
    version: 1,
    game,
    submissions: results,
    ...(options.class && { unmatched: roster.unmatched }),
  };
  if (options.json) print(json(report));
  else if (options.class) printClass(report);
  else printResult(game, results[0] as Result);

  if (recalled > 0) note(`Kept ${count(recalled, "unchanged result")} from the last run.`);
  if (folder && out !== undefined) {
    const kept = withFile("write", out, () => folder.finish(report));
    if (kept) note(`grades.csv had been edited, so that copy is kept as ${kept}.`);
    note(`Wrote index.html, grades.csv, results.json and a page per student in ${out}.`);
  }
  if (gradescope !== undefined) {
    withFile("write", gradescope, () =>
      writeWhole(gradescope, json(gradescopeResults(game, results[0] as Result))),
    );
  }
  const has = (status: Result["status"]): boolean =>
    results.some((result) => result.status === status);
  process.exitCode = has("fail") ? EXIT.fault : has("error") ? EXIT.unjudged : EXIT.done;
}

async function rosterAt(path: string, options: Options): Promise<Roster> {
  withFile("read", path, () => statSync(path));
  if (options.class) {
    const roster = await readRoster(path, options.out).catch((error) => {
      throw error instanceof Unjudgeable
        ? new UserError(`${error.message} --class takes a folder or a zip.`)
        : error;
    });
    if (roster.submissions.length === 0) throw new UserError(`${path} holds no submission.`);
    if (isOnePersons(roster.submissions.map((it) => it.student.name))) {
      throw new UserError(`${path} seems to hold the work of one student. Leave out --class.`);
    }
    return roster;
  }
  if (await isDownload(path)) throw looksLikeAClass(path);
  const belongsWith = (name: string): boolean =>
    languageOf(name) !== undefined && languageOf(name) === languageOf(path);
  return { submissions: [await submissionAt(path, belongsWith)], unmatched: [], close() {} };
}

function looksLikeAClass(path: string): UserError {
  return new UserError(
    `${path} seems to hold the work of several students. Add --class to mark them all, or give the path of one.`,
  );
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

function withFile<Value>(verb: "read" | "write", path: string, act: () => Value): Value {
  try {
    return act();
  } catch (error) {
    throw error instanceof UserError ? error : fileProblem(verb, path, error);
  }
}
