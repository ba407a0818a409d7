// What the desk's page is told of the class and of one student.

import type { ClassRow } from "../../components/ClassTable.tsx";
import type { Diff } from "../../components/FileDiff.tsx";
import type { Lateness } from "../../labs/grading.ts";
import { pseudocodePartsOf } from "../../labs/pseudocode.ts";
import { requirementOf } from "../../labs/requirements.ts";
import { isSameGrader } from "../../text/words.ts";
import { type Attempt, resultOf } from "../attempt.ts";
import { type Decision, isUndone, type Snapshot, stepsIn } from "../decisions.ts";
import { diffsBetween } from "../diffs.ts";
import { attachedIn, finalGrade, type LineComment } from "../grade.ts";
import type { FiledGrade, StudentRecord } from "../record.ts";
import { classRowOf, timeOf } from "../reports/class-row.ts";
import { changeInWords } from "../reports/decisions.ts";
import { type CommonMistake, commonMistakes, mistakesOf } from "../reports/mistakes.ts";
import { findingOf } from "../reports/wording.ts";
import { idsIn } from "../rubric.ts";
import type { GradingFolder } from "../store/folder.ts";
import {
  type QuestionView,
  questionView,
  type RubricView,
  rubricView,
  type Signature,
  signatureOf,
} from "./rubric-view.ts";
import type { Person } from "./similarity.ts";
import { type StandardView, standardView } from "./standard.ts";
import { type GraderSummary, summaryOfTeam } from "./team.ts";

export interface StudentRow extends Person, ClassRow {
  readonly grader?: string;
  /** Each line of the comment, with when it was first written. */
  readonly remarks: readonly { readonly text: string; readonly at: string }[];
}

export interface ClassView {
  readonly title: string;
  /** The grader at this desk. */
  readonly me: string;
  readonly team: readonly GraderSummary[];
  readonly rows: readonly StudentRow[];
  readonly mistakes: readonly CommonMistake[];
  readonly unmatched: readonly string[];
}

export interface AttemptView
  extends Pick<StudentRow, "submitted" | "finding" | "score" | "maxScore" | "daysLate"> {
  readonly id: string;
}

export interface StepView extends Signature {
  readonly ids: readonly string[];
  readonly changes: readonly string[];
  readonly isUndone: boolean;
  /** Whether it is grading that was done at this grader's desk. Only that is undone by a key. */
  readonly isOwn: boolean;
}

export interface LineView extends Signature, Omit<LineComment, "code"> {
  /** That of its decision. */
  readonly name: string;
  readonly isItem?: boolean;
  /** For an item: its part, if a typed number counts there in place of the items. */
  readonly typedPart?: string;
}

