// How late a submission is, and what that costs.
import type { Lateness } from "../labs/grading.ts";
import { sumPoints } from "../text/points.ts";
import type { Student } from "./submissions/submission.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Whether it is written as "2026-05-08 18:21", and not in a download's own words. */
export function isTime(text?: string): text is string {
  return /^\d{4}-\d\d-\d\d \d\d:\d\d$/.test(text ?? "");
}

/** Each day begun counts. Null if the download says late, but not how late. */
export function daysLateOf({ submitted, late }: Student, policy?: Lateness): number | null {
  if (!policy) return 0;
  if (submitted === undefined) return late ? null : 0;
  if (!isTime(submitted) || !isTime(policy.due)) return null;
  return Math.max(0, Math.ceil((timeOf(submitted) - timeOf(policy.due)) / DAY_MS));
}

export function isTooLate(days: number | null, policy?: Lateness): boolean {
  return (days ?? 0) > (policy?.mostDays ?? Infinity);
}

/** No more than the `most` that can be earned, which a bonus puts above `outOf`. */
export function penaltyFor(
  days: number | null,
  outOf: number,
  policy?: Lateness,
  most = outOf,
): number {
  const share = isTooLate(days, policy) ? 1 : ((days ?? 0) * (policy?.percentPerDay ?? 0)) / 100;
  return sumPoints([Math.min(share * outOf, most)]);
}

/** Times have no zone, so they are read in the one that has no daylight saving. */
function timeOf(text: string): number {
  return Date.parse(`${text.replace(" ", "T")}Z`);
}
