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

/** Where the year, the month and the day stand in a date. */
const ORDERS = { yearFirst: [0, 1, 2], monthFirst: [2, 0, 1], dayFirst: [2, 1, 0] };

/**
 * The same for a column of times. A spreadsheet may reorder a date, shorten its year, and add AM
 * or PM. It does so alike in a whole row, so the time of submission shows which number is the day.
 */
export function isSameTime(column: string, cells: Cells, written: Cells): boolean {
  const ordersIn = (heading: string): number[][] =>
    ordersThatGive(written[heading], cells[heading] ?? "");
  const [own, usual] = [ordersIn(column), ordersIn("submitted")];
  const isReordered = (heading: string): boolean => !/^\d{4}/.test(cells[heading] ?? "");
  const isShown = usual.length > 0 && isReordered(column) && isReordered("submitted");
  return (
    isSame(cells[column] ?? "", written[column] ?? "") ||
    own.some((order) => !isShown || usual.includes(order))
  );
}

/** A time like "5/11/26 6:00 PM" with the year first, if the row's time of submission shows the order. */
export function withYearFirst(cell: string, cells: Cells, written: Cells): string {
  const [order, other] = ordersThatGive(written.submitted, cells.submitted ?? "");
  const date = /^(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)\b/.exec(cell);
  if (!date || !order || other || order === ORDERS.yearFirst) return cell;
  const [year = "", month, day] = order.map((at) => date[at + 1]);
  return cell.replace(date[0], `${year.padStart(4, "20")}-${month}-${day}`);
}

function ordersThatGive(time: string | undefined, cell: string): number[][] {
  if (!isTime(time)) return [];
  const numbersIn = (text: string): number[] =>
    (text.match(/\d+/g) ?? []).map((digits) => Number(digits) % 100);
  // A day with no time means its end.
  const [a, b, c, hour = 23, minute = 59] = numbersIn(cell);
  const hours = /[ap]\.?m/i.test(cell) ? (hour % 12) + (/p\.?m/i.test(cell) ? 12 : 0) : hour;
  const likely = /^\d{4}/.test(cell)
    ? [ORDERS.yearFirst]
    : /^\d\d?\.\d\d?\.\d{4}/.test(cell)
      ? [ORDERS.dayFirst]
      : Object.values(ORDERS);
  return likely.filter(
    (order) => `${[...order.map((at) => [a, b, c][at]), hours, minute]}` === `${numbersIn(time)}`,
  );
}
