// A folder of the second release has its whole class in class.json, and one attempt for each.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { languageOf } from "../../run/languages/find.ts";
import { type Attempt, orderOf, uploadId } from "../attempt.ts";
import { EARLIER } from "../basis.ts";
import { columnOf } from "../decisions.ts";
import { digest } from "../digest.ts";
import { type Examination, rulesOf, type Settings } from "../examination.ts";
import { recordOf, type StudentRecord } from "../record.ts";
import { type Cells, cellsOf } from "../reports/grades.ts";
import type { SheetRow } from "../sheet/row.ts";
import { filesIn } from "../store/attempts.ts";
import { type History, readHistories } from "../store/decision-log.ts";
import { parseIfWhole, readIfThere, STORE, writeDurably } from "../store/disk.ts";
import type { GradingFolder } from "../store/folder.ts";
import { type Setup, writeSetup } from "../store/setup.ts";
import type { Student, Submission } from "../submissions/submission.ts";
import { decisionsIn } from "./decisions.ts";

interface OldStudent extends Omit<Submission, "list"> {
  readonly key: string;
  readonly attempt: string;
  readonly handedIn?: Pick<Examination, "sources"> & {
    readonly files: readonly { readonly path: string }[];
    readonly digest: string;
  };
  readonly examination: Examination;
  /** What was found in fixed copies, by a digest of the fixes. */
  readonly rechecks?: Readonly<Record<string, Examination>>;
}

interface OldRow {
  readonly stamp: string;
  readonly key: string;
  readonly attempt: string;
  readonly cells: Cells;
}

/** The setup is written last, so an upgrade that is cut short is simply made again. */
export function upgradeSecondRelease(folder: GradingFolder, old: Setup): void {
  const { works, settings, unmatched } = old as Setup & { works: OldStudent[] };
  const file = join(folder.path, "decisions.json");
  const histories = existsSync(file) ? readHistories(file, readFileSync(file)) : [];
  const historyOf = new Map(histories.map(({ key, history }) => [key, history]));
  const rowLines = readIfThere(join(folder.path, STORE, "rows.jsonl"))
    ?.toString()
    .split("\n");
  // A stamp comes again after its row was typed into. The first is the row as it was written.
  const written = (rowLines ?? []).flatMap((line) => parseIfWhole<OldRow>(line) ?? []).reverse();

  const records = new Map(
    works.map((student) => {
      const record = upgradeStudent(folder, student, historyOf.get(student.key) ?? [], settings);
      return [student.key, { record, attempt: student.attempt }];
    }),
  );
  const rows = [...new Map(written.map((row) => [row.stamp, row])).values()].flatMap((row) => {
    const now = records.get(row.key);
    return now ? rowFrom(row, now.record, row.attempt === now.attempt) : [];
  });
  folder.rows.add(rows);
  writeDurably(join(folder.path, STORE, "class-1.json"), JSON.stringify(old));
  const [first] = records.values();
  const only =
    first && !unmatched ? { key: first.record.key, id: first.record.counted.id } : undefined;
  writeSetup(folder.path, { settings, unmatched, only });
}

function upgradeStudent(
  folder: GradingFolder,
  old: OldStudent,
  history: History["history"],
  settings: Settings,
): StudentRecord {
  const { key, attempt: oldId, handedIn, examination, rechecks = {}, ...submission } = old;
  const { attempts, log } = folder;
  const { lab } = settings;
  const places = [
    join(STORE, "attempts", `${key}-${handedIn?.digest.slice(0, 12)}`),
    join("files", key),
  ];
  const place = places.map((each) => join(folder.path, each)).find(existsSync);
  const paths = handedIn?.files.map(({ path }) => path);
  const files =
    place &&
    paths &&
    filesIn(
      place,
      paths.filter((path) => existsSync(join(place, path))),
    );
  const attempt: Attempt = {
    ...submission,
    student: withAttachment(old.student, paths),
    ...{ key, files: files || undefined, problems: [], mayLackCode: false },
    id: files ? uploadId(files, old.student) : "first",
    order: orderOf(old.student) ?? "",
    received: 0,
  };
  // Attempts that are here already mean that only class.json is old: a sync tool has put it back.
  if (!attempts.of(key, settings).some((each) => each.examination)) {
    attempts.add(attempt, ({ path }) => join(place as string, path));
    attempts.addResult(attempt, settings, {
      ...examination,
      sources: handedIn?.sources,
    });
  }

  const steps = history.map((step) => ({
    ...step,
    attempt: step.attempt === oldId ? attempt.id : step.attempt,
  }));
  const student = (): Pick<StudentRecord, "lab" | "attempts"> => ({
    lab,
    attempts: attempts.of(key, settings),
  });
  const decisions = (): ReturnType<typeof decisionsIn> =>
    decisionsIn({ key, history: steps }, log.of(key), student());
  const fixed = recordOf(lab, student().attempts, [...log.of(key), ...decisions()]);
  const fixes = fixed.fixes.map((fix) => JSON.stringify(fix, ["kind", "name", "value"])).sort();
  const recheck = rechecks[digest(JSON.stringify([oldId, fixes, rulesOf(lab)]))];
  if (recheck && !fixed.graded.examination) {
    attempts.add(fixed.graded, (file) => attempts.placeOf(file, fixed.attempts));
    attempts.addResult(fixed.graded, settings, recheck);
  }
  log.add(decisions());
  return recordOf(lab, student().attempts, log.of(key));
}

/** Canvas's name for a student's file was not kept, but is clear enough for one file, or for source alone. */
function withAttachment(student: Student, paths: readonly string[] = []): Student {
  const { origin } = student;
  const names = [...new Set(paths.map((path) => path.replace(/\/.*/s, "")))];
  const isAnyText = names.every((name) => languageOf(name));
  if (!origin?.attachment || !names[0] || (names.length > 1 && !isAnyText)) return student;
  return { ...student, origin: { ...origin, attachments: { [origin.attachment]: names[0] } } };
}

/** An old row saw a decision if it shows that decision's value, and a finding if its score is today's. */
function rowFrom(
  { stamp, cells }: OldRow,
  record: StudentRecord,
  isThisAttempt: boolean,
): SheetRow {
  const { lab, grade, seen, decisions } = record;
  const now = cellsOf(lab, grade);
  const isShown = (id: string): boolean =>
    decisions.some((each) => each.id === id && cells[columnOf(each)] === now[columnOf(each)]);
  const latest = Object.entries(seen.latest).map(([subject, ids]) => [
    subject,
    ids.filter(isShown),
  ]);
  const bases = Object.entries(seen.bases).map(([subject, basis]) => [
    subject,
    isThisAttempt && (!basis.status || cells.score === now.score) ? basis : EARLIER,
  ]);
  return {
    id: stamp,
    cells,
    seen: { ...seen, latest: Object.fromEntries(latest), bases: Object.fromEntries(bases) },
  };
}
