import type { Random } from "./random.ts";

export type Color = "black" | "white";

/** How many beans of each color the can holds. */
export interface Can {
  readonly black: number;
  readonly white: number;
}

/** The two beans taken out in one turn, counted like a small can. */
export type Draw = Can;

export interface Turn {
  readonly draw: Draw;
  readonly putBack: Color;
  /** The can after the turn. */
  readonly can: Can;
}

/** The three draws there are. */
export const DRAWS = {
  twoBlack: { black: 2, white: 0 },
  mixed: { black: 1, white: 1 },
  twoWhite: { black: 0, white: 2 },
} as const;

export function countBeans(can: Can): number {
  return can.black + can.white;
}

/** Gives each color that is not `fixed` 0 to `max` beans. Only an empty can is filled again. */
export function fillCan(max: number, random: Random, fixed: Partial<Can> = {}): Can {
  if ((fixed.black ?? max) + (fixed.white ?? max) < 1) {
    throw new RangeError("The can would be empty: a game needs a bean.");
  }
  const can = { black: fixed.black ?? random(0, max), white: fixed.white ?? random(0, max) };
  return countBeans(can) > 0 ? can : fillCan(max, random, fixed);
}

/** Takes one bean and then another from those left, so every pair is equally likely. */
export function drawBeans(can: Can, random: Random): Draw {
  checkCan(can, 2);
  // Picture the beans in a line, whites first, and pick a place in the line.
  const first = random(1, countBeans(can)) <= can.white ? 1 : 0;
  const second = random(1, countBeans(can) - 1) <= can.white - first ? 1 : 0;
  return { black: 2 - first - second, white: first + second };
}

/** The chance that `drawBeans` takes `draw` from a can of two beans or more. */
export function drawChance(can: Can, draw: Draw): number {
  const pairs = (beans: number): number => (beans < 2 ? 0 : (beans * (beans - 1)) / 2);
  const ways =
    draw.white === 1 ? can.black * can.white : pairs(draw.white === 2 ? can.white : can.black);
  return ways / pairs(countBeans(can));
}

export function canDraw(can: Can, draw: Draw): boolean {
  const isPair =
    countBeans(draw) === 2 && (draw.white === 0 || draw.white === 1 || draw.white === 2);
  return isPair && draw.black <= can.black && draw.white <= can.white;
}

export function exchange(can: Can, draw: Draw, putBack: Color): Can {
  return {
    black: can.black - draw.black + (putBack === "black" ? 1 : 0),
    white: can.white - draw.white + (putBack === "white" ? 1 : 0),
  };
}

export function checkCan(can: Can, fewest: number): void {
  const isCount = (beans: number): boolean => Number.isSafeInteger(beans) && beans >= 0;
  if (!isCount(can.black) || !isCount(can.white) || countBeans(can) < fewest) {
    throw new RangeError(`The can has ${inWords(can)}, but needs ${fewest} or more whole beans.`);
  }
}

export function inWords(beans: Can): string {
  return `${beans.black} black and ${beans.white} white`;
}
