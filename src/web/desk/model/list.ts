// The class as a work list: who is shown, in what order, and the comments she keeps using.
import type { Row } from "../../../grading/desk/views.ts";
import { groupBy } from "../../../text/group.ts";
import { shareOf } from "../../../text/points.ts";

export interface Filter {
  readonly search: string;
  readonly onlyToDo: boolean;
  /** Only those with a fault in this check. */
  readonly fault?: string;
}

export interface Order {
  readonly by: keyof typeof SORT_KEYS;
  readonly isDescending: boolean;
}

/** The rows come in the order of their names. */
const SORT_KEYS = {
  Student: (): number => 0,
  "Handed in": (row: Row): string => row.handedIn,
  Found: (row: Row): number => (row.score === null ? 99 : row.faults.length),
  Checks: (row: Row): number => shareOf(row.score, row.maxScore),
  "Final mark": (row: Row): number => shareOf(row.total, row.outOf),
  "Needs you for": (row: Row): string => row.toDo.join(),
};

export const HEADINGS = Object.keys(SORT_KEYS) as Order["by"][];

export function sorted(rows: readonly Row[], { by, isDescending }: Order): Row[] {
  const keyOf = SORT_KEYS[by];
  const rising = rows.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  return isDescending ? rising.reverse() : rising;
}

export function filtered(rows: readonly Row[], { search, onlyToDo, fault }: Filter): Row[] {
  const plain = (text: string): string =>
    text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain(search.trim());
  return rows.filter(
    (row) =>
      (!onlyToDo || row.toDo.length > 0) &&
      (!fault || row.faults.some((id) => id === fault)) &&
      (!wanted || plain(`${row.name} ${row.id ?? ""}`).includes(wanted)),
  );
}

/** Her nine commonest comments. They stand in the order she first wrote them, so their keys stay put. */
export function phrasesIn(rows: readonly Row[]): string[] {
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
    .map((it) => it.text);
}
