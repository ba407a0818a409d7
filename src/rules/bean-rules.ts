// The Bean Can game under the handout's rule, or any of the seven others.
import {
  type Can,
  type Color,
  countBeans,
  type Draw,
  drawBeans,
  exchange,
  type Turn,
} from "./beans.ts";
import type { Random } from "./random.ts";

export interface BeanRule {
  /** The bean that goes in after two black, one of each, and two white. */
  readonly putBack: readonly [Color, Color, Color];
}

export const DEFAULT_BEAN_RULE: BeanRule = { putBack: ["black", "white", "black"] };

export function isDefaultBeanRule({ putBack }: BeanRule): boolean {
  return putBack.every((color, whites) => color === DEFAULT_BEAN_RULE.putBack[whites]);
}

export function putBackFor(draw: Draw, rule: BeanRule): Color {
  return rule.putBack[draw.white] as Color;
}

/** One turn. The can holds the draw. */
export function turnUnder(can: Can, draw: Draw, rule: BeanRule): Turn {
  const putBack = putBackFor(draw, rule);
  return { draw, putBack, can: exchange(can, draw, putBack) };
}

/** A whole game: random turns until one bean is left. */
export function* turnsUnder(start: Can, random: Random, rule: BeanRule): Generator<Turn, void> {
  let can = start;
  while (countBeans(can) > 1) {
    const turn = turnUnder(can, drawBeans(can, random), rule);
    yield turn;
    can = turn.can;
  }
}
