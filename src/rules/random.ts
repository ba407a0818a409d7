import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Picks a whole number from `low` to `high`, both included, each equally likely. */
export type Random = (low: number, high: number) => number;

export const MAX_SEED = 2 ** 32 - 1;

/** The same seed gives the same numbers on every platform and in every release. */
export function seededRandom(seed: number): Random {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new RangeError(`The seed is ${seed}, but must be a whole number from 0 to ${MAX_SEED}.`);
  }
  const state = [1, 2, 3, 4].map((word) => scramble(seed + word * 0x9e3779b9));
  const generator = xoroshiro128plusFromState(state);
  return (low, high) => uniformInt(generator, low, high);
}

export function pickSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** A multiply-and-shift hash, with MurmurHash3's constants, so that seeds 7 and 8 are unrelated. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
