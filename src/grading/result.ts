// The one record that every report is made from. Its fields are the JSON format, so they must last.
import type { Finding } from "../judge/judge.ts";
import { type CheckId, checksOf, type Lab } from "../labs/lab.ts";
import { sumPoints } from "../text/points.ts";
import type { Examination } from "./examination.ts";
import type { Student, Submission } from "./submissions/submission.ts";
import { unmetBy } from "./unmet.ts";

export interface Check extends Finding {
  readonly id: CheckId;
  readonly required: boolean;
  readonly points: number;
  /** What it can earn on top of `points`. */
  readonly bonus?: number;
  readonly transcript: string;
}

export const CHECK_LABELS = {
  pass: "pass",
  fail: "FAIL",
  skip: "not tried",
  error: "needs manual grading",
};

type Fact =
  "notes" | "games" | "runs" | "program" | "toolchain" | "pseudocode" | "openByHand" | "methods";

export interface Result extends Student, Pick<Examination, Fact> {
  readonly status: "pass" | "fail" | "error";
  readonly score: number | null;
  /** Points that a person must decide. */
  readonly unjudged: number;
  readonly maxScore: number;
  readonly checks: readonly Check[];
  /** How it is not in the lab's language, or lacks its files. */
  readonly unmet?: readonly string[];
}

export function score(
  submission: Pick<Submission, "student" | "notes">,
  examination: Examination,
  lab: Lab,
  paths?: readonly string[],
): Result {
  const { verdicts, notes, games, runs, program, toolchain, pseudocode, openByHand } = examination;
  const checks = checksOf(lab).flatMap(([id, points]): Check[] => {
    // With no program to go by, the lab's language says whether the checks of Java source apply.
    const verdict = verdicts[id] ?? (openByHand && lab.language === "java" && verdicts.runs);
    if (!verdict) return [];
    const { status, transcript = "", ...found } = verdict;
    const bonus = (lab.bonus as Partial<Record<CheckId, number>> | undefined)?.[id] || undefined;
    return [{ id, status, required: points > 0, points, bonus, ...found, transcript }];
  });
  const required = checks.filter((check) => check.required);
  const pointsOf = (...statuses: Finding["status"][]): number =>
    sumPoints(
      required.filter(({ status }) => statuses.includes(status)).map(({ points }) => points),
    );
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
    ...{ games, runs, program, toolchain, pseudocode, openByHand },
    notes: [...submission.notes, ...notes],
    checks,
    methods: examination.methods,
    unmet: unmetBy(lab, examination.sources?.[0], paths),
  };
}
