// What the desk's page is told of the class and of one student.

import type { Lateness } from "../../labs/grading.ts";
import type { CheckId } from "../../labs/lab.ts";
import { requirementOf } from "../../labs/requirements.ts";
import { groupBy } from "../../text/group.ts";
import { type Change, type Decision, isMend, Standing } from "../decisions.ts";
import { daysLateOf, groundsOf } from "../grade.ts";
import {
  type CommonMistake,
  commonMistakes,
  failedChecksOf,
  findingOf,
  scoreAsDecided,
} from "../reports/wording.ts";
import { type Diff, diffsOf } from "../store/diffs.ts";
import type { GradingFolder } from "../store/folder.ts";
import type { FiledGrade, StudentRecord } from "../store/work.ts";

export interface Person {
  readonly key: string;
  readonly name: string;
}

export interface Row
  extends Person,
    Pick<FiledGrade, "id" | "maxScore" | "total" | "outOf" | "daysLate"> {
  /** With her decisions, unlike a mark's own. */
  readonly score: number | null;
  readonly handedIn: string;
  readonly finding: string;
  readonly faults: readonly CheckId[];
  /** Why the student still needs her. */
  readonly toDo: readonly string[];
  /** Each line of her comment, with when she first wrote it. */
  readonly remarks: readonly { readonly text: string; readonly at: string }[];
}

export interface ClassView {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly mistakes: readonly CommonMistake[];
  /** Groups whose programs differ only in comments, spacing and names. */
  readonly alike: readonly (readonly Person[])[];
  readonly unmatched: readonly string[];
  readonly notices: readonly string[];
}

export interface Doubt {
  readonly change: Change;
  /** A mend of another attempt cannot, nor can more points than a part is worth. */
  readonly canStay: boolean;
}

export interface StudentView {
  readonly row: Row;
  readonly mark: FiledGrade;
  readonly attempt: string;
  readonly requirements: Readonly<Record<string, string>>;
  readonly late?: Lateness;
  /** By the download's own time. */
  readonly daysLate: number | null;
  /** The paths in the desk's copy. Missing where the files were not kept. */
  readonly files?: readonly string[];
  /** The files of the program, its entry first. */
  readonly sources: readonly string[];
  readonly diffs: readonly Diff[];
  readonly awaitsCheck: boolean;
  readonly history: readonly Decision[];
  /** The changes that stand, and those of them that were made for this attempt. */
  readonly standing: readonly Change[];
  readonly current: readonly Change[];
  /** Those made for an earlier attempt, and those that a new rubric or finding has overtaken. */
  readonly outdated: readonly Doubt[];
  readonly overtaken: readonly Doubt[];
  readonly notices: readonly string[];
}

export function classView({ lab, dossiers, record, notices }: GradingFolder): ClassView {
  const alike = groupBy(dossiers, ({ work }) => work.handedIn?.shape ?? `only ${work.key}`)
    .filter((group) => group.length > 1)
    .map((group) => group.map(({ work, mark }) => ({ key: work.key, name: mark.name })));
  return {
    title: lab.title,
    rows: dossiers.map(rowOf),
    mistakes: commonMistakes(dossiers.map((it) => it.mark)),
    alike,
    unmatched: record?.unmatched ?? [],
    notices,
  };
}

export function studentView(folder: GradingFolder, key: string): StudentView {
  const { lab, shelves, notices } = folder;
  const dossier = folder.dossier(key);
  const { work, mark, history, awaitsCheck } = dossier;
  const standing = new Standing(history);
  const current = standing.madeFor((attempt) => attempt === work.attempt);
  const doubtOf = (change: Change): Doubt => ({
    change,
    canStay:
      "outOf" in change
        ? Number(change.value) <= (groundsOf(change, mark).outOf || -1)
        : !isMend(change),
  });
  const isOvertaken = (change: Change): boolean => {
    if (!("outOf" in change)) return false;
    const { outOf, found } = groundsOf(change, mark);
    return outOf > 0 && (outOf !== change.outOf || found !== (change.found ?? found));
  };
  return {
    row: rowOf(dossier),
    mark,
    attempt: work.attempt,
    requirements: Object.fromEntries(mark.checks.map(({ id }) => [id, requirementOf(lab, id)])),
    late: lab.late,
    daysLate: daysLateOf(mark, lab.late),
    files: work.handedIn && [...shelves.mendedOf(dossier).keys()].sort(),
    sources: work.handedIn?.sources ?? [],
    diffs: diffsOf(dossier, shelves),
    awaitsCheck,
    history,
    standing: standing.madeFor(() => true),
    current,
    outdated: standing.madeFor((attempt) => attempt !== work.attempt).map(doubtOf),
    overtaken: current.filter(isOvertaken).map(doubtOf),
    notices,
  };
}

function rowOf({ work, mark, history }: StudentRecord): Row {
  const { name, id, maxScore, total, outOf, daysLate } = mark;
  const firstWrote = (text: string): string =>
    history.find(({ changes }) => changes.some((it) => String(it.value).includes(text)))?.at ?? "";
  const lines = mark.comment?.split("\n").map((line) => line.trim()) ?? [];
  return {
    key: work.key,
    ...{ name, id, maxScore, total, outOf, daysLate },
    score: scoreAsDecided(mark),
    handedIn: mark.submitted ?? (mark.late ? "late" : ""),
    finding: findingOf(mark),
    faults: failedChecksOf(mark).map((check) => check.id),
    toDo: [...mark.toDecide, ...mark.toReview],
    remarks: lines.filter(Boolean).map((text) => ({ text, at: firstWrote(text) })),
  };
}
