// A grading folder without running any program: the findings are given.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { decisionsOn } from "../../src/grading/decisions.ts";
import { routesFor } from "../../src/grading/desk/routes.ts";
import { addUploads } from "../../src/grading/intake.ts";
import { claimFolder, openFolder } from "../../src/grading/open.ts";
import { GradingRun } from "../../src/grading/run.ts";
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

function submissionOf({ statuses, causes, found, ...rest }) {
  const { files = { "candy.py": "candy" }, preferred = [], ...student } = rest;
  const entries = Object.entries(files).map(([path, content]) => ({
    path,
    size: Buffer.byteLength(content),
    open: async () => Readable.from([Buffer.from(content)]),
  }));
  return { student, notes: [], preferred, list: async () => ({ entries, links: [] }) };
}

/** A folder that keeps what it has told in `notices`. */
function listening(open, path, author) {
  const notices = [];
  return Object.assign(
    open(path, (notice) => notices.push(notice), author),
    { notices },
  );
}

export const reopen = ({ path }, author) => listening(openFolder, path, author);

/** A copy of the folder, on another grader's laptop. */
export function copyFor(author, { path }) {
  const copy = join(folderWith(), author);
  cpSync(path, copy, { recursive: true });
  return reopen({ path: copy }, author);
}

/** The server's side of a desk. It throws what the server would answer with. */
export function deskOf(folder) {
  const app = routesFor(folder, folder.notices).onError((error, c) => c.text(error.message, 400));
  return async (path, body) => {
    const response = await app.request(
      path,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
}

/** Gives a student these of the pseudocode's items, by their places in the rubric. */
export const items = (folder, ...places) => ({
  kind: "items",
  name: "pseudocode",
  value: places
    .map((at) => folder.rubric.items[at].id)
    .sort()
    .join(" "),
});

export function changeItem(folder, at, change) {
  const { items, seen } = folder.rubric;
  return deskOf(folder)("/rubric/item", { ...items[at], ...change, seen });
}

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
    const { statuses, causes, found } = students[at];
    const [attempt] = await addUploads(folder, key, submission, settings, machine);
    const paths = attempt.files.map(({ path }) => path);
    folder.attempts.addResult(attempt, settings, {
      ...examinationOf(statuses, causes),
      pseudocode: paths.find((name) => name.startsWith("pseudocode")),
      sources: paths.filter((name) => /\.(java|py)$/.test(name)),
      ...found,
    });
  }
  folder.notices.push(...run.finish());
  return folder;
}

/** Decides as a grader who has the student's present state before them. Gives the decisions. */
export function decide(folder, key, ...changes) {
  folder.refresh();
  const decisions = decisionsOn(folder.record(key).seen, changes, folder.author);
  folder.notices.push(...folder.change("by this decision", () => folder.log.add(decisions)));
  return decisions;
}

/** Gives the only student's fixed copy its result, as a check of it would. */
export function checkFix(folder, examination) {
  const [{ graded, attempts }] = folder.records;
  folder.attempts.add(graded, (file) => folder.attempts.placeOf(file, attempts));
  folder.attempts.addResult(graded, folder.setup.settings, examination);
  folder.refresh();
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
