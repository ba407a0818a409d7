// What students got wrong, with a grader's word before the autograder's.
import memoize from "memoize";
import type { CheckId } from "../../labs/lab.ts";
import { groupBy } from "../../text/group.ts";
import { worthOf } from "../../text/points.ts";
import type { Grade, GradedCheck } from "../grade.ts";
import type { Check, Result } from "../result.ts";

export interface CommonMistake {
  readonly id: CheckId;
  /** The same for all who made it. */
  readonly name: string;
  readonly students: number;
}

/** Points that were withheld from a check that was never tried belong to the mistake before it. */
export function mistakesOf({ checks }: Pick<Grade, "checks">): GradedCheck[] {
  return checks.filter((check) =>
    check.decided
      ? check.status !== "skip" && check.earned !== worthOf(check)
      : check.status === "fail",
  );
}

export function isOpen({ status, required, decided }: GradedCheck): boolean {
  return required && !decided && (status === "skip" || status === "error");
}

/** Each save counts the whole class's, so each is worked out once. */
export const statusAsDecided = memoize(statusFromChecks, { cache: new WeakMap() });

function statusFromChecks(result: Grade): Result["status"] {
  const { status, checks } = result;
  if (!checks.some(({ decided }) => decided)) return status;
  if (mistakesOf(result).some(({ required }) => required)) return "fail";
  if (checks.some(isOpen)) return "error";
  return checks.some(({ earned, points }) => Number(earned) < points) ? "fail" : "pass";
}

/** "runs" says nothing by itself, so it is named by what happened. */
export function nameOfMistake({ id, status, cause, symptom }: Check): string {
  if (id === "runs" && status === "fail") return cause ?? symptom ?? "does not run";
  return cause ? `${id}: ${cause}` : id;
}

/** Most common first. `failed` are the mistakes of the whole class. */
export function commonMistakes(failed: readonly Check[]): CommonMistake[] {
  return groupBy(failed, nameOfMistake)
    .sort((a, b) => b.length - a.length)
    .map((alike) => ({ id: alike[0].id, name: nameOfMistake(alike[0]), students: alike.length }));
}
