// A folder of marks, as any command sees it. Every change takes the lock, catches up with the disk,
// writes what must last, and only then the reports. Reports that a kill left behind are noticed.
import { randomUUID } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { version } from "../../../package.json";
import type { Lab } from "../../labs/lab.ts";
import { UserError } from "../../text/error.ts";
import { fileProblem, withFile } from "../../text/file-problem.ts";
import { count } from "../../text/numbers.ts";
import type { Decision } from "../decisions.ts";
import type { Examination } from "../examine.ts";
import type { Report } from "../grade.ts";
import { studentPage } from "../reports/student-page.tsx";
import { diffsOf } from "./diffs.ts";
import { OWN, readNote, withLock, writeForGood } from "./disk.ts";
import { Ledger } from "./ledger.ts";
import { Published } from "./published.ts";
import { type Reading, readSheet } from "./sheet.ts";
import { Shelves } from "./shelves.ts";
import { recordFromReports, sheetsSetAside } from "./upgrade.ts";
import {
  type ClassRecord,
  dossierOf,
  type FiledGrade,
  reportOf,
  type StudentRecord,
} from "./work.ts";

interface Stored extends ClassRecord {
  readonly version: number;
  readonly revision: string;
}

export class GradingFolder {
  /** What the person should hear of: edits that were taken in or kept, and those that could not be. */
  readonly notices: string[] = [];
  readonly shelves: Shelves;
  private readonly ledger: Ledger;
  private readonly published: Published;
  private stored?: Stored;
  private storedStamp = "";
  private byKey = new Map<string, StudentRecord>();

  constructor(readonly path: string) {
    this.shelves = new Shelves(path);
    this.ledger = new Ledger(path);
    this.published = new Published(path, (notice) => this.tell(notice));
  }

  /** Opens a folder that a check has filled, and takes in what was typed into its sheet. */
  static async open(path: string): Promise<GradingFolder> {
    withFile("read", path, () => statSync(path));
    const how = `"candycan check GAME DOWNLOAD --class --out FOLDER"`;
    if (!existsSync(join(path, OWN)))
      throw new UserError(`${path} is no folder of marks: it has no ${OWN}. Make one with ${how}.`);
    const folder = new GradingFolder(path);
    await folder.change(() => {
      if (!folder.stored) throw new UserError(`No check has finished in ${path}. Run ${how}.`);
      if (!folder.published.isComplete(folder.stored)) folder.publish();
    });
    return folder;
  }

  /** Undefined until a check has finished here. */
  get record(): ClassRecord | undefined {
    return this.stored;
  }

  get lab(): Lab {
    return (this.stored as Stored).settings.lab;
  }

  get dossiers(): StudentRecord[] {
    return [...this.byKey.values()];
  }

  get report(): Report<FiledGrade> {
    return reportOf(this.stored as Stored, this.dossiers);
  }

  dossier(key: string): StudentRecord {
    const dossier = this.byKey.get(key);
    if (!dossier) throw new UserError("That student is not in this folder.");
    return dossier;
  }

  /** The HTML of a student's page. */
  pageOf(dossier: StudentRecord, lab = this.lab): string {
    const { mark, work, mends } = dossier;
    const run = mends.find((mend) => mend.kind === "run")?.value ?? undefined;
    const diffs = diffsOf(dossier, this.shelves);
    return studentPage(lab, mark, { files: work.handedIn?.files, diffs, run });
  }

  /** Catches up with other commands, and with a sheet that was saved. */
  refresh(): Promise<void> {
    return this.change(() => {});
  }

  /** Once this has ended, the history that `revise` gave is on disk. */
  decide(key: string, revise: (dossier: StudentRecord) => readonly Decision[]): Promise<void> {
    return this.change(() => {
      const before = this.dossier(key);
      const isCurrent = this.published.isMadeFrom(this.basis);
      this.ledger.write([[key, revise(before)]]);
      const after = dossierOf(before.work, this.ledger.historyOf(key), this.lab);
      this.byKey.set(key, after);
      if (isCurrent) this.publish([before, after]);
    });
  }

  keepRecheck(key: string, mendKey: string, examination: Examination): Promise<void> {
    return this.change(() => {
      const { work } = this.dossier(key);
      const rechecks = { ...work.rechecks, [mendKey]: examination };
      const record = this.stored as Stored;
      const works = record.works.map((it) => (it.key === key ? { ...work, rechecks } : it));
      this.store({ ...record, works });
    });
  }

