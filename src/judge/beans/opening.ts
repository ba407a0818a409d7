// Before the guess, a program may show an example, or the can half filled, just as it shows the start.
import { groupBy } from "../../text/group.ts";
import { sum } from "../../text/numbers.ts";
import { isSame, type LocatedMention, type MentionsByGame, sizeOf } from "./mentions.ts";

/** Of the cans that one statement shows before the guess, keeps only the start. */
export function withOneStart(games: MentionsByGame, guessStep = -1): MentionsByGame {
  const openings = games.map((game) => game.filter(({ step }) => step <= guessStep));
  const mentionCount = (some: MentionsByGame): number => sum(some.map(({ length }) => length));
  // Where most is said before the guess, the game may have been played by then.
  if (2 * mentionCount(openings) >= mentionCount(games)) return games;
  const series = openings.flatMap((opening) => groupBy(opening, ({ slotKey }) => slotKey));
  const others = new Set(groupBy(series, ([{ slotKey }]) => slotKey).flatMap(allButStart));
  return games.map((game) => game.filter((can) => !others.has(can)));
}

/** The start is the last can that differs from game to game, unless a turn led to that one. */
function allButStart(byGame: MentionsByGame): LocatedMention[] {
  const lastFirst = byGame.map((cans) => cans.toReversed());
  const at = (lastFirst[0] ?? []).findIndex(({ beans }, index) =>
    lastFirst.some((cans) => cans[index] && !isSame(beans, cans[index].beans)),
  );
  const played = lastFirst.filter((cans) => sizeOf(cans[at + 1]) - sizeOf(cans[at]) === 1);
  if (at < 0 || 2 * played.length > byGame.length) return [];
  return lastFirst.flatMap((cans) => cans.toSpliced(at, 1));
}
