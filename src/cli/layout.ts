// Text for a terminal of ordinary width.
import { createColors } from "picocolors";
import type { Explanation } from "../explain/explanation.ts";
import { print } from "./output.ts";
import { wrap } from "./wrap.ts";

export const colors = createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb",
);

/** Right-aligned columns. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => String(row[column] ?? "").length));
  return rows
    .map((row) => row.map((cell, column) => String(cell).padStart(width(column) + 3)).join(""))
    .join("\n");
}

export function printExplanation({ title, parts }: Explanation): void {
  print(`\n${colors.bold(title)}`);
  for (const part of parts) {
    print();
    if (typeof part !== "string") print(table([part.headings, ...part.rows]));
    else print(wrap(part, /^\d\. /.test(part) ? "   " : ""));
  }
}
