import { USUAL_LABS } from "../../labs/lab.ts";
import { csv } from "../../text/csv.ts";
import type { Report, Result } from "../result.ts";
import { CHECK_LABELS, obstacleOf, statusOf } from "./wording.ts";

/** Excel needs the byte-order mark to read accents as UTF-8. */
export function gradesCsv({ game, submissions }: Report): string {
  const ids = Object.keys(USUAL_LABS[game].points);
  const header = ["name", "id", "submitted", "late", "status", "score", "unjudged", "max score"];
  const rows = submissions.map((result) => [
    ...[result.name, result.id, result.submitted, result.late ? "late" : ""],
    ...[statusOf(result), result.score, result.unjudged, result.maxScore],
    ...ids.map((id) => cellFor(result, id)),
    ...[[obstacleOf(result) ?? [], result.notes].flat().join(" "), result.pseudocode, ""],
  ]);
  return `\ufeff${csv([[...header, ...ids, "notes", "pseudocode file", "pseudocode mark"], ...rows])}\n`;
}

/** The points earned, or why there are none yet. */
function cellFor({ checks }: Result, id: string): number | string {
  const check = checks.find((it) => it.id === id);
  if (!check) return "";
  if (check.status === "skip" || check.status === "error") return CHECK_LABELS[check.status];
  if (!check.required) return check.status;
  return check.status === "pass" ? check.points : 0;
}
