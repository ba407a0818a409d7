// Reading an LMS's export, and finding the column to fill.
import { quote, UserError } from "../../text/error.ts";
import type { Student } from "../submissions/submission.ts";
import { LMS_NAMES, systemsOf } from "./graded.ts";
import type { Column, Layout } from "./layout.ts";
import { layoutOf } from "./layouts.ts";
import { checkIsText, SEPARATORS, Table, type TableRow, textAt } from "./table.ts";

export interface Filling {
  /** Names the gradebook in messages. */
  readonly file: string;
  /** The start of a heading. It is needed only where there is a choice. */
  readonly column?: string;
  /** The column's maximum, if the export gives none. */
  readonly outOf?: number;
  /** Whether to write only what identifies a row, that column, and the rows that get a grade. */
  readonly minimal?: boolean;
}

export interface Gradebook extends Layout {
  readonly table: Table;
  /** From the headings on. */
  readonly rows: readonly TableRow[];
  readonly width: number;
}

/** A title, or a spreadsheet's "sep=;", may stand above the headings. */
const MOST_TITLE_ROWS = 10;
const LONGEST_HEADING = 500;
/** How Blackboard shows a column, in the languages that we know. */
const PERCENTAGE = /\d (Percent|Porcent|Pourcent|Prozent)[^[]*\|\s*\d+$/i;

export function readGradebook(
  bytes: Uint8Array,
  file: string,
  students: readonly Student[],
): Gradebook {
  const isFromMoodle = students.some((student) => systemsOf(student).includes("moodle"));
  checkIsText(bytes, file);
  for (const separator of SEPARATORS) {
    const table = new Table(bytes, separator);
    const rows = [...table.rows()].filter((row) => row.cells.some((cell) => cell.text !== ""));
    for (const [at, { cells }] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
      const headings = cells.map((cell) => (cell.text.length > LONGEST_HEADING ? "" : cell.text));
      const layout = cells.length > 1 && layoutOf(headings, rows.slice(at + 1), isFromMoodle);
      if (!layout) continue;
      checkIsTheirs(layout, students, file);
      return { ...layout, table, rows: rows.slice(at), width: cells.length };
    }
  }
  throw new UserError(
    `${file} does not have the headings of a gradebook. Give Canvas's, Brightspace's or Blackboard's export, or Moodle's grading worksheet.`,
  );
}

function checkIsTheirs(
  { system, people }: Layout,
  students: readonly Student[],
  file: string,
): void {
  const others = students
    .map(systemsOf)
    .find((systems) => systems.length > 0 && !systems.includes(system));
  if (others) {
    const origin = others.map((system) => LMS_NAMES[system]).join(" or ");
    throw new UserError(
      `${file} is from ${LMS_NAMES[system]}, but the submissions came from ${origin}.`,
    );
  }
  const needsNames =
    system === "brightspace" && students.some((student) => systemsOf(student).length > 0);
  if (needsNames && people.length > 0 && people.every((person) => person.names.length === 0)) {
    throw new UserError(
      `${file} has no names, and Brightspace's download has nothing else to match by. Export it with Last Name and First Name.`,
    );
  }
}

export function chooseColumn({ columns }: Layout, { file, column }: Filling): Column {
  if (columns.length === 0)
    throw new UserError(`${file} has no column for points. Make one in the LMS, and export again.`);
  const wanted = column?.normalize("NFC").trim().toLowerCase() ?? "";
  // "Lab 1" does not start "Lab 10". It is all of one title, and only the start of "Lab 1 redo".
  const starting = columns.filter(
    ({ heading }) =>
      heading.toLowerCase().startsWith(wanted) &&
      !(/\d$/.test(wanted) && /\d/.test(heading.charAt(wanted.length))),
  );
  const whole = starting.filter(({ heading }) =>
    /^\s*($|\(\d+\)$|[[|]|Points Grade)/i.test(heading.slice(wanted.length)),
  );
  const [chosen, other] = wanted && whole.length > 0 ? whole : starting;
  if (chosen && !other && PERCENTAGE.test(chosen.heading)) {
    throw new UserError(
      `${file} shows ${quote(chosen.heading, 80)} as a percentage, and it is not known how Blackboard reads a number there. Set the column's primary display to Score, and export again.`,
    );
  }
  if (chosen && !other) return chosen;
  const headings = (chosen ? starting : columns)
    .map((column) => quote(column.heading, 80))
    .join(", ");
  throw new UserError(
    chosen
      ? `${file} has several columns that could be meant: ${headings}. Give the start of one with --column.`
      : `--column is ${quote(column ?? "")}, but must be the start of one of these: ${headings}.`,
  );
}

export function maximumOf({ heading, maximum }: Column, { file, outOf }: Filling): number {
  if (maximum === undefined) return outOf ?? 100;
  const [, whole, fraction = ""] = /^([\d.,]+?)(?:[.,](\d+))?$/.exec(maximum) ?? [];
  // "1,000" is a thousand in one country, and one in another.
  const isClear = whole !== undefined && !/^[1-9]\d{0,2}[.,]\d{3}$/.test(maximum);
  const own = isClear ? Number(`${whole.replace(/[.,]/g, "")}.${fraction}`) : undefined;
  const points = own || outOf;
  if (points) return points;
  const why =
    own === 0 ? "as for extra credit. Say what full credit is worth" : "which is unclear. Give it";
  throw new UserError(
    `${file}: the maximum of ${quote(heading)} is ${quote(maximum)}, ${why} with --out-of.`,
  );
}

/** As the export's own numbers do or, if they do not show it, as its separator suggests. */
export function usesDecimalComma({ columns, people, table }: Gradebook): boolean {
  // A maximum may stand in a heading, which a spreadsheet does not rewrite.
  const numbers = [
    ...columns.flatMap(({ index }) => people.map(({ row }) => textAt(row, index))),
    ...columns.map(({ maximum = "" }) => maximum),
  ];
  const sign = numbers
    .map((number) => /^[\d.,]+([.,])(\d{1,2}|\d{4,})$/.exec(number)?.[1])
    .find(Boolean);
  return sign ? sign === "," : table.separator === ";";
}
