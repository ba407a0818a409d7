// Moodle's offline grading worksheet. Its words are in the teacher's language, but its columns
// always come in one order, which serves where the language is not one that we know.
import { quote } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import type { Layout, Person } from "./layout.ts";
import { find, type Row, textAt } from "./table.ts";

// In English, Spanish, French, German, Portuguese and Dutch.
const FULL_NAME = /^(full name|nom(bre|e)? completo?|vollständiger name|volledige naam)$/i;
const GROUP = /^(groupe?|grupo|gruppe|groep)$/i;
const GRADE = /^(grade|calificación|note|bewertung|nota|avaliação|cijfer|beoordeling)$/i;
const MAXIMUM = /m[aá]xim|bestwertung|höchst/i;
const STATUS = /^(status|estado|estatus|statut)$/i;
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
  rows: readonly Row[],
  isExpected: boolean,
): Layout | undefined {
  const named = find(headings, /^Identifier$/i);
  const key = Math.max(0, named);
  const hasItsHeadings = [LAST_MODIFIED, FULL_NAME, GRADE].some(
    (pattern) => find(headings, pattern) >= 0,
  );
  const isFromMoodle =
    PARTICIPANT.test(textAt(rows[0], key)) &&
    (hasItsHeadings || isExpected) &&
    !PARTICIPANT.test(headings[key] ?? "");
  if (named < 0 && !isFromMoodle) return undefined;

  const students = rows.filter((row) => /\d$/.test(textAt(row, key)));
  const valuesIn = (column: number): string[] =>
    groupBy(students.map((row) => textAt(row, column)).filter(Boolean), (text) => text)
      .sort((a, b) => b.length - a.length)
      .map(([text]) => text);
  const [name, group, grade, maximum] = [FULL_NAME, GROUP, GRADE, MAXIMUM].map((pattern) =>
    find(headings, pattern),
  ) as [number, number, number, number];
  const isKnown = grade >= 0;
  const identity = headings.flatMap((heading, index) =>
    index === key || index === name || LAST_MODIFIED.test(heading) ? index : [],
  );

  // In a language that we do not know, a person names the column. Its maximum is in the next.
  const columns = headings.flatMap((heading, index) => {
    if (isKnown ? index !== grade : index === key) return [];
    const limit = maximum < 0 && !isKnown ? index + 1 : maximum;
    return { index, heading, maximum: valuesIn(limit).join(" or ") || undefined };
  });
  const people = students.map((row): Person => {
    const id = /\d+$/.exec(textAt(row, key))?.[0];
    return {
      row,
      id,
      names: name < 0 ? [] : [textAt(row, name)],
      aliases: [],
      group: textAt(row, group),
    };
  });

  /** The status is the first column after the name that is not an address or a number. */
  function statusBefore(column: number): number {
    const isWorded = (index: number): boolean =>
      valuesIn(index).some((text) => /[^!-~]/.test(text));
    const status = find(headings, STATUS);
    return status >= 0
      ? status
      : headings.findIndex(
          (_, index) => index > 1 && index < column && index !== group && isWorded(index),
        );
  }

  /** "Grade can be changed" stands just before "Last modified (submission)". */
  function lockAfter(column: number): number {
    const modified = headings.findIndex(
      (heading, index) => index > column && LAST_MODIFIED.test(heading),
    );
    const worded = headings.findIndex(
      (heading, index) => index > column && index !== modified && CAN_BE_CHANGED.test(heading),
    );
    return worded >= 0 && (modified < 0 || worded < modified)
      ? worded
      : modified - 1 > column + 1
        ? modified - 1
        : -1;
  }

  return {
    system: "moodle",
    columns: headings.includes("Scale") ? [] : columns,
    people,
    identity,
    statesIn({ index }, graded) {
      const [status, lock] = [statusBefore(index), lockAfter(index)];
      const usualIn = (column: number): string | undefined =>
        groupBy(
          graded.map((row) => textAt(row, column)),
          (text) => text,
        )
          .sort((a, b) => b.length - a.length)
          .find((alike, _, all) => alike.length > (all[1]?.length ?? 0))?.[0];
      const [usualStatus, usualLock] = [usualIn(status), usualIn(lock)];
      return (row) => {
        const [state, mayChange] = [textAt(row, status), textAt(row, lock)];
        const isOdd = isKnown
          ? LATE_OR_DRAFT.test(state)
          : /\d/.test(state) || state !== usualStatus;
        const mayBeLocked = mayChange !== "" && !YES.test(mayChange) && mayChange !== usualLock;
        return {
          isLocked: NO.test(mayChange),
          remarks: [
            isOdd && state ? `has the status ${quote(state, 200)} in Moodle` : [],
            mayBeLocked
              ? `has ${quote(mayChange)} under ${quote(headings[lock] ?? "", 80)}, so Moodle may skip the row`
              : [],
          ].flat(),
        };
      };
    },
  };
}
