// A row of grades.csv as it was written, and whose it is.
import { groupBy } from "../../text/group.ts";
import type { Snapshot } from "../decisions.ts";
import { digest } from "../digest.ts";
import type { StudentRecord } from "../record.ts";
import { type Cells, cellsOf } from "../reports/grades.ts";
import type { Student } from "../submissions/submission.ts";
import { isSame } from "./spreadsheet.ts";

/** A row of grades.csv as it was written. Its `id` stands in it, and finds it after any sorting. */
export interface SheetRow {
  readonly id: string;
  readonly cells: Cells;
  readonly seen: Snapshot;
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
export function prefixOf({ attempt, worth }: Snapshot): string {
  return `r${digest(JSON.stringify([attempt, Object.entries(worth).sort()]), 6)}`;
}

/** Finds the students whom a row's name and id fit. Only a name that saving has mangled takes a search. */
export function finderAmong(records: readonly StudentRecord[]): (cells: Cells) => StudentRecord[] {
  const byName = new Map(
    groupBy(records, ({ grade }) => grade.name).map((alike) => [alike[0].grade.name, alike]),
  );
  return (cells) =>
    (byName.get(cells.name ?? "") ?? records).filter(({ grade }) => isNamedAs(cells, grade));
}

/** Excel shortens a long number to 1.23E+11, and then the name must do. */
export function isNamedAs(
  { name = "", id }: Cells,
  student: Partial<Pick<Student, "name" | "id">>,
): boolean {
  const hasId = id === undefined || /\dE\+\d+$/.test(id) || isSame(id, student.id ?? "");
  return hasId && isSame(name, student.name ?? "");
}
