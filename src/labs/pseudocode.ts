// What pseudocode is called, as a file or as a part of the grade.

/** With its usual misspellings. */
export const PSEUDOCODE = /ps[eu]{1,2}do|pesudo|s[eu]{1,2}do.?c[oó]d/i;
export const DESIGN =
  /design|algorit|outline|logic|flow.?chart|\bplan(ning)?\b|dise[ñn]o|conception|entwurf|ontwerp/i;

/** Whether a part that is graded by hand is the pseudocode, going by its name. */
export function namesPseudocode(part: string): boolean {
  return PSEUDOCODE.test(part) || DESIGN.test(part);
}
