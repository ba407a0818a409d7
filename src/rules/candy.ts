import type { Random } from "./random.ts";

/** Each student's candy, around the circle: the first student sits to the right of the last. */
export type Piles = readonly number[];

/** A random deal: each even number from `low` to `high` is equally likely for every student. */
export function dealCandy(students: number, low: number, high: number, random: Random): Piles {
  if (!Number.isInteger(students) || students < 1) {
    throw new RangeError(`Cannot deal to ${students} students: there must be 1 or more.`);
  }
  if (!isPile(low) || !isPile(high) || low > high) {
    throw new RangeError(`Cannot deal from ${low} to ${high}: give two even limits, low first.`);
  }
  return Array.from({ length: students }, () => 2 * random(low / 2, high / 2));
}

/** Everyone passes at the same moment, so each new pile is made from the old piles alone. */
export function passHalves(piles: Piles): Piles {
  return piles.map((pile, student) => pile / 2 + (piles.at(student - 1) as number) / 2);
}

export function topUp(piles: Piles): Piles {
  return piles.map((pile) => pile + (pile % 2));
}

/** The game is over when all piles are equal. */
export function allEqual(piles: Piles): boolean {
  return piles.every((pile) => pile === piles[0]);
}

export function totalCandy(piles: Piles): number {
  return piles.reduce((total, pile) => total + pile, 0);
}

/** The numbers that the proof of the game's end watches. */
export function measure(piles: Piles): { max: number; min: number; atMax: number; atMin: number } {
  const max = Math.max(...piles);
  const min = Math.min(...piles);
  const holding = (candy: number): number => piles.filter((pile) => pile === candy).length;
  return { max, min, atMax: holding(max), atMin: holding(min) };
}

export function isPile(candy: number): boolean {
  return Number.isSafeInteger(candy) && candy >= 0 && candy % 2 === 0;
}
