// Before the guess, a program may show an example, or the can half filled, just as it shows the start.
import { groupBy } from "../../text/group.ts";
import { isSame, type LocatedMention, type MentionsByGame, sizeOf } from "./mentions.ts";

/** Of the cans that one statement shows before the guess, keeps only the start. */
export function withOneStart(games: MentionsByGame, guessStep = -1): MentionsByGame {
  const isEarly = ({ step }: LocatedMention): boolean => step <= guessStep;
  // A program that takes no guess may play its whole game before it reads a line.
  if (games.every((game) => game.every(isEarly))) return games;
  const series = games.flatMap((game) => groupBy(game.filter(isEarly), ({ slotKey }) => slotKey));
  const others = new Set(groupBy(series, ([{ slotKey }]) => slotKey).flatMap(allButStart));
  return games.map((game) => game.filter((can) => !others.has(can)));
}

/** The start is the last can that differs from game to game, unless a turn led to that one. */
function allButStart(series: MentionsByGame): LocatedMention[] {
  const latestFirst = series.map((cans) => cans.toReversed());
  const start = (latestFirst[0] ?? []).findIndex(({ beans }, at) =>
    latestFirst.some((cans) => cans[at] && !isSame(beans, cans[at].beans)),
  );
  const turns = latestFirst.filter((cans) => sizeOf(cans[start + 1]) - sizeOf(cans[start]) === 1);
  if (start < 0 || 2 * turns.length > series.length) return [];
  return latestFirst.flatMap((cans) => cans.toSpliced(start, 1));
}
