// One run of `check` into a grading folder. It only ever adds attempts and results, and keeps each
// as it comes, so that a run which is cut short can go on.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import memoize from "memoize";
import type { Machine } from "../run/machine.ts";
import { quote, UserError } from "../text/error.ts";
import { count } from "../text/numbers.ts";
import { listed, someQuoted } from "../text/words.ts";
import type { Attempt } from "./attempt.ts";
import { digest } from "./digest.ts";
import type { Examination, Settings } from "./examination.ts";
import { examine, type Hooks } from "./examine.ts";
import { addUploads, examineeOf } from "./intake.ts";
import { recordOf, type StudentRecord } from "./record.ts";
import { nameOf } from "./reports/wording.ts";
import { overriddenIn } from "./rubric.ts";
import type { GradingFolder } from "./store/folder.ts";
import { keysFor } from "./store/keys.ts";
import { type Setup, writeSetup } from "./store/setup.ts";
import type { Student, Submission } from "./submissions/submission.ts";

export class GradingRun {
  /** The download's students, and then those whom only the folder has. */
  readonly students: ReadonlyMap<string, Submission | undefined>;
  private readonly settings: Settings;
  private only?: Setup["only"];
  private unchanged = 0;
  private readonly superseded: string[] = [];
  private readonly renamed: string[];

  constructor(
    private readonly folder: GradingFolder,
    private readonly setup: Setup,
    submissions: readonly Submission[],
    private readonly machine: Machine,
  ) {
    this.settings = setup.settings;
    const recorded = new Map(folder.records.map(({ key, attempts }) => [key, attempts]));
    const known = folder.attempts.keys().flatMap((key) => {
      const attempts = recorded.get(key) ?? folder.attempts.of(key, setup.settings);
      return attempts.findLast(({ parent }) => !parent) ?? [];
    });
    const keys = keysFor(
      submissions.map(({ student }) => student),
      known,
    );
    const absent = setup.unmatched ? folder.records.filter(({ key }) => !keys.includes(key)) : [];
    const others = othersIn(folder, setup, submissions, absent.length === folder.records.length);
    if (others)
      throw new UserError(
        `${folder.path} holds the grades of ${others}. Give --out another folder.`,
      );
    this.renamed = submissions.flatMap(({ student: { name, id } }, at) => {
      const was = folder.byKey.get(keys[at] as string)?.grade.name ?? name;
      return was === name
        ? []
        : `${quote(was, 80)} is called ${quote(name, 80)} in this download, by the id ${id}.`;
    });
    this.students = new Map([
      ...keys.map((key, at) => [key, submissions[at]] as const),
      ...absent.map(({ key }) => [key, undefined] as const),
    ]);
  }

  /** Adds what the download has of one student, and checks the attempts that need it. */
  async check(key: string, hooks: Hooks = {}): Promise<void> {
    const { folder, settings, machine } = this;
    const submission = this.students.get(key);
    const added = submission ? await addUploads(folder, key, submission, settings, machine) : [];
    const latest = added.at(-1);
    if (!this.setup.unmatched) this.only = latest && { key, id: latest.id };
    const recordNow = (): StudentRecord =>
      recordOf(
        settings.lab,
        folder.attemptsOf(key, { settings, only: this.only }),
        folder.log.of(key),
      );

    const record = recordNow();
    const { uploads, counted, graded } = record;
    if (latest && latest.id !== uploads.at(-1)?.id) this.superseded.push(nameOf(latest.student));
    // Any other attempt's score matters only against a late one's.
    const matters = (attempt: Attempt): boolean =>
      attempt === counted ||
      added.some(({ id }) => id === attempt.id) ||
      Boolean(settings.lab.late && !attempt.examination);
    const checkable = whyUncheckable(folder, record).length > 0 ? counted : graded;
    const unchecked = [...new Set([...uploads.filter(matters), checkable])].filter(
      ({ files, examination }) => files && !this.isCurrent(examination),
    );
    if (unchecked.length === 0) this.unchanged++;
    for (const attempt of unchecked) await checkAttempt(folder, attempt, settings, machine, hooks);
    if (folder.setup) return;
    // A first check writes each page as it goes, so that even half a run shows something.
    folder.pages.write([recordNow()]);
  }

