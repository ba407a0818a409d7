// The rows of grades.csv. Its first columns keep their order for good, and new ones follow.
import { checksOf, type Lab } from "../../labs/lab.ts";
import type { Grade, GradedCheck } from "../grade.ts";
import { CHECK_LABELS, obstacleOf, statusOf } from "./wording.ts";

/** A row's cells by their headings, in order. */
export type Cells = Readonly<Record<string, string>>;

export function byHandColumn(name: string): string {
  return `${name.toLowerCase()} mark`;
}

export function cellsOf(lab: Lab, mark: Grade): Cells {
  const checks = checksOf(lab).map(([id]) => [id, cellFor(mark.checks.find((it) => it.id === id))]);
  const cells = {
    name: mark.name,
    id: mark.id,
    submitted: mark.submitted,
    late: mark.late ? "late" : "",
    status: statusOf(mark),
    score: mark.score,
    unjudged: mark.unjudged,
    "max score": mark.maxScore,
    ...Object.fromEntries(checks),
    notes: [obstacleOf(mark) ?? [], mark.notes].flat().join(" "),
    "pseudocode file": mark.pseudocode,
    "pseudocode mark": "",
    ...Object.fromEntries(mark.byHand.map((it) => [byHandColumn(it.name), it.earned])),
    "days late": lab.late ? mark.daysLate : mark.daysLate || "",
    comment: mark.comment,
    total: mark.total,
    "out of": mark.outOf,
    "to do": [...mark.toDecide, ...mark.toReview].join("; "),
  };
  return Object.fromEntries(Object.entries(cells).map(([key, cell]) => [key, String(cell ?? "")]));
}

/** The points earned, or why there are none yet. */
function cellFor(check: GradedCheck | undefined): number | string | null {
  if (!check) return "";
  if (check.decided) return check.earned;
  if (check.status === "skip" || check.status === "error") return CHECK_LABELS[check.status];
  return check.required ? check.earned : check.status;
}
