// Replaying one game's turns through the real rule.

import { type BeanRule, putBackFor } from "../../rules/bean-rules.ts";
import {
  type Can,
  type Color,
  canDraw,
  countBeans,
  DRAWS,
  type Draw,
  exchange,
} from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import { narrowed } from "../../text/narrow.ts";
import { fail, type Place, type Problem } from "../verdict.ts";
import { isSame, type LocatedMention, sizeOf, usesOf } from "./mentions.ts";
import type { BeanGame } from "./read.ts";
import type { Miscount } from "./sentences.ts";
import { beanBetween, colorOf, type ShownTurn } from "./turns.ts";

export interface Replay extends BeanGame {
  readonly failures: Partial<Record<"draws-possible" | "put-back" | "counts" | "ending", Problem>>;
  /** The draws that the can held. One that is not shown is any that fits the counts. */
  readonly draws: { readonly can: Can; readonly draw: Draw }[];
  /** How many turns were replayed in full. */
  played: number;
  /** The can after the last turn, unless the replay could not get there. */
  left?: Can;
  /** The turn at which the replay stopped, because a can was not read. */
  lostAt?: Place;
  /** The mistakes that would explain its wrong counts. */
  miscounts?: Miscount[];
  /** Whether the counts after a wrong draw or put-back show that it was really made. */
  isConfirmed?: boolean;
}

/** Stops at an impossible draw or a wrong count, since all that follows would be wrong for that reason. */
export function replay(game: BeanGame, start: Can, rule: BeanRule): Replay {
  const result: Replay = { ...game, failures: {}, draws: [], played: 0 };
  const { failures } = result;
  let can = start;
  for (const turn of game.turns) {
    const at = (seen?: LocatedMention): Place => ({
      run: game.run,
      line: (seen ?? turn.after ?? turn.draw)?.line,
    });
    if (countBeans(can) === 1) {
      failures.ending = fail("drawsFromOne", {}, at(turn.draw));
      return result;
    }
    if (hidesTurns(turn)) return { ...result, lostAt: turn.after && at() };
    const [draw] = drawsThatFit(turn, can, rule);
    if (!draw) {
      failures.counts = fail(
        "noSuchTurn",
        { can, shown: (turn.after as LocatedMention).beans },
        at(),
      );
      return result;
    }
    const right = putBackFor(draw, rule);
    const counted = turn.after && beanBetween(can, draw, turn.after.beans);
    if (!canDraw(can, draw)) {
      failures["draws-possible"] = fail("impossibleDraw", { can, draw }, at(turn.draw));
      return { ...result, isConfirmed: counted === (turn.putBack ? colorOf(turn.putBack) : right) };
    }
    result.draws.push({ can, draw });

    const putBack = turn.putBack && turn.draw ? colorOf(turn.putBack) : (counted ?? right);
    if (putBack !== right) {
      // Counts alone do not tell one of each with a black bean from two white with a white one.
      failures["put-back"] ??= turn.draw
        ? fail("wrongPutBack", { draw, putBack, rule }, at(turn.putBack))
        : fail("wrongBeanAdded", { can, shown: exchange(can, draw, putBack) }, at());
      result.isConfirmed ||= counted === putBack && !!turn.draw;
    }
    // If only the words about the bean put back are wrong, the counts are not.
    if (turn.after && counted !== putBack && counted !== right) {
      const [expected, shown] = [exchange(can, draw, putBack), turn.after.beans];
      failures.counts = fail("wrongCounts", { can, draw, putBack, expected, shown }, at());
      return { ...result, miscounts: miscountsOf(can, draw, putBack, shown) };
    }
    can = exchange(can, draw, counted ?? putBack);
    result.played++;
  }
  return { ...result, left: can };
}

/** Two draws, or any line three times, between one can and the next mean that a can was not read. */
function hidesTurns({ before, after, draw, seen }: ShownTurn): boolean {
  if (!before) return false;
  if (after && Object.values(DRAWS).some((one) => beanBetween(before.beans, one, after.beans)))
    return false;
  if (draw && usesOf(draw.slotKey, seen).some(({ step }) => step !== draw.step)) return true;
  const hasSeveral = groupBy(seen, ({ slotKey }) => slotKey).some(
    (uses) => uses.length > (uses[0].slotKey === draw?.slotKey ? 1 : 2),
  );
  if (!after) return countBeans(before.beans) > 2 && (hasSeveral || !draw);
  const skipsPauses = sizeOf(before) - sizeOf(after) > 1 && after.step - before.step > 2;
  return hasSeveral || skipsPauses;
}

/** The draw as shown, or else those that the rest of the turn allows, the lawful ones if there are any. */
function drawsThatFit({ draw, putBack, after }: ShownTurn, can: Can, rule: BeanRule): Draw[] {
  if (draw) return [draw.beans];
  const beanAfter = (other: Draw): Color | undefined =>
    after ? beanBetween(can, other, after.beans) : putBackFor(other, rule);
  return narrowed(Object.values<Draw>(DRAWS).filter(beanAfter), [
    (other) => beanAfter(other) === putBackFor(other, rule),
    (other) => canDraw(can, other),
    (other) => !!putBack && beanAfter(other) === colorOf(putBack),
  ]);
}

/** The mistakes that give these very counts. */
function miscountsOf(can: Can, draw: Draw, putBack: Color, shown: Can): Miscount[] {
  const right = exchange(can, draw, putBack);
  const mistakes: [Miscount, Can][] = [
    ["swapped", { black: right.white, white: right.black }],
    ["unchanged", can],
    ["notAdded", { black: can.black - draw.black, white: can.white - draw.white }],
    ["otherColor", exchange(can, draw, putBack === "black" ? "white" : "black")],
    ["notTaken", { ...right, black: right.black + Math.min(draw.black, 1) }],
    ["notTaken", { ...right, white: right.white + Math.min(draw.white, 1) }],
    ["notTaken", exchange(can, { black: 0, white: 0 }, putBack)],
  ];
  return mistakes.flatMap(([mistake, result]) => (isSame(result, shown) ? mistake : []));
}
