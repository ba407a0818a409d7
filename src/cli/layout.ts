// Text for a terminal of ordinary width.
import { createColors } from "picocolors";
import type { Explanation } from "../explain/explanation.ts";
import { print } from "./output.ts";

const WIDTH = 80;

export const colors = createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb",
);

/** Breaks a paragraph at spaces. Lines after the first get `indent`. */
export function wrap(text: string, indent = ""): string {
  const lines: string[] = [];
  for (const word of text.split(/(?<=\S) /)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === 0) lines.push(word);
    else if (longer.length < WIDTH) lines[lines.length - 1] = longer;
    else lines.push(indent + word);
  }
  return lines.join("\n");
}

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
