import { stringify } from "csv-stringify/sync";
import { printable } from "./error.ts";

/** CSV lines in which no text can become a spreadsheet formula or steer a terminal. */
export function csv(rows: readonly (readonly unknown[])[]): string {
  return stringify([...rows], { eof: false, escape_formulas: true, cast: { string: printable } });
}
