// A grading folder without running any program: the findings are given.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { decisionsOn } from "../../src/grading/decisions.ts";
import { addUploads } from "../../src/grading/intake.ts";
import { claimFolder, openFolder } from "../../src/grading/open.ts";
import { GradingRun } from "../../src/grading/run.ts";
import { shapeOf } from "../../src/grading/shape.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { Machine } from "../../src/run/machine.ts";
import { folderWith } from "./command.js";

export const CANDY = DEFAULT_LABS.candy;
export const LATE = { due: "2026-05-08 23:59", percentPerDay: 10 };

const machine = new Machine();

/** Every check passes, but for those in `statuses`. */
export function examinationOf(statuses = {}, causes = {}) {
  const verdicts = Object.keys(CANDY.points).map((id) => [
    id,
    { status: statuses[id] ?? "pass", message: `About ${id}.`, cause: causes[id] },
  ]);
  return { verdicts: Object.fromEntries(verdicts), notes: [], games: 1, runs: 1 };
}

function submissionOf({ files = { "candy.py": "candy" }, statuses, causes, ...student }) {
  const entries = Object.entries(files).map(([path, content]) => ({
    path,
    size: Buffer.byteLength(content),
    open: async () => Readable.from([Buffer.from(content)]),
  }));
  return { student, notes: [], preferred: [], list: async () => ({ entries, links: [] }) };
}

/** A folder that keeps what it has told in `notices`. */
function listening(open, path) {
  const notices = [];
  return Object.assign(
    open(path, (notice) => notices.push(notice)),
    { notices },
  );
}

export const reopen = ({ path }) => listening(openFolder, path);

/** Checks a download. Each student may have `files` (name to content), `statuses` and `causes`. */
export async function deliver(students, { lab = CANDY, path = join(folderWith(), "grades") } = {}) {
  const folder = listening(claimFolder, path);
  const settings = { lab, thorough: false, timeout: 10 };
  const run = new GradingRun(
    folder,
    { settings, unmatched: [] },
    students.map(submissionOf),
    machine,
  );
  for (const [at, [key, submission]] of [...run.students].slice(0, students.length).entries()) {
    const { files = {}, statuses, causes } = students[at];
    const [attempt] = await addUploads(folder, key, submission, settings, machine);
    const paths = attempt.files.map(({ path }) => path);
    const java = paths.filter((name) => name.endsWith(".java") && files[name]);
    folder.attempts.addResult(attempt, settings, {
      ...examinationOf(statuses, causes),
      pseudocode: paths.find((name) => name.startsWith("pseudocode")),
      sources: paths.filter((name) => /\.(java|py)$/.test(name)),
      shape: shapeOf(java.map((name) => ({ path: name, text: files[name] }))),
    });
  }
  folder.notices.push(...run.finish());
  return folder;
}

/** Decides as a grader who has the student's present state before them. Gives the decisions. */
export function decide(folder, key, ...changes) {
  folder.refresh();
  const decisions = decisionsOn(folder.record(key).seen, changes);
  folder.notices.push(...folder.change("by this decision", () => folder.log.add(decisions)));
  return decisions;
}

export const pseudocode = (value) => ({ kind: "byHand", name: "pseudocode", value });
export const totals = (folder) => folder.records.map(({ grade }) => grade.total);

export const read = ({ path }, name) => readFileSync(join(path, name), "utf8");

export const sheetOf = (folder, name = "grades.csv") =>
  parse(read(folder, name), { bom: true, columns: true });

/** The rows with something typed into each. */
export const edited = (rows, ...edits) => rows.map((row, at) => ({ ...row, ...edits[at] }));

export function saveSheet({ path }, rows, { name = "grades.csv", encoding, ...options } = {}) {
  writeFileSync(join(path, name), stringify(rows, { header: true, ...options }), encoding);
}
