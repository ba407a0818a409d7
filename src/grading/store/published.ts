// The files that people open: the pages, grades.csv and results.json. All can be made again,
// but what a person has changed in one is kept first.
import { appendFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { csv } from "../../text/csv.ts";
import { printable } from "../../text/error.ts";
import { classPage, classRow } from "../reports/class-page.tsx";
import { digest, OWN, readIfThere, readNote, writeAtomic, writeForGood } from "./disk.ts";
import { type Row, rowOf, STAMP_COLUMN } from "./sheet.ts";
import { type ClassRecord, reportOf, type StudentRecord } from "./work.ts";

interface State {
  /** What the files were made from. */
  readonly basis?: string;
  /** The digest of a grades.csv that holds nothing new. */
  readonly sheet?: string;
}

const CLASS_FILES = ["index.html", "results.json", "grades.csv"];

export class Published {
  constructor(
    private readonly folder: string,
    private readonly tell: (notice: string) => void,
  ) {}

  isMadeFrom(basis: string): boolean {
    return this.state().basis === basis;
  }

  isComplete({ works }: ClassRecord): boolean {
    const pages = new Set(this.pages().map((name) => name.normalize("NFC")));
    return (
      CLASS_FILES.every((name) => existsSync(this.at(name))) &&
      works.every(({ key }) => pages.has(`${key}.html`))
    );
  }

  /** grades.csv, if a person has saved it since it was last written or taken in. */
  editedSheet(): Buffer | undefined {
    const bytes = readIfThere(this.at("grades.csv"));
    return bytes && digest(bytes) !== this.state().sheet ? bytes : undefined;
  }

  /** From now on that sheet may be written over. */
  acceptSheet(bytes: Buffer, rows: readonly Row[]): void {
    this.logRows(rows);
    this.setState({ sheet: digest(bytes) });
  }

  /** Gives the copy's name. */
  keepSheet(bytes: Buffer): string {
    const name = this.freeName((copy) => `grades-edited-${copy}.csv`);
    writeForGood(this.at(name), bytes);
    return name;
  }

  /** Every row that grades.csv has ever held, by its stamp. */
  rows(): Map<string, Row> {
    const lines = readIfThere(this.at(OWN, "rows.jsonl"))?.toString().split("\n") ?? [];
    const whole = lines.filter((line) => line.endsWith("}}")); // A kill may cut one short.
    return new Map(whole.map((line): Row => JSON.parse(line)).map((row) => [row.stamp, row]));
  }

  writePage(page: string, html: string): void {
    const [before, sealed] = [readIfThere(this.at(page))?.toString(), html + sealOf(html)];
    if (before === sealed) return;
    if (before !== undefined && !isSealed(before)) {
      const name = this.freeName((copy) => `students/${parse(page).name}.edited-${copy}.html`);
      renameSync(this.at(page), this.at(name));
      this.tell(`${page} had been edited, so that copy is kept as ${name}.`);
    }
    mkdirSync(this.at("students"), { recursive: true });
    writeAtomic(this.at(page), sealed);
  }

  removePagesOfOthers({ works }: ClassRecord): void {
    const wanted = new Set(works.map(({ key }) => `${key}.html`));
    for (const name of this.pages().filter((it) => !wanted.has(it.normalize("NFC")))) {
      const file = this.at("students", name);
      if (isSealed(readIfThere(file)?.toString() ?? "")) rmSync(file);
    }
  }

  /** Pages without a seal cannot tell whether they were edited, so all are kept. */
  setUnsealedPagesAside(): void {
    const isOld = (name: string): boolean =>
      !isSealed(readIfThere(this.at("students", name))?.toString() ?? "");
    const old = this.pages().filter(isOld);
    if (old.length === 0) return;
    const aside = this.freeName((copy) => `students-old-${copy}`);
    mkdirSync(this.at(aside));
    for (const name of old) renameSync(this.at("students", name), this.at(aside, name));
    this.tell(`The pages that an earlier candycan wrote, with any edits, are kept in ${aside}.`);
  }

  writeClassFiles(record: ClassRecord, dossiers: readonly StudentRecord[], basis: string): void {
    const { lab } = record.settings;
    const report = reportOf(record, dossiers);
    const rows = dossiers.map((dossier) => rowOf(lab, dossier));
    const known = this.rows();
    this.logRows(
      rows.filter((row) => JSON.stringify(known.get(row.stamp)) !== JSON.stringify(row)),
    );
    writeAtomic(this.at("index.html"), classPage(lab, report));
    writeAtomic(this.at("results.json"), `${printable(JSON.stringify(report, null, 2))}\n`);
    const headings = [...Object.keys(rows[0]?.cells ?? {}), STAMP_COLUMN];
    // Excel needs the byte-order mark to read accents as UTF-8.
    this.writeSheet(`\ufeff${csv([headings, ...rows.map(valuesOf)])}\n`, basis);
  }

  /**
   * Swaps one student's part of each class file for another, which costs next to nothing however
   * large the class. False if a part is not where it should be.
   */
  swapRows(
    { settings: { lab } }: ClassRecord,
    pair: [StudentRecord, StudentRecord],
    basis: string,
  ): boolean {
    const swap = (name: string, partOf: (dossier: StudentRecord) => string): Buffer | undefined => {
      const [whole, old] = [readIfThere(this.at(name)), Buffer.from(partOf(pair[0]))];
      const start = whole?.indexOf(old) ?? -1;
      if (!whole || start < 0) return undefined;
      const rest = whole.subarray(start + old.length);
      return Buffer.concat([whole.subarray(0, start), Buffer.from(partOf(pair[1])), rest]);
    };
    const index = swap("index.html", ({ mark }) => classRow(lab, mark));
    const results = swap("results.json", ({ mark }) =>
      printable(JSON.stringify(mark, null, 2)).replaceAll("\n", "\n    "),
    );
    const sheet = swap("grades.csv", (dossier) => csv([valuesOf(rowOf(lab, dossier))]));
    if (!index || !results || !sheet) return false;
    this.logRows([rowOf(lab, pair[1])]);
    writeAtomic(this.at("index.html"), index);
    writeAtomic(this.at("results.json"), results);
    this.writeSheet(sheet, basis);
    return true;
  }

  private writeSheet(content: string | Buffer, basis: string): void {
    if (this.editedSheet()) return; // It was saved a moment ago, and must be taken in first.
    try {
      writeAtomic(this.at("grades.csv"), content);
      this.setState({ basis, sheet: digest(content) });
    } catch (error) {
      // Windows lets nobody replace a file that Excel has open.
      if (!/^(EBUSY|EPERM)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
      this.tell("grades.csv is out of date, because another program has it open. Close it there.");
    }
  }

  private logRows(rows: readonly Row[]): void {
    const lines = rows.map((row) => `\n${JSON.stringify(row)}`);
    appendFileSync(this.at(OWN, "rows.jsonl"), lines.join(""));
  }

  private state(): State {
    return readNote<State>(this.at(OWN, "published.json")) ?? {};
  }

  private setState(state: State): void {
    writeAtomic(this.at(OWN, "published.json"), JSON.stringify(state));
  }

  private pages(): string[] {
    const names = existsSync(this.at("students")) ? readdirSync(this.at("students")) : [];
    return names.filter((name) => /^[^.]+\.html$/.test(name));
  }

  private freeName(nameOf: (copy: number) => string): string {
    let copy = 1;
    while (existsSync(this.at(nameOf(copy)))) copy++;
    return nameOf(copy);
  }

  private at(...parts: string[]): string {
    return join(this.folder, ...parts);
  }
}

function valuesOf({ cells, stamp }: Row): string[] {
  return [...Object.values(cells), stamp];
}

/** A page ends in its own digest, and so shows whether anyone has changed it. */
function sealOf(html: string): string {
  return `<!-- ${digest(html).slice(0, 16)} -->\n`;
}

function isSealed(page: string): boolean {
  return page.endsWith(sealOf(page.slice(0, -sealOf("").length)));
}
