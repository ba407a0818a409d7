// Numbers that look like a can and are not its counts, and the start of a game that shows no others.
import { groupBy } from "../../text/group.ts";
import { FEW_GAMES } from "../games.ts";
import { isSame, type LocatedMention, type MentionsByGame, sizeOf } from "./mentions.ts";
import { COLORS } from "./tokens.ts";

/** There is a sentence for each kind of draw, and it may name both beans twice. */
const SENTENCES = { kinds: 3, beans: 4 };

/** Whether a number is only a part of the wording, as in "remove 2 black, add 1 black". */
export function isFixedSentence(slotKey: string, games: MentionsByGame): boolean {
  const byGame = games.map((game) => usesOf(slotKey, game));
  const fixed = COLORS.filter((color) => {
    const values = new Set(byGame.flat().map(({ beans }) => beans[color]));
    return values.size <= SENTENCES.kinds && Math.max(...values) <= SENTENCES.beans;
  });
  const steps = byGame.flatMap((uses) =>
    uses.slice(1).map((use, at) => ({ from: sizeOf(uses[at]), to: sizeOf(use) })),
  );
  // A small can has few counts too, but they only fall until its game is over.
  const countsDown =
    steps.some(({ from, to }) => to === from - 1) &&
    steps.every(({ from, to }) => to <= from || from <= 1) &&
    byGame.flat().every((use) => use.isUnambiguous);
  if (countsDown) return false;
  // In a few games, one count may stay small by chance.
  return games.length > FEW_GAMES ? fixed.length > 0 : fixed.length > 1 && steps.length > 0;
}

/** With no counts to follow, the start is a pair that comes once, before chance has any say. */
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

function usesOf(slotKey: string | undefined, game: readonly LocatedMention[]): LocatedMention[] {
  return game.filter((mention) => mention.slotKey === slotKey);
}
