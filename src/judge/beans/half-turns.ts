// One statement may show the can in the middle of a turn, too. Only the cans between turns count.
import { groupBy } from "../../text/group.ts";
import { type LocatedMention, type MentionsByGame, sizeOf } from "./mentions.ts";

/** The most that one turn shows: before it, after each bean drawn, and after the bean put back. */
export const CANS_PER_TURN = 4;

export function withWholeTurns(games: MentionsByGame): LocatedMention[][] {
  const series = games.flatMap((game) => groupBy(game, ({ slotKey }) => slotKey));
  const stepwise = groupBy(series, ([{ slotKey }]) => slotKey).flatMap((alike) => {
    const turns = alike.flatMap(afterEachBean);
    // A wrong turn may add a bean, too, but not every turn.
    return turns.length * CANS_PER_TURN >= alike.flat().length - alike.length ? turns.flat() : [];
  });
  const halfway = new Set([...series.flatMap(afterBothBeans), ...stepwise]);
  return games.map((game) => game.filter((can) => !halfway.has(can)));
}

/** The cans that have two beans fewer than the one before, and one fewer than the next. */
function afterBothBeans(cans: readonly LocatedMention[]): LocatedMention[] {
  const change = changesIn(cans);
  // The first can may be the start, unless it is too small to play or the next turn goes alike.
  const startsHalfway = sizeOf(cans[0]) < 2 || (change(1) === -2 && change(2) === 1);
  return cans.filter(
    (_, at) => change(at) === 1 && (at > 0 ? change(at - 1) === -2 : startsHalfway),
  );
}

/** For each turn that shows them, the can after the first bean and the can after the second. */
function afterEachBean(cans: readonly LocatedMention[]): LocatedMention[][] {
  const change = changesIn(cans);
  return cans.flatMap((_, at) =>
    change(at) === -1 && change(at + 1) === 1 ? [cans.slice(at, at + 2)] : [],
  );
}

function changesIn(cans: readonly LocatedMention[]): (at: number) => number {
  return (at) => sizeOf(cans[at + 1]) - sizeOf(cans[at]);
}
