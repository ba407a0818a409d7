// What goes back to a course system, and what cannot.
import type { Lms, Student } from "../submissions/submission.ts";

export interface Graded extends Student {
  /** Null until nothing is left to decide. */
  readonly total: number | null;
  readonly outOf: number;
  readonly toDecide?: readonly string[];
}

/** Someone who got no mark, or no feedback. `absent` is a row of the gradebook with no submission. */
export interface Problem {
  readonly kind: "unfinished" | "unmatched" | "ambiguous" | "absent";
  readonly name: string;
  /** A sentence that starts with the name. */
  readonly message: string;
}

export const LMS_NAMES: Record<Lms, string> = {
  brightspace: "Brightspace",
  canvas: "Canvas",
  moodle: "Moodle",
  blackboard: "Blackboard",
};

export function problemWith({ name, id }: Student, kind: Problem["kind"], what: string): Problem {
  return { kind, name, message: `${name}${id && !name.includes(id) ? ` (${id})` : ""} ${what}.` };
}

export function unfinished(student: Graded): Problem {
  const left = student.toDecide?.length ? `: ${student.toDecide.join(", ")}` : "";
  return problemWith(student, "unfinished", `is not finished${left}`);
}

/** The systems that a student's work may have come from. Older folders only show it by what they know. */
export function systemsOf({ origin, id, late, submitted }: Student): Lms[] {
  if (origin) return [origin.system];
  if (id === undefined) return [];
  if (late !== undefined) return ["canvas"];
  if (submitted === undefined) return ["moodle"];
  return /^\d+$/.test(id) ? ["brightspace", "blackboard"] : ["blackboard"];
}

export function isAnonymous({ name, id }: Student): boolean {
  return name === `anon_${id}`;
}
