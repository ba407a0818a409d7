// A table in a text file, whose cells can be changed while every other byte stays as it was.

import { decodeText, isBinary, utf16Encoding } from "../../text/decode.ts";
import { UserError } from "../../text/error.ts";

interface TableCell {
  readonly text: string;
  /** Where it stands in the file, with its quotes. */
  readonly start: number;
  readonly end: number;
}

export interface TableRow {
  readonly cells: readonly TableCell[];
  /** Whether a quote in it is never closed, so that its cells cannot be trusted. */
  readonly isDamaged: boolean;
}

export const SEPARATORS = [",", ";", "\t"];
export const LARGEST_TABLE_BYTES = 10 * 2 ** 20;

export const textAt = (row: TableRow | undefined, column: number): string =>
  row?.cells[column]?.text ?? "";

export function find(headings: readonly string[], pattern: RegExp): number {
  return headings.findIndex((heading) => pattern.test(heading));
}

/** Some of a table's rows and columns. */
interface Selection {
  readonly rows: readonly TableRow[];
  readonly columns: readonly number[];
}

const BYTE_ORDER_MARK = /^(\ufeff|\xef\xbb\xbf)?/;

export class Table {
  private readonly utf16?: string;
  /** A character for each byte, or each pair in UTF-16. That goes back without loss. */
  private readonly units: string;

  constructor(
    bytes: Uint8Array,
    readonly separator: string,
  ) {
    this.utf16 = bytes.length % 2 === 0 ? utf16Encoding(bytes) : undefined;
    this.units = this.inOrder(Buffer.from(bytes)).toString(this.utf16 ? "utf16le" : "latin1");
  }

  *rows(): Generator<TableRow> {
    const { units, separator } = this;
    const cell = new RegExp(
      ` *"([^"]*(?:""[^"]*)*)" *(?=[${separator}\r\n]|$)|[^${separator}\r\n]*`,
      "y",
    );
    let at = BYTE_ORDER_MARK.exec(units)?.[0].length ?? 0;
    while (at < units.length) {
      const cells: TableCell[] = [];
      let isDamaged = false;
      do {
        cell.lastIndex = at;
        const [whole, quoted] = cell.exec(units) as RegExpExecArray;
        isDamaged ||= quoted === undefined && whole.startsWith('"');
        const text = this.decode(quoted?.replaceAll('""', '"') ?? whole);
        cells.push({ text, start: at, end: at + whole.length });
        at += whole.length + 1;
      } while (units[at - 1] === separator);
      if (units[at - 1] === "\r" && units[at] === "\n") at++;
      yield { cells, isDamaged };
    }
  }

  /** The file, or only a part of it, with new numbers in one column. */
  withColumn(column: number, numbers: ReadonlyMap<TableRow, string>, part?: Selection): Uint8Array {
    const text = part ? this.partWith(column, numbers, part) : this.wholeWith(column, numbers);
    return this.inOrder(Buffer.from(text, this.utf16 ? "utf16le" : "latin1"));
  }

  private wholeWith(column: number, numbers: ReadonlyMap<TableRow, string>): string {
    const { units, separator } = this;
    const edits = [...numbers].map(([{ cells }, number]) => {
      const last = cells[column] ?? (cells.at(-1) as TableCell);
      const { start, end } = last;
      const text = this.inPlaceOf(last, number);
      // A spreadsheet may leave out the empty cells at the end of a row.
      const lacking = column + 1 - cells.length;
      return lacking > 0
        ? { start: end, end, text: separator.repeat(lacking) + text }
        : { start, end, text };
    });
    let [filled, at] = ["", 0];
    for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
      filled += units.slice(at, start) + text;
      at = end;
    }
    return filled + units.slice(at);
  }

  private partWith(
    column: number,
    numbers: ReadonlyMap<TableRow, string>,
    { rows, columns }: Selection,
  ): string {
    const { units, separator } = this;
    const lineEnd = /^\r?\n|^\r/.exec(units.slice(rows[0]?.cells.at(-1)?.end))?.[0] ?? "\n";
    const inOrder = [...new Set(columns)].sort((a, b) => a - b);
    const lines = rows.map((row) => {
      const number = numbers.get(row);
      const cells = inOrder.map((index) =>
        index === column && number
          ? this.inPlaceOf(row.cells[index], number)
          : this.asWritten(row.cells[index]),
      );
      return cells.join(separator) + lineEnd;
    });
    return BYTE_ORDER_MARK.exec(units)?.[0] + lines.join("");
  }

  /** A cell that had quotes keeps them. */
  private inPlaceOf(cell: TableCell | undefined, number: string): string {
    return this.asWritten(cell).includes('"') || number.includes(this.separator)
      ? `"${number}"`
      : number;
  }

  private asWritten(cell?: TableCell): string {
    return cell ? this.units.slice(cell.start, cell.end) : "";
  }

  private inOrder(bytes: Buffer): Buffer {
    return this.utf16 === "utf-16be" ? bytes.swap16() : bytes;
  }

  private decode(units: string): string {
    const isText = this.utf16 || !/[\x80-\xff]/.test(units);
    return (isText ? units : decodeText(Buffer.from(units, "latin1"))).normalize("NFC").trim();
  }
}

/** Refuses what is no table in text. `file` is for messages. */
export function checkIsText(bytes: Uint8Array, file: string): void {
  if (bytes.length > LARGEST_TABLE_BYTES) throw tooLarge(file);
  if (isBinary(decodeText(bytes.subarray(0, 8)))) {
    throw new UserError(
      `${file} is a workbook or a zip. Give the CSV or tab-separated file that the LMS exports.`,
    );
  }
}

export function tooLarge(file: string): UserError {
  return new UserError(`${file} is larger than 10 MB, the limit for a gradebook.`);
}
