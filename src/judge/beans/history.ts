// A program may list all its turns so far, at each pause or at the end. Those are no new turns.
import { groupBy } from "../../text/group.ts";
import { SAMPLE_GAMES } from "../games.ts";
import { CANS_PER_TURN } from "./half-turns.ts";
import type { LocatedMention } from "./mentions.ts";
import type { Statement } from "./statements.ts";

/** A name, the guess and "Press Enter to exit" are read too, and are no turns. */
const OTHER_ANSWERS = 3;

/** The lines that repeat a turn are left with no mentions. */
export function withoutHistories(games: Statement[][]): Statement[][] {
  const listed = listedSlotKeys(games);
  if (listed.size === 0) return games;
  return games.map((statements) => {
    const uses = statements.flatMap(({ seen }) =>
      seen.filter(({ slotKey }) => listed.has(slotKey)),
    );
    const repeats = new Set(
      groupBy(uses, ({ slotKey }) => slotKey)
        .flatMap(repeatsAmong)
        .map(({ line }) => line),
    );
    return statements.map((each) => (repeats.has(each.line) ? { ...each, seen: [] } : each));
  });
}

/** A list at the end repeats every turn. One at each pause repeats all but its last. */
function repeatsAmong(uses: readonly LocatedMention[]): readonly LocatedMention[] {
  const lists = groupBy(uses, ({ step }) => String(step));
  return lists.length === 1 && uses.length > 1 ? uses : lists.flatMap((list) => list.slice(0, -1));
}

/** The pairs of numbers that every long game last prints once for each of its pauses, with no pause between. */
function listedSlotKeys(games: readonly Statement[][]): Set<string> {
  const turnsIn = (game: readonly Statement[]): number => (game.at(-1)?.step ?? 0) - OTHER_ANSWERS;
  const long = games.filter((game) => turnsIn(game) > CANS_PER_TURN).slice(0, SAMPLE_GAMES);
  const keys = long.flatMap((game) => {
    const pairs = game.flatMap(({ seen }) => seen.filter(({ kind }) => kind === "numbers"));
    const isList = (uses: LocatedMention[]): boolean =>
      groupBy(uses, ({ step }) => String(step))
        .slice(-2)
        .every(({ length }) => length >= turnsIn(game));
    return groupBy(pairs, ({ slotKey }) => slotKey)
      .filter(isList)
      .map(([{ slotKey }]) => slotKey);
  });
  return new Set(
    groupBy(keys, (key) => key).flatMap((alike) => (alike.length === long.length ? alike[0] : [])),
  );
}
