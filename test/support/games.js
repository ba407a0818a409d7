import fc from "fast-check";
import { candyRows } from "../../src/rules/library.ts";

export const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

export const deals = (maxLength = 30, maxPile = 200) =>
  fc.array(
    fc.integer({ min: 0, max: maxPile / 2 }).map((half) => 2 * half),
    { minLength: 1, maxLength, size: "max" },
  );

/** A `Random` that gives these numbers, and objects to one outside the range asked for. */
export function scripted(numbers) {
  const left = [...numbers];
  return (low, high) => {
    const next = left.shift();
    if (!(low <= next && next <= high)) throw new Error(`${next} is not in [${low}, ${high}]`);
    return next;
  };
}

/** Runs `play` on every sequence of random numbers it can get. Gives each result's exact chance. */
export function exactChances(play) {
  const chances = {};
  const explore = (prefix, chance) => {
    let used = 0;
    try {
      const result = JSON.stringify(
        play((low, high) => {
          if (used === prefix.length) throw { low, high };
          return prefix[used++];
        }),
      );
      chances[result] = (chances[result] ?? 0) + chance;
    } catch (fork) {
      if (fork instanceof Error) throw fork;
      for (let next = fork.low; next <= fork.high; next++) {
        explore([...prefix, next], chance / (fork.high - fork.low + 1));
      }
    }
  };
  explore([], 1);
  return chances;
}

export function* cansUpTo(beans) {
  for (let total = 1; total <= beans; total++) {
    for (let white = 0; white <= total; white++) yield { black: total - white, white };
  }
}

/** The result by the plain rule, which every fast path must match. */
export function plainEnding(deal) {
  const rows = [...candyRows(deal)];
  return { moves: rows.length - 1, final: rows.at(-1)[0] };
}
