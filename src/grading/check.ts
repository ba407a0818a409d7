// `check` from start to finish: whose submissions are at a path, their grades, and the files for them.
import { existsSync, mkdirSync, mkdtempSync, rmdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import PQueue from "p-queue";
import { DEFAULT_LABS, type Game, type Lab } from "../labs/lab.ts";
import { EnvironmentError, NeedsManualGrading } from "../run/errors.ts";
import type { Source } from "../run/languages/language.ts";
import { Machine } from "../run/machine.ts";
import { printable, quote, UserError } from "../text/error.ts";
import { fileProblem, withFile } from "../text/file-problem.ts";
import { RUN } from "../text/run-limits.ts";
import { listed } from "../text/words.ts";
import type { Settings } from "./examination.ts";
import { examine, type Hooks } from "./examine.ts";
import { finalGrade, type Grade, heldFor, lossByLateness, type Report } from "./grade.ts";
import { gradescopeResults, withGradescopeTimes } from "./gradescope.ts";
import { claimFolder } from "./open.ts";
import { score } from "./result.ts";
import { GradingRun } from "./run.ts";
import { similarPairs } from "./similarity/pairs.ts";
import { writeAtomic } from "./store/disk.ts";
import type { Setup } from "./store/setup.ts";
import { isDownload, isOnePersons } from "./submissions/is-class.ts";
import { type Roster, readRoster } from "./submissions/roster.ts";
import { type Submission, submissionAt } from "./submissions/submission.ts";
import { type Unpacked, unpack } from "./submissions/unpack.ts";

export interface CheckRequest extends Omit<Settings, "lab"> {
  readonly game: Game;
  readonly path: string;
  readonly isClass: boolean;
  /** With none, it is the grading folder's own, or else the default. */
  readonly lab?: Lab;
  readonly rubric?: (lab: Lab) => Lab;
  /** How many submissions to check at once. */
  readonly jobs: number;
  /** The grading folder. */
  readonly out?: string;
  /** The file for Gradescope's results. */
  readonly gradescope?: string;
}

/** Hears how a check is going. */
export interface Watcher extends Required<Pick<Hooks, "onRun">> {
  onStart(submissions: number): void;
  onNotice(text: string): void;
  onDone(submissions: number): void;
}

export interface CheckOutcome {
  readonly report: Report;
  /** What was kept, what has changed and what was written. */
  readonly notes: readonly string[];
}

export async function check(request: CheckRequest, watcher: Watcher): Promise<CheckOutcome> {
  const { path, isClass, out, gradescope } = request;
  withFile("read", path, () => statSync(path));
  if (out !== undefined) withFile("write", out, () => proveWritable(out));
  const machine = new Machine({ secrets: [isClass ? path : [], out ?? []].flat() });
  const roster = isClass ? await classAt(path, out) : await studentAt(request);
  try {
    if (gradescope !== undefined) withFile("write", gradescope, () => makeFolderFor(gradescope));
    if (machine.sandbox.warning) watcher.onNotice(machine.sandbox.warning);
    const { report, notes, lab } = await (out === undefined ? checkOnly : checkInto)(
      request,
      roster,
      machine,
      watcher,
    );
    if (gradescope !== undefined) {
      const results = gradescopeResults(report.submissions[0] as Grade, lab);
      withFile("write", gradescope, () =>
        writeAtomic(gradescope, printable(JSON.stringify(results))),
      );
    }
    return { report, notes };
  } catch (error) {
    if (error instanceof EnvironmentError) throw new UserError(error.message);
    throw out !== undefined && "syscall" in (error as Error)
      ? fileProblem("write", out, error)
      : error;
  } finally {
    roster.close();
  }
}

/** Without a grading folder. */
async function checkOnly(
  request: CheckRequest,
  roster: Roster,
  machine: Machine,
  watcher: Watcher,
): Promise<CheckOutcome & { lab: Lab }> {
  const { settings, submissions } = prepare(request, roster);
  const { lab } = settings;
  const programs = new Map<Submission, readonly Source[]>();
  const gradeOf = async (submission: Submission): Promise<Grade> => {
    let paths: readonly string[] | undefined;
    const copyTo = async (folder: string): Promise<Unpacked> => {
      const unpacked = await unpack(submission, folder);
      paths = unpacked.paths;
      return unpacked;
    };
    const onProgram = (sources: readonly Source[]): unknown => programs.set(submission, sources);
    const examination = await examine({ ...submission, copyTo }, settings, machine, {
      onRun: watcher.onRun,
      onProgram,
    });
    return finalGrade(score(submission, examination, lab, paths), lab);
  };
  const grades = await forEach(submissions, request.jobs, watcher, async (submission) => {
    const grade = await gradeOf(submission);
    const earlier: Grade[] = [];
    for (const each of grade.penalty > 0 ? (submission.earlier ?? []) : [])
      earlier.push(await gradeOf(each));
    return heldFor(lossByLateness(grade, earlier), grade);
  });
  const unmatched = request.isClass ? roster.unmatched : undefined;
  const pairs =
    unmatched && (await similarPairs(submissions.map((each) => programs.get(each) ?? [])));
  const similar = pairs?.map(({ of, similarity }) => {
    const [a = "", b = ""] = of.map((at) => grades[at]?.name);
    return { a, b, similarity };
  });
  return {
    report: {
      version: 1,
      game: lab.game,
      title: lab.title,
      submissions: grades,
      unmatched,
      similar,
    },
    notes: [],
    lab,
  };
}

async function checkInto(
  request: CheckRequest,
  roster: Roster,
  machine: Machine,
  watcher: Watcher,
): Promise<CheckOutcome & { lab: Lab }> {
  const { out = "", isClass, game } = request;
  const folder = claimFolder(out, watcher.onNotice);
  const kept = folder.setup?.settings.lab.game === game && !request.lab ? folder.setup : undefined;
  const { settings, labPoints, submissions } = prepare(request, roster, kept);
  const dropped = folder.setup ? optionsDropped(folder.setup, request) : [];
  const setup = { settings, labPoints, unmatched: isClass ? roster.unmatched : undefined };
  const run = new GradingRun(folder, setup, submissions, machine);
  await forEach([...run.students.keys()], request.jobs, watcher, (key) => run.check(key, watcher));
  const rubric = request.rubric ? ", with the new rubric" : "";
  const notes = [
    kept
      ? `The folder keeps its lab, ${quote(settings.lab.title, 200)}${rubric}. Give --lab to change it.`
      : [],
    dropped.length > 0
      ? `The last check had ${listed(dropped, "and")}, and this one does not. That can change any student's points.`
      : [],
    run.finish(),
    `Wrote index.html, grades.csv, results.json and a page per student in ${out}.`,
    isClass ? `To finish grading, run: candycan desk ${out}` : [],
  ].flat();
  if (isClass) await folder.compare();
  return { report: folder.report, notes, lab: settings.lab };
}

/** A total that is not finished changes without being named, so its cause is. */
function optionsDropped({ settings, labPoints }: Setup, now: CheckRequest): string[] {
  const hadRubric = labPoints && !isDeepStrictEqual(labPoints, settings.lab.points);
  return [
    hadRubric && now.lab && !now.rubric ? "--rubric" : [],
    settings.run !== undefined && now.run === undefined ? "--run" : [],
    settings.thorough && !now.thorough ? "--thorough" : [],
    settings.timeout !== now.timeout && now.timeout === RUN.seconds ? "--timeout" : [],
  ].flat();
}

/** A new rubric changes the lab's own points, and not those of the rubric before it. */
function prepare(
  { game, lab: given, rubric, run, thorough, timeout, path, gradescope }: CheckRequest,
  { submissions }: Roster,
  kept?: Setup,
): Setup & Pick<Roster, "submissions"> {
  const current = given ?? kept?.settings.lab ?? DEFAULT_LABS[game];
  const labPoints = kept?.labPoints ?? current.points;
  const lab = rubric ? rubric({ ...current, points: labPoints } as Lab) : current;
  const timed =
    gradescope === undefined ? { lab, submissions } : withGradescopeTimes(lab, submissions, path);
  return {
    settings: { lab: timed.lab, run, thorough, timeout },
    labPoints,
    submissions: timed.submissions,
  };
}

/** Does the work for several students at once, and gives the results in their order. */
function forEach<Student, Value>(
  students: readonly Student[],
  concurrency: number,
  watcher: Watcher,
  work: (student: Student) => Promise<Value>,
): Promise<Value[]> {
  let done = 0;
  watcher.onStart(students.length);
  const queue = new PQueue({ concurrency }).on("completed", () => watcher.onDone(++done));
  return queue.addAll(students.map((student) => () => work(student)));
}

async function classAt(path: string, out?: string): Promise<Roster> {
  const roster = await readRoster(path, out).catch((error) => {
    throw error instanceof NeedsManualGrading
      ? new UserError(`${error.message} --class takes a folder or a zip.`)
      : error;
  });
  if (roster.submissions.length === 0) throw new UserError(`${path} holds no submission.`);
  if (isOnePersons(roster.submissions.map(({ student }) => student.name))) {
    throw new UserError(`${path} seems to hold the work of one student. Leave out --class.`);
  }
  return roster;
}

async function studentAt({ path, out, gradescope }: CheckRequest): Promise<Roster> {
  const submission = await submissionAt(path, out);
  if (gradescope === undefined && (await isDownload(path))) {
    throw new UserError(
      `${path} seems to hold the work of several students. Add --class to grade them all, or give the path of one.`,
    );
  }
  return { submissions: [submission], unmatched: [], close() {} };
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
