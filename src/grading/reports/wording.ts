// Sentences that the terminal, the pages and Gradescope share.

import { count } from "../../text/numbers.ts";
import { sumPoints } from "../../text/points.ts";
import type { Grade } from "../grade.ts";
import type { Check, Result } from "../result.ts";
import type { Student } from "../submissions/submission.ts";
import { isOpen, mistakesOf, statusAsDecided } from "./mistakes.ts";

export function nameOf({ name, id }: Pick<Student, "name" | "id">): string {
  return id && !name.includes(id) ? `${name} (${id})` : name;
}

/** The autograder reads no style, so a person's part is never nothing. */
export function leftToAPerson({ byHand }: Pick<Grade, "byHand">): string {
  const parts = byHand.map(({ name, points }) => `${name} (${count(points, "point")})`);
  const unread = "The autograder does not read the coding style.";
  return parts.length > 0 ? `A person grades the ${parts.join(" and the ")}. ${unread}` : unread;
}

/** 58 of 60 is "1 failed check", and not a failing grade. */
export function findingOf(result: Grade & { readonly beforeMending?: unknown }): string {
  const failed = mistakesOf(result).filter((check) => check.required).length;
  const fixed = result.beforeMending ? " (fixed)" : "";
  const failures = failed > 0 ? count(failed, "failed check") : "points taken off";
  const findings = { pass: "all passed", fail: failures, error: "needs manual grading" };
  return findings[statusAsDecided(result)] + fixed;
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

export function overviewOf(results: readonly Grade[]): string {
  const statuses = results.map(statusAsDecided);
  const having = (status: Result["status"]): Grade[] =>
    results.filter((_, at) => statuses[at] === status);
  const partly = having("fail").filter(({ checks }) => checks.some(isOpen)).length;
  const undecided = partly > 0 ? ` (${partly} with points to grade by hand)` : "";
  return `${count(results.length, "submission")}: ${having("pass").length} passed, ${having("fail").length} with failed checks${undecided}, ${having("error").length} to grade by hand.`;
}
