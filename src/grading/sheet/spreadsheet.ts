// A CSV file as a spreadsheet saves it, which is seldom as it was written.
import { parse } from "csv-parse/sync";
import { decodeText } from "../../text/decode.ts";
import { messageOf, printable } from "../../text/error.ts";
import { isTime } from "../lateness.ts";
import type { Cells } from "../reports/grades.ts";

/** The rows under the headings, whichever separator the spreadsheet used. */
export function linesOf(
  bytes: Uint8Array,
  complain: (text: string) => void,
): { number: number; cells: Cells }[] {
  const text = decodeText(bytes).replace(/\r\n?/g, "\n");
  const [, delimiter = ","] = /(?:^|[,;\t])[" ]*name[" ]*([,;\t])/im.exec(text) ?? [];
  let table: string[][];
  try {
    table = parse(text, { delimiter, relax_column_count: true, relax_quotes: true });
  } catch (error) {
    complain(`cannot be read as CSV (${messageOf(error)}).`);
    return [];
  }
  const top = table.findIndex((row) => row.some((cell) => /^\s*name\s*$/i.test(cell)));
  const headings = table[top]?.map((cell) => cell.trim().toLowerCase());
  if (!headings) {
    complain('has no column "name".');
    return [];
  }
  const columnAt = (at: number): string =>
    headings[at] && headings.indexOf(headings[at]) === at && !(headings[at] in {})
      ? headings[at]
      : `column ${at + 1}`;
  return table.flatMap((row, index) => {
    if (index <= top || row.every((cell) => cell.trim() === "")) return [];
    const cells = row.map((cell, at) => [columnAt(at), plain(cell)]);
    return [{ number: index + 1, cells: Object.fromEntries(cells) }];
  });
}

/** Without the apostrophe that keeps text from becoming a formula. */
function plain(cell: string): string {
  return cell
    .replace(/^'(?=[=+\-@\t])/, "")
    .replaceAll("\u00a0", " ")
    .trim()
    .normalize("NFC");
}

/** Whether saving alone could have turned what was written into this cell. */
export function isSame(cell: string, asWritten: string): boolean {
  const was = plain(printable(asWritten));
  const numberIn = (text: string): number =>
    /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  if (cell === was || numberIn(cell) === numberIn(was)) return true;
  // Windows-1252 has a question mark, or a plainer letter, for each one that it lacks.
  const mayBeLost = (at: number): boolean => was.charCodeAt(at) > 255 && cell.charCodeAt(at) < 128;
  return (
    cell.length === was.length &&
    cell.split("").every((letter, at) => letter === was[at] || mayBeLost(at))
  );
}

/** With dots, the day comes before the month. */
const DAY_FIRST = /^\d\d?\.\d\d?\.\d{4}/;

/** The same for a time. A spreadsheet may reorder its date, shorten its year, and add AM or PM. */
export function isSameTime(cell: string, asWritten: string): boolean {
  const numbersIn = (time: string): string => {
    const [a = 0, b = 0, c = 0, hour = 0, minute = 0] = (time.match(/\d+/g) ?? []).map(Number);
    const date = [a, b, c].map((number) => number % 100);
    const hours = /[ap]\.?m/i.test(time) ? (hour % 12) + (/p\.?m/i.test(time) ? 12 : 0) : hour;
    if (DAY_FIRST.test(time)) date.reverse();
    const isInOrder = /^\d{4}/.test(cell) || DAY_FIRST.test(cell);
    return [...(isInOrder ? date : date.sort()), hours, minute].join();
  };
  return isSame(cell, asWritten) || (isTime(asWritten) && numbersIn(cell) === numbersIn(asWritten));
}
