// What a person typed into grades.csv. A cell is a decision only if it differs from what its row
// held when it was written, so an old sheet, or another grader's, takes nothing away.
import { readOwnDue } from "../../labs/due.ts";
import { checksOf, DEFAULT_LABS } from "../../labs/lab.ts";
import { messageOf, quote, UserError } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import { readDays, readPoints, sumPoints } from "../../text/points.ts";
import { EARLIER } from "../basis.ts";
import {
  type Change,
  columnOf,
  type Decision,
  decisionsOn,
  type Snapshot,
  subjectKey,
} from "../decisions.ts";
import { digest } from "../digest.ts";
import { recordOf, type StudentRecord } from "../record.ts";
import { type Cells, cellsOf, ROW_CODE } from "../reports/grades.ts";
import type { Student } from "../submissions/submission.ts";
import { isSame, isSameTime, linesOf, withYearFirst } from "./spreadsheet.ts";

/** A row of grades.csv as it was written. Its `id` stands in it, and finds it after any sorting. */
export interface SheetRow {
  readonly id: string;
  readonly cells: Cells;
  readonly seen: Snapshot;
}

type Typed =
  | { readonly kind: "check" | "byHand"; readonly name: string }
  | { readonly kind: "daysLate" }
  | { readonly kind: "due" }
  | { readonly kind: "comment" }
  | { readonly kind: "deduction" }
  | { readonly kind: "grader" };

export interface Spreadsheet {
  readonly file: string;
  readonly bytes: Uint8Array;
  /** The first release's sheets have no row codes, and each replaces those before it. */
  readonly isFirstRelease?: boolean;
  readonly author?: string;
}

export function rowOf({ lab, grade, seen, decisions, questions }: StudentRecord): SheetRow {
  const cells = cellsOf(lab, grade);
  // After an undo, a row looks as it once did, but what is typed into it is a new decision.
  const state = JSON.stringify([cells, seen, decisions.map(({ id }) => id)]);
  // A grade that is in question may be about another attempt, so its row vouches for none.
  const attempt = questions.every(({ kind }) => kind === "review") ? seen.attempt : "";
  return { id: prefixOf({ ...seen, attempt }) + digest(state, 12), cells, seen };
}

/**
 * A row code starts with this, so that another copy of the folder can tell which attempt was graded,
 * and for what points. The letter keeps a spreadsheet from taking it for a number.
 */
function prefixOf({ attempt, worth }: Snapshot): string {
  return `r${digest(JSON.stringify([attempt, Object.entries(worth).sort()]), 6)}`;
}

/** `complain` hears of what is no decision, and keeps no total waiting. */
export function decisionsInSheet(
  sheet: Spreadsheet,
  records: ReadonlyMap<string, StudentRecord>,
  rows: ReadonlyMap<string, SheetRow>,
  complain: (problem: string) => void,
): Decision[] {
  const all = [...records.values()];
  const byName = new Map(
    groupBy(all, ({ grade }) => grade.name).map((alike) => [alike[0].grade.name, alike]),
  );
  const lines = linesOf(sheet.bytes, (problem) => complain(`${sheet.file} ${problem}`));
  return lines.flatMap(({ number, cells }) => {
    const where = `${sheet.file}, row ${number} (${quote(cells.name ?? "")})`;
    const written = rows.get(cells[ROW_CODE] ?? "");
    const [record, other] = written
      ? [records.get(written.seen.key)]
      : (byName.get(cells.name ?? "") ?? all).filter(({ grade }) => isNamedAs(cells, grade));
    if (!record || other) {
      complain(`${where} matches ${other ? "more than one student" : "no student"}.`);
      return [];
    }
    const complainOfRow = (problem: string): void => complain(`${where}: ${problem}.`);
    const row = written ?? rowLike(cells, record, sheet, complainOfRow);
    const changes = changesIn(cells, row, record, complainOfRow);
    for (const column of typedBack(cells, row, record, sheet))
      complainOfRow(staysAsItIs(column, cells, cellsOf(record.lab, record.grade)));
    return decisionsOn(row.seen, changes, sheet.author).map((decision) => {
      const column = columnOf(decision);
      // A good value settles a bad one in its cell, even in a sheet that has stayed open.
      const unread = record.seen.latest[subjectKey({ kind: "cell", name: column })] ?? [];
      const replaces = [...decision.replaces, ...unread];
      const isCopied = written || sheet.isFirstRelease ? undefined : true;
      return { ...decision, id: idIn(row, decision), from: sheet.file, isCopied, replaces };
    });
  });
}

