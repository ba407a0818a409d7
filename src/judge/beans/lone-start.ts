// The start of a game that shows no other counts.
import { groupBy } from "../../text/group.ts";
import { isSame, type LocatedMention, type MentionsByGame, sizeOf, usesOf } from "./mentions.ts";
import { isFixedSentence } from "./sentence-numbers.ts";

/** The start is a pair that comes once, before chance has any say. */
export function startAlone(
  games: MentionsByGame,
): (game: readonly LocatedMention[]) => LocatedMention[] {
  const comesOnce = (first: LocatedMention, game: readonly LocatedMention[]): boolean =>
    usesOf(first.slotKey, game).every(({ line, step }) => line === first.line || step > first.step);
  const pairs = groupBy(games.flat(), ({ slotKey }) => slotKey).filter(
    ([first]) =>
      first.kind === "numbers" &&
      first.hasColorLabels &&
      games.every((game) => comesOnce(first, game)),
  );
  const varying = pairs.find(
    (uses) =>
      uses.some((use) => sizeOf(use) !== sizeOf(uses[0])) &&
      !isFixedSentence(uses[0].slotKey, games),
  );
  const opening = sharedOpening(games);
  const fixed = pairs.findLast(([first]) => first.step === 0 && opening.includes(first));
  const [start] = varying ?? fixed ?? [];
  return (game) => usesOf(start?.slotKey, game).slice(0, 1);
}

/** The first game's mentions, up to where another game differs. */
function sharedOpening([first = [], ...others]: MentionsByGame): readonly LocatedMention[] {
  const end = first.findIndex(({ beans, slotKey }, at) =>
    others.some((game) => slotKey !== game[at]?.slotKey || !isSame(beans, game[at].beans)),
  );
  return end < 0 ? first : first.slice(0, end);
}
