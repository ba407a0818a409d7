// Sentences that the terminal, the pages and Gradescope share.

import type { CheckId } from "../../labs/lab.ts";
import { groupBy } from "../../text/group.ts";
import { count } from "../../text/numbers.ts";
import { sumPoints } from "../../text/points.ts";
import type { Grade } from "../grade.ts";
import type { Check, Result } from "../result.ts";
import type { Student } from "../submissions/submission.ts";

export function nameOf({ name, id }: Pick<Student, "name" | "id">): string {
  return id && !name.includes(id) ? `${name} (${id})` : name;
}

/** The autograder reads no style, so a person's part is never nothing. */
export function leftToAPerson({ byHand }: Pick<Grade, "byHand">): string {
  const parts = byHand.map(({ name, points }) => `${name} (${count(points, "point")})`);
  const unread = "The autograder does not read the coding style.";
  return parts.length > 0 ? `A person grades the ${parts.join(" and the ")}. ${unread}` : unread;
}

export const CHECK_LABELS = {
  pass: "pass",
  fail: "FAIL",
  skip: "not tried",
  error: "needs manual grading",
};

/** 58 of 60 is "1 failed check", and not a failing grade. */
export function findingOf(result: Result & { readonly beforeMending?: unknown }): string {
  const failed = failedChecksOf(result).filter((check) => check.required).length;
  const fixed = result.beforeMending ? " (fixed)" : "";
  if (result.status === "error") return `needs manual grading${fixed}`;
  return `${failed > 0 ? count(failed, "failed check") : "all passed"}${fixed}`;
}

export function pointsOf(parts: Grade["checks"]): number {
  return sumPoints(parts.map((check) => check.earned ?? 0));
}

/** The checks' points so far, with a person's word before the autograder's. Null if neither has given any. */
export function scoreAsDecided({ score, checks }: Grade): number | null {
  return score === null && !checks.some((check) => check.decided) ? null : pointsOf(checks);
}

export function statusOf(result: Result): string {
  return result.openByHand ? "open by hand" : result.status;
}

/** Why the autograder could not judge, if it could not. */
export function obstacleOf(result: Result): string | undefined {
  return result.checks.find((check) => check.status === "error")?.message;
}

export function summaryOf(result: Result): string {
  if (result.score === null) return "It needs manual grading, which says nothing against it.";
  const unjudged = result.unjudged > 0 ? `, and ${result.unjudged} more to grade by hand` : "";
  const games = result.games > 0 ? ` Checked in ${count(result.games, "game")}.` : "";
  return `${result.score} of ${result.maxScore} points${unjudged}.${games}`;
}

/** The failed checks in the order to fix them: by their own points, and those of the checks they hold up. */
export function failedChecksOf({ checks }: Pick<Result, "checks">): Check[] {
  const atStake = (failed: Check): number =>
    checks.reduce(
      (sum, check) => sum + (check === failed || check.blockedBy === failed.id ? check.points : 0),
      0,
    );
  return checks
    .filter((check) => check.status === "fail")
    .sort((a, b) => Number(b.required) - Number(a.required) || atStake(b) - atStake(a));
}

/** The checks that say something of their own: one obstacle often stops them all. */
export function detailsOf(result: Pick<Result, "checks">): Check[] {
  const errors = result.checks.filter((check) => check.status === "error");
  return [
    ...failedChecksOf(result),
    ...errors.filter(
      (check, at) => errors.findIndex((other) => other.message === check.message) === at,
    ),
  ];
}

export interface CommonMistake {
  readonly id: CheckId;
  readonly students: number;
  /** Each likely cause with how many it fits, in words. */
  readonly causes: string;
}

/** Most common first. `failed` are the failed checks of the whole class. */
export function commonMistakes(failed: readonly Check[]): CommonMistake[] {
  const largestFirst = (keyOf: (check: Check) => string, checks: readonly Check[]) =>
    groupBy(checks, keyOf).sort((a, b) => b.length - a.length);
  return largestFirst(({ id }) => id, failed).map((alike) => ({
    id: alike[0].id,
    students: alike.length,
    causes: largestFirst(({ cause = "" }) => cause, alike)
      .flatMap((same) => (same[0].cause ? `${same[0].cause} (${same.length})` : []))
      .join("; "),
  }));
}

export function overviewOf(results: readonly Result[]): string {
  const having = (status: Result["status"]): number =>
    results.filter((result) => result.status === status).length;
  const partly = results.filter((result) => result.status === "fail" && result.unjudged > 0).length;
  const undecided = partly > 0 ? ` (${partly} with points to grade by hand)` : "";
  return `${count(results.length, "submission")}: ${having("pass")} passed, ${having("fail")} with failed checks${undecided}, ${having("error")} to grade by hand.`;
}