/** The same cell of the same row is one decision, however often it is read. */
function idIn(row: SheetRow, decision: Decision): string {
  return digest(JSON.stringify([decision.key, row.id, columnOf(decision), decision.value]), 32);
}

/** The columns that were once changed in this very row, and now read as they were written. */
function typedBack(
  cells: Cells,
  row: SheetRow,
  { inForce }: StudentRecord,
  { file }: Spreadsheet,
): string[] {
  return inForce
    .filter((decision) => decision.from === file && decision.id === idIn(row, decision))
    .map(columnOf)
    .filter((column) => cells[column] && isSame(cells[column], row.cells[column] ?? ""));
}

/** A cell may have been typed back, or else be an older sheet's, which must take nothing away. */
function staysAsItIs(column: string, cells: Cells, now: Cells): string {
  return `${column} is ${quote(cells[column] ?? "")}, as if nobody had changed it, so ${quote(now[column] ?? "")} stays`;
}

/** A cell that cannot be read is a decision too: it keeps the total empty until it is settled. */
function changesIn(
  cells: Cells,
  row: SheetRow,
  record: StudentRecord,
  complain: (problem: string) => void,
): Change[] {
  const unread = (name: string, value: string): Change[] => [{ kind: "cell", name, value }];
  if (!isNamedAs(cells, row.cells))
    return unread("name", `a row with this student's row code is named ${quote(cells.name ?? "")}`);
  return typedInto(cells, row.cells).flatMap(([column, cell]) => {
    const subject = subjectIn(column, record);
    if (cell === "" && showsItems(column, row, record))
      return unread(column, `${column} was emptied, but only the desk takes rubric items off`);
    try {
      const text = column === "due" ? withYearFirst(cell, cells, row.cells) : cell;
      if (subject) return changeOf(subject, text, row.seen);
    } catch (error) {
      return unread(column, messageOf(error).replace(/\.$/, ""));
    }
    if (cell === "") return [];
    const problem = `${column} is ${quote(cell)}, but that column takes no grades here`;
    if (/^total$| mark$/.test(column) || column in record.lab.points)
      return unread(column, problem);
    complain(problem);
    return [];
  });
}

/** Whether the cell was written from rubric items, with no number typed over them. */
function showsItems(column: string, { seen }: SheetRow, { decisions }: StudentRecord): boolean {
  const shown = Object.values(seen.latest).flat();
  const own = decisions.filter((each) => shown.includes(each.id) && columnOf(each) === column);
  const kinds = own.flatMap(({ kind, value }) => (value === null ? [] : kind));
  return kinds.includes("items") && !kinds.includes("byHand");
}

