// What pseudocode is called, as a file or as a part of the grade.
import { narrowed } from "../text/narrow.ts";

/** With its usual misspellings. */
export const PSEUDOCODE = /ps[eu]{1,2}do|pesudo|s[eu]{1,2}do.?c[oó]d/i;
export const DESIGN =
  /design|algorit|outline|logic|flow.?chart|\bplan(ning)?\b|dise[ñn]o|conception|entwurf|ontwerp/i;

/** The parts graded by hand that are the pseudocode. One called "design" is, if none is called "pseudocode". */
export function pseudocodePartsOf({ byHand }: { readonly byHand: object }): string[] {
  const parts = Object.keys(byHand).filter((part) => PSEUDOCODE.test(part) || DESIGN.test(part));
  return narrowed(parts, [(part) => PSEUDOCODE.test(part)]);
}
