// Whether a correct game stands among the numbers that a run printed, whatever else it says.
import { type BeanRule, putBackFor } from "../../rules/bean-rules.ts";
import { type Can, type Color, canDraw, countBeans, DRAWS, exchange } from "../../rules/beans.ts";
import { linesOf } from "../../text/transcript.ts";
import { isSame, mentionsIn } from "./mentions.ts";
import type { BeanGame } from "./read.ts";
import { COLORS, type Dictionary, dictionariesFor, tokensIn } from "./tokens.ts";

/** A line's numbers: whole cans where it labels both colors, and otherwise counts of either. */
type Counts = Record<Color, number[]> & { readonly cans: Can[] };

/** The fewest beans that the rule leads to through cans that were printed, in order. */
export function fewestBeansShown({ run, start, turns }: BeanGame, rule: BeanRule): number {
  const [dictionary] = dictionariesFor(run.outputs.join("\n")) as [Dictionary];
  const lines = linesOf(run).filter(({ typed }) => !typed);
  const counts = lines.map(({ text }) => countsIn(text, dictionary));
  const fewest = new Map<string, number>();
  const playOn = (can: Can, from: number): number => {
    const next = indexOfCan(counts, can, from) + 1;
    const key = `${can.black} ${can.white} ${next}`;
    if (next < Infinity && !fewest.has(key)) {
      const draws = Object.values<Can>(DRAWS).filter((draw) => canDraw(can, draw));
      const cans = draws.map((draw) => exchange(can, draw, putBackFor(draw, rule)));
      fewest.set(key, Math.min(countBeans(can), ...cans.map((after) => playOn(after, next))));
    }
    return fewest.get(key) ?? Infinity;
  };
  // A start in words that we do not know may come again, in digits, right after the guess.
  const guessStep = run.guessStep ?? 0;
  const hasDigits = /\d/.test(run.outputs.slice(0, guessStep + 1).join(""));
  const lastStep = hasDigits ? guessStep : guessStep + 1;
  const opening = counts.filter((_, at) => (lines[at]?.step ?? 0) <= lastStep);
  const shown = (color: Color): number[] => [...new Set(opening.flatMap((line) => line[color]))];
  // A can with fewer beans than the game has turns is not the one that was played. But a paste has no
  // pauses to tell its turns from a list of earlier ones.
  const isPaste = run.answers.length === 0;
  const starts = shown("black")
    .flatMap((black) => shown("white").map((white) => ({ black, white })))
    .concat(opening.flatMap(({ cans }) => cans))
    .filter((can) => countBeans(can) >= turns.length || (isPaste && isSame(can, start?.beans)));
  return starts.reduce((least, can) => Math.min(least, playOn(can, 0)), Infinity);
}

/** The line by which both counts have been printed, or Infinity. */
function indexOfCan(counts: readonly Counts[], can: Can, from: number): number {
  const first = (test: (line: Counts) => boolean): number => {
    const at = counts.findIndex((line, index) => index >= from && test(line));
    return at < 0 ? Infinity : at;
  };
  // A color that has run out may be left unsaid.
  const apart = COLORS.filter((color) => can[color] > 0).map((color) =>
    first((line) => line[color].includes(can[color])),
  );
  return Math.min(
    first(({ cans }) => cans.some((shown) => isSame(shown, can))),
    Math.max(...apart),
  );
}

function countsIn(text: string, dictionary: Dictionary): Counts {
  const tokens = tokensIn(text, dictionary);
  const numbers = tokens.flatMap(({ number }) => number ?? []);
  const colors = tokens.flatMap(({ color }) => color ?? []);
  const cans = mentionsIn(tokens).filter(
    ({ kind, hasColorLabels, beans }) =>
      hasColorLabels && (kind === "numbers" || (kind === "tally" && countBeans(beans) > 1)),
  );
  const mayCount = (color: Color): boolean =>
    numbers.length === 1
      ? colors.length !== 1 || colors[0] === color
      : numbers.length > 2 || !cans.some(({ kind }) => kind === "numbers");
  const [black = [], white = []] = COLORS.map((color) => (mayCount(color) ? numbers : []));
  return { cans: cans.map(({ beans }) => beans), black, white };
}
