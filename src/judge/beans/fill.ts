import { inWords } from "../../rules/beans.ts";
import { excerpt } from "../excerpt.ts";
import { fail, pass, skip, type Verdict } from "../verdict.ts";
import type { Reading } from "./reading.ts";
import { unreadable } from "./unreadable.ts";

/** So many fresh games with one can are no accident, even if each colour had only four counts. */
const ENOUGH_FRESH_GAMES = 7;

export function judgeFill(games: readonly Reading[], showsStart: boolean): Verdict {
  const first = games.find((game) => game.start) ?? (games[0] as Reading);
  const opening = ({ run }: Reading): string =>
    run.outputs.slice(0, (run.guessStep ?? 0) + 1).join("");
  const isLate = first.start && first.start.step > (first.run.guessStep ?? Infinity);
  if (!showsStart || !first.start || isLate) {
    if (new Set(games.map(opening)).size > 1) return unreadable(first);
    return fail(
      "It does not show the starting counts before the guess.",
      excerpt(first.run, { line: 0, note: "expected the counts here" }),
    );
  }
  const cans = new Set(games.map((game) => game.start && inWords(game.start.value)));
  if (cans.size > 1) return pass("The starting counts are shown, and differ between runs.");
  if (new Set(games.map(opening)).size > 1) return unreadable(first);
  const fresh = Math.max(
    new Set(games.map(({ run }) => run.second)).size,
    new Set(games.map(({ turns }) => JSON.stringify(turns))).size,
  );
  if (fresh < ENOUGH_FRESH_GAMES) return skip("runs");
  return fail(
    `The can starts with ${inWords(first.start.value)} every time.`,
    excerpt(first.run, { line: first.start.line, note: "always these" }),
    "the counts are fixed, or the random numbers have a fixed seed",
  );
}
