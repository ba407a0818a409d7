// A folder of the first release has only its reports, and grades typed into its spreadsheets.
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type CheckId, DEFAULT_LABS, type Game, type Lab } from "../../labs/lab.ts";
import { UserError } from "../../text/error.ts";
import { RUN } from "../../text/run-limits.ts";
import { type Attempt, orderOf } from "../attempt.ts";
import type { Examination } from "../examination.ts";
import { recordOf } from "../record.ts";
import type { Result } from "../result.ts";
import { decisionsInSheet } from "../sheet/typed.ts";
import { namesIn, parseIfWhole, STORE } from "../store/disk.ts";
import type { GradingFolder } from "../store/folder.ts";
import { keysFor } from "../store/keys.ts";
import { writeSetup } from "../store/setup.ts";

interface FirstReport {
  readonly game: Game;
  readonly submissions: readonly Result[];
  readonly unmatched?: readonly string[];
}

export function isFirstRelease(path: string): boolean {
  return [join(STORE, "about.json"), "results.json"].every((name) => existsSync(join(path, name)));
}

/** The setup is written last, so an upgrade that is cut short is simply made again. */
export function upgradeFirstRelease(folder: GradingFolder): void {
  const file = join(folder.path, "results.json");
  const report = parseIfWhole<FirstReport>(readFileSync(file));
  if (!report?.submissions?.length || !Object.hasOwn(DEFAULT_LABS, report.game))
    throw new UserError(`${file} is damaged. Put back a copy, or remove it and check again.`);
  const { game, submissions, unmatched } = report;
  const points = submissions.flatMap(({ checks }) =>
    checks.map((check) => [check.id, check.points]),
  );
  const labPoints = DEFAULT_LABS[game].points;
  const lab = {
    ...DEFAULT_LABS[game],
    points: { ...labPoints, ...Object.fromEntries(points) },
  } as Lab;
  const settings = { lab, thorough: false, timeout: RUN.seconds };

  const keys = keysFor(submissions, []);
  const attempts = submissions.map((result, at) => attemptOf(result, keys[at] as string));
  for (const attempt of attempts) {
    folder.attempts.add(attempt, () => undefined);
    folder.attempts.addResult(attempt, settings, attempt.examination as Examination);
  }
  takeInSheets(folder, lab, attempts);
  setPagesAside(folder);
  const only = unmatched ? undefined : { key: keys[0] as string, id: "first" };
  writeSetup(folder.path, { settings, labPoints, unmatched, only });
}

function attemptOf(result: Result, key: string): Attempt {
  const { name, id, submitted, late, notes, games, runs, program, pseudocode, openByHand } = result;
  const verdicts = result.checks.map(({ id, status, message, cause, transcript }) => {
    // That release said only in words what a check waited for.
    const blockedBy = /^Not tried\. Fix (\S+) first/.exec(message)?.[1] as CheckId | undefined;
    return [id, { status, message, cause, transcript, blockedBy }];
  });
  const found = { notes, games, runs, program, pseudocode, openByHand };
  const student = { name, id, submitted, late };
  return {
    ...{ key, id: "first", student, order: orderOf(student) ?? "", received: 0 },
    ...{ notes: [], preferred: [], problems: [], mayLackCode: false },
    examination: { verdicts: Object.fromEntries(verdicts), ...found },
  };
}

/** Each check set the edited sheet aside and wrote an empty one. They are read oldest first. */
function takeInSheets(
  { path, log, tell }: GradingFolder,
  lab: Lab,
  attempts: readonly Attempt[],
): void {
  const setAside = namesIn(path)
    .filter((name) => /^grades-edited-\d+\.csv$/.test(name))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  for (const file of [...setAside, "grades.csv"].filter((name) => existsSync(join(path, name)))) {
    const sheet = { file, bytes: readFileSync(join(path, file)), isFirstRelease: true };
    const records = attempts.map((attempt) => recordOf(lab, [attempt], log.of(attempt.key)));
    const byKey = new Map(records.map((record) => [record.key, record]));
    const typed = decisionsInSheet(sheet, byKey, new Map(), (problem) =>
      tell(`Not taken in: ${problem}`),
    );
    if (log.add(typed).length > 0) tell(`Took in what was typed into ${file}.`);
  }
}

/** That release's pages do not show whether they were edited, so all are kept. */
function setPagesAside({ path, tell }: GradingFolder): void {
  const pages = join(path, "students");
  if (!existsSync(pages)) return;
  cpSync(pages, join(path, "students-old-1"), { recursive: true });
  rmSync(pages, { recursive: true });
  tell("The pages that an earlier candycan wrote, with any edits, are kept in students-old-1.");
}
