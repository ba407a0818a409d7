// Taking in a decisions.json or a grades.csv: the folder's own, a sync tool's, or another grader's.
import { join } from "node:path";
import { checksOf, DEFAULT_LABS } from "../../labs/lab.ts";
import { UserError } from "../../text/error.ts";
import { count } from "../../text/numbers.ts";
import { listed } from "../../text/words.ts";
import { CLASS, type Decision } from "../decisions.ts";
import type { StudentRecord } from "../record.ts";
import { ROW_CODE } from "../reports/grades.ts";
import type { SheetRow } from "../sheet/row.ts";
import type { Spreadsheet } from "../sheet/saved.ts";
import { linesOf } from "../sheet/spreadsheet.ts";
import { decisionsInSheet } from "../sheet/typed.ts";
import { decisionsIn } from "../upgrade/decisions.ts";
import { type DecisionLog, readHistories } from "./decision-log.ts";
import { namesIn } from "./disk.ts";
import type { Journal } from "./journal.ts";
import type { Outputs } from "./outputs.ts";

/** What a grading folder lends to this. */
export interface Store {
  readonly path: string;
  readonly author: string;
  readonly log: DecisionLog;
  readonly rows: Journal<SheetRow>;
  readonly outputs: Outputs;
  readonly byKey: ReadonlyMap<string, StudentRecord>;
  tell(notice: string): void;
}

/** "decisions (Ann's conflicted copy).json", "decisions-LAPTOP.json", "decisions 2.json" and the like. */
const CONFLICTED = /^(decisions.+\.json|grades.*conflict.*\.csv)$/i;

/** "grades 2.csv" may be a sync tool's copy too, or else somebody's trial. */
const LIKE_SHEET = /^(?!grades(-edited-\d+)?\.csv$).*grades.*\.csv$/i;

/** What a spreadsheet offers to save grades.csv as. */
const WORKBOOK = /^grades\.(xlsx?|ods)$/i;

/** The files of the folder that may hold decisions that the store lacks. */
export function copiesIn(path: string): string[] {
  const others = namesIn(path).filter((name) =>
    [CONFLICTED, LIKE_SHEET, WORKBOOK].some((kind) => kind.test(name)),
  );
  return ["decisions.json", "grades.csv", ...others];
}

export function takeIn(store: Store, name: string, bytes: Buffer): void {
  const { path, log, author, tell } = store;
  if (name === "grades.csv") takeInSheet(store, { file: name, bytes, author });
  else if (name === "decisions.json") log.add(decisionsInLog(store, join(path, name), bytes));
  else if (WORKBOOK.test(name))
    tell(`${name} is not read. If you typed grades into it, save it as grades.csv.`);
  else if (CONFLICTED.test(name)) {
    const fresh = log.add(decisionsInStray(store, name, bytes));
    if (fresh.length > 0) tell(`Merged ${count(fresh.length, "decision")} from ${name}.`);
  } else {
    const decisions = decisionsInStray({ ...store, tell: () => {} }, name, bytes);
    if (decisions.some(({ id }) => !log.read().has(id)))
      tell(`${name} has grades that this folder lacks. Merge it, or move it out of the folder.`);
  }
}

/** A stray file must not keep the folder from opening. */
function decisionsInStray(store: Store, name: string, bytes: Buffer): Decision[] {
  try {
    return decisionsInCopy(store, name, bytes);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    store.tell(`Not merged: ${error.message}`);
    return [];
  }
}

/** The decisions in a file from elsewhere. Throws if it is about another class. */
export function decisionsInCopy(store: Store, file: string, bytes: Buffer): Decision[] {
  if (/\.json$/i.test(file)) {
    const histories = readHistories(file, bytes).filter(({ key }) => key !== CLASS);
    const ours = histories.filter(({ key, history }) =>
      store.byKey
        .get(key)
        ?.attempts.some(({ id }) => history.some((step) => id.startsWith(step.attempt))),
    );
    refuseUnlessMost(ours.length, histories.length, file);
    const decisions = decisionsInLog(store, file, bytes);
    const names = namesWithUnknownWork(store, decisions);
    if (names.length > 0)
      store.tell(
        `${file} has decisions about work that this folder lacks, for ${listed(names, "and")}. Check the newer download, or merge the whole copy, before you export.`,
      );
    return decisions;
  }
  const lines = linesOf(bytes, (problem) => {
    throw new UserError(`${file} ${problem}`);
  });
  const records = [...store.byKey.values()];
  const own = records[0]?.lab.points ?? {};
  const foreign = Object.values(DEFAULT_LABS).find((lab) =>
    checksOf(lab).some(([id]) => !(id in own) && id in (lines[0]?.cells ?? {})),
  );
  if (foreign) throw otherGame(file, foreign.game);
  const names = new Set(records.map(({ grade }) => grade.name));
  refuseUnlessMost(
    lines.filter(({ cells }) => names.has(cells.name ?? "")).length,
    lines.length,
    file,
  );
  const rows = store.rows.read();
  if (lines.some(({ cells }) => cells[ROW_CODE] && !rows.has(cells[ROW_CODE])))
    store.tell(
      `${file} was written by another copy of this folder. Its grades come in as plain numbers, which follow no rubric item. If they were given at the desk, merge that copy instead.`,
    );
  const sheet = { file, bytes, author: "unknown", staysInFolder: CONFLICTED.test(file) };
  return decisionsInSheet(sheet, store.byKey, rows, (problem) =>
    store.tell(`Not taken in: ${problem}`),
  );
}

function namesWithUnknownWork({ log, byKey }: Store, decisions: readonly Decision[]): string[] {
  const unknown = decisions.filter(
    ({ id, key, attempt }) =>
      key !== CLASS &&
      log.of(key).every((known) => known.id !== id) &&
      !byKey.get(key)?.attempts.some((own) => own.id.startsWith(attempt)),
  );
  return [...new Set(unknown.map(({ key }) => byKey.get(key)?.grade.name ?? key))];
}

/** A copy of this class may have late students whom this one lacks, but they are the few. */
export function refuseUnlessMost(shared: number, all: number, name: string): void {
  if (2 * shared < all)
    throw new UserError(
      `${name} is for another class or download: only ${shared} of its ${count(all, "student")} have the same work in this folder.`,
    );
}

export function otherGame(name: string, game: string): UserError {
  return new UserError(`${name} is for the ${game} lab, and this folder is not.`);
}

function decisionsInLog({ log, byKey }: Store, file: string, bytes: Buffer): Decision[] {
  return readHistories(file, bytes).flatMap((history) =>
    decisionsIn(history, log.of(history.key), byKey.get(history.key)),
  );
}

function takeInSheet({ byKey, rows, log, outputs, tell }: Store, sheet: Spreadsheet): void {
  const problems: string[] = [];
  const fresh = log.add(decisionsInSheet(sheet, byKey, rows.read(), (text) => problems.push(text)));
  if (fresh.length + problems.length === 0) return;
  const students = count(new Set(fresh.map(({ key }) => key)).size, "student");
  const copy = outputs.keepCopy("grades-edited-#.csv", Buffer.from(sheet.bytes));
  tell(`Took in what was typed into grades.csv for ${students}, and kept a backup as ${copy}.`);
  for (const { kind, key, value } of fresh)
    if (kind === "cell") tell(`${byKey.get(key)?.grade.name} has no total for now: ${value}.`);
  for (const problem of problems) tell(`Not taken in: ${problem}`);
}
