// The final mark: the checks as decided, plus what is marked by hand, less lateness.

import type { Lateness } from "../labs/grading.ts";
import type { Lab } from "../labs/lab.ts";
import { sumPoints } from "../text/points.ts";
import { type Change, isMend, Standing, type Subject } from "./decisions.ts";
import type { Check, Result } from "./result.ts";
import type { Student } from "./submissions/submission.ts";

/** Something that earns points: a check, or a part that a person marks. */
interface Part {
  readonly points: number;
  /** Null while a person must still decide. */
  readonly earned: number | null;
  /** Whether `earned` is a person's word, and not the checker's. */
  readonly decided?: true;
  readonly reason?: string;
}

export type GradedCheck = Check & Part;

/** A result with a person's decisions. Its fields are the JSON format, so they must last. */
export interface Grade extends Result {
  readonly checks: readonly GradedCheck[];
  readonly byHand: readonly (Part & { readonly name: string })[];
  /** Null where the download says late, but not how late. */
  readonly daysLate: number | null;
  /** The points that lateness costs. */
  readonly penalty: number;
  readonly comment?: string;
  /** What keeps `total` null, in a few words each. */
  readonly toDecide: readonly string[];
  /** Decisions that count, but deserve a second look. */
  readonly toReview: readonly string[];
  readonly total: number | null;
  readonly outOf: number;
}

export interface Report<Entry extends Grade = Grade> {
  readonly version: 1;
  readonly game: Lab["game"];
  readonly title: string;
  readonly submissions: readonly Entry[];
  /** For a class: entries that fit nobody. */
  readonly unmatched?: readonly string[];
}

interface Circumstances {
  readonly standing: Standing;
  /** The standing changes that were made for another attempt than this. */
  readonly outdated: readonly Change[];
  /** Whether it was mended, and not checked since. */
  readonly awaitsCheck: boolean;
}

const UNTOUCHED: Circumstances = { standing: new Standing([]), outdated: [], awaitsCheck: false };
const DAY_MS = 24 * 60 * 60 * 1000;

export function finalGrade(result: Result, lab: Lab, circumstances = UNTOUCHED): Grade {
  const { standing, outdated, awaitsCheck } = circumstances;
  const [toDecide, toReview]: [string[], string[]] = [[], []];

  function part(
    kind: "check" | "byHand",
    name: string,
    points: number,
    found: number | null,
  ): Part {
    const change = standing.on({ kind, name });
    if (!change || points === 0) return { points, earned: points === 0 ? 0 : found };
    const { value, outOf = points, reason } = change;
    if (outOf !== points) {
      const list = Number(value) > points ? toDecide : toReview;
      list.push(`${name} was given ${value} of ${outOf}, and is now worth ${points}`);
    }
    return { points, earned: value, decided: true, reason };
  }

  const checks = result.checks.map((check) => {
    const found = check.status === "pass" ? check.points : check.status === "fail" ? 0 : null;
    return { ...check, ...part("check", check.id, check.points, found) };
  });
  const byHand = Object.entries(lab.byHand).map(([name, points]) => ({
    name,
    ...part("byHand", name, points, null),
  }));
  const daysLate = standing.on({ kind: "daysLate" })?.value ?? daysLateOf(result, lab.late);
  const isTooLate = (daysLate ?? 0) > (lab.late?.mostDays ?? Infinity);

  const open = sumPoints(checks.map((check) => (check.earned === null ? check.points : 0)));
  if (!isTooLate) {
    if (awaitsCheck) toDecide.push("mended, but not checked again");
    if (open > 0) toDecide.push(`${open} open ${open === 1 ? "point" : "points"}`);
    toDecide.push(...byHand.filter((it) => it.earned === null).map((it) => it.name));
    if (daysLate === null) toDecide.push("days late");
  }
  const isOvertaken = ({ id, status, decided }: GradedCheck): boolean =>
    decided === true && (standing.on({ kind: "check", name: id })?.found ?? status) !== status;
  if (outdated.length === 0 && checks.some(isOvertaken))
    toReview.push("points given before the latest check");
  if (outdated.some((change) => !isMend(change))) toDecide.push("marked for an earlier attempt");
  else if (outdated.length > 0) toReview.push("mended for an earlier attempt");

  const parts = [...checks, ...byHand];
  const outOf = sumPoints(parts.map((it) => it.points));
  const share = isTooLate ? 1 : ((daysLate ?? 0) * (lab.late?.percentPerDay ?? 0)) / 100;
  const penalty = sumPoints([Math.min(1, share) * outOf]);
  const total = Math.max(0, sumPoints([...parts.map((it) => it.earned ?? 0), -penalty]));
  return {
    ...result,
    pseudocode: standing.on({ kind: "pseudocode" })?.value ?? result.pseudocode,
    checks,
    byHand,
    daysLate,
    penalty,
    comment: standing.on({ kind: "comment" })?.value ?? undefined,
    toDecide,
    toReview,
    total: toDecide.length > 0 ? null : total,
    outOf,
  };
}

/** What a change's check or part is worth today, and what the checker has found for it. */
export function groundsOf(
  { kind, name }: Subject,
  { checks, byHand }: Grade,
): { outOf: number; found?: string } {
  if (kind !== "check") return { outOf: byHand.find((it) => it.name === name)?.points ?? 0 };
  const check = checks.find((it) => it.id === name);
  return { outOf: check?.points ?? 0, found: check?.status };
}

/** Each day begun counts. With no due date, nobody is late. */
export function daysLateOf({ submitted, late }: Student, policy?: Lateness): number | null {
  if (!policy) return 0;
  if (submitted === undefined) return late ? null : 0;
  const days = Math.ceil((timeOf(submitted) - timeOf(policy.due)) / DAY_MS);
  return Number.isNaN(days) ? null : Math.max(0, days);
}

/** Times have no zone, so they are read in the one that has no summer time. */
function timeOf(text: string): number {
  return /^\d{4}-\d\d-\d\d \d\d:\d\d/.test(text) ? Date.parse(`${text.replace(" ", "T")}Z`) : NaN;
}