function changeOf(subject: Typed, cell: string, { worth }: Snapshot): Change {
  const column = columnOf(subject);
  if (/^#[A-Z/\d]+[?!]$/.test(cell)) throw new UserError(`${column} is the error ${quote(cell)}.`);
  if (subject.kind === "comment" || subject.kind === "grader")
    return { kind: subject.kind, value: cell || null };
  if (subject.kind === "daysLate") return { kind: "daysLate", value: readDays(cell) };
  if (subject.kind === "deduction")
    return { kind: "deduction", value: readPoints(cell, sumPoints(Object.values(worth)), column) };
  if (subject.kind === "due") return { kind: "due", value: readOwnDue(cell) };
  return { ...subject, value: readPoints(cell, worth[subjectKey(subject)] ?? 0, column) };
}

function subjectIn(column: string, { grade }: StudentRecord): Typed | undefined {
  const subjects: Typed[] = [
    ...grade.checks.map(({ id }): Typed => ({ kind: "check", name: id })),
    ...grade.byHand.map(({ name }): Typed => ({ kind: "byHand", name })),
    ...(["daysLate", "due", "comment", "grader"] as const).map((kind) => ({ kind })),
    ...(grade.unmet || grade.deduction !== undefined ? [{ kind: "deduction" } as const] : []),
  ];
  return subjects.find((subject) => columnOf(subject) === column);
}

/** Leaves out the columns that tell whose row it is, which a spreadsheet rewrites by itself. */
function typedInto(cells: Cells, written: Cells): [column: string, cell: string][] {
  return Object.entries(cells).filter(
    ([column, cell]) =>
      !["name", "id", "submitted", ROW_CODE].includes(column) &&
      !(column === "due"
        ? isSameTime(column, cells, written)
        : isSame(cell, written[column] ?? "")),
  );
}

/** Excel shortens a long number to 1.23E+11, and then the name must do. */
export function isNamedAs(
  { name = "", id }: Cells,
  student: Partial<Pick<Student, "name" | "id">>,
): boolean {
  const hasId = id === undefined || /\dE\+\d+$/.test(id) || isSame(id, student.id ?? "");
  return hasId && isSame(name, student.name ?? "");
}

/**
 * What a row with no known code most likely held. It may be of any age, so it clears and replaces
 * nothing, and what it says about other work or other points is stale.
 */
function rowLike(
  cells: Cells,
  record: StudentRecord,
  { file, isFirstRelease }: Spreadsheet,
  complain: (problem: string) => void,
): SheetRow {
  const { lab, attempts, grade, seen } = record;
  const [now, undecided] = [cellsOf(lab, grade), cellsOf(lab, recordOf(lab, attempts, []).grade)];
  const isAsNow = (column: string): boolean => !(column in cells) || isSameTime(column, cells, now);
  const code = cells[ROW_CODE] ?? "";
  const isVouchedFor = code.startsWith(prefixOf(seen));
  const untyped = Object.entries(cells).filter(([column, cell]) => {
    if (!subjectIn(column, record)) return column in now && column !== "deduction";
    const check = grade.checks.find(({ id }) => id === column);
    // The sheet may be from before the lab changed the points.
    const byDefault =
      check?.status === "pass" &&
      !isVouchedFor &&
      new Map(checksOf(DEFAULT_LABS[lab.game])).get(check.id);
    const isAutograders = check && (/^(not \w+|pass|fail)$/i.test(cell) || cell === `${byDefault}`);
    return isAutograders || cell === "" || isSame(cell, undecided[column] ?? "");
  });
  for (const [column, cell] of untyped)
    if (subjectIn(column, record) && cell !== "" && !isAsNow(column) && !isFirstRelease)
      complain(staysAsItIs(column, cells, now));
  const isThisAttempt = /^r[\da-f]{18}$/.test(code)
    ? isVouchedFor
    : grade.submitted !== undefined || attempts.filter(({ parent }) => !parent).length === 1;
  const bases = Object.entries(seen.bases).map(([subject, basis]) => {
    // Days late that differ from ours may have been counted from another due date.
    const isCounted = basis.submitted && basis.due;
    const own = basis.status ? ["score", "unjudged"] : isCounted ? ["days late"] : [];
    const signs = ["submitted", ...own, ...(subject in seen.worth ? ["out of"] : [])];
    return [subject, isThisAttempt && signs.every(isAsNow) ? basis : EARLIER];
  });
  return {
    id: cells[ROW_CODE] ?? file,
    cells: { ...now, ...Object.fromEntries(untyped) },
    seen: { ...seen, latest: isFirstRelease ? seen.latest : {}, bases: Object.fromEntries(bases) },
  };
}
