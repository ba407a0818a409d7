// The rows of grades.csv. Its first columns keep their order for good, and new ones follow.
import { checksOf, type Lab } from "../../labs/lab.ts";
import { columnOf } from "../decisions.ts";
import type { Grade, GradedCheck } from "../grade.ts";
import { obstacleOf, statusOf } from "./wording.ts";

/** A row's cells by their headings, in order. */
export type Cells = Readonly<Record<string, string>>;

/** The column that tells which row this was when it was written. */
export const ROW_CODE = "row code";

const isLater = (id: unknown): boolean => id === "prompts" || id === "parameters";

export function cellsOf(lab: Lab, grade: Grade): Cells {
  const checks = checksOf(lab).map(([id]) => [
    id,
    cellFor(grade.checks.find((check) => check.id === id)),
  ]);
  const cells = {
    name: grade.name,
    id: grade.id,
    submitted: grade.submitted,
    late: grade.late ? "late" : "",
    status: statusOf(grade),
    score: grade.score,
    unjudged: grade.unjudged,
    "max score": grade.maxScore,
    ...Object.fromEntries(checks.filter(([id]) => !isLater(id))),
    notes: [obstacleOf(grade) ?? [], grade.notes].flat().join(" "),
    "pseudocode file": grade.pseudocode,
    "pseudocode mark": "",
    ...Object.fromEntries(
      grade.byHand.map((part) => [columnOf({ kind: "byHand", name: part.name }), part.earned]),
    ),
    "days late": lab.late ? grade.daysLate : grade.daysLate || "",
    comment: grade.comment,
    total: grade.total,
    "out of": grade.outOf,
    "to do": [...grade.toDecide, ...grade.toReview].join("; "),
    [ROW_CODE]: "",
    due: grade.due,
    grader: grade.grader,
    ...Object.fromEntries(checks.filter(([id]) => isLater(id))),
    ...((lab.language || lab.files) && { deduction: grade.deduction }),
  };
  return Object.fromEntries(Object.entries(cells).map(([key, cell]) => [key, String(cell ?? "")]));
}

/** The points earned, or why there are none yet. */
function cellFor(check: GradedCheck | undefined): number | string | null {
  if (!check) return "";
  if (check.decided) return check.earned;
  // Programs read these two values, so they stay as released.
  if (check.status === "skip") return "not tried";
  if (check.status === "error") return "not judged";
  return check.required || check.bonus ? check.earned : check.status;
}
