// What a folder of marks knows of a class, apart from a person's decisions.
import type { Lab } from "../../labs/lab.ts";
import { type ChangeOf, type Decision, isMend, Standing } from "../decisions.ts";
import type { Examination, Settings } from "../examine.ts";
import { finalGrade, type Grade, type Report } from "../grade.ts";
import { score } from "../result.ts";
import type { Submission } from "../submissions/submission.ts";
import { digest } from "./disk.ts";

export interface KeptFile {
  readonly path: string;
  readonly size: number;
}

/** What a student handed in. */
export interface HandedIn {
  readonly files: readonly KeptFile[];
  /** Of the files' names and contents. */
  readonly digest: string;
  /** The files of the program, its entry first. */
  readonly sources?: readonly string[];
  /** The same for two programs that differ only in comments, spacing and names. */
  readonly shape?: string;
}

/** One student's latest attempt, and what was found in it. */
export interface Work extends Omit<Submission, "list"> {
  /** Names the student's page, files and decisions. It never changes. */
  readonly key: string;
  readonly attempt: string;
  /** Missing where the files were not kept. */
  readonly handedIn?: HandedIn;
  readonly examination: Examination;
  /** What was found in mended copies, by `mendKey`. */
  readonly rechecks?: Readonly<Record<string, Examination>>;
}

export interface ClassRecord {
  readonly settings: Settings;
  readonly works: readonly Work[];
  /** Only a class has this list. */
  readonly unmatched?: readonly string[];
}

export interface FiledGrade extends Grade {
  /** The student's page, within the folder. */
  readonly page: string;
  /** If a mended copy was checked: the checker's word on the work as it was handed in. */
  readonly beforeMending?: Pick<Grade, "status" | "score" | "unjudged" | "maxScore">;
}

export type Mend = ChangeOf<"file" | "run" | "entry">;

/** All that is known of one student. */
export interface StudentRecord {
  readonly work: Work;
  readonly history: readonly Decision[];
  readonly mends: readonly Mend[];
  readonly awaitsCheck: boolean;
  readonly mark: FiledGrade;
}

export function dossierOf(work: Work, history: readonly Decision[], lab: Lab): StudentRecord {
  const standing = new Standing(history);
  const mends = standing.madeFor((attempt) => attempt === work.attempt).filter(isMend);
  const outdated = standing.madeFor((attempt) => attempt !== work.attempt);
  const recheck = mends.length > 0 ? work.rechecks?.[mendKey(work, mends, lab)] : undefined;
  const awaitsCheck = mends.length > 0 && (!recheck || recheck.isWorthRetrying === true);
  const original = score(work, work.examination, lab);
  const { status, score: points, unjudged, maxScore } = original;
  const result = recheck ? score(work, recheck, lab) : original;
  const mark = {
    ...finalGrade(result, lab, { standing, outdated, awaitsCheck }),
    beforeMending: recheck && { status, score: points, unjudged, maxScore },
    page: `students/${work.key}.html`,
  };
  return { work, history, mends, awaitsCheck, mark };
}

export function mendKey({ attempt }: Work, mends: readonly Mend[], lab: Lab): string {
  const changes = mends.map((mend) => JSON.stringify(mend, ["kind", "name", "value"])).sort();
  return digest(JSON.stringify([attempt, changes, rulesOf(lab)]));
}

/** What a check depends on. Points are counted afterwards, so a new rubric needs no new check. */
export function rulesOf({ title, points, byHand, late, ...rules }: Lab): object {
  return rules;
}

export function reportOf(
  record: ClassRecord,
  dossiers: readonly StudentRecord[],
): Report<FiledGrade> {
  const { game, title } = record.settings.lab;
  const submissions = dossiers.map((it) => it.mark);
  return { version: 1, game, title, submissions, unmatched: record.unmatched };
}
