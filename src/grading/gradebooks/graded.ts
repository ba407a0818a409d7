// What goes back to an LMS, what cannot, and what the instructor should know of it.
import { nameOf } from "../reports/wording.ts";
import type { Lms, Student } from "../submissions/submission.ts";

export interface Graded extends Student {
  /** Null until nothing is left to decide. */
  readonly total: number | null;
  readonly outOf: number;
  readonly daysLate?: number | null;
  readonly penalty?: number;
  readonly toDecide?: readonly string[];
  readonly toReview?: readonly string[];
}

const HEADINGS = {
  replaced: "These grades in the gradebook will be replaced:",
  review: "These are exported, but look at them before you import:",
  late: "Canvas applies the course's own late policy to an imported grade, so it may deduct for lateness again. If the course has one, set these submissions' status to None:",
  unfinished: "Finish these at the desk, and export again:",
  ambiguous: "Enter these by hand, since it is unclear where they go:",
  unmatched: "Enter these by hand, since there is no place for them:",
  locked: "These rows take no grade, and are left as they were:",
  absent: "These rows have no submission, and are left as they were:",
};

export interface Notice {
  readonly kind: keyof typeof HEADINGS;
  readonly name: string;
  /** A sentence that starts with the name. */
  readonly message: string;
}

/** What an export has to say: about the file as a whole, and about single students. */
export interface Advice {
  readonly warnings: readonly string[];
  readonly notices: readonly Notice[];
}

export interface Section {
  readonly heading: string;
  readonly messages: readonly string[];
}

export const LMS_NAMES: Record<Lms, string> = {
  brightspace: "Brightspace",
  canvas: "Canvas",
  moodle: "Moodle",
  blackboard: "Blackboard",
};

export const MOODLE_ORDER =
  "In Moodle, import the grades before you upload the feedback, from a fresh worksheet each time. Otherwise it skips the rows as out of date.";

/** The warnings, and then the notices under their headings, each only once. */
export function sectionsOf(...advice: readonly Advice[]): Section[] {
  const notices = advice.flatMap((each) => each.notices);
  const warnings = new Set(advice.flatMap((each) => each.warnings));
  const ofKinds = Object.entries(HEADINGS).map(([kind, heading]) => ({
    heading,
    messages: [
      ...new Set(notices.flatMap((notice) => (notice.kind === kind ? notice.message : []))),
    ],
  }));
  return [
    ...ofKinds.filter(({ messages }) => messages.length > 0),
    ...[...warnings].map((heading) => ({ heading, messages: [] })),
  ];
}

export function noticeOn(student: Student, kind: Notice["kind"], what: string): Notice {
  return { kind, name: student.name, message: `${nameOf(student)} ${what}.` };
}

export function unfinished(student: Graded): Notice {
  const left = student.toDecide?.length ? `: ${student.toDecide.join(", ")}` : "";
  return noticeOn(student, "unfinished", `is not finished${left}`);
}

export function toReview(student: Graded): Notice[] {
  return (student.toReview ?? []).map((reason) => noticeOn(student, "review", `has ${reason}`));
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
