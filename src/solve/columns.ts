// The columns of a file of deals that hold no piles: names, wherever they stand, and notes.
import { groupBy } from "../text/group.ts";
import { isNumbers, type SplitLine } from "./cells.ts";

/** A name or a note that stood among the piles, and its place, counted from the first pile's. */
export interface Aside {
  readonly text: string;
  readonly at: number;
  readonly isName: boolean;
}

/** Such a column holds names even where they are numbers. */
const NAMES = /^(name|id|class|group|room|period|label|title)s?$/i;
const NOTES = /^(note|comment|remark|memo|description|date)s?$/i;
/** A first column that only numbers the rows. */
const NUMBERING = /^(|student|game|seat|no\.?|#)$/i;

export type Arrange = (cells: string[]) => string[];

/** Gives what puts a row's name first and drops its notes, if the header's cells call for that. */
export function byHeadings(header: readonly string[]): Arrange | undefined {
  const headings = header.slice(0, header.findLastIndex((cell) => cell !== "") + 1);
  // A heading that is repeated stands over piles, whatever it says.
  const times = groupBy(headings, (heading) => heading);
  const single = new Set(times.filter((same) => same.length === 1).flat());
  const name = headings.findIndex((heading) => single.has(heading) && NAMES.test(heading));
  const isAside = headings.map(
    (heading, column) =>
      single.has(heading) &&
      (NAMES.test(heading) ||
        NOTES.test(heading) ||
        (column === 0 && name > 0 && NUMBERING.test(heading))),
  );
  if (isAside.every((is, column) => !is || (column === 0 && name === 0))) return undefined;
  return (cells) => {
    // With more cells than headings, there is no telling which is under which.
    if (cells.slice(headings.length).some((cell) => cell !== "")) return cells;
    const piles = cells.filter((_, column) => !isAside[column]);
    return name < 0 ? piles : [cells[name] ?? "", ...piles];
  };
}

/** Takes the words off both ends of the piles. In a row with no name yet, the first is its name. */
export function withoutWords<Row extends SplitLine>(row: Row): Row & { readonly aside?: Aside } {
  const isWords = (cell: string): boolean => (row.name === undefined ? isText(cell) : isNote(cell));
  const start = row.piles.findIndex((cell) => !isWords(cell));
  const end = row.piles.findLastIndex((cell) => cell !== "" && !isWords(cell)) + 1;
  if (start === 0 && end === row.piles.length) return row;
  const piles = row.piles.slice(start, end);
  const words = row.piles.filter((cell, at) => cell !== "" && (at < start || at >= end));
  const [text] = words;
  if (text === undefined || piles.length === 0) return row;
  // Where only spaces part the cells, a name may be several of them.
  const name = row.name ?? (row.separator === " " ? words.join(" ") : text);
  const aside = { text, at: row.piles.indexOf(text), isName: row.name === undefined };
  return { ...row, name, piles, aside };
}

/** "l6" is a slip of the finger, not text. */
function isText(cell: string): boolean {
  return cell !== "" && !isNumbers(cell) && !/^(?=.*\d)[\dlIoO]+$/.test(cell);
}

/** Words or a date. A lone "x" more likely stands for a pile. */
function isNote(cell: string): boolean {
  return isText(cell) && /\p{L}\P{L}*\p{L}|\d[-/.:]\d/u.test(cell);
}
