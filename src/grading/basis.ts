// What each kind of decision rests on. Once that has changed, the decision is stale.
import { posix } from "node:path";
import type { Lateness } from "../labs/grading.ts";
import type { Lab } from "../labs/lab.ts";
import { PSEUDOCODE, pseudocodePartsOf } from "../labs/pseudocode.ts";
import { languageOf } from "../run/languages/find.ts";
import { sumPoints } from "../text/points.ts";
import type { Attempt } from "./attempt.ts";
import type { Basis } from "./decisions.ts";
import { digest } from "./digest.ts";
import { rulesOf } from "./examination.ts";
import { daysLateOf, penaltyFor } from "./lateness.ts";
import type { Check, Result } from "./result.ts";
import { isDocument, isPicture, mayBeCode } from "./submissions/kinds.ts";

/** For a decision whose own basis was not recorded, but was surely not today's. */
export const EARLIER: Basis = { earlier: "yes" };

/** Gives the basis of each check of this attempt. */
export function basisOfChecks(attempt: Attempt, lab: Lab): (check: Check) => Basis {
  const source = sourceDigest(attempt);
  return ({ status, cause, message }) => {
    if (status === "pass") return { status, cause, fixed: attempt.parent && "yes" };
    if (status === "fail")
      return cause ? { status, cause } : { status, message: digest(message, 12), source };
    // What the autograder did not judge, a person judges by the lab's rules.
    const rules = digest(JSON.stringify(rulesOf(lab)), 12);
    return cause ? { status, cause, rules } : { status, source, rules };
  };
}

/** A part rests on its documents: the files that are named for it, or else the source. */
export function basisOfPart(name: string, lab: Lab, attempt: Attempt, pseudocode?: string): Basis {
  const isPseudocode = pseudocodePartsOf(lab).includes(name);
  const digestOf = (isWanted: (path: string) => boolean): string | undefined => {
    const files = (attempt.files ?? []).filter(({ path }) => isWanted(path));
    return [...new Set(files.map((file) => file.digest.slice(0, 12)))].sort().join() || undefined;
  };
  const document = digestOf((path) => partsWith(path, lab, pseudocode).includes(name));
  if (document) return { document };
  // Where no file is known to be the pseudocode, any document or photo may be.
  const mayBeIt = (path: string): boolean => isPseudocode && isReadable(path);
  return { source: sourceDigest(attempt), document: digestOf(mayBeIt) };
}

/** The parts that have this file for a document. */
export function partsWith(path: string, lab: Lab, pseudocode?: string): string[] {
  const file = posix.basename(path).toLowerCase();
  const pseudocodeParts = pseudocodePartsOf(lab);
  return Object.keys(lab.byHand).filter((name) => {
    const isPseudocode = pseudocodeParts.includes(name);
    if (isPseudocode && path === pseudocode) return true;
    if (mayBeCode(path)) return false;
    return PSEUDOCODE.test(file) ? isPseudocode : file.includes(name.toLowerCase());
  });
}

/** The documents and photos that an earlier attempt did not have. */
export function newDocuments({ files: before = [] }: Attempt, { files = [] }: Attempt): string[] {
  return files
    .filter(({ path, digest }) => isReadable(path) && before.every((old) => old.digest !== digest))
    .map(({ path }) => path);
}

function isReadable(path: string): boolean {
  return isDocument(path) || isPicture(path);
}

/** Where the download gives no time, the attempt stands for it. */
export function basisOfDaysLate({ id, student }: Attempt, due?: string): Basis {
  return { submitted: student.submitted, attempt: student.submitted ? undefined : id, due };
}

export function basisOfDeduction({ unmet }: Result, { points, byHand }: Lab): Basis {
  const outOf = sumPoints([...Object.values(points), ...Object.values(byHand)]);
  return { unmet: unmet?.join(" "), outOf: `${outOf}` };
}

/** A choice weighs what lateness costs each attempt. Where the days are unknown, it rests on the policy. */
export function basisOfLateness(uploads: readonly Attempt[], policy?: Lateness): Basis {
  const penaltyOf = ({ student }: Attempt): string => {
    const days = daysLateOf(student, policy);
    const isKnown = days !== null && (student.submitted ?? student.late) !== undefined;
    return isKnown || !policy
      ? `${penaltyFor(days, 100, policy)}%`
      : [policy.due, policy.percentPerDay, policy.mostDays].join(" ");
  };
  return {
    daysLate: String(uploads.map(({ student }) => daysLateOf(student, policy) ?? policy?.due)),
    penalty: String(uploads.map(penaltyOf)),
  };
}

/** Of the content alone, so that renaming a zip changes nothing. */
export function sourceDigest({ files = [] }: Attempt): string {
  const known = files.filter(({ path }) => languageOf(path));
  const source = known.length > 0 ? known : files.filter(({ path }) => mayBeCode(path));
  return digest(
    source
      .map((file) => file.digest)
      .sort()
      .join(),
    12,
  );
}
