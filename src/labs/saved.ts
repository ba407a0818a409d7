// A lab as a page holds it, and the way back from there to a lab file.
import { UserError } from "../text/error.ts";
import type { Lab } from "./lab.ts";

const SAVED_LAB = /<script type="application\/json" id="lab"[^>]*>([^<]*)</;

/** Plain JSON, which any program can read. */
export function asLabFile(lab: Lab): string {
  const { byHand, items = [], ...fields } = lab;
  const parts = Object.entries(byHand).map(([name, points]) => {
    const own = items.flatMap(({ part, ...item }) => (part === name ? item : []));
    return [name, own.length > 0 ? { points, items: own } : points];
  });
  const ranges = lab.game === "candy" && {
    students: [lab.students.low, lab.students.high],
    lower: [lab.lower.low, lab.lower.high],
  };
  const file = { version: 1, ...fields, ...ranges, byHand: Object.fromEntries(parts) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function isPage(text: string): boolean {
  return text.trimStart().startsWith("<");
}

/** The lab file that `page` was saved with. `name` is the page's, for messages. */
export function labFileIn(page: string, name: string): string {
  const [, json = ""] = SAVED_LAB.exec(page) ?? [];
  if (json === "null")
    throw new UserError(`${name} was saved without a lab. For the default lab, leave out --lab.`);
  try {
    return asLabFile(JSON.parse(json));
  } catch {
    throw new UserError(
      `${name} is a web page, but no lab can be read from it. Give the page itself, as it was handed out.`,
    );
  }
}
