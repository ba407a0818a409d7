// A grading folder. It stores the lab, attempts and decisions, and computes the rest. Any number of
// commands may use it at once: each writes the outputs again until it finds nothing new.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Lab } from "../../labs/lab.ts";
import { UserError } from "../../text/error.ts";
import { fileProblem } from "../../text/file-problem.ts";
import type { Attempt, AttemptFile } from "../attempt.ts";
import { CLASS, type Decision, loginName } from "../decisions.ts";
import type { Report } from "../grade.ts";
import { awaitsCheck, type FiledGrade, recordOf, type StudentRecord } from "../record.ts";
import { classFiles } from "../reports/class-files.ts";
import { totalChange } from "../reports/decisions.ts";
import { itemsIn, type Rubric, rubricOf } from "../rubric.ts";
import type { SheetRow } from "../sheet/typed.ts";
import { keptForSameWork } from "../upgrade/decisions.ts";
import { Attempts } from "./attempts.ts";
import { copiesIn, takeIn } from "./copies.ts";
import { DecisionLog } from "./decision-log.ts";
import { parseIfWhole, readIfThere, STORE } from "./disk.ts";
import { Journal } from "./journal.ts";
import { Outputs } from "./outputs.ts";
import { Pages } from "./pages.ts";
import { readSetup, type Setup } from "./setup.ts";
import { byName, compare, readSimilar, type Similar } from "./similar.ts";

const BY_NAME = new Intl.Collator("en", { numeric: true });

export class GradingFolder {
  readonly attempts: Attempts;
  readonly log: DecisionLog;
  /** Every row that grades.csv has held. */
  readonly rows: Journal<SheetRow>;
  readonly outputs: Outputs;
  /** Undefined until a check has finished here. */
  setup?: Setup;
  rubric!: Rubric;
  similar?: Similar;
  byKey = new Map<string, StudentRecord>();
  /** The students whose pages are out of date, and CLASS if only the class's files are. */
  private readonly unpublished = new Set<string>();
  /** The grades that people last heard of. They are only ever compared with. */
  private readonly announced: Map<string, FiledGrade>;
  /** The students whose result another command may bring at any time. */
  private readonly waiting = new Set<string>();
  readonly pages = new Pages(this);
  private isDeciding = false;

  /** `tell` hears what a person should: changed totals, and edits that were taken in or kept. */
  constructor(
    readonly path: string,
    readonly tell: (notice: string) => void,
    readonly author = loginName(),
  ) {
    this.attempts = new Attempts(path);
    this.log = new DecisionLog(join(path, STORE, "decisions"));
    this.rows = new Journal(join(path, STORE, "rows"));
    this.rows.read();
    this.outputs = new Outputs(path, tell);
    // It is written last, so a change is announced even if the command that made it was killed.
    const results = parseIfWhole<Report<FiledGrade>>(readIfThere(join(path, "results.json")));
    this.announced = new Map(results?.submissions?.map((grade) => [grade.page, grade]));
  }

  /** In the order of their names. */
  get records(): StudentRecord[] {
    return [...this.byKey.values()];
  }

  get report(): Report<FiledGrade> {
    const { settings, unmatched } = this.setup as Setup;
    const submissions = this.records.map(({ grade }) => grade);
    return {
      version: 1,
      game: settings.lab.game,
      title: settings.lab.title,
      submissions,
      unmatched,
      similar: unmatched && byName(this.similar, this.byKey),
    };
  }

  /** Brings `similar` up to date. That takes seconds for a new class, and no time otherwise. */
  async compare(): Promise<void> {
    const known = this.similar;
    this.similar = await compare(
      this.path,
      this.records,
      (record, file) => this.read(record, file),
      known,
    );
    if (this.similar === known) return;
    this.unpublished.add(CLASS);
    this.refresh();
  }

  record(key: string): StudentRecord {
    const record = this.byKey.get(key);
    if (!record) throw new UserError("That student is not in this folder.");
    return record;
  }

  attemptsOf(key: string, { settings, only }: Setup): Attempt[] {
    const isShown = ({ id, parent = id }: Attempt): boolean =>
      !only || (key === only.key && parent === only.id);
    return this.attempts.of(key, settings).filter(isShown);
  }

  read({ attempts }: StudentRecord, file: AttemptFile): Buffer | undefined {
    const place = this.attempts.placeOf(file, attempts);
    return place === undefined ? undefined : readFileSync(place);
  }

  /** One submission's files are still where they were, so only a class's are shown. */
  writeFiles(record: StudentRecord): void {
    if (!this.setup?.only)
      this.outputs.writeFiles(record, this.attempts.at(record.counted, "files"));
  }

  /** Once this resolves, the decisions are on disk and in the outputs. The two go side by side.
   * Where many students' pages change, those follow within moments. */
  async decide(decisions: readonly Decision[]): Promise<string[]> {
    const saved = this.log.addSoon(decisions).catch((error) => {
      throw fileProblem("write", this.path, error);
    });
    this.isDeciding = true;
    const published = (async () => this.change("by this decision", () => {}))();
    this.isDeciding = false;
    return (await Promise.all([saved, published]))[1];
  }

