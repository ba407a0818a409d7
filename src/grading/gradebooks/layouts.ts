// Where each course system's export keeps its students and its marks.
import type { Lms } from "../submissions/submission.ts";
import { type Row, textAt } from "./table.ts";

/** A column that can take marks. */
export interface Column {
  readonly index: number;
  readonly heading: string;
  /** As the export writes it, if it does. */
  readonly maximum?: string;
}

/** A row that stands for a student. */
export interface Person {
  readonly row: Row;
  /** The id that the system's downloads give too. */
  readonly id?: string;
  /** Their name in each order that it may be written in, the usual one first. */
  readonly names: readonly string[];
  /** What else they go by: a user name, a student number. */
  readonly aliases: readonly string[];
  readonly group?: string;
}

export interface Layout {
  readonly system: Lms;
  readonly columns: readonly Column[];
  readonly people: readonly Person[];
}

type Reader = (headings: readonly string[], rows: readonly Row[]) => Layout | undefined;

// Headings are in the teacher's language.
const USERNAME =
  /^(user ?name|nombre de usuario|nom d.utilisateur|benutzername|nome d[eo] (usuário|utilizador)|gebruikersnaam)$/i;
const FIRST_NAME = /^(first ?name|nombre|prénom|vorname|nome|voornaam)$/i;
const LAST_NAME = /^(last ?name|apellidos?|nom( de famille)?|nachname|sobrenome|achternaam)$/i;
const FULL_NAME = /^(full name|nom(bre|e)? completo?|vollständiger name|volledige naam)$/i;
const GROUP = /^(groupe?|grupo|gruppe|groep)$/i;
const GRADE = /^(grade|calificación|note|bewertung|nota|avaliação|cijfer|beoordeling)$/i;
const MAXIMUM = /m[aá]xim|bestwertung|höchst/i;
const ASSIGNMENT = /\(\d+\)$/;

/** Undefined unless `headings` are a course system's. */
export const layoutOf: Reader = (headings, rows) =>
  [brightspace, blackboard, canvas, moodle].map((read) => read(headings, rows)).find(Boolean);

const brightspace: Reader = (headings, rows) => {
  const keys = [find(headings, /^OrgDefinedId$/i), find(headings, USERNAME)];
  const isKnown = headings.some((it) => /Points Grade|^End-of-Line Indicator$/i.test(it));
  if (!isKnown || keys.every((key) => key < 0)) return undefined;
  const people = rows.map((row) => ({
    row,
    names: namesIn(row, headings),
    aliases: keys.map((key) => textAt(row, key).replace(/^#/, "")),
  }));
  const columns = columnsLike(headings, /Points Grade/i, /MaxPoints: ?([\d.,]*\d)/i);
  return { system: "brightspace", columns, people };
};

const blackboard: Reader = (headings, rows) => {
  const key = find(headings, USERNAME);
  if (key < 0 || !headings.some((it) => /\|\s*\d+$/.test(it))) return undefined;
  const people = rows.map((row) => {
    const id = textAt(row, key);
    return { row, id, names: namesIn(row, headings), aliases: [id] };
  });
  // A total that Blackboard works out has "up to" so many points.
  const columns = columnsLike(
    headings,
    /^(?!.*: up to \d).*\|\s*\d+$/is,
    /\[[^[]*: ?([\d.,]*\d)[^[]*$/,
  );
  return { system: "blackboard", columns, people };
};

const canvas: Reader = (headings, rows) => {
  const [key, section] = [find(headings, /^ID$/i), find(headings, /^Section$/i)];
  const hasAssignments = headings.some((it) => ASSIGNMENT.test(it));
  if (key < 0 || (section < 0 && !hasAssignments)) return undefined;
  const logins = [find(headings, /^SIS User ID$/i), find(headings, /^SIS Login ID$/i)];
  const name = Math.max(0, find(headings, /^Student$/i));
  const people = rows
    .filter((row) => textAt(row, key) !== "")
    .map((row) => {
      const id = textAt(row, key).replace(/[.,]0+$/, "");
      const [last = "", first = textAt(row, find(headings, FIRST_NAME))] = textAt(row, name).split(
        /, */,
      );
      const aliases = [id, ...logins.map((column) => textAt(row, column))];
      return { row, id, names: inBothOrders(first, last), aliases };
    });
  const points = rows.find((row) => textAt(row, key) === "" && textAt(row, name) !== "");
  const columns = headings.flatMap((heading, index) => {
    const maximum = textAt(points, index) || undefined;
    // A heading with no number proposes a new assignment. Totals are "(read only)".
    const isNew =
      section >= 0 && index > section && (maximum ? /^\d/.test(maximum) : !hasAssignments);
    return ASSIGNMENT.test(heading) || (isNew && heading !== "") ? { index, heading, maximum } : [];
  });
  return { system: "canvas", columns, people };
};

/** Its worksheet is known by "Participant 3051" and "Last modified (grade)", in whichever language. */
const moodle: Reader = (headings, rows) => {
  const named = find(headings, /^Identifier$/i);
  const key = Math.max(0, named);
  const hasParticipant = /^\p{L}\D*\d+$/u.test(textAt(rows[0], key));
  if (named < 0 && !(hasParticipant && headings.some((it) => /[^\d][)）]$/.test(it))))
    return undefined;
  const [name, group] = [find(headings, FULL_NAME), find(headings, GROUP)];
  const people = rows.flatMap((row) => {
    const [id] = /\d+$/.exec(textAt(row, key)) ?? [];
    const names = name < 0 ? [] : [textAt(row, name)];
    return id ? { row, id, names, aliases: [], group: textAt(row, group) } : [];
  });
  const valuesIn = (column: number): string | undefined =>
    [...new Set(people.map(({ row }) => textAt(row, column)))].filter(Boolean).join(" or ") ||
    undefined;

  const [grade, maximum] = [find(headings, GRADE), find(headings, MAXIMUM)];
  // In a language that we do not know, a person names the column. Its maximum is in the next.
  const columns = headings.flatMap((heading, index) => {
    if (grade < 0 ? index === key : index !== grade) return [];
    return { index, heading, maximum: valuesIn(grade < 0 && maximum < 0 ? index + 1 : maximum) };
  });
  return { system: "moodle", columns: headings.includes("Scale") ? [] : columns, people };
};

function find(headings: readonly string[], pattern: RegExp): number {
  return headings.findIndex((heading) => pattern.test(heading));
}

function columnsLike(headings: readonly string[], pattern: RegExp, maximum: RegExp): Column[] {
  return headings.flatMap((heading, index) =>
    pattern.test(heading) ? { index, heading, maximum: maximum.exec(heading)?.[1] } : [],
  );
}

function namesIn(row: Row, headings: readonly string[]): string[] {
  return inBothOrders(
    textAt(row, find(headings, FIRST_NAME)),
    textAt(row, find(headings, LAST_NAME)),
  );
}

function inBothOrders(first: string, last: string): string[] {
  return [`${first} ${last}`.trim(), `${last} ${first}`.trim()].filter(Boolean);
}
