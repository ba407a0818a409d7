// All that is known of one student: a pure function of the lab, their attempts and the decisions.
import type { Lab } from "../labs/lab.ts";
import { languageOf } from "../run/languages/find.ts";
import { quote } from "../text/error.ts";
import { groupBy } from "../text/group.ts";
import { type Attempt, filesDigest, fixedCopy, resultOf } from "./attempt.ts";
import { basisOfLateness } from "./basis.ts";
import { idsOfLatest, reasonsToChoose } from "./choice.ts";
import { type Decision, isFix, REMOVED, type Snapshot, subjectKey } from "./decisions.ts";
import { finalGrade, type Grade, heldFor } from "./grade.ts";
import { questionsInWords } from "./reports/decisions.ts";
import { itemsIn, type RubricItem } from "./rubric.ts";
import { settleDue, settleGrades } from "./settle.ts";
import { type OpenDecision, questionsOn, Standing } from "./standing.ts";
import { assignmentOf } from "./submissions/downloads.ts";

export interface FiledGrade extends Grade {
  /** The id of the attempt that counts. */
  readonly attempt: string;
  /** If a fixed copy was checked: the autograder's result for the attempt as it was submitted. */
  readonly beforeMending?: Pick<Grade, "status" | "score" | "unjudged" | "maxScore">;
  /** The student's page, within the folder. */
  readonly page: string;
}

export interface StudentRecord {
  /** Names the student's page, attempts and decisions. It never changes. */
  readonly key: string;
  readonly lab: Lab;
  /** Oldest first, with the fixed copies. */
  readonly attempts: readonly Attempt[];
  /** Those that are the student's own. */
  readonly uploads: readonly Attempt[];
  readonly decisions: readonly Decision[];
  /** The one that each subject goes by. */
  readonly inForce: readonly Decision[];
  /** The student's own attempt that counts. */
  readonly counted: Attempt;
  /** Whether a grader chose it. Otherwise it is the latest. */
  readonly isChosen: boolean;
  readonly fixes: readonly Decision[];
  /** That attempt with the fixes. The result and the files on show are always this one's. */
  readonly graded: Attempt;
  /** Whether `graded` still needs a result. */
  readonly awaitsCheck: boolean;
  readonly questions: readonly OpenDecision[];
  readonly grade: FiledGrade;
  readonly seen: Snapshot;
}

export function recordOf(
  lab: Lab,
  attempts: readonly Attempt[],
  decisions: readonly Decision[],
  rubric: readonly RubricItem[] = [],
): StudentRecord {
  const standing = new Standing(decisions);
  const uploads = attempts.filter((attempt) => !attempt.parent);
  const latest = uploads.at(-1) as Attempt;
  const due = settleDue(standing, lab);
  const policy = lab.late && { ...lab.late, due: due as string };
  const choice = standing.settle(
    { kind: "attempt" },
    { latest: idsOfLatest(uploads).join(), ...basisOfLateness(uploads, policy) },
  );
  const chosen = uploads.find(({ id }) => id === choice?.value);
  if (choice && !chosen) standing.ask("stale", choice, "that attempt is not in this folder");
  const counted = chosen ?? latest;
  // Older choices have no record of the late penalty.
  if (choice && !choice.basis.penalty && counted !== latest && due !== lab.late?.due)
    standing.ask("review", choice, "it may have been chosen before the extension");

  const fixes = settleFixes(standing, counted);
  const copy = fixes.length > 0 ? fixedCopy(counted, fixes) : counted;
  const graded = attempts.find(({ id }) => id === copy.id) ?? copy;
  const { name, id, origin } = latestBeside(counted, uploads).student;
  const student = { ...counted.student, name, id, origin };
  const result = resultOf({ ...graded, student, notes: counted.notes }, lab);
  const unfixed = graded.parent ? resultOf(counted, lab) : result;

  const worth = settleGrades(
    standing,
    lab,
    result,
    { uploads, counted, graded, unfixed, due },
    rubric,
  );
  if (uploads.length > 1) standing.askAboutSetAside(counted.id);
  // Stale days late would show a penalty that the dates no longer give.
  const { questions } = standing;
  const stale = questions.filter(({ kind }) => kind === "stale").map(({ decision }) => decision);
  const applied = standing.decisions.filter(
    (decision) => decision.kind !== "daysLate" || !stale.includes(decision),
  );
  const grade = finalGrade(result, lab, applied, rubric);
  const inForce = standing.decisions;
  const items = standing.latest.flatMap(({ kind, value }) =>
    kind === "items" ? itemsIn(value, rubric) : [],
  );
  const reasons = [
    ...questionsInWords(
      questions.filter(({ kind }) => kind !== "review"),
      rubric,
    ),
    ...[...new Set(items)]
      .filter(({ isInQuestion }) => isInQuestion)
      .map(({ text }) => `the rubric item ${quote(text, 60)}, which is in question`),
    ...(chosen ? [] : reasonsToChoose(lab, attempts, grade, standing)),
    ...troubleWith(graded, fixes),
  ];
  // A part that is in conflict has no grade either, which need not be said again.
  const toDecide = grade.toDecide.filter((what) =>
    questionsOn(what, questions).every(({ kind }) => kind !== "conflict"),
  );
  const { status, score, unjudged, maxScore } = unfixed;
  const { key } = counted;
  return {
    key,
    lab,
    attempts,
    uploads,
    decisions,
    inForce,
    counted,
    fixes,
    graded,
    questions,
    awaitsCheck: awaitsCheck(graded),
    isChosen: chosen !== undefined,
    grade: {
      ...heldFor(reasons, { ...grade, toDecide }),
      toReview: questionsInWords(questions.filter(({ kind }) => kind === "review")),
      attempt: counted.id,
      beforeMending:
        graded.parent && graded.examination ? { status, score, unjudged, maxScore } : undefined,
      page: `students/${key}.html`,
    },
    seen: {
      key,
      attempt: counted.id,
      latest: standing.latestIds(),
      bases: standing.bases,
      worth,
    },
  };
}

function awaitsCheck({ examination, parent }: Attempt): boolean {
  return !examination || (parent !== undefined && examination.isWorthRetrying === true);
}

/** Grades and feedback go back to the LMS under the name of the latest upload to the same assignment. */
function latestBeside(counted: Attempt, uploads: readonly Attempt[]): Attempt {
  const own = assignmentOf(counted.student);
  return uploads.findLast(({ student }) => !own || assignmentOf(student) === own) ?? counted;
}

/** A stale fix is not applied: it would hide what the student has sent since. */
function settleFixes(standing: Standing, counted: Attempt): Decision[] {
  const basis = { files: filesDigest(counted.files ?? []) };
  standing.bases.fix = basis;
  return groupBy(standing.latest.filter(isFix), subjectKey)
    .flatMap(([subject]) => standing.settle(subject, basis) ?? [])
    .filter((fix) => !standing.isInQuestion(fix));
}

/** Why the result may not be that of the files on show. */
function troubleWith(graded: Attempt, fixes: readonly Decision[]): string[] {
  if (awaitsCheck(graded))
    return [graded.parent ? "fixed, but not checked again" : "not checked yet"];
  const { sources } = graded.examination ?? {};
  const fixed = fixes.flatMap((fix) =>
    fix.kind === "file" && fix.value !== REMOVED && languageOf(fix.name) ? fix.name : [],
  );
  const isIgnored = sources && fixed.length > 0 && !fixed.some((path) => sources.includes(path));
  return isIgnored ? [`the program that was checked does not use the fixed ${fixed[0]}`] : [];
}
