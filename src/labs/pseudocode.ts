// What pseudocode is called, as a file or as a part of the grade.

/** With its usual misspellings. */
export const PSEUDOCODE = /ps[eu]{1,2}do|pesudo|s[eu]{1,2}do.?c[oó]d/i;
export const DESIGN =
  /design|algorit|outline|logic|flow.?chart|\bplan(ning)?\b|dise[ñn]o|conception|entwurf|ontwerp/i;

/** The parts graded by hand that are the pseudocode. "Design" is, unless another part has that name. */
export function pseudocodePartsOf({ byHand }: { readonly byHand: object }): string[] {
  const named = (pattern: RegExp): string[] =>
    Object.keys(byHand).filter((part) => pattern.test(part));
  return named(PSEUDOCODE).length > 0 ? named(PSEUDOCODE) : named(DESIGN);
}
