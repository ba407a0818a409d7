// The files that cover the whole class. Each student's part is made once for each state of theirs.
import type { Lab } from "../../labs/lab.ts";
import { csv } from "../../text/csv.ts";
import { printable } from "../../text/error.ts";
import type { Report } from "../grade.ts";
import type { FiledGrade, StudentRecord } from "../record.ts";
import type { Check } from "../result.ts";
import { rowOf, type SheetRow } from "../sheet/typed.ts";
import { classPage, classRow } from "./class-page.tsx";
import { ROW_CODE } from "./grades.ts";
import { commonMistakes, failedChecksOf } from "./wording.ts";

interface Parts {
  readonly row: SheetRow;
  readonly failed: readonly Check[];
  readonly csv: string;
  readonly html: Buffer;
  readonly json: Buffer;
}

const made = new WeakMap<StudentRecord, Parts>();

function partsOf(record: StudentRecord): Parts {
  const known = made.get(record);
  if (known) return known;
  const row = rowOf(record);
  const parts = {
    row,
    failed: failedChecksOf(record.grade),
    csv: csv([Object.values({ ...row.cells, [ROW_CODE]: row.id })]),
    html: Buffer.from(classRow(record.lab, record.grade)),
    json: Buffer.from(`\n${printable(JSON.stringify(record.grade))}`),
  };
  made.set(record, parts);
  return parts;
}

/** The files by name, and the rows of grades.csv. results.json comes last, with a line for each student. */
export function classFiles(
  lab: Lab,
  report: Report<FiledGrade>,
  records: readonly StudentRecord[],
): { rows: SheetRow[]; files: Record<string, Buffer> } {
  const parts = records.map(partsOf);
  const rows = parts.map(({ row }) => row);
  const sheet = [csv([Object.keys(rows[0]?.cells ?? {})]), ...parts.map((part) => part.csv)];
  const { submissions: _, ...rest } = report;
  const head = printable(JSON.stringify(rest)).slice(0, -"}".length);
  const comma = Buffer.from(",");
  const files = {
    // Excel needs the byte-order mark to read accents as UTF-8.
    "grades.csv": Buffer.from(`\ufeff${sheet.join("\n")}\n`),
    "index.html": classPage(
      lab,
      report,
      parts.map(({ html }) => html),
      commonMistakes(parts.flatMap(({ failed }) => failed)),
    ),
    "results.json": Buffer.concat([
      Buffer.from(`${head},"submissions":[`),
      ...parts.flatMap(({ json }) => [comma, json]).slice(1),
      Buffer.from("\n]}\n"),
    ]),
  };
  return { rows, files };
}
