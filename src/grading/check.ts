// `check` from start to finish: whose work is at a path, its marks, and the files that hold them.
import { existsSync, mkdirSync, mkdtempSync, rmdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Machine } from "../run/machine.ts";
import { Unjudgeable } from "../run/unjudgeable.ts";
import { printable, UserError } from "../text/error.ts";
import { fileProblem, withFile } from "../text/file-problem.ts";
import { count } from "../text/numbers.ts";
import type { Settings } from "./examine.ts";
import { finalGrade, type Grade, type Report } from "./grade.ts";
import { markAll } from "./mark.ts";
import { gradescopeResults } from "./reports/gradescope.ts";
import { Delivery } from "./store/delivery.ts";
import { writeAtomic } from "./store/disk.ts";
import { programsFor } from "./submissions/choose.ts";
import { isDownload, isOnePersons, isSeveralPeoples } from "./submissions/is-class.ts";
import { type Roster, readRoster } from "./submissions/roster.ts";
import { type Submission, submissionAt } from "./submissions/submission.ts";
import { unpack } from "./submissions/unpack.ts";

export interface Request {
  readonly path: string;
  readonly isClass: boolean;
  readonly settings: Settings;
  /** How many submissions to check at once. */
  readonly jobs: number;
  /** The folder of marks. */
  readonly out?: string;
  /** The file for Gradescope's results. */
  readonly gradescope?: string;
}

/** Hears how a check is going. */
export interface Watcher {
  onStart(submissions: number): void;
  onWarning(text: string): void;
  onRun(runs: number): Promise<void>;
  onDone(submissions: number): void;
}

export interface Outcome {
  readonly report: Report;
  /** What was kept and what was written. */
  readonly notes: readonly string[];
}

export async function check(request: Request, watcher: Watcher): Promise<Outcome> {
  const { path, isClass, settings, jobs, out, gradescope } = request;
  const { game } = settings.lab;
  withFile("read", path, () => statSync(path));
  if (out !== undefined) withFile("write", out, () => proveWritable(out));
  const machine = new Machine({ secrets: [isClass ? path : [], out ?? []].flat() });
  const roster = isClass ? await classAt(path, out) : await studentAt(request, machine);
  const students = roster.submissions.map((it) => it.student);
  const unmatched = isClass ? roster.unmatched : undefined;
  const blameOut = (error: Error): never => {
    throw out !== undefined && "syscall" in error ? fileProblem("write", out, error) : error;
  };
  const delivery =
    out === undefined
      ? undefined
      : await Delivery.to(out, { settings, students, unmatched }).catch(blameOut);
  if (gradescope !== undefined) withFile("write", gradescope, () => makeFolderFor(gradescope));

  if (machine.sandbox.warning) watcher.onWarning(machine.sandbox.warning);
  watcher.onStart(students.length);
  const { onRun, onDone } = watcher;
  const marking = { settings, machine, jobs, delivery, onRun, onDone };
  const { results, recalled } = await markAll(roster.submissions, marking)
    .catch(blameOut)
    .finally(roster.close);
  await delivery?.finish().catch(blameOut);
  const report: Report = delivery?.folder.report ?? {
    version: 1,
    game,
    title: settings.lab.title,
    submissions: results.map((result) => finalGrade(result, settings.lab)),
    unmatched,
  };

  const notes: string[] = [];
  if (recalled > 0) notes.push(`Kept ${count(recalled, "unchanged result")} from the last run.`);
  if (delivery) {
    notes.push(...delivery.folder.notices);
    notes.push(`Wrote index.html, grades.csv, results.json and a page per student in ${out}.`);
    if (isClass) notes.push(`To finish the marking, run: candycan desk ${out}`);
  }
  if (gradescope !== undefined) {
    const text = printable(JSON.stringify(gradescopeResults(report.submissions[0] as Grade)));
    withFile("write", gradescope, () => writeAtomic(gradescope, text));
  }
  return { report, notes };
}

async function classAt(path: string, out?: string): Promise<Roster> {
  const roster = await readRoster(path, out).catch((error) => {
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

async function studentAt(request: Request, machine: Machine): Promise<Roster> {
  const { path, settings, gradescope } = request;
  const submission = await submissionAt(path);
  const isOneForSure = submission.named !== undefined || gradescope !== undefined;
  if (
    !isOneForSure &&
    ((await isDownload(path)) || (await holdsSeveral(submission, settings, machine)))
  ) {
    throw new UserError(
      `${path} seems to hold the work of several students. Add --class to mark them all, or give the path of one.`,
    );
  }
  return { submissions: [submission], unmatched: [], close() {} };
}

async function holdsSeveral(
  submission: Submission,
  { lab, run }: Settings,
  machine: Machine,
): Promise<boolean> {
  if (run !== undefined) return false;
  return machine
    .withWorkspace(async ({ files }) => {
      const { paths } = await unpack(submission, files);
      return isSeveralPeoples(programsFor(lab.game, files, paths));
    })
    .catch(() => false); // The check itself will meet the same obstacle, and name it.
}

/** Throws the true cause. Making a folder with its parents says "no such file", whatever it is. */
function proveWritable(folder: string): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  rmdirSync(mkdtempSync(join(nearest, ".candycan-")));
}

function makeFolderFor(file: string): void {
  if (existsSync(file)) return;
  proveWritable(dirname(file));
  mkdirSync(dirname(file), { recursive: true });
}
