// What a person typed into grades.csv. A cell is a decision only if it differs from what its row
// held when it was written, so an old sheet, or another grader's, takes nothing away.
import { checksOf, DEFAULT_LABS } from "../../labs/lab.ts";
import { quote } from "../../text/error.ts";
import { listed } from "../../text/words.ts";
import { EARLIER } from "../basis.ts";
import { columnOf, type Decision, decisionsOn, subjectKey } from "../decisions.ts";
import { digest } from "../digest.ts";
import { recordOf, type StudentRecord } from "../record.ts";
import { type Cells, cellsOf, ROW_CODE } from "../reports/grades.ts";
import { nameOf } from "../reports/wording.ts";
import { changesIn, subjectIn } from "./cells.ts";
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

type Records = ReadonlyMap<string, StudentRecord>;
type Rows = ReadonlyMap<string, SheetRow>;

interface StudentRow {
  readonly cells: Cells;
  readonly record: StudentRecord;
  /** The file, the row's number and its name, for a message. */
  readonly where: string;
}

/** A row as it was saved, beside the same `row` as it was written. */
interface SavedRow extends StudentRow {
  readonly row: SheetRow;
  /** Whether this folder wrote it. Otherwise `row` is a guess. */
  readonly isOwn: boolean;
}

/** `complain` hears of what is no decision, and keeps no total waiting. */
export function decisionsInSheet(
  sheet: Spreadsheet,
  records: Records,
  rows: Rows,
  complain: (problem: string) => void,
): Decision[] {
  const all = savedRows(sheet, records, rows, complain);
  typedBack(all, sheet).forEach(complain);
  return all.flatMap((saved) => {
    const { cells, row, record, where } = saved;
    const changes = changesIn(cells, row, record, (problem) => complain(`${where}: ${problem}.`));
    const decisions = decisionsOn(row.seen, changes, sheet.author).map((decision) => {
      // A good value settles a bad one in its cell, even in a sheet that has stayed open.
      const cell = subjectKey({ kind: "cell", name: columnOf(decision) });
      const replaces = [...decision.replaces, ...(record.seen.latest[cell] ?? [])];
      const isCopied = saved.isOwn || sheet.isFirstRelease ? undefined : true;
      return { ...decision, id: idIn(row, decision), from: sheet.file, isCopied, replaces };
    });
    if (!sheet.staysInFolder) typedAgain(saved, decisions).forEach(complain);
    return decisions;
  });
}

/** For a sheet whose decisions were read elsewhere, by a folder that knew nothing of earlier readings. */
export function typedBackIn(sheet: Spreadsheet, records: Records, rows: Rows): string[] {
  return typedBack(
    savedRows(sheet, records, rows, () => {}),
    sheet,
  );
}

function savedRows(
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

/** The same cell of the same row is one decision, however often it is read. */
function idIn(row: SheetRow, decision: Decision): string {
  return digest(JSON.stringify([decision.key, row.id, columnOf(decision), decision.value]), 32);
}

/** The cells that were once changed in this very row, and now read as they were written. */
function typedBack(all: readonly SavedRow[], { file }: Spreadsheet): string[] {
  // A merged copy's sheet is known by its whole path, and that folder may be handed back.
  const columnsIn = ({ cells, row, record }: SavedRow): string[] =>
    record.inForce
      .filter((decision) => decision.from?.endsWith(file) && decision.id === idIn(row, decision))
      .map(columnOf)
      .filter((column) => column in cells && isSame(cells[column] ?? "", row.cells[column] ?? ""));
  const filled = all.flatMap((saved) =>
    columnsIn(saved).flatMap((column) => (saved.cells[column] ? staysAsItIs(column, saved) : [])),
  );
  // One grader's sheet that is saved over another's may have hundreds of these.
  const emptied = all
    .filter((saved) => columnsIn(saved).some((column) => !saved.cells[column]))
    .map(({ record }) => nameOf(record.grade));
  if (emptied.length === 0) return filled;
  const names = listed(emptied, "and");
  return [
    ...filled,
    `${file} has empty cells that were filled in before, for ${names}. What was filled in stays.`,
  ];
}

/** The cells whose value was read before, and has since been replaced by another. */
function typedAgain(saved: SavedRow, typed: readonly Decision[]): string[] {
  const { decisions, inForce, seen } = saved.record;
  const isReplaced = (decision: Decision): boolean =>
    decisions.some(({ id }) => id === decision.id) &&
    !seen.latest[subjectKey(decision)]?.includes(decision.id);
  const valueNow = (decision: Decision): unknown =>
    inForce.find((each) => subjectKey(each) === subjectKey(decision))?.value ?? null;
  return typed
    .filter((decision) => isReplaced(decision) && decision.value !== valueNow(decision))
    .map((decision) => staysAsItIs(columnOf(decision), saved));
}

/** Such a cell may be meant, or else be an older sheet's, which must take nothing away. */
function staysAsItIs(column: string, { cells, record, where }: StudentRow): string {
  const now = cellsOf(record.lab, record.grade)[column];
  const saved = cells[column] ? quote(cells[column]) : "empty";
  return `${where}: ${column} is ${saved}, as it was before a later change, so ${now ? quote(now) : "the empty cell"} stays.`;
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
      complain(staysAsItIs(column, saved));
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
