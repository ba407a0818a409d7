// What a person typed into grades.csv. A cell is a decision only if it differs from what its row
// held when it was written, so an old sheet, or another grader's, takes nothing away.
import { listed, someQuoted } from "../../text/words.ts";
import { columnOf, type Decision, decisionsOn, subjectKey } from "../decisions.ts";
import { digest } from "../digest.ts";
import { nameOf } from "../reports/wording.ts";
import { changesIn } from "./cells.ts";
import type { SheetRow } from "./row.ts";
import {
  type Records,
  type Rows,
  type SavedRow,
  type Spreadsheet,
  savedRows,
  staysAsItIs,
} from "./saved.ts";
import { isSame, isSameTime } from "./spreadsheet.ts";

/** `complain` hears of what is no decision, and keeps no total waiting. */
export function decisionsInSheet(
  sheet: Spreadsheet,
  records: Records,
  rows: Rows,
  complain: (problem: string) => void,
): Decision[] {
  const all = savedRows(sheet, records, rows, complain);
  typedBack(all, sheet).forEach(complain);
  if (!sheet.staysInFolder) typedTimes(all, sheet).forEach(complain);
  return all.flatMap((saved) => {
    const { cells, row, record, where } = saved;
    const changes = changesIn(cells, row, record, (problem) => complain(`${where}: ${problem}.`));
    const decisions = decisionsOn(row.seen, changes, sheet.author).map((decision) => {
      // A good value settles a bad one in its cell, even in a sheet that has stayed open.
      const cell = subjectKey({ kind: "cell", name: columnOf(decision) });
      const replaces = [...decision.replaces, ...(record.seen.latest[cell] ?? [])];
      const isCopied = saved.isOwn || sheet.isFirstRelease ? undefined : true;
      return { ...decision, id: idIn(row, decision), from: sheet.file, isCopied, replaces };
    });
    if (!sheet.staysInFolder) typedAgain(saved, decisions).forEach(complain);
    return decisions;
  });
}

/** For a sheet whose decisions were read elsewhere, by a folder that knew nothing of earlier readings. */
export function typedBackIn(sheet: Spreadsheet, records: Records, rows: Rows): string[] {
  return typedBack(
    savedRows(sheet, records, rows, () => {}),
    sheet,
  );
}

/** The same cell of the same row is one decision, however often it is read. */
function idIn(row: SheetRow, decision: Decision): string {
  return digest(JSON.stringify([decision.key, row.id, columnOf(decision), decision.value]), 32);
}

/** The cells that were once changed in this very row, and now read as they were written. */
function typedBack(all: readonly SavedRow[], { file }: Spreadsheet): string[] {
  // A merged copy's sheet is known by its whole path, and that folder may be handed back.
  const columnsIn = ({ cells, row, record }: SavedRow): string[] =>
    record.inForce
      .filter((decision) => decision.from?.endsWith(file) && decision.id === idIn(row, decision))
      .map(columnOf)
      .filter((column) => column in cells && isSame(cells[column] ?? "", row.cells[column] ?? ""));
  const filled: string[] = [];
  // One grader's sheet that is saved over another's may have hundreds of these.
  const emptied = new Set<string>();
  for (const saved of all)
    for (const column of columnsIn(saved))
      if (saved.cells[column]) filled.push(staysAsItIs(column, saved));
      else emptied.add(nameOf(saved.record.grade));
  if (emptied.size === 0) return filled;
  const names = listed([...emptied], "and");
  return [
    ...filled,
    `${file} has empty cells that were filled in before, for ${names}. What was filled in stays.`,
  ];
}

/** One sentence for all, since a spreadsheet may rewrite every time in a way that is not known here. */
function typedTimes(all: readonly SavedRow[], { file }: Spreadsheet): string[] {
  const names = all
    .filter(({ cells, row }) => cells.submitted && !isSameTime("submitted", cells, row.cells))
    .map(({ record }) => record.grade.name);
  if (names.length === 0) return [];
  return [
    `${file} has another time under submitted for ${someQuoted(names)}. To change lateness, type into days late or due.`,
  ];
}

/** The cells whose value was read before, and has since been replaced by another. */
function typedAgain(saved: SavedRow, typed: readonly Decision[]): string[] {
  const { decisions, inForce, seen } = saved.record;
  const isReplaced = (decision: Decision): boolean =>
    decisions.some(({ id }) => id === decision.id) &&
    !seen.latest[subjectKey(decision)]?.includes(decision.id);
  const valueNow = (decision: Decision): unknown =>
    inForce.find((each) => subjectKey(each) === subjectKey(decision))?.value ?? null;
  return typed
    .filter((decision) => isReplaced(decision) && decision.value !== valueNow(decision))
    .map((decision) => staysAsItIs(columnOf(decision), saved));
}
