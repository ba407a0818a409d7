// The one record that every report is made from. Its fields are the JSON format, so they must last.
import type { Finding } from "../judge/judge.ts";
import { type CheckId, checksOf, type Lab } from "../labs/lab.ts";
import { sumPoints } from "../text/points.ts";
import type { Examination } from "./examine.ts";
import type { Student, Submission } from "./submissions/submission.ts";

export interface Check extends Finding {
  readonly id: CheckId;
  readonly required: boolean;
  readonly points: number;
  readonly transcript: string;
}

export interface Result extends Student, Omit<Examination, "verdicts" | "isWorthRetrying"> {
  readonly status: "pass" | "fail" | "error";
  readonly score: number | null;
  /** Points that a person must decide. */
  readonly unjudged: number;
  readonly maxScore: number;
  readonly checks: readonly Check[];
}

export function score(
  submission: Pick<Submission, "student" | "notes">,
  examination: Examination,
  lab: Lab,
): Result {
  const { verdicts, isWorthRetrying: _, notes, ...facts } = examination;
  const checks = checksOf(lab).flatMap(([id, points]): Check[] => {
    const verdict = verdicts[id];
    if (!verdict) return [];
    const { status, message, cause, blockedBy, transcript = "" } = verdict;
    return [{ id, status, required: points > 0, points, message, cause, blockedBy, transcript }];
  });
  const required = checks.filter((check) => check.required);
  const pointsOf = (...statuses: Finding["status"][]): number =>
    sumPoints(required.filter((it) => statuses.includes(it.status)).map((it) => it.points));
  const isJudged =
    required.every((check) => check.status === "pass") &&
    checks.some((check) => check.status === "pass");
  const status = required.some((check) => check.status === "fail")
    ? "fail"
    : isJudged
      ? "pass"
      : "error";
  return {
    ...submission.student,
    status,
    score: status === "error" ? null : pointsOf("pass"),
    unjudged: pointsOf("skip", "error"),
    maxScore: pointsOf("pass", "fail", "skip", "error"),
    ...facts,
    notes: [...submission.notes, ...notes],
    checks,
  };
}
