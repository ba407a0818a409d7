// Students with the same finding, for a grader to decide once for them all.
import type { Snapshot } from "../decisions.ts";
import type { GradedCheck } from "../grade.ts";
import type { StudentRecord } from "../record.ts";
import { nameOfMistake } from "../reports/mistakes.ts";
import { questionsOn } from "../standing.ts";

export interface Member {
  readonly name: string;
  readonly check: GradedCheck;
  /** Whether graders have given it different points, so that neither's count yet. */
  readonly isInConflict: boolean;
  readonly seen: Snapshot;
}

/** With those whose check has been decided, so that a decision for the group can be changed. */
export function groupView(records: readonly StudentRecord[], name: string): Member[] {
  return records.flatMap(({ grade, seen, questions }) =>
    grade.checks
      .filter(
        (check) => (check.status === "fail" || check.decided) && nameOfMistake(check) === name,
      )
      .map((check) => ({
        name: grade.name,
        check,
        seen,
        isInConflict: questionsOn(check.id, questions).some(({ kind }) => kind === "conflict"),
      })),
  );
}
