// The layouts of Brightspace, Blackboard and Canvas, and telling them from Moodle's.
import { narrowed } from "../../text/narrow.ts";
import type { Column, Layout } from "./layout.ts";
import { moodle } from "./moodle.ts";
import { find, type TableRow, textAt } from "./table.ts";

type Reader = (headings: readonly string[], rows: readonly TableRow[]) => Layout | undefined;

// Headings are in the teacher's language.
const USERNAME =
  /^(user ?name|nombre de usuario|nom d.utilisateur|benutzername|nome d[eo] (usuário|utilizador)|gebruikersnaam)$/i;
const FIRST_NAME = /^(first ?name|nombre|prénom|vorname|nome|voornaam)$/i;
const LAST_NAME = /^(last ?name|apellidos?|nom( de famille)?|nachname|sobrenome|achternaam)$/i;
const ASSIGNMENT = /\(\d+\)$/;

/** Undefined unless `headings` are an LMS's. */
export function layoutOf(
  headings: readonly string[],
  rows: readonly TableRow[],
  isFromMoodle: boolean,
): Layout | undefined {
  const layout =
    brightspace(headings, rows) ?? blackboard(headings, rows) ?? canvas(headings, rows);
  return layout ?? moodle(headings, rows, isFromMoodle);
}

const brightspace: Reader = (headings, rows) => {
  const keys = [find(headings, /^OrgDefinedId$/i), find(headings, USERNAME)];
  const isKnown = headings.some((heading) => /Points Grade|^End-of-Line Indicator$/i.test(heading));
  if (!isKnown || keys.every((key) => key < 0)) return undefined;
  const people = rows.map((row) => ({
    row,
    names: namesIn(row, headings),
    aliases: keys.map((key) => textAt(row, key).replace(/^#/, "")),
  }));
  const columns = columnsLike(headings, /Points Grade/i, /MaxPoints: ?([\d.,]*\d)/i);
  const identity = findAll(
    headings,
    /^OrgDefinedId$/i,
    USERNAME,
    LAST_NAME,
    FIRST_NAME,
    /^End-of-Line Indicator$/i,
  );
  return { system: "brightspace", columns, people, identity };
};

const blackboard: Reader = (headings, rows) => {
  const key = find(headings, USERNAME);
  if (key < 0 || !headings.some((heading) => /\|\s*\d+$/.test(heading))) return undefined;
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
  const identity = findAll(headings, LAST_NAME, FIRST_NAME, USERNAME, /^Student ID$/i);
  return { system: "blackboard", columns, people, identity };
};

const canvas: Reader = (headings, rows) => {
  const [key, section] = [find(headings, /^ID$/i), find(headings, /^Section$/i)];
  const hasAssignments = headings.some((heading) => ASSIGNMENT.test(heading));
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
  // An auditor who was added by hand has no id, either.
  const [points] = narrowed(
    rows.filter((row) => textAt(row, key) === "" && textAt(row, name) !== ""),
    [(row) => /points possible/i.test(textAt(row, name)), (row) => textAt(row, section) === ""],
  );
  const columns = headings.flatMap((heading, index) => {
    const maximum = textAt(points, index) || undefined;
    // A heading with no number proposes a new assignment. Totals are "(read only)".
    const isNew =
      section >= 0 && index > section && (maximum ? /^\d/.test(maximum) : !hasAssignments);
    return ASSIGNMENT.test(heading) || (isNew && heading !== "") ? { index, heading, maximum } : [];
  });
  // Its import knows these columns by their places.
  const identity = [...headings.keys()].filter(
    (index) => index <= Math.max(section, key, name, ...logins),
  );
  return { system: "canvas", columns, people, identity };
};

function findAll(headings: readonly string[], ...patterns: RegExp[]): number[] {
  return patterns.map((pattern) => find(headings, pattern)).filter((index) => index >= 0);
}

function columnsLike(headings: readonly string[], pattern: RegExp, maximum: RegExp): Column[] {
  return headings.flatMap((heading, index) =>
    pattern.test(heading) ? { index, heading, maximum: maximum.exec(heading)?.[1] } : [],
  );
}

function namesIn(row: TableRow, headings: readonly string[]): string[] {
  return inBothOrders(
    textAt(row, find(headings, FIRST_NAME)),
    textAt(row, find(headings, LAST_NAME)),
  );
}

function inBothOrders(first: string, last: string): string[] {
  return [`${first} ${last}`.trim(), `${last} ${first}`.trim()].filter(Boolean);
}
