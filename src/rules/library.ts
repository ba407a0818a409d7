// The handout's games as the package exports them. Unlike the rest, these check their arguments.
import { DEFAULT_BEAN_RULE, turnsUnder, turnUnder } from "./bean-rules.ts";
import { type Can, type Color, canDraw, checkCan, type Draw, inWords, type Turn } from "./beans.ts";
import { isPile, type Piles } from "./candy.ts";
import { DEFAULT_CANDY_RULE, makeMove, rowsUnder } from "./candy-rules.ts";
import type { Random } from "./random.ts";

/** One move: everyone passes half to the right, then the teacher tops up the odd piles. */
export function passCandy(piles: Piles): Piles {
  checkPiles(piles);
  return makeMove(piles, DEFAULT_CANDY_RULE);
}

/** A whole game: the deal, then the piles after each move, up to the first equal row. */
export function* candyRows(deal: Piles): Generator<Piles, void> {
  checkPiles(deal);
  yield* rowsUnder(deal, DEFAULT_CANDY_RULE);
}

/** One turn: the draw leaves the can and one bean goes in. */
export function takeTurn(can: Can, draw: Draw): Turn {
  checkCan(can, 2);
  if (!canDraw(can, draw)) {
    throw new RangeError(`Cannot draw ${inWords(draw)} as two beans from ${inWords(can)}.`);
  }
  return turnUnder(can, draw, DEFAULT_BEAN_RULE);
}

/** A whole game: random turns until one bean is left. */
export function* beanTurns(start: Can, random: Random): Generator<Turn, void> {
  checkCan(start, 1);
  yield* turnsUnder(start, random, DEFAULT_BEAN_RULE);
}

/** A turn takes 0 or 2 whites from the can, so an odd number of whites can never run out. */
export function lastBean(can: Can): Color {
  checkCan(can, 1);
  return can.white % 2 === 1 ? "white" : "black";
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
