// The final grade: the checks as decided, plus the parts graded by hand, less lateness.
import type { Lab } from "../labs/lab.ts";
import { count } from "../text/numbers.ts";
import { sumPoints } from "../text/points.ts";
import { type Decision, type Subject, subjectKey } from "./decisions.ts";
import { daysLateOf, isTooLate, penaltyFor } from "./lateness.ts";
import type { Check, Result } from "./result.ts";

/** Something that earns points: a check, or a part that a person grades. */
interface Part {
  readonly points: number;
  /** Null while a person must still decide. */
  readonly earned: number | null;
  /** Whether `earned` is a person's word, and not the autograder's. */
  readonly decided?: true;
  readonly reason?: string;
}

export type GradedCheck = Check & Part;

/** A result with a person's decisions. Its fields are the JSON format, so they must last. */
export interface Grade extends Result {
  readonly checks: readonly GradedCheck[];
  readonly byHand: readonly (Part & { readonly name: string })[];
  /** The student's own due date, if they have one. */
  readonly due?: string;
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
  /** For a class: the download's files that belong to no student. */
  readonly unmatched?: readonly string[];
}

/** `decisions` has at most one for each subject. */
export function finalGrade(result: Result, lab: Lab, decisions: readonly Decision[] = []): Grade {
  const on = <const Of extends Decision["kind"]>(subject: Subject<Of>): Decision<Of> | undefined =>
    decisions.find((decision) => subjectKey(decision) === subjectKey(subject)) as Decision<Of>;

  function part(subject: Subject<"check" | "byHand">, points: number, found: number | null): Part {
    const decision = on(subject);
    if (points === 0) return { points, earned: 0 };
    if (!decision) return { points, earned: found };
    return { points, earned: decision.value, decided: true, reason: decision.reason };
  }

  const checks = result.checks.map((check) => {
    const found = { pass: check.points, fail: 0, skip: null, error: null }[check.status];
    return { ...check, ...part({ kind: "check", name: check.id }, check.points, found) };
  });
  const byHand = Object.entries(lab.byHand).map(([name, points]) => ({
    name,
    ...part({ kind: "byHand", name }, points, null),
  }));
  const due = on({ kind: "due" })?.value ?? undefined;
  const policy = lab.late && { ...lab.late, due: due ?? lab.late.due };
  const daysLate = on({ kind: "daysLate" })?.value ?? daysLateOf(result, policy);

  const ungraded = sumPoints(checks.map((check) => (check.earned === null ? check.points : 0)));
  const missing = [
    ungraded > 0 ? `${count(ungraded, "point")} to grade by hand` : [],
    byHand.filter(({ earned }) => earned === null).map(({ name }) => name),
    daysLate === null ? "days late" : [],
  ].flat();
  const toDecide = isTooLate(daysLate, policy) ? [] : missing;

  const parts = [...checks, ...byHand];
  const outOf = sumPoints(parts.map(({ points }) => points));
  const penalty = penaltyFor(daysLate, outOf, policy);
  const total = Math.max(0, sumPoints([...parts.map(({ earned }) => earned ?? 0), -penalty]));
  return {
    ...result,
    pseudocode: on({ kind: "pseudocode" })?.value ?? result.pseudocode,
    checks,
    byHand,
    due,
    daysLate,
    penalty,
    comment: on({ kind: "comment" })?.value ?? undefined,
    toDecide,
    toReview: [],
    total: toDecide.length > 0 ? null : total,
    outOf,
  };
}

/** The grade with no total, if there is any of these reasons to wait for a person. */
export function heldFor(reasons: readonly string[], grade: Grade): Grade {
  if (reasons.length === 0) return grade;
  return { ...grade, toDecide: [...reasons, ...grade.toDecide], total: null };
}

/** A reason to wait, if the latest attempt would do worse than an earlier one by being later. */
export function lossByLateness(latest: Grade, earlier: readonly Grade[]): string[] {
  const net = ({ score, penalty }: Grade): number => (score ?? 0) - penalty;
  const isLoss = earlier.some(
    (grade) => grade.penalty < latest.penalty && net(grade) > net(latest),
  );
  return isLoss ? ["which attempt counts (the latest loses points for lateness)"] : [];
}
