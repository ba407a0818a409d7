import { BEAN_LAB, type BeanCheck, type BeanLab } from "./beans.ts";
import { CANDY_LAB, type CandyCheck, type CandyLab } from "./candy.ts";

export type Lab = CandyLab | BeanLab;
export type Game = Lab["game"];
export type CheckId = CandyCheck | BeanCheck;

export const DEFAULT_LABS = { candy: CANDY_LAB, beans: BEAN_LAB } as const;

/** A lab's checks in the order of the game, each with its points. */
export function checksOf(lab: Lab): [CheckId, number][] {
  return Object.entries(lab.points) as [CheckId, number][];
}
