// Filling one column of the instructor's own export with the final marks.
import { quote, UserError } from "../../text/error.ts";
import {
  type Graded,
  LMS_NAMES,
  type Problem,
  problemWith,
  systemsOf,
  unfinished,
} from "./graded.ts";
import { type Column, type Layout, layoutOf, type Person } from "./layouts.ts";
import { matchAll } from "./match.ts";
import { checkIsText, type Row, SEPARATORS, Table, textAt } from "./table.ts";

export interface Filling {
  /** Names the gradebook in messages. */
  readonly file: string;
  /** The start of a heading. It is needed only where there is a choice. */
  readonly column?: string;
  /** The column's maximum, if the export gives none. */
  readonly outOf?: number;
}

export interface Filled {
  readonly bytes: Uint8Array;
  readonly system: string;
  readonly column: string;
  readonly outOf: number;
  /** How many rows got a mark. */
  readonly filled: number;
  readonly problems: Problem[];
}

interface Gradebook extends Layout {
  readonly table: Table;
  readonly width: number;
}

/** A title, or a spreadsheet's "sep=;", may stand above the headings. */
const MOST_TITLE_ROWS = 10;
const LONGEST_HEADING = 500;

export function fillGradebook(
  bytes: Uint8Array,
  students: readonly Graded[],
  filling: Filling,
): Filled {
  const book = readGradebook(bytes, filling.file);
  checkIsTheirs(book, students, filling.file);
  const column = chooseColumn(book, filling);
  const outOf = maximumOf(column, filling);
  const decimalMark = usesDecimalComma(book) ? "," : ".";

  const marks = new Map<Row, string>();
  const problems: Problem[] = [];
  const matches = matchAll(students, book);
  for (const [index, { people, problem }] of matches.entries()) {
    const student = students[index] as Graded;
    if (problem) problems.push(problem);
    if (student.total === null) problems.push(unfinished(student));
    if (problem || student.total === null) continue;
    const mark = student.outOf > 0 ? (student.total * outOf) / student.outOf : 0;
    for (const person of people) {
      const obstacle = obstacleIn(person.row, column, book);
      if (obstacle) problems.push(problemWith(asStudent(person), "ambiguous", obstacle));
      else marks.set(person.row, String(toHundredths(mark)).replace(".", decimalMark));
    }
  }
  const claimed = new Set(matches.flatMap((it) => it.people));
  for (const person of book.people.filter((it) => !claimed.has(it)))
    problems.push(problemWith(asStudent(person), "absent", "has no submission"));

  return {
    bytes: book.table.withColumn(column.index, marks),
    system: LMS_NAMES[book.system],
    column: column.heading,
    outOf,
    filled: marks.size,
    problems,
  };
}

/** The headings of the columns that can take marks. */
export function gradeColumns(bytes: Uint8Array, file: string): string[] {
  return readGradebook(bytes, file).columns.map((column) => column.heading);
}

function readGradebook(bytes: Uint8Array, file: string): Gradebook {
  checkIsText(bytes, file);
  for (const separator of SEPARATORS) {
    const table = new Table(bytes, separator);
    const rows = [...table.rows()].filter((row) => row.cells.some((cell) => cell.text !== ""));
    for (const [at, { cells }] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
      const headings = cells.map((cell) => (cell.text.length > LONGEST_HEADING ? "" : cell.text));
      const layout = cells.length > 1 && layoutOf(headings, rows.slice(at + 1));
      if (layout) return { ...layout, table, width: cells.length };
    }
  }
  throw new UserError(
    `${file} has not the headings of a gradebook. Give Canvas's, Brightspace's or Blackboard's export, or Moodle's grading worksheet.`,
  );
}

function checkIsTheirs(
  { system, people }: Layout,
  students: readonly Graded[],
  file: string,
): void {
  const others = students.map(systemsOf).find((it) => it.length > 0 && !it.includes(system));
  if (others) {
    const origin = others.map((it) => LMS_NAMES[it]).join(" or ");
    throw new UserError(`${file} is from ${LMS_NAMES[system]}, but the work came from ${origin}.`);
  }
  const needsNames = system === "brightspace" && students.some((it) => systemsOf(it).length > 0);
  if (needsNames && people.length > 0 && people.every((person) => person.names.length === 0)) {
    throw new UserError(
      `${file} has no names, and Brightspace's download has nothing else to match by. Export it with Last Name and First Name.`,
    );
  }
}

function chooseColumn({ columns }: Layout, { file, column }: Filling): Column {
  if (columns.length === 0)
    throw new UserError(
      `${file} has no column for points. Make one in the course system, and export again.`,
    );
  const wanted = column?.normalize("NFC").trim().toLowerCase() ?? "";
  const starting = columns.filter(({ heading }) => heading.toLowerCase().startsWith(wanted));
  // "Lab 1" is all of one title, and only the start of "Lab 10".
  const whole = starting.filter(({ heading }) =>
    /^\s*($|\(\d+\)$|[[|]|Points Grade)/i.test(heading.slice(wanted.length)),
  );
  const [chosen, other] = wanted && whole.length > 0 ? whole : starting;
  if (chosen && !other) return chosen;
  const headings = (chosen ? starting : columns).map((it) => quote(it.heading, 80)).join(", ");
  throw new UserError(
    chosen
      ? `${file} has several columns that could be meant: ${headings}. Give the start of one with --column.`
      : `--column is ${quote(column ?? "")}, but must be the start of one of these: ${headings}.`,
  );
}

function maximumOf({ heading, maximum = "0" }: Column, { file, outOf }: Filling): number {
  const [, whole, fraction = ""] = /^([\d.,]+?)(?:[.,](\d+))?$/.exec(maximum) ?? [];
  if (whole && !/^\d{1,3}[.,]\d{3}$/.test(maximum))
    return Number(`${whole.replace(/[.,]/g, "")}.${fraction}`) || (outOf ?? 100);
  if (outOf !== undefined) return outOf;
  throw new UserError(
    `${file}: the maximum of ${quote(heading)} is ${quote(maximum)}, which is unclear. Give it with --out-of.`,
  );
}

/** As the export's own numbers do or, if they do not show it, as its separator suggests. */
function usesDecimalComma({ columns, people, table }: Gradebook): boolean {
  const numbers = columns.flatMap(({ index, maximum = "" }) => [
    maximum,
    ...people.map(({ row }) => textAt(row, index)),
  ]);
  const mark = numbers.map((it) => /^[\d.,]+([.,])(\d{1,2}|\d{4,})$/.exec(it)?.[1]).find(Boolean);
  return mark ? mark === "," : table.separator === ";";
}

function obstacleIn(row: Row, { index }: Column, { width }: Gradebook): string | undefined {
  if (row.isDamaged || row.cells.slice(width).some((cell) => cell.text !== ""))
    return "has a row whose cells do not line up with the headings";
  return /^(EX|Exempt)$/i.test(textAt(row, index)) ? "is excused in the gradebook" : undefined;
}

function asStudent({ names, aliases, id, row }: Person): { name: string; id?: string } {
  const known = id || aliases.find(Boolean);
  return { name: names[0] || (aliases.find(Boolean) ?? textAt(row, 0)), id: known };
}

/** By way of six places, or 28.995 would be held as a little less, and round down. */
function toHundredths(mark: number): number {
  return Math.round(Number((mark * 100).toFixed(6))) / 100;
}