  /** Lets `store` add to the store. Gives the finished totals that it changed, in words. */
  change(cause: string, store: () => unknown): string[] {
    try {
      store();
      const changes = this.compute(cause);
      while (this.takeInCopies() || this.unpublished.size > 0) this.publish();
      return changes;
    } catch (error) {
      throw "syscall" in (error as Error) ? fileProblem("write", this.path, error) : error;
    }
  }

  /** Catches up with other commands, and with files that were saved or put back. */
  refresh(): void {
    for (const change of this.change("since the last command", () => {})) this.tell(change);
  }

  /** Says whether a copy has changed, so that the outputs must be written again. */
  private takeInCopies(): boolean {
    const changed = (this.setup ? copiesIn(this.path) : []).filter((name) =>
      this.outputs.readIfChanged(name, (bytes) => {
        takeIn(this, name, bytes);
        const cause = name.endsWith(".csv") ? "by what was typed into" : "by decisions in";
        this.compute(`${cause} ${name}`).forEach(this.tell);
      }),
    );
    return changed.length > 0;
  }

  private compute(cause: string): string[] {
    const before = this.setup;
    this.setup = readSetup(this.path);
    if (!this.setup) return [];
    const isNewCheck = this.setup.revision !== before?.revision;
    if (isNewCheck) this.similar = readSimilar(this.path);
    const everyone = isNewCheck ? [...this.byKey.keys(), ...this.attempts.keys()] : [];
    const keys = new Set([...this.log.takeChanged(), ...this.waiting, ...everyone]);
    if (keys.has(CLASS)) this.unpublished.add(CLASS);
    const holders = keys.delete(CLASS) || isNewCheck ? this.reviseRubric(this.setup) : [];
    const unchanged = new Set(holders.filter((key) => !keys.has(key)));
    for (const key of holders) keys.add(key);
    this.waiting.clear();
    for (const key of keys) {
      const was = this.byKey.get(key);
      const attempts = was && unchanged.has(key) ? was.attempts : this.attemptsOf(key, this.setup);
      const record = this.recordFrom(key, attempts, this.setup.settings.lab);
      if (!record) this.byKey.delete(key);
      else if (awaitsCheck(record.graded)) this.waiting.add(key);
      if (!record || isDeepStrictEqual(record, was)) continue;
      this.byKey.set(key, record);
      this.unpublished.add(key);
      if (was && was.counted.id !== record.counted.id) this.writeFiles(record);
    }
    if (isNewCheck) {
      const inOrder = this.records.sort(
        (a, b) => BY_NAME.compare(a.grade.name, b.grade.name) || BY_NAME.compare(a.key, b.key),
      );
      this.byKey = new Map(inOrder.map((record) => [record.key, record]));
    }
    const records = isNewCheck
      ? this.records
      : [...keys].flatMap((key) => this.byKey.get(key) ?? []);
    const grades = new Map(records.map(({ grade }) => [grade.page, grade]));
    const pages = new Set([...(isNewCheck ? this.announced.keys() : []), ...grades.keys()]);
    return [...pages].flatMap((page) => this.announce(page, grades.get(page), cause));
  }

  /** Gives the students who have an item that has changed. */
  private reviseRubric({ settings }: Setup): string[] {
    const before = this.rubric?.items ?? [];
    this.rubric = rubricOf(settings.lab, this.log.of(CLASS));
    const changed = this.rubric.items.filter(
      (item) => !before.some((old) => isDeepStrictEqual(old, item)),
    );
    const hasOne = ({ kind, value }: Decision): boolean =>
      kind === "items" && itemsIn(value, changed).length > 0;
    return this.records.flatMap(({ key, decisions }) => (decisions.some(hasOne) ? key : []));
  }

  private announce(page: string, grade: FiledGrade | undefined, cause: string): string[] {
    const was = this.announced.get(page);
    if (grade) this.announced.set(page, grade);
    else this.announced.delete(page);
    return was ? totalChange(was, grade, cause) : [];
  }

  private recordFrom(
    key: string,
    attempts: readonly Attempt[],
    lab: Lab,
  ): StudentRecord | undefined {
    if (attempts.every(({ parent }) => parent)) return undefined;
    const recordNow = (): StudentRecord =>
      recordOf(lab, attempts, this.log.of(key), this.rubric.items);
    const record = recordNow();
    const kept = this.log.add(keptForSameWork(this.byKey.get(key), record));
    return kept.length > 0 ? recordNow() : record;
  }

  private publish(): void {
    const records = this.records.filter(({ key }) => this.unpublished.has(key));
    if (this.isDeciding && records.length > 1) this.pages.writeSoon(records);
    else this.pages.write(records);
    const { lab } = (this.setup as Setup).settings;
    const { rows, files } = classFiles(lab, this.report, this.records);
    this.rows.add(rows, { isDurable: false });
    for (const [name, bytes] of Object.entries({ "decisions.json": this.log.asFile(), ...files }))
      this.outputs.write(name, bytes);
    this.unpublished.clear();
    this.compute("by another command").forEach(this.tell);
  }
}
