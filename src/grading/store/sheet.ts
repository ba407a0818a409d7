// Taking in what a person typed into grades.csv. A cell counts as typed if it differs from what
// was written there, so a sheet that lay open in Excel undoes nothing that was decided meanwhile.
import { parse } from "csv-parse/sync";
import { checksOf, type Lab, USUAL_LABS } from "../../labs/lab.ts";
import { messageOf, printable, quote, UserError } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import { decodeFile } from "../../text/lines.ts";
import { readDays, readPoints } from "../../text/points.ts";
import { type Change, type Decision, Standing } from "../decisions.ts";
import type { Grade } from "../grade.ts";
import { byHandColumn, type Cells, cellsOf } from "../reports/grades.ts";
import { digest } from "./disk.ts";
import { dossierOf, type StudentRecord } from "./work.ts";

/** A row as it was written. */
export interface Row {
  /** Stands in the last column, and tells which row it was after any sorting. */
  readonly stamp: string;
  readonly key: string;
  readonly attempt: string;
  readonly cells: Cells;
}

export const STAMP_COLUMN = "row code";

export function rowOf(lab: Lab, { work: { key, attempt }, mark, history }: StudentRecord): Row {
  const cells = cellsOf(lab, mark);
  // The letter keeps a spreadsheet from taking it for a number.
  const stamp = `r${digest(JSON.stringify([key, attempt, cells, history.length])).slice(0, 12)}`;
  return { stamp, key, attempt, cells };
}

export interface Sheet {
  readonly file: string;
  readonly bytes: Uint8Array;
  /** Whether it was set aside by an earlier release, and so may show another check's results. */
  readonly isSetAside?: boolean;
}

export interface Reading {
  readonly file: string;
  /** By the student's key. */
  readonly decisions: Map<string, Decision>;
  /** The edited rows as they now stand, so that saving the sheet again decides nothing twice. */
  readonly rows: Row[];
  readonly problems: string[];
}

/** A spreadsheet rewrites these by itself, as dates and numbers. */
const REWRITTEN = ["name", "id", "submitted", STAMP_COLUMN];

export function readSheet(
  sheet: Sheet,
  lab: Lab,
  dossiers: readonly StudentRecord[],
  written: ReadonlyMap<string, Row>,
): Reading {
  const reading: Reading = { file: sheet.file, decisions: new Map(), rows: [], problems: [] };
  const complain = (text: string): void => void reading.problems.push(`${sheet.file}${text}`);
  const byKey = new Map(dossiers.map((it) => [it.work.key, it]));
  const byName = new Map(
    groupBy(dossiers, (it) => it.mark.name).map((it) => [it[0].mark.name, it]),
  );

  const matched = linesOf(sheet.bytes, complain).flatMap(({ number, cells }) => {
    const stamped = written.get(cells[STAMP_COLUMN] ?? "");
    const whom = stamped && byKey.get(stamped.key);
    const named = byName.get(cells.name ?? "");
    const [dossier, other] = whoIs(cells, stamped ? (whom ? [whom] : []) : (named ?? dossiers));
    const where = `, row ${number} (${quote(cells.name ?? "")})`;
    if (dossier && !other) return [{ where, cells, dossier, stamped }];
    complain(`${where} fits ${other ? "more than one student" : "nobody"}.`);
    return [];
  });

  const edited = matched.flatMap(({ where, cells, dossier, stamped }) => {
    const was = stamped ?? rowOf(lab, dossier);
    // A row without its stamp may date from before any decision.
    const atFirst = stamped ?? rowOf(lab, dossierOf(dossier.work, [], lab));
    const changes = Object.entries(cells).flatMap(([column, cell]) => {
      const isAsWritten = [was, atFirst].some((row) => isSame(cell, row.cells[column] ?? ""));
      if (isAsWritten || REWRITTEN.includes(column)) return [];
      try {
        if (sheet.isSetAside && isCheckersOwn(column, cells, was.cells, lab)) return [];
        return changeIn(column, cell, dossier.mark) ?? [];
      } catch (error) {
        complain(`${where}: ${messageOf(error)}`);
        return [];
      }
    });
    return changes.length > 0 ? [{ where, cells, dossier, was, changes }] : [];
  });

  for (const [{ where, cells, dossier, was, changes }, twin] of groupBy(
    edited,
    (it) => it.was.key,
  )) {
    if (twin) {
      complain(`${where} and${twin.where.slice(1)} both give marks to one student.`);
      continue;
    }
    const standing = new Standing(dossier.history);
    const fresh = changes.filter((it) => it.value !== (standing.on(it)?.value ?? null));
    const attempt = sheet.isSetAside && isOtherTime(cells, was.cells) ? "earlier" : was.attempt;
    const decision = { at: new Date().toISOString(), attempt, from: sheet.file, changes: fresh };
    if (fresh.length > 0) reading.decisions.set(was.key, decision);
    reading.rows.push({ ...was, cells: { ...was.cells, ...cells } });
  }
  return reading;
}

