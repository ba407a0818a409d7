// Making the students' pages, and keeping those in the folder up to date.
import { messageOf } from "../../text/error.ts";
import type { AttemptFile } from "../attempt.ts";
import { diffsBetween } from "../diffs.ts";
import type { StudentRecord } from "../record.ts";
import { studentPage } from "../reports/student-page.tsx";
import type { Outputs } from "./outputs.ts";

/** What a grading folder lends to this. */
interface Store {
  readonly outputs: Outputs;
  read(record: StudentRecord, file: AttemptFile): Buffer | undefined;
  tell(notice: string): void;
}

/** Long enough for the desk to show the change first. */
const DELAY_MS = 100;

export class Pages {
  private readonly waiting = new Map<string, StudentRecord>();

  constructor(private readonly store: Store) {}

  of(record: StudentRecord): string {
    const { lab, grade, counted, graded } = record;
    const diffs = diffsBetween(counted, graded, (file) => this.store.read(record, file));
    const problems = [counted.obstacle ?? [], counted.problems].flat();
    return studentPage(lab, grade, { files: counted.files, problems, diffs, run: graded.run });
  }

  write(records: readonly StudentRecord[]): void {
    for (const record of records) {
      this.waiting.delete(record.key);
      this.store.outputs.writePage(record, () => this.of(record));
    }
  }

  /** One at a time, between requests. If the desk is killed first, the next command writes the rest. */
  writeSoon(records: readonly StudentRecord[]): void {
    for (const record of records) this.waiting.set(record.key, record);
    const writeNext = (): void => {
      const [record] = this.waiting.values();
      if (!record) return;
      try {
        this.write([record]);
      } catch (error) {
        this.store.tell(`${record.grade.page} is out of date: ${messageOf(error)}`);
      }
      setImmediate(writeNext);
    };
    setTimeout(writeNext, DELAY_MS);
  }
}
