// Where an LMS's export keeps its students and its grades.
import type { Lms } from "../submissions/submission.ts";
import type { TableRow } from "./table.ts";

/** A column that can take grades. */
export interface Column {
  readonly index: number;
  readonly heading: string;
  /** As the export writes it, if it does. */
  readonly maximum?: string;
}

/** A row that stands for a student. */
export interface GradebookEntry {
  readonly row: TableRow;
  /** The id that the LMS's downloads give too. */
  readonly id?: string;
  /** Their name in each order that it may be written in, the usual one first. */
  readonly names: readonly string[];
  /** What else they go by: a user name, a student number. */
  readonly aliases: readonly string[];
  readonly group?: string;
}

/** What the LMS says of a row. Each remark follows the student's name. */
export interface RowState {
  readonly isLocked: boolean;
  readonly remarks: readonly string[];
}

export interface Layout {
  readonly system: Lms;
  readonly columns: readonly Column[];
  readonly people: readonly GradebookEntry[];
  /** The columns that an import needs to know a row by. */
  readonly identity: readonly number[];
  /** Reads the state of the rows that are to get a grade in `column`. */
  statesIn?(column: Column, rows: readonly TableRow[]): (row: TableRow) => RowState;
}
