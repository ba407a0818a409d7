// The totals that people last heard of. They are only ever compared with, and no grade rests on them.
import { join } from "node:path";
import type { Report } from "../grade.ts";
import type { FiledGrade, StudentRecord } from "../record.ts";
import { totalChange } from "../reports/decisions.ts";
import { parseIfWhole, readIfThere, STORE, writeDurably } from "./disk.ts";

export class Announcer {
  private heard: readonly FiledGrade[];

  constructor(private readonly folder: string) {
    // It is written last, so a change is announced even if the command that made it was killed.
    const results = parseIfWhole<Report<FiledGrade>>(readIfThere(join(folder, "results.json")));
    this.heard = results?.submissions ?? [];
  }

  /** The finished totals that have changed since the last call, in words. */
  changesIn(records: readonly StudentRecord[], cause: string): string[] {
    const byPage = new Map(records.map((record) => [record.grade.page, record]));
    const changes = this.heard.flatMap((was) => this.changeOf(was, byPage.get(was.page), cause));
    this.heard = records.map(({ grade }) => grade);
    return changes;
  }

  /** A total that turns empty may be in a gradebook already, so it is kept until there is a new one. */
  private changeOf(was: FiledGrade, now: StudentRecord | undefined, cause: string): string[] {
    if (!now || (was.total === null) === (now.grade.total === null))
      return totalChange(was, now?.grade, cause);
    const file = join(this.folder, STORE, "finished", `${now.key}.json`);
    if (was.total === null)
      return totalChange(
        parseIfWhole<FiledGrade>(readIfThere(file)) ?? was,
        now.grade,
        "since it was last finished",
      );
    writeDurably(file, JSON.stringify(was));
    return totalChange(was, now.grade, cause);
  }
}
