// grades.csv and results.json. Each student's part is made once for each state of theirs.
import memoize from "memoize";
import { csv } from "../../text/csv.ts";
import { printable } from "../../text/error.ts";
import type { Report } from "../grade.ts";
import type { FiledGrade, StudentRecord } from "../record.ts";
import { rowOf, type SheetRow } from "../sheet/row.ts";
import { ROW_CODE } from "./grades.ts";

interface Parts {
  readonly row: SheetRow;
  readonly csv: Buffer;
  readonly json: Buffer;
}

const partsOf = memoize(makeParts, { cache: new WeakMap() });

function makeParts(record: StudentRecord): Parts {
  const row = rowOf(record);
  return {
    row,
    csv: Buffer.from(
      `${csv([Object.entries(row.cells).map(([heading, cell]) => (heading === ROW_CODE ? row.id : cell))])}\n`,
    ),
    json: Buffer.from(`,\n${printable(JSON.stringify(record.grade))}`),
  };
}

/** The files by name, and the rows of grades.csv. results.json comes last, with a line for each student. */
export function classFiles(
  report: Report<FiledGrade>,
  records: readonly StudentRecord[],
): { rows: SheetRow[]; files: Record<string, Buffer> } {
  const parts = records.map(partsOf);
  const rows = parts.map(({ row }) => row);
  // Excel needs the byte-order mark to read accents as UTF-8.
  const headings = Buffer.from(`\ufeff${csv([Object.keys(rows[0]?.cells ?? {})])}\n`);
  const { submissions: _, ...rest } = report;
  const head = printable(JSON.stringify(rest)).slice(0, -"}".length);
  const files = {
    "grades.csv": Buffer.concat([headings, ...parts.map((part) => part.csv)]),
    "results.json": Buffer.concat([
      Buffer.from(`${head},"submissions":[`),
      ...parts.map(({ json }, at) => (at === 0 ? json.subarray(",".length) : json)),
      Buffer.from("\n]}\n"),
    ]),
  };
  return { rows, files };
}
