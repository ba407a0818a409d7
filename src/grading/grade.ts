// The final grade: the checks as decided, plus the parts graded by hand, less lateness.
import type { Item } from "../labs/grading.ts";
import type { Lab } from "../labs/lab.ts";
import { count } from "../text/numbers.ts";
import { sumPoints, worthOf } from "../text/points.ts";
import { type Decision, type Subject, subjectKey } from "./decisions.ts";
import { daysLateOf, isTooLate, penaltyFor } from "./lateness.ts";
import type { Check, Result } from "./result.ts";
import { earnedWith, itemsIn, type RubricItem } from "./rubric.ts";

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

export interface GradedPart extends Part {
  readonly name: string;
  /** The rubric items that make up `earned`, unless it was typed. */
  readonly items?: readonly Pick<Item, "text" | "points">[];
}

/** A comment or a rubric item, at a line of source. */
export interface LineComment {
  readonly path: string;
  readonly line: number;
  /** That line, as the grader saw it. */
  readonly code: string;
  readonly text: string;
}

/** A result with a person's decisions. Its fields are the JSON format, so they must last. */
export interface Grade extends Result {
  readonly checks: readonly GradedCheck[];
  readonly byHand: readonly GradedPart[];
  /** The student's own due date, if they have one. */
  readonly due?: string;
  /** Null where the download says late, but not how late. */
  readonly daysLate: number | null;
  /** The points that lateness costs. */
  readonly penalty: number;
  /** The points that a grader took off for what is `unmet`. */
  readonly deduction?: number;
  readonly comment?: string;
  readonly lineComments?: readonly LineComment[];
  /** Who is to grade this student. */
  readonly grader?: string;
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
  /** For a class: the pairs of programs that are worth a look, the most alike first. */
  readonly similar?: readonly {
    readonly a: string;
    readonly b: string;
    readonly similarity: number;
  }[];
}

/** `decisions` has at most one for each subject. */
export function finalGrade(
  result: Result,
  lab: Lab,
  decisions: readonly Decision[] = [],
  rubric: readonly RubricItem[] = [],
): Grade {
  const on = <const Of extends Decision["kind"]>(subject: Subject<Of>): Decision<Of> | undefined =>
    decisions.find((decision) => subjectKey(decision) === subjectKey(subject)) as Decision<Of>;

  function part(subject: Subject<"check" | "byHand">, points: number, found: number | null): Part {
    const decision = on(subject);
    if (points === 0) return { points, earned: 0 };
    if (!decision) return { points, earned: found };
    return { points, earned: decision.value, decided: true, reason: decision.reason };
  }

  const checks = result.checks.map((check) => {
    const found = { pass: worthOf(check), fail: 0, skip: null, error: null }[check.status];
    const given = part({ kind: "check", name: check.id }, worthOf(check), found);
    // Node gives each object that starts with a spread its own shape, which is slow to read.
    return Object.assign({}, check, given, { points: check.points });
  });
  const byHand = Object.entries(lab.byHand).map(([name, points]): GradedPart => {
    const typed = { name, ...part({ kind: "byHand", name }, points, null) };
    const chosen = on({ kind: "items", name });
    if (typed.earned !== null || !chosen) return typed;
    const items = itemsIn(chosen.value, rubric).filter(({ text }) => text);
    const listed = items.map((item) => ({ text: item.text, points: item.points }));
    return { name, points, earned: earnedWith(items, points), decided: true, items: listed };
  });
  const due = on({ kind: "due" })?.value ?? undefined;
  const policy = lab.late && { ...lab.late, due: due ?? lab.late.due };
  const daysLate = on({ kind: "daysLate" })?.value ?? daysLateOf(result, policy);

  const deduction = on({ kind: "deduction" })?.value ?? undefined;
  const ungraded = ungradedIn(checks);
  const missing = [
    ungraded > 0 ? `${count(ungraded, "point")} to grade by hand` : [],
    byHand.filter(({ earned }) => earned === null).map(({ name }) => name),
    daysLate === null ? "days late" : [],
    result.unmet && deduction === undefined ? "the deduction for its language or files" : [],
  ].flat();
  const toDecide = isTooLate(daysLate, policy) ? [] : missing;

  const parts = [...checks, ...byHand];
  const outOf = sumPoints(parts.map(({ points }) => points));
  const penalty = penaltyFor(daysLate, outOf, policy, sumPoints(parts.map(worthOf)));
  const net = sumPoints([...parts.map(({ earned }) => earned ?? 0), -penalty, -(deduction ?? 0)]);
  const total = isTooLate(daysLate, policy) ? 0 : Math.max(0, net);
  const lineComments = attachedIn(decisions, rubric).map(({ comment }) => comment);
  return {
    ...result,
    pseudocode: on({ kind: "pseudocode" })?.value ?? result.pseudocode,
    checks,
    byHand,
    due,
    daysLate,
    penalty,
    deduction,
    comment: on({ kind: "comment" })?.value ?? undefined,
    lineComments: lineComments.length > 0 ? lineComments : undefined,
    grader: on({ kind: "grader" })?.value ?? undefined,
    toDecide,
    toReview: [],
    total: toDecide.length > 0 ? null : total,
    outOf,
  };
}

/** The points that a person must still decide, a bonus included. */
export function ungradedIn(checks: readonly GradedCheck[]): number {
  return sumPoints(checks.filter(({ earned }) => earned === null).map(worthOf));
}

/** A line comment, with the decision that made it and the rubric item that it stands for. */
interface Attached {
  readonly comment: LineComment;
  readonly decision: Decision<"line">;
  readonly item?: RubricItem;
}

/** In the order of the source. An item that the student no longer has is left out. */
export function attachedIn(
  decisions: readonly Decision[],
  rubric: readonly RubricItem[],
): Attached[] {
  const applied = decisions.flatMap(({ kind, value }) =>
    kind === "items" ? itemsIn(value, rubric) : [],
  );
  const attached = decisions.flatMap((decision) => {
    if (decision.kind !== "line" || !decision.place) return [];
    const { place, value, isItem } = decision;
    const item = applied.find(({ id }) => isItem && id === value);
    const text = isItem ? item?.text : value;
    return text ? { comment: { ...place, text }, decision, item } : [];
  });
  return attached.sort(
    ({ comment: a }, { comment: b }) => a.path.localeCompare(b.path, "en") || a.line - b.line,
  );
}

/** The grade with no total, if there is any of these reasons to wait for a person. */
export function heldFor(reasons: readonly string[], grade: Grade): Grade {
  if (reasons.length === 0) return grade;
  return { ...grade, toDecide: [...reasons, ...grade.toDecide], total: null };
}

/** A reason to wait, if the latest attempt would do worse than an earlier one by being later. */
export function lossByLateness(latest: Grade, earlier: readonly Grade[]): string[] {
  // What is still open may be wrong in the latest attempt, and right in an earlier one.
  const net = ({ checks, penalty }: Grade, open: (check: Check) => number): number =>
    sumPoints([...checks.map((check) => check.earned ?? open(check)), -penalty]);
  const isLoss = earlier.some(
    (grade) => grade.penalty < latest.penalty && net(grade, worthOf) > net(latest, () => 0),
  );
  return isLoss ? ["which attempt counts (the latest loses points for lateness)"] : [];
}
