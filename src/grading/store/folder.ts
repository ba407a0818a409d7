// A grading folder. It stores the lab, attempts and decisions, and computes the rest. Any number of
// commands may use it at once: each writes the outputs again until it finds nothing new.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { UserError } from "../../text/error.ts";
import { fileProblem } from "../../text/file-problem.ts";
import type { Attempt, AttemptFile } from "../attempt.ts";
import { CLASS, type Decision, loginName } from "../decisions.ts";
import type { Report } from "../grade.ts";
import { type FiledGrade, recordOf, type StudentRecord } from "../record.ts";
import { classFiles } from "../reports/class-files.ts";
import { itemsIn, type Rubric, rubricOf } from "../rubric.ts";
import type { SheetRow } from "../sheet/row.ts";
import { keptForSameWork } from "../upgrade/decisions.ts";
import { Announcer } from "./announcer.ts";
import { Attempts } from "./attempts.ts";
import { copiesIn, takeIn } from "./copies.ts";
import { DecisionLog } from "./decision-log.ts";
import { STORE } from "./disk.ts";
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
  private readonly announcer: Announcer;
  readonly pages = new Pages(this);

  /** `tell` hears what a person should: changed totals, and edits that were taken in or kept. */
  constructor(
    readonly path: string,
    readonly tell: (notice: string) => void,
    readonly author = loginName(),
  ) {
    this.attempts = new Attempts(path);
    this.log = new DecisionLog(join(path, STORE, "decisions"));
    this.rows = new Journal(join(path, STORE, "rows"));
    this.log.read();
    this.rows.read();
    this.outputs = new Outputs(path, tell);
    this.announcer = new Announcer(path);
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

  /** Gives the finished totals that these changed, in words. */
  decide(decisions: readonly Decision[]): string[] {
    return this.change("by this decision", () => this.log.add(decisions), { isAwaited: true });
  }

  /**
   * Lets `store` add to the store, and gives the finished totals that it changed, in words.
   * If a grader is waiting, and many students' pages change, those follow within moments.
   */
  change(cause: string, store: () => unknown, { isAwaited = false } = {}): string[] {
    try {
      store();
      const changes = this.compute(cause);
      while (this.takeInCopies() || this.unpublished.size > 0) this.publish(isAwaited);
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

  /** Brings the records up to date, and gives the finished totals that have changed. */
  private compute(cause: string): string[] {
    const before = this.setup;
    const setup = readSetup(this.path);
    this.setup = setup;
    if (!setup) return [];
    this.log.read();
    const isNewCheck = setup.revision !== before?.revision;
    const oldItems = this.rubric?.items;
    if (isNewCheck || this.rubric.decisions !== this.log.of(CLASS)) {
      this.rubric = rubricOf(setup.settings.lab, this.log.of(CLASS));
      this.unpublished.add(CLASS);
    }
    if (isNewCheck) {
      this.similar = readSimilar(this.path);
      const keys = this.attempts.keys();
      const records = keys.flatMap((key) => this.update(key, this.attemptsOf(key, setup)));
      this.byKey = new Map(records.sort(inOrderOfNames).map((record) => [record.key, record]));
    } else {
      for (const { key, attempts, decisions, awaitsCheck } of this.records) {
        // Another command may bring a missing result at any time.
        if (decisions !== this.log.of(key) || awaitsCheck)
          this.update(key, this.attemptsOf(key, setup));
        else if (hasRevisedItem(decisions, oldItems, this.rubric)) this.update(key, attempts);
      }
    }
    return this.announcer.announce(this.records, cause);
  }

  /** Gives the student's record, unless they have no attempt of their own. */
  private update(key: string, attempts: readonly Attempt[]): StudentRecord | [] {
    if (attempts.every(({ parent }) => parent)) {
      this.byKey.delete(key);
      return [];
    }
    const { lab } = (this.setup as Setup).settings;
    const recordNow = (): StudentRecord =>
      recordOf(lab, attempts, this.log.of(key), this.rubric.items);
    const was = this.byKey.get(key);
    let record = recordNow();
    if (this.log.add(keptForSameWork(was, record)).length > 0) record = recordNow();
    if (was && was.grade.total === record.grade.total && isDeepStrictEqual(record, was)) return was;
    this.byKey.set(key, record);
    this.unpublished.add(key);
    if (was && was.counted.id !== record.counted.id) this.writeFiles(record);
    return record;
  }

  private publish(isAwaited: boolean): void {
    const records = this.records.filter(({ key }) => this.unpublished.has(key));
    if (isAwaited && records.length > 1) this.pages.writeSoon(records);
    else this.pages.write(records);
    const { rows, files } = classFiles(this.report, this.records);
    this.rows.add(rows, { isDurable: false });
    for (const [name, bytes] of Object.entries({ "decisions.json": this.log.asFile(), ...files }))
      this.outputs.write(name, bytes);
    this.unpublished.clear();
    this.compute("by another command").forEach(this.tell);
  }
}

function inOrderOfNames(a: StudentRecord, b: StudentRecord): number {
  return BY_NAME.compare(a.grade.name, b.grade.name) || BY_NAME.compare(a.key, b.key);
}

function hasRevisedItem(
  decisions: readonly Decision[],
  before: Rubric["items"],
  { items }: Rubric,
): boolean {
  const differs = ({ kind, value }: Decision): boolean =>
    kind === "items" && !isDeepStrictEqual(itemsIn(value, before), itemsIn(value, items));
  return before !== items && decisions.some(differs);
}
