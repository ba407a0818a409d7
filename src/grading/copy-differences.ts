// What a grader's copy says, and the folder that it was merged into does not.
import { CLASS, type Decision } from "./decisions.ts";
import type { Grade } from "./grade.ts";
import { recordOf, type StudentRecord } from "./record.ts";
import { totalChange } from "./reports/decisions.ts";
import { ROW_CODE } from "./reports/grades.ts";
import { rubricOf } from "./rubric.ts";
import { finderAmong } from "./sheet/row.ts";
import { isSame, linesOf } from "./sheet/spreadsheet.ts";
import { typedBackIn } from "./sheet/typed.ts";
import type { History } from "./store/decision-log.ts";
import { readIfThere } from "./store/disk.ts";
import type { GradingFolder } from "./store/folder.ts";
import type { Setup } from "./store/setup.ts";
import { decisionsIn } from "./upgrade/decisions.ts";

/** Each total that was finished in a copy and differs here, unless this folder had it too `before` the merge. */
export function totalsMoved(
  copy: string,
  grades: ReadonlyMap<string, Grade>,
  before: ReadonlyMap<string, StudentRecord>,
  { byKey }: GradingFolder,
): string[] {
  return [...grades].flatMap(([key, theirs]) => {
    const now = byKey.get(key)?.grade;
    const isNews = typeof now?.total === "number" && theirs.total !== before.get(key)?.grade.total;
    return isNews ? totalChange(theirs, now, `between ${copy} and this folder`) : [];
  });
}

/** The grades that these histories alone give to the students whom `fresh` is about. */
export function gradesBy(
  histories: readonly History[],
  { byKey, setup }: GradingFolder,
  fresh: readonly Decision[],
): Map<string, Grade> {
  const ofClass = histories.flatMap((each) => (each.key === CLASS ? decisionsIn(each, []) : []));
  const { lab } = (setup as Setup).settings;
  const { items } = rubricOf(lab, ofClass);
  const keys = new Set(fresh.map(({ key }) => key));
  return new Map(
    histories.flatMap((history) => {
      const record = byKey.get(history.key);
      if (!record || !keys.has(history.key)) return [];
      const { key, attempts } = record;
      const decisions = decisionsIn(history, [], record);
      return [[key, recordOf(lab, attempts, decisions, items).grade]];
    }),
  );
}

/** A row that another copy wrote does not show whether its total was computed or typed. */
export function compareTotals(
  { rows, records, tell }: GradingFolder,
  file: string,
  bytes: Buffer,
): void {
  const written = rows.read();
  const namedIn = finderAmong(records);
  for (const { cells } of linesOf(bytes, () => {})) {
    const own = namedIn(cells)[0]?.grade.total ?? null;
    const isCopied = !written.has(cells[ROW_CODE] ?? "");
    if (isCopied && cells.total && own !== null && !isSame(cells.total, `${own}`))
      tell(`${file} has another total: ${cells.name} has ${cells.total} there and ${own} here.`);
  }
}

/** A merge leaves the copy as it was, so only this folder knows what the copy's sheet held before. */
export function nameTypedBack({ byKey, rows, tell }: GradingFolder, file: string): void {
  const bytes = readIfThere(file);
  for (const problem of bytes ? typedBackIn({ file, bytes }, byKey, rows.read()) : [])
    tell(`Not taken in: ${problem}`);
}
