import { type Can, type Color, countBeans, lastBean } from "../rules/beans.ts";

export interface BeanResult extends Can {
  readonly turns: number;
  readonly last: Color;
}

export function solveBeans(can: Can): BeanResult {
  return { black: can.black, white: can.white, turns: countBeans(can) - 1, last: lastBean(can) };
}
