import type { ClassRow } from "../../components/ClassTable.tsx";
import type { FiledGrade } from "../record.ts";
import type { Student } from "../submissions/submission.ts";
import { mistakesOf, nameOfMistake } from "./mistakes.ts";
import { findingOf, scoreAsDecided } from "./wording.ts";

export function classRowOf(grade: FiledGrade): ClassRow {
  const { name, id, maxScore, total, outOf, daysLate } = grade;
  return {
    ...{ name, id, maxScore, total, outOf, daysLate },
    score: scoreAsDecided(grade),
    submitted: timeOf(grade),
    finding: findingOf(grade),
    failed: mistakesOf(grade).map(nameOfMistake),
    toDo: [...grade.toDecide, ...grade.toReview],
  };
}

export function timeOf({ submitted, late }: Student): string {
  return submitted ?? (late ? "late" : "");
}
