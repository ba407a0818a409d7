import type { Random } from "./random.ts";

/** Each student's candy, round the circle: the first student sits to the right of the last. */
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

/** One move: everyone passes half to the right, then the teacher tops up the odd piles. */
export function passCandy(piles: Piles): Piles {
  checkPiles(piles);
  return topUp(passHalves(piles));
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

/** A whole game: the deal, then the piles after each move, up to the first equal row. */
export function* candyRows(deal: Piles): Generator<Piles, void> {
  checkPiles(deal);
  let piles = deal;
  yield piles;
  while (!allEqual(piles)) {
    piles = passCandy(piles);
    yield piles;
  }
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

function isPile(candy: number): boolean {
  return Number.isSafeInteger(candy) && candy >= 0 && candy % 2 === 0;
}

function checkPiles(piles: Piles): void {
  if (piles.length === 0) throw new RangeError("There are no piles: a game needs a student.");
  const student = piles.findIndex((pile) => !isPile(pile));
  if (student >= 0) {
    throw new RangeError(
      `Student ${student + 1} has ${piles[student]}, but a pile must be an even number, 0 or more.`,
    );
  }
}
