// Filling one column of the instructor's own export with the final grades.
import { quote } from "../../text/error.ts";
import { count } from "../../text/numbers.ts";
import { toHundredths } from "../../text/points.ts";
import type { Student } from "../submissions/submission.ts";
import {
  chooseColumn,
  type Filling,
  type Gradebook,
  maximumOf,
  readGradebook,
  usesDecimalComma,
} from "./gradebook.ts";
import {
  type Advice,
  type Graded,
  LMS_NAMES,
  MOODLE_ORDER,
  type Notice,
  noticeOn,
  toReview,
  unfinished,
} from "./graded.ts";
import type { Column, GradebookEntry } from "./layout.ts";
import { matchAll } from "./match.ts";
import { type TableRow, textAt } from "./table.ts";

export interface Filled extends Advice {
  readonly bytes: Uint8Array;
  readonly system: string;
  readonly column: string;
  readonly outOf: number;
  /** How many rows got a grade. */
  readonly filled: number;
}

const NOT_MINIMAL =
  "This file holds every cell of your export. Importing it can erase grades that were entered since, in any column, and a teammate's empty cell can clear a group's grade. Add --minimal to write only the grades given here.";

const NO_MAXIMUM =
  "Your export does not say what the column is worth, so the grades are out of 100. If that is wrong, give --out-of.";

const ABOVE_MAXIMUM = "and the gradebook may skip or cap a grade above its maximum";

export function fillGradebook(
  bytes: Uint8Array,
  students: readonly Graded[],
  filling: Filling,
): Filled {
  const book = readGradebook(bytes, filling.file, students);
  const column = chooseColumn(book, filling);
  const outOf = maximumOf(column, filling);
  const decimalSign = usesDecimalComma(book) ? "," : ".";
  const matches = matchAll(students, book);
  const claimed = new Set(matches.flatMap(({ people }) => people));
  const stateOf = book.statesIn?.(
    column,
    [...claimed].map(({ row }) => row),
  );

  const grades = new Map<TableRow, string>();
  const notices: Notice[] = [];
  for (const [index, { people, notice, isSure }] of matches.entries()) {
    const student = students[index] as Graded;
    if (notice) notices.push(notice);
    if (student.total === null) notices.push(unfinished(student));
    if (notice || student.total === null) continue;
    const grade = toHundredths(student.outOf > 0 ? (student.total * outOf) / student.outOf : 0);
    for (const person of people) {
      const tell = (kind: Notice["kind"], what: string): number =>
        notices.push(noticeOn(asStudent(person), kind, what));
      const { isLocked = false, remarks = [] } = stateOf?.(person.row) ?? {};
      const obstacle = isLocked
        ? (["locked", "has a grade that cannot be changed"] as const)
        : obstacleIn(person.row, column, book);
      if (obstacle) {
        tell(...obstacle);
        continue;
      }
      const before = textAt(person.row, column.index);
      grades.set(person.row, String(grade).replace(".", decimalSign));
      if (isAnotherGrade(before, grade))
        tell("replaced", `has ${quote(before)}, and gets ${grade}`);
      if (!isSure) tell("review", `is taken for ${quote(student.name, 80)}, and gets ${grade}`);
      for (const remark of remarks) tell("review", `${remark}, and gets ${grade}`);
      if (grade > outOf) tell("review", `gets ${grade} of ${outOf}, ${ABOVE_MAXIMUM}`);
      notices.push(...toReview(student));
      if (book.system === "canvas" && (student.late || student.penalty))
        tell(
          "late",
          student.penalty
            ? `has lost ${count(student.penalty, "point")} for lateness here`
            : "is late in Canvas, and has no penalty here",
        );
    }
  }
  for (const person of book.people.filter((each) => !claimed.has(each)))
    notices.push(noticeOn(asStudent(person), "absent", "has no submission"));

  const ungraded = new Set(book.people.flatMap(({ row }) => (grades.has(row) ? [] : row)));
  const part = {
    rows: book.rows.filter((row) => !ungraded.has(row) && (grades.has(row) || !row.isDamaged)),
    columns: [...book.identity, column.index],
  };
  return {
    bytes: book.table.withColumn(column.index, grades, filling.minimal ? part : undefined),
    system: LMS_NAMES[book.system],
    column: column.heading,
    outOf,
    filled: grades.size,
    notices,
    warnings: [
      (column.maximum ?? filling.outOf) === undefined ? NO_MAXIMUM : [],
      filling.minimal ? [] : NOT_MINIMAL,
      book.system === "moodle" ? MOODLE_ORDER : [],
    ].flat(),
  };
}

/** The headings of the columns that can take grades. */
export function gradeColumns(
  bytes: Uint8Array,
  file: string,
  students: readonly Graded[],
): string[] {
  return readGradebook(bytes, file, students).columns.map((column) => column.heading);
}

function obstacleIn(
  row: TableRow,
  { index }: Column,
  { width }: Gradebook,
): readonly [Notice["kind"], string] | undefined {
  if (row.isDamaged || row.cells.slice(width).some((cell) => cell.text !== ""))
    return ["ambiguous", "has a row whose cells do not line up with the headings"];
  if (/^(EX|Exempt)$/i.test(textAt(row, index))) return ["locked", "is excused in the gradebook"];
  return /^N\/A$/i.test(textAt(row, index))
    ? ["locked", "is not assigned this lab in the gradebook"]
    : undefined;
}

/** Blackboard and Moodle have words and dashes for "no grade yet". */
function isAnotherGrade(cell: string, grade: number): boolean {
  return (
    !/^(-*|Needs Grading|In Progress)$/i.test(cell) && Number(cell.replace(",", ".")) !== grade
  );
}

function asStudent({ names, aliases, id, row }: GradebookEntry): Student {
  const alias = aliases.find(Boolean);
  return { name: names[0] || (alias ?? textAt(row, 0)), id: id || alias };
}