  /** Files what a check has found. `merge` is given the class as it stands by then. */
  replaceClass(merge: (before: readonly StudentRecord[]) => ClassRecord): Promise<void> {
    return this.change(() => {
      const record = merge(this.dossiers);
      const digests = new Map(record.works.map((work) => [work.key, work.handedIn?.digest]));
      for (const { work } of this.dossiers)
        if (digests.get(work.key) !== work.handedIn?.digest) this.shelves.hide(work);
      this.store(record);
      for (const work of record.works) this.shelves.show(work);
    });
  }

  /** A first check writes each page as it goes, so that even half a run shows something. */
  preview(dossier: StudentRecord, lab: Lab): void {
    if (!this.stored) this.published.writePage(dossier.mark.page, this.pageOf(dossier, lab));
  }

  private async change(act: () => void): Promise<void> {
    await withLock(this.path, () => {
      this.catchUp();
      act();
      if (this.stored && !this.published.isMadeFrom(this.basis)) this.publish();
    }).catch((error) => {
      throw error.code ? fileProblem("write", this.path, error) : error;
    });
  }

  private catchUp(): void {
    const before = this.basis;
    this.ledger.read();
    this.readRecord();
    if (this.basis !== before) this.count();
    if (!this.stored) this.upgrade();
    const bytes = this.stored && this.published.editedSheet();
    if (!bytes) return;
    const sheet = { file: "grades.csv", bytes };
    const reading = readSheet(sheet, this.lab, this.dossiers, this.published.rows());
    this.takeIn([reading]);
    if (reading.decisions.size + reading.problems.length > 0)
      this.tell(`The edited grades.csv is kept as ${this.published.keepSheet(bytes)}.`);
    this.published.acceptSheet(bytes, reading.rows);
  }

  private readRecord(): void {
    const file = join(this.path, OWN, "class.json");
    const stats = statSync(file, { throwIfNoEntry: false });
    const stamp = `${stats?.ino} ${stats?.mtimeMs} ${stats?.size}`;
    if (!stats || stamp === this.storedStamp) return;
    const stored = readNote<Stored>(file);
    if (!stored?.works) throw new UserError(`${file} is damaged. Put back a copy of it.`);
    if (stored.version > 1)
      throw new UserError(`${this.path} was written by a newer candycan. Open it with that.`);
    [this.stored, this.storedStamp] = [stored, stamp];
  }

  /** The record is written last, so an upgrade that is cut short is simply made again. */
  private upgrade(): void {
    const record = recordFromReports(this.path);
    if (!record) return;
    this.published.setUnsealedPagesAside();
    const { lab } = record.settings;
    const undecided = record.works.map((work) => dossierOf(work, [], lab));
    const sheets = this.ledger.keys().length === 0 ? sheetsSetAside(this.path) : [];
    this.takeIn(sheets.map((sheet) => readSheet(sheet, lab, undecided, new Map())));
    this.store(record);
  }

  private takeIn(readings: readonly Reading[]): void {
    const histories = new Map<string, Decision[]>();
    for (const [key, decision] of readings.flatMap((it) => [...it.decisions]))
      histories.set(key, [...(histories.get(key) ?? this.ledger.historyOf(key)), decision]);
    if (histories.size > 0) this.ledger.write(histories);
    this.count();
    for (const { file, decisions, problems } of readings) {
      if (decisions.size > 0)
        this.tell(`Took in what was typed into ${file} for ${count(decisions.size, "student")}.`);
      for (const problem of problems) this.tell(`Not taken in: ${problem}`);
    }
  }

  private store(record: ClassRecord): void {
    const stored = { ...record, version: 1, revision: randomUUID() };
    writeForGood(join(this.path, OWN, "class.json"), JSON.stringify(stored));
    if (this.ledger.keys().length === 0) this.ledger.write([]);
    this.stored = stored;
    this.count();
  }

  private count(): void {
    const works = this.stored?.works ?? [];
    this.byKey = new Map(
      works.map((work) => [work.key, dossierOf(work, this.ledger.historyOf(work.key), this.lab)]),
    );
  }

  /** Writes all the reports or, given one student before and after, as little as will do. */
  private publish(pair?: [StudentRecord, StudentRecord]): void {
    const record = this.stored as Stored;
    for (const dossier of pair ? [pair[1]] : this.dossiers)
      this.published.writePage(dossier.mark.page, this.pageOf(dossier));
    if (!pair) this.published.removePagesOfOthers(record);
    // The class's page counts the faults, and only a mend changes those.
    const isSmall = pair && isDeepStrictEqual(pair[0].mends, pair[1].mends);
    if (!(isSmall && this.published.swapRows(record, pair, this.basis)))
      this.published.writeClassFiles(record, this.dossiers, this.basis);
  }

  private get basis(): string {
    return `${version} ${this.stored?.revision} ${this.ledger.revision}`;
  }

  tell(notice: string): void {
    if (!this.notices.includes(notice)) this.notices.push(notice);
  }
}
