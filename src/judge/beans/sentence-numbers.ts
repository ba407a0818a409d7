// Numbers that look like a can, but belong to a sentence about the draw, or show only one color.
import type { Color } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import { FEW_GAMES } from "../games.ts";
import { type LocatedMention, type MentionsByGame, sizeOf, usesOf } from "./mentions.ts";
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

/** Whether it may be one of a picture's two rows, or a total and one color: "17 beans, 8 of them white". */
export function mayShowPart(slotKey: string, games: MentionsByGame): boolean {
  const byGame = games.map((game) => usesOf(slotKey, game));
  const isRow = ({ kind, beans }: LocatedMention): boolean =>
    kind === "tally" && beans.black * beans.white === 0;
  const isTotal = (color: Color): boolean =>
    byGame.every((uses) =>
      uses.every(
        ({ beans, hasColorLabels }, at) =>
          !hasColorLabels && beans[color] + at === uses[0]?.beans[color],
      ),
    );
  return byGame.flat().every(isRow) || COLORS.some(isTotal);
}

/** The slot keys that add up to the same few beans again within a game, as draws do and counts never. */
export function repeatingSlotKeys(games: MentionsByGame): ReadonlySet<string> {
  const alike = games.flatMap((game) =>
    groupBy(
      game.filter((mention) => sizeOf(mention) <= SENTENCES.beans),
      (mention) => mention.slotKey + sizeOf(mention),
    ),
  );
  return new Set(alike.flatMap(([first, again]) => (again ? first.slotKey : [])));
}
