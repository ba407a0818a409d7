// What each cell that was typed over in a row of grades.csv decides.
import { readOwnDue } from "../../labs/due.ts";
import { messageOf, quote, UserError } from "../../text/error.ts";
import { readDays, readPoints, sumPoints } from "../../text/points.ts";
import { type Change, columnOf, type Snapshot, subjectKey } from "../decisions.ts";
import type { StudentRecord } from "../record.ts";
import { type Cells, ROW_CODE } from "../reports/grades.ts";
import { isNamedAs, type SheetRow } from "./row.ts";
import { isSame, isSameTime, withYearFirst } from "./spreadsheet.ts";

type Typed =
  | { readonly kind: "check" | "byHand"; readonly name: string }
  | { readonly kind: "daysLate" }
  | { readonly kind: "due" }
  | { readonly kind: "comment" }
  | { readonly kind: "deduction" }
  | { readonly kind: "grader" };

/** "#REF!", "#N/A" and their translations, or LibreOffice's "Err:502". */
const FORMULA_ERROR = /^(#[¡¿]?\p{Lu}[\p{Lu}/\d]+[?!]|#\p{Lu}\/\p{Lu}|#NV|Err:\d{3})$/u;

/** A cell that cannot be read is a decision too: it keeps the total empty until it is settled. */
export function changesIn(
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
    if (cell === "" && subject && record.decisions.every((each) => columnOf(each) !== column)) {
      complain(
        `${column} was emptied, but nobody had set it, so ${quote(row.cells[column] ?? "")} stays`,
      );
      return [];
    }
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
  if (FORMULA_ERROR.test(cell)) throw new UserError(`${column} is the error ${quote(cell)}.`);
  if (subject.kind === "comment" || subject.kind === "grader")
    return { kind: subject.kind, value: cell || null };
  if (subject.kind === "daysLate") return { kind: "daysLate", value: readDays(cell) };
  if (subject.kind === "deduction")
    return { kind: "deduction", value: readPoints(cell, sumPoints(Object.values(worth)), column) };
  if (subject.kind === "due") return { kind: "due", value: readOwnDue(cell) };
  return { ...subject, value: readPoints(cell, worth[subjectKey(subject)] ?? 0, column) };
}

export function subjectIn(column: string, { grade }: StudentRecord): Typed | undefined {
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
