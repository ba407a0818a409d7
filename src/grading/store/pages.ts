// Making the pages, and keeping those in the folder up to date.
import { messageOf } from "../../text/error.ts";
import type { AttemptFile } from "../attempt.ts";
import { diffsBetween } from "../diffs.ts";
import type { StudentRecord } from "../record.ts";
import { classPage } from "../reports/class-page.tsx";
import { studentPage } from "../reports/student-page.tsx";
import type { Outputs } from "./outputs.ts";
import type { Setup } from "./setup.ts";

/** What a grading folder lends to this. */
interface Store {
  readonly outputs: Outputs;
  readonly setup?: Setup;
  readonly records: readonly StudentRecord[];
  read(record: StudentRecord, file: AttemptFile): Buffer | undefined;
  tell(notice: string): void;
}

/** Long enough for the desk to show the change first. */
const DELAY_MS = 100;
const INDEX = "index.html";

export class Pages {
  private readonly waiting = new Map<string, StudentRecord>();

  constructor(private readonly store: Store) {}

  of(record: StudentRecord): string {
    const { lab, grade, counted, graded } = record;
    const diffs = diffsBetween(counted, graded, (file) => this.store.read(record, file));
    const problems = [counted.obstacle ?? [], counted.problems].flat();
    return studentPage(lab, grade, { files: counted.files, problems, diffs, run: graded.run });
  }

  /** These students' pages, and the class's. */
  write(records: readonly StudentRecord[]): void {
    for (const record of records) this.writeOwn(record);
    this.writeIndex();
  }

  /** One at a time, between requests. If the desk is killed first, the next command writes the rest. */
  writeSoon(records: readonly StudentRecord[]): void {
    for (const record of records) this.waiting.set(record.key, record);
    const writeNext = (): void => {
      const [record] = this.waiting.values();
      try {
        if (record) this.writeOwn(record);
        else this.writeIndex();
      } catch (error) {
        this.store.tell(`${record?.grade.page ?? INDEX} is out of date: ${messageOf(error)}`);
      }
      if (record) setImmediate(writeNext);
    };
    setTimeout(writeNext, DELAY_MS);
  }

  private writeOwn(record: StudentRecord): void {
    this.waiting.delete(record.key);
    this.store.outputs.writePage(record, () => this.of(record));
  }

  private writeIndex(): void {
    const { outputs, setup, records } = this.store;
    if (setup) outputs.write(INDEX, classPage(setup, records));
  }
}
