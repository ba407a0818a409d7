// What decides the last bean under each rule. A page without spoilers must not import this.
import type { BeanRule } from "./bean-rules.ts";
import { type Can, type Color, countBeans } from "./beans.ts";

type Secret =
  /** The last bean is `color` exactly if that color starts odd. */
  | { readonly kind: "parity"; readonly color: Color }
  /** The last bean is `color` exactly if the can has any. */
  | { readonly kind: "any"; readonly color: Color }
  /** Every turn puts back `color`. */
  | { readonly kind: "always"; readonly color: Color }
  /** The order of the draws matters. */
  | { readonly kind: "luck" };

export function secretOf({ putBack: [twoBlack, mixed, twoWhite] }: BeanRule): Secret {
  if (twoBlack === twoWhite)
    return { kind: mixed === twoBlack ? "always" : "parity", color: mixed };
  return twoBlack === "black" ? { kind: "any", color: mixed } : { kind: "luck" };
}

/** The last bean, or undefined if the draws decide it. */
export function certainBean(can: Can, rule: BeanRule): Color | undefined {
  if (countBeans(can) === 1) return can.white === 1 ? "white" : "black";
  if (countBeans(can) === 2) return rule.putBack[can.white];
  const secret = secretOf(rule);
  if (secret.kind === "luck") {
    // Three of a color leave one of each. Every other can has two orders that end differently.
    const threeAlike = countBeans(can) === 3 && can.black * can.white === 0;
    return threeAlike ? rule.putBack[1] : undefined;
  }
  const { kind, color } = secret;
  const isLast = { parity: can[color] % 2 === 1, any: can[color] > 0, always: true }[kind];
  return isLast ? color : otherColor(color);
}

export function otherColor(color: Color): Color {
  return color === "black" ? "white" : "black";
}
