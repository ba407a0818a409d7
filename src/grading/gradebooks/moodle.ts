// Moodle's offline grading worksheet. Its words are in the teacher's language, but its columns
// always come in one order, which serves where the language is not one that we know.
import { quote } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import type { GradebookEntry, Layout, RowState } from "./layout.ts";
import { find, type TableRow, textAt } from "./table.ts";

// In English, Spanish, French, German, Portuguese and Dutch.
const FULL_NAME = /^(full name|nom(bre|e)? completo?|vollständiger name|volledige naam)$/i;
const GROUP = /^(groupe?|grupo|gruppe|groep)$/i;
const GRADE = /^(grade|calificación|note|bewertung|nota|avaliação|cijfer|beoordeling)$/i;
const MAXIMUM = /m[aá]xim|bestwertung|höchst/i;
const STATUS = /^(status|estado|estatus|statut)$/i;
/** In "Submitted for grading - Graded", the part that says nothing about the submission. */
const GRADED = /^(graded|calificad[oa]|évalué|noté|bewertet|avaliad[oa]|beoordeeld)$/i;
const LATE_OR_DRAFT =
  /late\b|draft|tarde|retraso|después|borrador|retard|brouillon|spät|entwurf|atras|rascunho|laat|concept|ontwerp/i;
const CAN_BE_CHANGED =
  /changed|cambia|modifiée|geändert werden|alterada|modificada|gewijzigd worden|kan/i;
const YES = /^(yes|s[ií]|oui|ja|sim)$/i;
const NO = /^(no|non|nein|não|nee)$/i;

/** "Participant 3051" */
const PARTICIPANT = /^\p{L}\D*\d+$/u;
/** "Last modified (grade)", which Moodle's import needs. */
const LAST_MODIFIED = /[^\d][)）]$/;

/** `isExpected` says that the submissions came from Moodle. */
export function moodle(
  headings: readonly string[],
  rows: readonly TableRow[],
  isExpected: boolean,
): Layout | undefined {
  const key = identifierColumn(headings, rows, isExpected);
  if (key === undefined) return undefined;
  const students = rows.filter((row) => /\d$/.test(textAt(row, key)));
  const name = find(headings, FULL_NAME);
  const group = find(headings, GROUP);
  return {
    system: "moodle",
    columns: gradeColumns(headings, students, key),
    people: students.map(
      (row): GradebookEntry => ({
        row,
        id: /\d+$/.exec(textAt(row, key))?.[0],
        names: name < 0 ? [] : [textAt(row, name)],
        aliases: [],
        group: textAt(row, group),
      }),
    ),
    identity: headings.flatMap((heading, index) =>
      index === key || index === name || LAST_MODIFIED.test(heading) ? index : [],
    ),
    statesIn: ({ index }, graded) => rowStates(headings, students, index, graded),
  };
}

/** Undefined if this is no worksheet. In any language, its rows begin like "Participant 3051". */
function identifierColumn(
  headings: readonly string[],
  rows: readonly TableRow[],
  isExpected: boolean,
): number | undefined {
  const named = find(headings, /^Identifier$/i);
  if (named >= 0) return named;
  const hasItsHeadings = [LAST_MODIFIED, FULL_NAME, GRADE].some(
    (pattern) => find(headings, pattern) >= 0,
  );
  const hasItsRows = PARTICIPANT.test(textAt(rows[0], 0)) && !PARTICIPANT.test(headings[0] ?? "");
  return hasItsRows && (hasItsHeadings || isExpected) ? 0 : undefined;
}

/** In a language that we do not know, a person names the column, and its maximum is in the next. */
function gradeColumns(
  headings: readonly string[],
  students: readonly TableRow[],
  key: number,
): Layout["columns"] {
  if (headings.includes("Scale")) return [];
  const grade = find(headings, GRADE);
  const maximum = find(headings, MAXIMUM);
  return headings.flatMap((heading, index) => {
    if (grade < 0 ? index === key : index !== grade) return [];
    const column = maximum < 0 && grade < 0 ? index + 1 : maximum;
    const limits = byFrequency(students.map((row) => textAt(row, column)));
    const values = limits.map(([text]) => text).filter(Boolean);
    return { index, heading, maximum: values.join(" or ") || undefined };
  });
}

/** A row stands out by its words, or by differing from most of the graded rows. */
function rowStates(
  headings: readonly string[],
  students: readonly TableRow[],
  grade: number,
  graded: readonly TableRow[],
): (row: TableRow) => RowState {
  const status = statusColumn(headings, students, grade);
  const lock = lockColumn(headings, grade);
  const isKnownLanguage = find(headings, GRADE) >= 0;
  const partsOf = (row: TableRow): string[] =>
    textAt(row, status)
      .split(" - ")
      .filter((part) => !GRADED.test(part));
  // In words that we do not know, either half of a class may be the late one.
  const fewestUsual = (isKnownLanguage ? graded.length : graded.length + 1) / 2;
  const usualParts = byFrequency(graded.flatMap(partsOf)).flatMap((alike) =>
    alike.length >= fewestUsual ? alike[0] : [],
  );
  const usualLock = commonest(graded.map((row) => textAt(row, lock)));
  return (row) => {
    const [state, mayChange] = [textAt(row, status), textAt(row, lock)];
    const isUnusual = partsOf(row).some((part) => !usualParts.includes(part));
    const standsOut = isUnusual || (isKnownLanguage ? LATE_OR_DRAFT : /\d/).test(state);
    const remarks: string[] = [];
    if (standsOut && state) remarks.push(`has the status ${quote(state, 200)} in Moodle`);
    if (mayChange !== "" && !YES.test(mayChange) && mayChange !== usualLock) {
      const heading = quote(headings[lock] ?? "", 80);
      remarks.push(`has ${quote(mayChange)} under ${heading}, so Moodle may skip the row`);
    }
    return { isLocked: NO.test(mayChange), remarks };
  };
}

/** The status is the first column after the name that holds words, not an address or a number. */
function statusColumn(
  headings: readonly string[],
  students: readonly TableRow[],
  grade: number,
): number {
  const named = find(headings, STATUS);
  if (named >= 0) return named;
  const group = find(headings, GROUP);
  const holdsWords = (index: number): boolean =>
    students.some((row) => /[^!-~]/.test(textAt(row, index)));
  return headings.findIndex(
    (_, index) => index > 1 && index < grade && index !== group && holdsWords(index),
  );
}

/** "Grade can be changed" stands after the grade and its maximum, just before "Last modified". */
function lockColumn(headings: readonly string[], grade: number): number {
  const firstAfterGrade = (pattern: RegExp): number =>
    headings.findIndex((heading, index) => index > grade && pattern.test(heading));
  const modified = firstAfterGrade(LAST_MODIFIED);
  const named = firstAfterGrade(CAN_BE_CHANGED);
  if (named >= 0 && (modified < 0 || named < modified)) return named;
  return modified > grade + 2 ? modified - 1 : -1;
}

/** Undefined if two are equally common. */
function commonest(cells: readonly string[]): string | undefined {
  const [first, second = []] = byFrequency(cells);
  return first && first.length > second.length ? first[0] : undefined;
}

/** Groups of equal cells, the largest first. */
function byFrequency(cells: readonly string[]): string[][] {
  return groupBy(cells, (text) => text).sort((a, b) => b.length - a.length);
}
