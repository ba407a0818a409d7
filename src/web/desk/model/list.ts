// The class as a work list: who is shown, in what order, and the comments that come up again.

import { type Order, SORT_KEYS } from "../../../components/ClassTable.tsx";
import type { StudentRow } from "../../../grading/desk/views.ts";
import { groupBy } from "../../../text/group.ts";
import { isSameGrader } from "../../../text/words.ts";

export interface Filter {
  readonly search: string;
  readonly onlyToDo: boolean;
  readonly mistake?: string;
  readonly grader?: string;
}

export function sorted(rows: readonly StudentRow[], { by, isDescending }: Order): StudentRow[] {
  // The rows come in the order of their names.
  const keyOf = by === "Student" ? () => 0 : SORT_KEYS[by];
  const rising = rows.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  return isDescending ? rising.reverse() : rising;
}

export function filtered(
  rows: readonly StudentRow[],
  { search, onlyToDo, mistake, grader }: Filter,
): StudentRow[] {
  const plain = (text: string): string =>
    text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain(search.trim());
  return rows.filter(
    (row) =>
      (!onlyToDo || row.toDo.length > 0) &&
      (!mistake || row.failed.includes(mistake)) &&
      (!grader || isSameGrader(grader, row.grader)) &&
      (!wanted || plain(`${row.name} ${row.id ?? ""}`).includes(wanted)),
  );
}

/** The nine most common comments. They stand in the order they were first written, so their keys stay put. */
export function phrasesIn(rows: readonly StudentRow[]): string[] {
  const uses = groupBy(
    rows.flatMap((row) => row.remarks),
    (remark) => remark.text,
  ).map((alike) => ({
    text: alike[0].text,
    times: alike.length,
    first: Math.min(...alike.map(({ at }) => Date.parse(at) || 0)),
  }));
  return uses
    .sort((a, b) => b.times - a.times || b.first - a.first)
    .slice(0, 9)
    .sort((a, b) => a.first - b.first || a.text.localeCompare(b.text))
    .map((phrase) => phrase.text);
}
