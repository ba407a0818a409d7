// A table in a text file, whose cells can be changed while every other byte stays as it was.
import { UserError } from "../../text/error.ts";
import { decodeFile, utf16Encoding } from "../../text/lines.ts";

interface Cell {
  readonly text: string;
  /** Where it stands in the file, with its quotes. */
  readonly start: number;
  readonly end: number;
}

export interface Row {
  readonly cells: readonly Cell[];
  /** Whether a quote in it is never closed, so that its cells cannot be trusted. */
  readonly isDamaged: boolean;
}

export const SEPARATORS = [",", ";", "\t"];
export const LARGEST_TABLE_BYTES = 10 * 2 ** 20;

export const textAt = (row: Row | undefined, column: number): string =>
  row?.cells[column]?.text ?? "";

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

  *rows(): Generator<Row> {
    const { units, separator } = this;
    const cell = new RegExp(
      ` *"([^"]*(?:""[^"]*)*)" *(?=[${separator}\r\n]|$)|[^${separator}\r\n]*`,
      "y",
    );
    let at = /^(\ufeff|\xef\xbb\xbf)?/.exec(units)?.[0].length ?? 0;
    while (at < units.length) {
      const cells: Cell[] = [];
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

  /** The file with new numbers in one column. A cell that had quotes keeps them. */
  withColumn(column: number, numbers: ReadonlyMap<Row, string>): Uint8Array {
    const { units, separator } = this;
    const edits = [...numbers].map(([{ cells }, number]) => {
      const { start, end } = cells[column] ?? cells.at(-1) ?? { start: 0, end: 0 };
      const needsQuotes = units.slice(start, end).includes('"') || number.includes(separator);
      const text = needsQuotes ? `"${number}"` : number;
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
    return this.inOrder(Buffer.from(filled + units.slice(at), this.utf16 ? "utf16le" : "latin1"));
  }

  private inOrder(bytes: Buffer): Buffer {
    return this.utf16 === "utf-16be" ? bytes.swap16() : bytes;
  }

  private decode(units: string): string {
    const isText = this.utf16 || !/[\x80-\xff]/.test(units);
    return (isText ? units : decodeFile(Buffer.from(units, "latin1"))).normalize("NFC").trim();
  }
}

/** Refuses what is no table in text. `file` is for messages. */
export function checkIsText(bytes: Uint8Array, file: string): void {
  if (bytes.length > LARGEST_TABLE_BYTES) throw tooLarge(file);
  if (/^(504b0304|d0cf11e0)$/.test(Buffer.from(bytes.subarray(0, 4)).toString("hex"))) {
    throw new UserError(
      `${file} is a workbook or a zip. Give the CSV or tab-separated file that the course system exports.`,
    );
  }
}

export function tooLarge(file: string): UserError {
  return new UserError(`${file} is larger than 10 MB, the limit for a gradebook.`);
}
