// Bringing graders' copies of a folder together. It is a union of sets, so order and repeats do not matter.
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { messageOf, UserError } from "../text/error.ts";
import { withFile } from "../text/file-problem.ts";
import { listed } from "../text/words.ts";
import { compareTotals, gradesBy, nameTypedBack, totalsMoved } from "./copy-differences.ts";
import { CLASS, type Decision } from "./decisions.ts";
import type { Grade } from "./grade.ts";
import { openFolder } from "./open.ts";
import type { StudentRecord } from "./record.ts";
import { questionsInWords } from "./reports/decisions.ts";
import { nameOf } from "./reports/wording.ts";
import { whyUncheckable } from "./run.ts";
import type { OpenDecision } from "./standing.ts";
import { decisionsInCopy, otherGame, refuseUnlessMost } from "./store/copies.ts";
import { readHistories } from "./store/decision-log.ts";
import { STORE } from "./store/disk.ts";
import type { GradingFolder } from "./store/folder.ts";
import { keysFor } from "./store/keys.ts";
import { type Setup, writeSetup } from "./store/setup.ts";

/** Far more than the decisions of any class. */
const LARGEST_FILE_BYTES = 200 * 2 ** 20;

export interface Merged {
  /** How many decisions were new. */
  readonly decisions: number;
  readonly changedTotals: readonly string[];
  readonly conflicts: readonly string[];
}

/** What one copy brings. */
interface Addition {
  /** The copy's own grades for the students whom it has new decisions about, by their keys here. */
  readonly grades?: ReadonlyMap<string, Grade>;
  add(): void;
  /** Tells of what the copy says and the merged folder does not. */
  review?(): void;
}

/** Nothing is added unless every one of `others` can be. */
export function merge(
  path: string,
  others: readonly string[],
  tell: (notice: string) => void,
): Merged {
  const folder = openFolder(path, tell);
  const scratch = mkdtempSync(join(tmpdir(), "candycan-merge-"));
  try {
    const additions = others.map((other, at) =>
      withFile("read", other, () => statSync(other)).isDirectory()
        ? fromFolder(folder, other, join(scratch, `${at}`))
        : fromFile(folder, other),
    );
    const [before, known] = [folder.log.all().length, new Map(folder.byKey)];
    const changedTotals = folder.change("in this merge", () => {
      for (const { add } of additions) add();
      writeSetup(path, folder.setup as Setup);
    });
    for (const record of folder.records) folder.writeFiles(record);
    for (const { review } of additions) review?.();
    for (const record of folder.records) whyUncheckable(folder, record).forEach(tell);
    const decisions = folder.log.all().length - before;
    const moved = additions.flatMap(({ grades }, at) =>
      grades ? totalsMoved(others[at] as string, grades, known, folder) : [],
    );
    return {
      decisions,
      changedTotals: [...changedTotals, ...moved],
      conflicts: conflictsIn(folder),
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function fromFile(folder: GradingFolder, file: string): Addition {
  if (!/\.(json|csv)$/i.test(file) || statSync(file).size > LARGEST_FILE_BYTES)
    throw new UserError(`${file} is not a grading folder, a decisions.json or a grades.csv.`);
  const bytes = withFile("read", file, () => readFileSync(file));
  const decisions = decisionsInCopy(folder, file, bytes);
  const add = (): unknown => folder.log.add(decisions);
  if (/\.csv$/i.test(file)) return { add, review: () => compareTotals(folder, file, bytes) };
  return { add, grades: gradesBy(readHistories(file, bytes), folder, decisions) };
}

function fromFolder(folder: GradingFolder, path: string, scratch: string): Addition {
  const other = openCopy(path, scratch, folder.tell);
  const { settings } = folder.setup as Setup;
  const { lab } = (other.setup as Setup).settings;
  if (lab.game !== settings.lab.game) throw otherGame(path, lab.game);
  const studentOf = ({ key, grade }: StudentRecord) => ({ key, student: grade });
  const keys = keysFor(other.report.submissions, folder.records.map(studentOf));
  const ownKey = new Map(other.records.map(({ key }, at) => [key, keys[at] as string])).set(
    CLASS,
    CLASS,
  );
  const knownIds = (key: string): string[] =>
    folder.byKey.get(ownKey.get(key) ?? key)?.attempts.map(({ id }) => id) ?? [];
  const shared = other.records.filter(({ key, attempts }) =>
    attempts.some(({ id }) => knownIds(key).includes(id)),
  );
  refuseUnlessMost(shared.length, Math.min(other.records.length, folder.records.length), path);
  if (!isDeepStrictEqual(lab, settings.lab))
    folder.tell(`${path} was graded with another lab file. This folder's lab is kept.`);

  const sheet = join(realpathSync(path), "grades.csv");
  const add = (): void => {
    for (const { key, attempts } of other.records) {
      const known = folder.attempts.of(ownKey.get(key) ?? key, settings);
      for (const theirs of other.attempts.of(key, settings)) {
        const own = known.find(({ id }) => id === theirs.id);
        const attempt = own ?? { ...theirs, key: ownKey.get(key) ?? key };
        if (!own) folder.attempts.add(attempt, (file) => other.attempts.placeOf(file, attempts));
        // A grader with no compiler has the fix, but not its result.
        const lacksResult = !own?.examination || own.examination.isWorthRetrying;
        if (theirs.examination && lacksResult)
          folder.attempts.addResult(attempt, settings, theirs.examination);
      }
    }
    const isFromUnreadSheet = ({ from, author }: Decision): boolean =>
      from === "grades.csv" && author === other.author;
    folder.log.add(
      other.log.all().map((each) => ({
        ...each,
        key: ownKey.get(each.key) ?? each.key,
        ...(isFromUnreadSheet(each) && { from: sheet }),
      })),
    );
    folder.rows.add(other.rows.all().filter(({ seen }) => ownKey.get(seen.key) === seen.key));
  };
  const known = folder.log.read();
  const grades = other.records
    .filter(({ decisions }) => decisions.some(({ id }) => !known.has(id)))
    .map(({ key, grade }) => [ownKey.get(key) ?? key, grade] as const);
  const added = other.records.flatMap(({ key, grade }) =>
    knownIds(key).length === 0 ? nameOf(grade) : [],
  );
  const review = (): void => {
    if (added.length > 0) folder.tell(`${path} adds ${listed(added, "and")} to this folder.`);
    nameTypedBack(folder, sheet);
  };
  return { add, grades: new Map(grades), review };
}

/** Opening a folder takes in what was typed into its sheet, and so changes it. */
function openCopy(path: string, scratch: string, tell: (notice: string) => void): GradingFolder {
  if (!existsSync(join(path, STORE)))
    throw new UserError(
      `${path} is not a grading folder: it has no ${STORE}. Give its decisions.json instead.`,
    );
  withFile("read", path, () => cpSync(realpathSync(path), scratch, { recursive: true }));
  try {
    return openFolder(scratch, (notice) => tell(`In a copy of ${path}: ${notice}`), "unknown");
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(messageOf(error).replaceAll(scratch, path))
      : error;
  }
}

function conflictsIn({ records, rubric }: GradingFolder): string[] {
  const about = (name: string, questions: readonly OpenDecision[]): string[] =>
    questionsInWords(
      questions.filter(({ kind }) => kind === "conflict"),
      rubric.items,
    ).map((conflict) => `${name}: ${conflict}`);
  return [
    ...about("The rubric", rubric.questions),
    ...records.flatMap(({ grade, questions }) => about(nameOf(grade), questions)),
  ];
}
