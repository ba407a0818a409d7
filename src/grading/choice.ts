// The latest attempt counts, unless there is a reason to let a person choose.
import type { Lab } from "../labs/lab.ts";
import { type Attempt, fixedCopy, resultOf } from "./attempt.ts";
import { basisOfChecks } from "./basis.ts";
import { type Decision, isFix, latestFor } from "./decisions.ts";
import { finalGrade, type Grade, lossByLateness } from "./grade.ts";
import { skipsAnUpload } from "./skipped.ts";
import { whatChanged } from "./stale.ts";
import type { Standing } from "./standing.ts";
import { assignmentOf } from "./submissions/downloads.ts";
import { mayBeCode } from "./submissions/kinds.ts";

/** Why the latest attempt, which has this grade, may not be the one to count. */
export function reasonsToChoose(
  lab: Lab,
  attempts: readonly Attempt[],
  grade: Grade,
  standing: Standing,
): string[] {
  const uploads = attempts.filter(({ parent }) => !parent);
  const earlier = uploads
    .slice(0, -1)
    .filter(({ student }) => !(grade.submitted && student.submitted === grade.submitted))
    .flatMap((upload) => {
      const own = latestFor(upload.id, standing.all);
      return versionsOf(upload, own, attempts).map((each) =>
        gradeIfCounted(lab, each, standing.decisions, own),
      );
    });
  const reasons = lossByLateness(grade, earlier);
  if (idsOfLatest(uploads).length > 1)
    reasons.push("which attempt counts (copies of this folder got different ones)");
  if (skipsAnUpload(uploads))
    reasons.push("which attempt counts (uploads came in out of order, so check a whole download)");
  if (new Set(uploads.flatMap(({ student }) => assignmentOf(student) ?? [])).size > 1)
    reasons.push("which attempt counts (they were submitted to different assignments)");
  return reasons;
}

/** An upload as it was submitted, and with the fixes that it had, which a grader may keep or drop. */
function versionsOf(upload: Attempt, own: readonly Decision[], all: readonly Attempt[]): Attempt[] {
  const fixes = own.filter((each) => isFix(each) && each.value !== null);
  const fixed = fixedCopy(upload, fixes);
  return [upload, ...all.filter(({ id }) => id === fixed.id)];
}

/** The checks and the lateness of an attempt that does not count, as they would be if it did. */
function gradeIfCounted(
  lab: Lab,
  attempt: Attempt,
  inForce: readonly Decision[],
  own: readonly Decision[],
): Grade {
  const result = resultOf(attempt, lab);
  const basisOf = basisOfChecks(attempt, lab);
  const holdsHere = (decision: Decision): boolean => {
    const check = result.checks.find(({ id }) => decision.kind === "check" && id === decision.name);
    return !!check && check.status !== "pass" && !whatChanged(decision, basisOf(check));
  };
  const grade = finalGrade(result, lab, [
    ...inForce.filter((decision) => decision.kind === "due" || holdsHere(decision)),
    ...own.filter(({ kind }) => kind === "check"),
  ]);
  // With no code at all, there is nothing that might have passed.
  const mayHoldCode = attempt.files?.some(({ path }) => mayBeCode(path)) ?? true;
  return mayHoldCode ? grade : { ...grade, checks: [] };
}

/** The latest attempt's id. Several, if merged copies each got another attempt that has no time. */
export function idsOfLatest(uploads: readonly Attempt[]): string[] {
  const latest = uploads.at(-1) as Attempt;
  const alike = uploads.filter(({ order }) => order === latest.order);
  const hasFollowedAll = alike.some(({ received }) => received >= alike.length - 1);
  return hasFollowedAll ? [latest.id] : alike.map(({ id }) => id).sort();
}
