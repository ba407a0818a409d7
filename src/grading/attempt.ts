// An attempt: a student's files at one time, or a grader's fixed copy of them. It never changes.
import { notJudged } from "../judge/judge.ts";
import type { Lab } from "../labs/lab.ts";
import { languageOf } from "../run/languages/find.ts";
import { type Change, REMOVED } from "./decisions.ts";
import { digest } from "./digest.ts";
import type { Examination } from "./examination.ts";
import { isTime } from "./lateness.ts";
import { type Result, score } from "./result.ts";
import { isArchive, mayBeCode } from "./submissions/kinds.ts";
import type { Student, Submission } from "./submissions/submission.ts";
import type { Unpacked } from "./submissions/unpack.ts";

export interface AttemptFile {
  readonly path: string;
  /** A grader's file has none. */
  readonly size?: number;
  readonly digest: string;
}

export interface Attempt extends Omit<Submission, "list" | "earlier">, Omit<Unpacked, "paths"> {
  /** The student's key. */
  readonly key: string;
  readonly id: string;
  /** A student's attempts sort by `order`, and then by `received`. */
  readonly order: string;
  /** How many of the student's attempts the folder held when this one came. */
  readonly received: number;
  /** Missing for a folder of the first release, which kept none. */
  readonly files?: readonly AttemptFile[];
  /** A fixed copy has the id of the student's own attempt, and may have a command to start it. */
  readonly parent?: string;
  readonly run?: string;
  /** Missing until it has been checked with the folder's lab and options. */
  readonly examination?: Examination;
}

/** The digest of the files, and then of what else tells two attempts apart. */
function idOf(files: readonly AttemptFile[], ...details: unknown[]): string {
  return `${filesDigest(files)}-${digest(JSON.stringify(details), 6)}`;
}

export function filesDigest(files: readonly AttemptFile[]): string {
  return digest(JSON.stringify(files, ["path", "size", "digest"]), 12);
}

/** The same files, submitted at another time, are another attempt. */
export function uploadId(files: readonly AttemptFile[], student: Student): string {
  return idOf(files, student.submitted, student.late, student.origin?.attachment);
}

/** Sorts as the uploads were made: by their time, or by Canvas's rising numbers. */
export function orderOf({ submitted, origin }: Student): string | undefined {
  return isTime(submitted) ? submitted : origin?.attachment?.padStart(20, "0");
}

/** For sorting. A time that has no seconds is level with all of its minute. */
export function compareOrders(a: string, b: string): number {
  if (a === b || (isTime(a) && b.startsWith(a)) || (isTime(b) && a.startsWith(b))) return 0;
  return a < b ? -1 : 1;
}

export function fixedCopy(parent: Attempt, fixes: readonly Change[]): Attempt {
  const given = (kind: "run" | "entry"): string | undefined =>
    fixes.find((fix) => fix.kind === kind)?.value?.toString();
  const changed = fixes.flatMap((fix) =>
    fix.kind === "file" && fix.value ? { path: fix.name, digest: fix.value } : [],
  );
  const files = [
    ...new Map([...(parent.files ?? []), ...changed].map((file) => [file.path, file])).values(),
  ]
    .filter((file) => file.digest !== REMOVED)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  // A grader who has fixed one source file means the program that uses it.
  const [source, other] = changed.filter(({ path }) => languageOf(path));
  const named = given("entry") ?? (other ? undefined : source?.path);
  const hasArchive = files.some(({ path }) => isArchive(path));
  const copy = { ...parent, id: idOf(files, parent.id, named, given("run")), parent: parent.id };
  const isSameProgram = fixes.every((fix) => fix.kind === "file" && !mayBeCode(fix.name));
  if (isSameProgram) return { ...copy, files, examination: undefined };
  return {
    ...copy,
    files,
    named,
    run: given("run"),
    preferred: [],
    obstacle: undefined,
    problems: hasArchive ? parent.problems : [],
    mayLackCode: hasArchive && parent.mayLackCode,
    examination: undefined,
  };
}

export function resultOf(attempt: Attempt, lab: Lab): Result {
  const verdicts = attempt.examination?.verdicts ?? notJudged(lab, "It has not been checked yet.");
  return score(
    attempt,
    { notes: [], games: 0, runs: 0, ...attempt.examination, verdicts },
    lab,
    attempt.files?.map(({ path }) => path),
  );
}
