// What a person typed into grades.csv. A cell is a decision only if it differs from what its row
// held when it was written, so an old sheet, or another grader's, takes nothing away.
import { checksOf, DEFAULT_LABS } from "../../labs/lab.ts";
import { quote } from "../../text/error.ts";
import { EARLIER } from "../basis.ts";
import { columnOf, type Decision, decisionsOn, subjectKey } from "../decisions.ts";
import { digest } from "../digest.ts";
import { recordOf, type StudentRecord } from "../record.ts";
import { type Cells, cellsOf, ROW_CODE } from "../reports/grades.ts";
import { changesIn, subjectIn } from "./cells.ts";
import { finderAmong, prefixOf, type SheetRow } from "./row.ts";
import { isSame, isSameTime, linesOf } from "./spreadsheet.ts";

export interface Spreadsheet {
  readonly file: string;
  readonly bytes: Uint8Array;
  /** The first release's sheets have no row codes, and each replaces those before it. */
  readonly isFirstRelease?: boolean;
  readonly author?: string;
}

/** `complain` hears of what is no decision, and keeps no total waiting. */
export function decisionsInSheet(
  sheet: Spreadsheet,
  records: ReadonlyMap<string, StudentRecord>,
  rows: ReadonlyMap<string, SheetRow>,
  complain: (problem: string) => void,
): Decision[] {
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
    .filter((column) => column in cells && isSame(cells[column] ?? "", row.cells[column] ?? ""));
}

/** A cell may have been typed back, or else be an older sheet's, which must take nothing away. */
function staysAsItIs(column: string, cells: Cells, now: Cells): string {
  const cell = cells[column] ? quote(cells[column]) : "empty";
  return `${column} is ${cell}, as if nobody had changed it, so ${quote(now[column] ?? "")} stays`;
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