export interface StudentView {
  readonly row: StudentRow;
  readonly grade: FiledGrade;
  /** Goes back with each change, to say what the grader was looking at. */
  readonly seen: Snapshot;
  readonly requirements: Readonly<Record<string, string>>;
  readonly late?: Lateness;
  readonly hasPseudocode: boolean;
  readonly standard: readonly StandardView[];
  /** The student whose program is most like this one's, if any is worth a look. */
  readonly similarTo?: Person;
  readonly rubric: RubricView;
  /** For each part that is graded by hand: the number that was typed, and the ids of its items. */
  readonly parts: readonly { readonly typed?: number; readonly items?: string[] }[];
  readonly lines: readonly LineView[];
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

export function classView({ records, report, author }: GradingFolder): ClassView {
  const { title, submissions, unmatched = [] } = report;
  return {
    title,
    me: author,
    team: summaryOfTeam(records),
    rows: records.map(rowOf),
    mistakes: commonMistakes(submissions.flatMap(mistakesOf)),
    unmatched,
  };
}

export function studentView(folder: GradingFolder, record: StudentRecord): StudentView {
  const { lab, grade, seen, uploads, counted, graded, decisions, inForce } = record;
  const pair = folder.similar?.pairs.find(({ keys }) => keys.includes(record.key));
  const similar = folder.byKey.get(pair?.keys.find((key) => key !== record.key) ?? "");
  const diffsFrom = (attempt: Attempt): Diff[] =>
    diffsBetween(attempt, graded, (file) => folder.read(record, file));
  // Until a copy is checked, it is too early to say which findings have changed.
  const questions = record.questions.filter(
    ({ decision }) => decision.kind !== "check" || graded.examination,
  );
  const isAskedAbout = ({ id, files }: Attempt): boolean =>
    files !== undefined &&
    questions.some(({ kind, decision }) => kind === "stale" && id.startsWith(decision.attempt));
  const onPart = (kind: "items" | "byHand", name?: string): Decision | undefined =>
    inForce.find((each) => each.kind === kind && each.name === name);
  return {
    ...{ row: rowOf(record), grade, seen, late: lab.late, graded: graded.id, run: graded.run },
    requirements: Object.fromEntries(grade.checks.map(({ id }) => [id, requirementOf(lab, id)])),
    standard: standardView(record),
    similarTo: similar && { key: similar.key, name: similar.grade.name },
    hasPseudocode: pseudocodePartsOf(lab).length > 0,
    rubric: rubricView(folder.rubric),
    parts: grade.byHand.map(({ name }) => {
      const [items, typed] = [onPart("items", name), onPart("byHand", name)];
      return { typed: typed && Number(typed.value), items: items && idsIn(items.value) };
    }),
    lines: attachedIn(inForce, folder.rubric.items).map(({ comment, decision, item }) => ({
      ...signatureOf(decision),
      ...comment,
      name: decision.name,
      isItem: decision.isItem,
      typedPart: onPart("byHand", item?.part) && item?.part,
    })),
    attempts: uploads.map((attempt) => attemptView(attempt, record)),
    isAttemptChosen: record.isChosen,
    files: graded.files?.map(({ path }) => path),
    sources: graded.examination?.sources ?? counted.examination?.sources ?? [],
    diffs: diffsFrom(counted),
    awaitsCheck: record.awaitsCheck,
    history: stepsIn(
      decisions.filter(({ kind }) => kind !== "undo"),
      decisions,
    ).map((step) => ({
      ...signatureOf(step[0]),
      ids: step.map(({ id }) => id),
      changes: step.map((decision) => changeInWords(decision, folder.rubric.items, decisions)),
      isUndone: isUndone(step[0], decisions),
      isOwn: isSameGrader(step[0].author, folder.author) && step[0].kind !== "grader",
    })),
    questions: questions.map((question) => questionView(question, record, folder.rubric)),
    since: uploads
      .filter(isAskedAbout)
      .map((attempt) => ({ attempt: attempt.id, diffs: diffsFrom(attempt) }))
      .filter(({ diffs }) => diffs.length > 0),
  };
}

/** As it was submitted. Of the decisions, only an extension is about every attempt. */
function attemptView(attempt: Attempt, { lab, inForce }: StudentRecord): AttemptView {
  const extension = inForce.filter(({ kind }) => kind === "due");
  const grade = finalGrade(resultOf(attempt, lab), lab, extension);
  const { score, maxScore, daysLate } = grade;
  const [submitted, finding] = [timeOf(grade), findingOf(grade)];
  return { id: attempt.id, submitted, finding, score, maxScore, daysLate };
}

function rowOf({ key, grade, decisions }: StudentRecord): StudentRow {
  const firstWrote = (text: string): string =>
    decisions.find(({ value }) => String(value).includes(text))?.at ?? "";
  const lines = grade.comment?.split("\n").map((line) => line.trim()) ?? [];
  return {
    key,
    ...classRowOf(grade),
    grader: grade.grader,
    remarks: lines.filter(Boolean).map((text) => ({ text, at: firstWrote(text) })),
  };
}