  /** Gives what the person should hear: what was kept, and the totals that have changed. */
  finish(): string[] {
    const { folder, settings, unchanged, superseded, only } = this;
    const isNewLab =
      folder.setup &&
      !isDeepStrictEqual(JSON.parse(JSON.stringify(settings.lab)), folder.setup.settings.lab);
    const cause = isNewLab ? "with the changed lab" : "in this check";
    const before = new Map(folder.byKey);
    const changes = folder.change(cause, () => writeSetup(folder.path, { ...this.setup, only }));
    for (const record of folder.records) folder.writeFiles(record);
    const absent = folder.records.flatMap(({ key, grade }) =>
      this.students.get(key) ? [] : nameOf(grade),
    );
    // Another section may have a namesake, and with no id nothing tells the two apart.
    const replaced = (absent.length > 0 ? folder.records : [])
      .filter(
        ({ key, grade, counted }) =>
          !grade.id && (before.get(key)?.counted ?? counted).id !== counted.id,
      )
      .map(({ grade }) => grade.name);
    return [
      unchanged > 0 ? `Kept ${count(unchanged, "unchanged result")} from the last run.` : [],
      absent.length > 0
        ? `Kept ${count(absent.length, "student")} whom this download does not have: ${someQuoted(absent)}.`
        : [],
      superseded.length > 0
        ? `The folder has a later attempt than this download for ${listed(superseded, "and")}. You can choose which counts at the desk.`
        : [],
      replaced.length > 0
        ? `This download's files now count for ${listed(replaced, "and")}. If that is someone else of the same name, choose the earlier attempt at the desk, and check the new files under another name.`
        : [],
      folder.records.flatMap((record) => whyUncheckable(folder, record)),
      isNewLab ? overriddenIn(settings.lab, folder.rubric) : [],
      this.renamed,
      this.mayBeRenamed(before),
      changes,
    ].flat();
  }

  /** A student whose id has changed is a new one here, without their extension or any other decision. */
  private mayBeRenamed(before: ReadonlyMap<string, StudentRecord>): string[] {
    const absent = [...before.values()].filter(({ key }) => !this.students.get(key));
    const byAttempt = new Map(absent.map(({ counted, grade }) => [counted.id, grade]));
    return this.folder.records.flatMap(({ key, attempts, grade }) => {
      const twin = attempts.map(({ id }) => byAttempt.get(id)).find(Boolean);
      return twin && !before.has(key)
        ? `${nameOf(grade)} is new, and has the same submission as ${nameOf(twin)}, whom this download does not have. If they are one student, make that student's decisions again.`
        : [];
    });
  }

  /** Which tool an attempt needs is known only once it is checked, so that is compared here. */
  private isCurrent(examination?: Examination): boolean {
    const { version, toolchain, isWorthRetrying } = examination ?? {};
    return (
      version === ownVersion() &&
      !isWorthRetrying &&
      (!toolchain || this.machine.tools.isCurrent(toolchain))
    );
  }
}

/** A decisions.json tells of a fix, but does not bring the fixed file. */
export function whyUncheckable(folder: GradingFolder, record: StudentRecord): string[] {
  const { graded, awaitsCheck, attempts, grade } = record;
  const files = graded.parent && awaitsCheck ? graded.files : [];
  const missing = files?.find((file) => !folder.attempts.placeOf(file, attempts));
  if (!missing) return [];
  return [
    `The fixed ${quote(missing.path, 80)} of ${nameOf(grade)} is not in this folder. Merge the whole copy in which it was fixed, or undo the fix.`,
  ];
}

/** Checks one attempt, and files what was found. This machine's trouble replaces no result. */
export async function checkAttempt(
  folder: GradingFolder,
  attempt: Attempt,
  settings: Settings,
  machine: Machine,
  hooks?: Hooks,
): Promise<void> {
  const { attempts } = folder;
  const siblings = attempts.of(attempt.key, settings);
  attempts.add(attempt, (file) => attempts.placeOf(file, siblings));
  const examinee = examineeOf(attempt, attempts.at(attempt, "files"));
  const found = await examine(
    examinee,
    { ...settings, run: attempt.run ?? settings.run },
    machine,
    { ...hooks, triesDefaultLab: true },
  );
  const hasBetter =
    found.isWorthRetrying && attempt.examination && !attempt.examination.isWorthRetrying;
  if (!hasBetter) attempts.addResult(attempt, settings, { ...found, version: ownVersion() });
}

/** This file's own content stands for our version, so that any change to a judge counts. */
const ownVersion = memoize((): string => digest(readFileSync(__filename), 12));

/** Whose grades the folder holds, if this download cannot be added to them. */
function othersIn(
  { setup: before, records }: GradingFolder,
  now: Setup,
  submissions: readonly Submission[],
  areAllNew: boolean,
): string | undefined {
  if (!before) return undefined;
  const { game, late } = before.settings.lab;
  if (game !== now.settings.lab.game) return `the ${game} lab`;
  if (!before.unmatched) return undefined;
  if (!now.unmatched) return "a whole class";
  // A download of only the late work may hold nobody who has submitted before.
  const deadline =
    late?.due ??
    records
      .map(({ grade }) => grade.submitted ?? "")
      .sort()
      .at(-1) ??
    "";
  const mayBeLateWork = ({ origin, late, submitted }: Student): boolean =>
    records.some(({ grade }) => origin && grade.origin?.system === origin.system) &&
    (late ?? (submitted === undefined || submitted > deadline));
  return areAllNew && !submissions.every(({ student }) => mayBeLateWork(student))
    ? "another class (it has none of these students)"
    : undefined;
}
