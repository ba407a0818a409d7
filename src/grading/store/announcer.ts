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
  announce(records: readonly StudentRecord[], cause: string): string[] {
    // After a save, all grades but one are the very same ones, in the same places.
    const moved = records.filter(({ grade }, at) => grade !== this.heard[at]);
    const byPage = new Map(moved.map((record) => [record.grade.page, record]));
    const gone = this.heard.filter((was, at) => was !== records[at]?.grade);
    const changes = gone.flatMap((was) => {
      const now = byPage.get(was.page);
      if (now && isFinished(was) && !isFinished(now.grade)) this.keep(now.key, was);
      if (now && !isFinished(was) && isFinished(now.grade))
        return totalChange(this.kept(now.key) ?? was, now.grade, "since it was last finished");
      return totalChange(was, now?.grade, cause);
    });
    this.heard = records.map(({ grade }) => grade);
    return changes;
  }

  /** A total that turns empty may be in a gradebook already, so the next one is compared with it. */
  private keep(key: string, grade: FiledGrade): void {
    writeDurably(this.fileOf(key), JSON.stringify(grade));
  }

  private kept(key: string): FiledGrade | undefined {
    return parseIfWhole(readIfThere(this.fileOf(key)));
  }

  private fileOf(key: string): string {
    return join(this.folder, STORE, "finished", `${key}.json`);
  }
}

function isFinished({ total }: FiledGrade): boolean {
  return typeof total === "number";
}
