// A folder of marks without running any program: the findings are given.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { Delivery } from "../../src/grading/store/delivery.ts";
import { USUAL_LABS } from "../../src/labs/lab.ts";
import { folderWith } from "./command.js";

export const CANDY = USUAL_LABS.candy;

/** Every check passes, but for those in `statuses`. */
export function examinationOf(statuses = {}, causes = {}) {
  const verdicts = Object.keys(CANDY.points).map((id) => [
    id,
    { status: statuses[id] ?? "pass", message: `About ${id}.`, cause: causes[id] },
  ]);
  return { verdicts: Object.fromEntries(verdicts), notes: [], games: 1, runs: 1 };
}

/** Files a class. Each student may have `files` (name to content), `statuses` and `causes`. */
export async function deliver(students, { lab = CANDY, path = join(folderWith(), "marks") } = {}) {
  const people = students.map(({ files, statuses, causes, ...student }) => student);
  const settings = { lab, thorough: false, timeout: 10 };
  const delivery = await Delivery.to(path, { settings, students: people, unmatched: [] });
  for (const [at, { files = { "candy.py": "candy" }, statuses, causes }] of students.entries()) {
    const entries = Object.entries(files).map(([name, content]) => ({
      path: name,
      size: Buffer.byteLength(content),
      open: async () => Readable.from([Buffer.from(content)]),
    }));
    const list = async () => ({ entries, links: [] });
    const submission = { student: people[at], notes: [], preferred: [], list };
    await delivery.add(at, submission, examinationOf(statuses, causes));
  }
  await delivery.finish();
  return delivery.folder;
}

export function decide(folder, key, ...changes) {
  return folder.decide(key, ({ history, work }) => [
    ...history,
    { at: "2026-05-10T10:00:00.000Z", attempt: work.attempt, changes },
  ]);
}

export const pseudocode = (value) => ({ kind: "byHand", name: "pseudocode", value, outOf: 40 });

export const read = ({ path }, name) => readFileSync(join(path, name), "utf8");

export const sheetOf = (folder, name = "grades.csv") =>
  parse(read(folder, name), { bom: true, columns: true });

export function saveSheet({ path }, rows, { name = "grades.csv", encoding, ...options } = {}) {
  writeFileSync(join(path, name), stringify(rows, { header: true, ...options }), encoding);
}
