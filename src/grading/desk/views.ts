// What the desk's page is told of the class and of one student.

import type { ClassRow } from "../../components/ClassTable.tsx";
import type { Diff } from "../../components/FileDiff.tsx";
import type { Lateness } from "../../labs/grading.ts";
import { requirementOf } from "../../labs/requirements.ts";
import { groupBy } from "../../text/group.ts";
import type { Attempt } from "../attempt.ts";
import { isUndone, type Snapshot, stepsIn } from "../decisions.ts";
import { diffsBetween } from "../diffs.ts";
import { daysLateOf } from "../lateness.ts";
import { awaitsCheck, type FiledGrade, resultOf, type StudentRecord } from "../record.ts";
import { classRowOf, timeOf } from "../reports/class-row.ts";
import { changeInWords } from "../reports/decisions.ts";
import {
  type CommonMistake,
  commonMistakes,
  failedChecksOf,
  findingOf,
} from "../reports/wording.ts";
import type { OpenDecision } from "../standing.ts";
import type { GradingFolder } from "../store/folder.ts";
import { canKeep } from "./deciding.ts";

export interface Person {
  readonly key: string;
  readonly name: string;
}

export interface StudentRow extends Person, ClassRow {
  /** Each line of the comment, with when it was first written. */
  readonly remarks: readonly { readonly text: string; readonly at: string }[];
}

export interface ClassView {
  readonly title: string;
  readonly rows: readonly StudentRow[];
  readonly mistakes: readonly CommonMistake[];
  /** Groups whose programs differ only in comments, spacing and names. */
  readonly alike: readonly (readonly Person[])[];
  readonly unmatched: readonly string[];
}

/** Who decided something, when, and where if not at the desk. */
export interface Signature {
  readonly author: string;
  readonly at: string;
  readonly from?: string;
}

export interface QuestionView extends Signature, Pick<OpenDecision, "kind" | "why"> {
  readonly id: string;
  readonly decided: string;
  readonly canKeep: boolean;
}

export interface AttemptView
  extends Pick<StudentRow, "submitted" | "finding" | "score" | "maxScore" | "daysLate"> {
  readonly id: string;
}

export interface StepView extends Signature {
  readonly ids: readonly string[];
  readonly changes: readonly string[];
  readonly isUndone: boolean;
}

export interface StudentView {
  readonly row: StudentRow;
  readonly grade: FiledGrade;
  /** Goes back with each change, to say what the grader was looking at. */
  readonly seen: Snapshot;
  readonly requirements: Readonly<Record<string, string>>;
  readonly late?: Lateness;
  /** The student's own, oldest first. */
  readonly attempts: readonly AttemptView[];
  readonly isAttemptChosen: boolean;
  /** The id of the attempt or fixed copy that was graded, and its paths, if they were kept. */
  readonly graded: string;
  readonly files?: readonly string[];
  /** The files of the program, its entry first. */
  readonly sources: readonly string[];
  /** What the fixes change, and the command that one gives. */
  readonly diffs: readonly Diff[];
  readonly run?: string;
  readonly awaitsCheck: boolean;
  readonly history: readonly StepView[];
  readonly questions: readonly QuestionView[];
  /** How the files differ from each attempt that a decision in question was made for. */
  readonly since: readonly { readonly attempt: string; readonly diffs: readonly Diff[] }[];
}

export function classView({ records, report }: GradingFolder): ClassView {
  const alike = groupBy(records, ({ key, counted }) => counted.examination?.shape ?? `only ${key}`)
    .filter((group) => group.length > 1)
    .map((group) => group.map(({ key, grade }) => ({ key, name: grade.name })));
  const { title, submissions, unmatched = [] } = report;
  return {
    title,
    rows: records.map(rowOf),
    mistakes: commonMistakes(submissions.flatMap(failedChecksOf)),
    alike,
    unmatched,
  };
}

export function studentView(folder: GradingFolder, record: StudentRecord): StudentView {
  const { lab, grade, seen, counted, graded, decisions } = record;
  const uploads = record.attempts.filter(({ parent }) => !parent);
  const diffsFrom = (attempt: Attempt): Diff[] =>
    diffsBetween(attempt, graded, (file) => folder.read(record, file));
  // Until a copy is checked, it is too early to say which findings have changed.
  const questions = record.questions.filter(
    ({ decision }) => decision.kind !== "check" || graded.examination,
  );
  const isAskedAbout = ({ id, files }: Attempt): boolean =>
    files !== undefined &&
    questions.some(({ kind, decision }) => kind === "stale" && id.startsWith(decision.attempt));
  return {
    ...{ row: rowOf(record), grade, seen, late: lab.late, graded: graded.id, run: graded.run },
    requirements: Object.fromEntries(grade.checks.map(({ id }) => [id, requirementOf(lab, id)])),
    attempts: uploads.map((attempt) => attemptView(attempt, record)),
    isAttemptChosen: record.isChosen,
    files: graded.files?.map(({ path }) => path),
    sources: graded.examination?.sources ?? counted.examination?.sources ?? [],
    diffs: diffsFrom(counted),
    awaitsCheck: awaitsCheck(graded),
    history: stepsIn(
      decisions.filter(({ kind }) => kind !== "undo"),
      decisions,
    ).map((step) => ({
      ...signatureOf(step[0]),
      ids: step.map(({ id }) => id),
      changes: step.map((decision) => changeInWords(decision, decisions)),
      isUndone: isUndone(step[0], decisions),
    })),
    questions: questions.map((question) => {
      const { kind, why, decision } = question;
      const decided = changeInWords(decision);
      return {
        ...signatureOf(decision),
        kind,
        why,
        id: decision.id,
        decided,
        canKeep: canKeep(question, record),
      };
    }),
    since: uploads
      .filter(isAskedAbout)
      .map((attempt) => ({ attempt: attempt.id, diffs: diffsFrom(attempt) }))
      .filter(({ diffs }) => diffs.length > 0),
  };
}

function attemptView(attempt: Attempt, { lab, grade }: StudentRecord): AttemptView {
  const result = resultOf(attempt, lab);
  const { score, maxScore } = result;
  const daysLate = daysLateOf(result, lab.late && { ...lab.late, due: grade.due ?? lab.late.due });
  return {
    id: attempt.id,
    submitted: timeOf(result),
    finding: findingOf(result),
    score,
    maxScore,
    daysLate,
  };
}

function rowOf({ key, grade, decisions }: StudentRecord): StudentRow {
  const firstWrote = (text: string): string =>
    decisions.find(({ value }) => String(value).includes(text))?.at ?? "";
  const lines = grade.comment?.split("\n").map((line) => line.trim()) ?? [];
  return {
    key,
    ...classRowOf(grade),
    remarks: lines.filter(Boolean).map((text) => ({ text, at: firstWrote(text) })),
  };
}

function signatureOf({ author, at, from }: Signature): Signature {
  return { author, at, from };
}
