import type { ClassRow } from "../../components/ClassTable.tsx";
import type { FiledGrade } from "../record.ts";
import type { Student } from "../submissions/submission.ts";
import { failedChecksOf, findingOf, scoreAsDecided } from "./wording.ts";

export function classRowOf(grade: FiledGrade): ClassRow {
  const { name, id, maxScore, total, outOf, daysLate } = grade;
  return {
    ...{ name, id, maxScore, total, outOf, daysLate },
    score: scoreAsDecided(grade),
    submitted: timeOf(grade),
    finding: findingOf(grade),
    failed: failedChecksOf(grade).map((check) => check.id),
    toDo: [...grade.toDecide, ...grade.toReview],
  };
}

export function timeOf({ submitted, late }: Student): string {
  return submitted ?? (late ? "late" : "");
}
