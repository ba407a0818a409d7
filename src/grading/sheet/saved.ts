// The rows of a sheet that a person saved, each with its student and with what it held when it was written.
import { checksOf, DEFAULT_LABS } from "../../labs/lab.ts";
import { quote } from "../../text/error.ts";
import { EARLIER } from "../basis.ts";
import { recordOf, type StudentRecord } from "../record.ts";
import { type Cells, cellsOf, ROW_CODE } from "../reports/grades.ts";
import { subjectIn } from "./cells.ts";
import { finderAmong, prefixOf, type SheetRow } from "./row.ts";
import { isSame, isSameTime, linesOf } from "./spreadsheet.ts";

export interface Spreadsheet {
  readonly file: string;
  readonly bytes: Uint8Array;
  /** The first release's sheets have no row codes, and each replaces those before it. */
  readonly isFirstRelease?: boolean;
  /** Every command reads such a file again, so an old value in it was not typed again. */
  readonly staysInFolder?: boolean;
  readonly author?: string;
}

export type Records = ReadonlyMap<string, StudentRecord>;
export type Rows = ReadonlyMap<string, SheetRow>;

interface StudentRow {
  readonly cells: Cells;
  readonly record: StudentRecord;
  /** The file, the row's number and its name, for a message. */
  readonly where: string;
}

/** A row as it was saved, beside the same `row` as it was written. */
export interface SavedRow extends StudentRow {
  readonly row: SheetRow;
  /** Whether this folder wrote it. Otherwise `row` is a guess. */
  readonly isOwn: boolean;
}

export function savedRows(
  sheet: Spreadsheet,
  records: Records,
  rows: Rows,
  complain: (problem: string) => void,
): SavedRow[] {
  const namedIn = finderAmong([...records.values()]);
  const lines = linesOf(sheet.bytes, (problem) => complain(`${sheet.file} ${problem}`));
  return lines.flatMap(({ number, cells }) => {
    const where = `${sheet.file}, row ${number} (${quote(cells.name ?? "")})`;
    const written = rows.get(cells[ROW_CODE] ?? "");
    const [record, other] = written ? [records.get(written.seen.key)] : namedIn(cells);
    if (!record || other) {
      complain(`${where} matches ${other ? "more than one student" : "no student"}.`);
      return [];
    }
    const row = written ?? rowLike({ cells, record, where }, sheet, complain);
    return { cells, row, isOwn: written !== undefined, record, where };
  });
}

/**
 * What a row with no known code most likely held. It may be of any age, so it clears and replaces
 * nothing, and what it says about other work or other points is stale.
 */
function rowLike(
  saved: StudentRow,
  { file, isFirstRelease }: Spreadsheet,
  complain: (problem: string) => void,
): SheetRow {
  const { cells, record } = saved;
  const { lab, attempts, uploads, grade, seen } = record;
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
      complain(staysAsItIs(column, saved));
  const isThisAttempt = /^r[\da-f]{18}$/.test(code)
    ? isVouchedFor
    : grade.submitted !== undefined || uploads.length === 1;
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

/** Such a cell may be meant, or else be an older sheet's, which must take nothing away. */
export function staysAsItIs(column: string, { cells, record, where }: StudentRow): string {
  const now = cellsOf(record.lab, record.grade)[column];
  const saved = cells[column] ? quote(cells[column]) : "empty";
  return `${where}: ${column} is ${saved}, as it was before a later change, so ${now ? quote(now) : "the empty cell"} stays.`;
}
