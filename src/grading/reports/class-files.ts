// The files that cover the whole class. Each student's part is made once for each state of theirs.
import memoize from "memoize";
import type { Lab } from "../../labs/lab.ts";
import { csv } from "../../text/csv.ts";
import { printable } from "../../text/error.ts";
import type { Report } from "../grade.ts";
import type { FiledGrade, StudentRecord } from "../record.ts";
import type { Check } from "../result.ts";
import { rowOf, type SheetRow } from "../sheet/typed.ts";
import { classPage, classRow } from "./class-page.tsx";
import { ROW_CODE } from "./grades.ts";
import { commonMistakes, mistakesOf } from "./mistakes.ts";

interface Parts {
  readonly row: SheetRow;
  readonly failed: readonly Check[];
  readonly csv: Buffer;
  readonly html: Buffer;
  readonly json: Buffer;
}

const partsOf = memoize(makeParts, { cache: new WeakMap() });

function makeParts(record: StudentRecord): Parts {
  const row = rowOf(record);
  return {
    row,
    failed: mistakesOf(record.grade),
    csv: Buffer.from(`${csv([Object.values({ ...row.cells, [ROW_CODE]: row.id })])}\n`),
    html: Buffer.from(classRow(record.lab, record.grade)),
    json: Buffer.from(`,\n${printable(JSON.stringify(record.grade))}`),
  };
}

/** The files by name, and the rows of grades.csv. results.json comes last, with a line for each student. */
export function classFiles(
  lab: Lab,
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
    "index.html": classPage(
      lab,
      report,
      parts.map(({ html }) => html),
      commonMistakes(parts.flatMap(({ failed }) => failed)),
    ),
    "results.json": Buffer.concat([
      Buffer.from(`${head},"submissions":[`),
      ...parts.map(({ json }, at) => (at === 0 ? json.subarray(",".length) : json)),
      Buffer.from("\n]}\n"),
    ]),
  };
  return { rows, files };
}
