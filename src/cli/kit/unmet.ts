import { unmetBy } from "../../grading/unmet.ts";
import type { Files } from "../../kit/files.ts";
import type { Lab } from "../../labs/lab.ts";
import { printable } from "../../text/error.ts";
import { note } from "../output.ts";

/** Our code has the handouts' languages and file names, and a lab may ask for others. */
export function noteUnmet(name: string, code: Files, lab: Lab): void {
  const unmet = unmetBy(lab, undefined, Object.keys(code));
  if (unmet) note(printable(`${name} needs your changes. ${unmet.join(" ")}`));
}