/** The rows under the headings, whichever separator the spreadsheet used. */
function linesOf(
  bytes: Uint8Array,
  complain: (text: string) => void,
): { number: number; cells: Cells }[] {
  const text = decodeFile(bytes).replace(/\r\n?/g, "\n");
  const [, delimiter = ","] = /(?:^|[,;\t])[" ]*name[" ]*([,;\t])/im.exec(text) ?? [];
  let table: string[][];
  try {
    table = parse(text, { delimiter, relax_column_count: true, relax_quotes: true });
  } catch (error) {
    complain(` cannot be read as CSV (${messageOf(error)}).`);
    return [];
  }
  const top = table.findIndex((row) => row.some((cell) => /^\s*name\s*$/i.test(cell)));
  const headings = table[top]?.map((cell) => cell.trim().toLowerCase());
  if (!headings) {
    complain(' has no column "name".');
    return [];
  }
  const columnAt = (at: number): string =>
    headings[at] && headings.indexOf(headings[at]) === at && !(headings[at] in {})
      ? headings[at]
      : `column ${at + 1}`;
  return table.flatMap((row, index) => {
    if (index <= top || row.every((cell) => cell.trim() === "")) return [];
    const cells = row.map((cell, at) => [columnAt(at), plain(cell)]);
    return [{ number: index + 1, cells: Object.fromEntries(cells) }];
  });
}

/** Without the apostrophe that keeps text from becoming a formula. */
function plain(cell: string): string {
  return cell
    .replace(/^'(?=[=+\-@\t])/, "")
    .replaceAll("\u00a0", " ")
    .trim()
    .normalize("NFC");
}

function whoIs({ name = "", id }: Cells, candidates: readonly StudentRecord[]): StudentRecord[] {
  const named = candidates.filter(({ mark }) => isSame(name, mark.name));
  const hasId = ({ mark }: StudentRecord): boolean => isSame(id ?? "", mark.id ?? "");
  // Excel shortens a long number to 1.23E+11, and then the name must do.
  return id === undefined || /\dE\+\d+$/.test(id) ? named : named.filter(hasId);
}

/** Whether saving alone could have turned what was written into this cell. */
function isSame(cell: string, asWritten: string): boolean {
  const was = plain(printable(asWritten));
  const numberIn = (text: string): number =>
    /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  if (cell === was || numberIn(cell) === numberIn(was)) return true;
  // Windows-1252 has a question mark, or a plainer letter, for each one that it lacks.
  const mayBeLost = (at: number): boolean => was.charCodeAt(at) > 255 && cell.charCodeAt(at) < 128;
  return (
    cell.length === was.length && cell.split("").every((it, at) => it === was[at] || mayBeLost(at))
  );
}

/** A spreadsheet writes dates its own way, but leaves their numbers. */
function isOtherTime({ submitted = "" }: Cells, was: Cells): boolean {
  const numbersIn = (time = ""): number[] =>
    time.match(/\d+/g)?.map((it) => Number(it) % 100) ?? [];
  const [, month, day, , minute] = numbersIn(was.submitted);
  const typed = numbersIn(submitted);
  return typed.length >= 5 && [month, day, minute].some((it) => !typed.includes(it ?? -1));
}

/** In a sheet that was set aside: whether a cell differs only because another check wrote it. */
function isCheckersOwn(column: string, cells: Cells, was: Cells, lab: Lab): boolean {
  if (/ mark$/.test(column) || !(column in was)) return false;
  const usual = checksOf(USUAL_LABS[lab.game]).find(([id]) => id === column)?.[1];
  if (usual === undefined) return column !== "comment" && column !== "days late";
  const cell = cells[column] ?? "";
  if (!/^\d/.test(cell)) return true;
  if (["score", "unjudged", "max score"].every((it) => isSame(cells[it] ?? "", was[it] ?? "")))
    return false;
  const worth = checksOf(lab).find(([id]) => id === column)?.[1];
  if (cell === String(usual) && [String(worth), "pass"].includes(was[column] ?? "")) return true;
  const numberAt = (heading: string): number => Number(cells[heading]?.replace(",", ".")) || 0;
  const sum = checksOf(lab).reduce((total, [id]) => total + numberAt(id), 0);
  const addsUp = Math.abs(sum - numberAt("score")) < 1e-6;
  if (!addsUp && ![0, usual, worth].includes(numberAt(column))) return false;
  throw new UserError(`${column} is ${quote(cell)}, which may be yours or an earlier check's.`);
}

function changeIn(column: string, cell: string, mark: Grade): Change | undefined {
  if (/^#[A-Z/\d]+[?!]$/.test(cell)) throw new UserError(`${column} is the error ${quote(cell)}.`);
  if (column === "comment") return { kind: "comment", value: cell || null };
  if (column === "days late") return { kind: "daysLate", value: readDays(cell) };
  const check = mark.checks.find(({ id }) => id === column);
  const part = mark.byHand.find(({ name }) => byHandColumn(name) === column);
  if (check) {
    const value = readPoints(cell, check.points, column);
    return { kind: "check", name: check.id, value, outOf: check.points, found: check.status };
  }
  if (part) {
    const value = readPoints(cell, part.points, column);
    return { kind: "byHand", name: part.name, value, outOf: part.points };
  }
  if (cell === "") return undefined;
  throw new UserError(`${column} is ${quote(cell)}, but that column takes no marks here.`);
}
