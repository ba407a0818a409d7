// Which slots show the draw and the bean put back: those that account for the change in the can.
import { type BeanRule, putBackFor } from "../../rules/bean-rules.ts";
import { type Can, type Color, canDraw, countBeans, DRAWS, exchange } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import { firstOf } from "../verdict.ts";
import { isSame, type LocatedMention } from "./mentions.ts";
import { COLORS, type Token } from "./tokens.ts";

/** All that a game printed from one can to the next. Either may not be shown. */
export interface TurnLines {
  readonly game: number;
  readonly before?: LocatedMention;
  readonly after?: LocatedMention;
  readonly seen: readonly LocatedMention[];
}

export interface ShownTurn extends TurnLines {
  readonly draw?: LocatedMention;
  readonly putBack?: LocatedMention;
}

/** One slot or pair of slots, in one span. */
type Use = { readonly seen: LocatedMention; readonly turn: ShownTurn };

/** Enough to meet each kind of draw many times. */
const SAMPLE_TURNS = 400;
/** A slot that is printed in fewer turns than this may fit by chance. */
const COMMON = 1 / 10;
/** As rand(4) gives, where rand(3) was meant. */
const LARGEST_WRONG_DRAW = 3;

export function colorOf({ beans }: LocatedMention): Color {
  return beans.white > 0 ? "white" : "black";
}

/** The first part of a turn that could be read. */
export function firstMentionOf({ draw, putBack, after, seen }: ShownTurn): LocatedMention {
  return (draw ?? putBack ?? after ?? seen[0]) as LocatedMention;
}

/** The bean that must have gone back, if this was the draw. */
export function beanBetween(before: Can, draw: Can, after: Can): Color | undefined {
  return COLORS.find((color) => isSame(exchange(before, draw, color), after));
}

export function fitTurns(spans: readonly TurnLines[], rule: BeanRule): ShownTurn[] {
  return withPutBacks(withDraws(spans), rule);
}

function withDraws(turns: readonly ShownTurn[]): ShownTurn[] {
  const isHeld = ({ seen, turn }: Use): boolean =>
    !turn.before || canDraw(turn.before.beans, seen.beans);
  // Two colors that the can never holds are not a draw, however careless the program.
  const slotKeys = usesByKey(turns, isPair).filter(
    (uses) =>
      !isFixedWording(uses) &&
      (uses.some(isHeld) || uses.every(({ seen }) => seen.kind === "numbers")),
  );
  const likely = slotKeys.filter(looksLikeDraws);
  // With no counts to account for, looks are all there is to go by.
  const exact = turns.some((turn) => turn.after)
    ? slotKeys.filter((uses) => uses.every(accountsForCounts))
    : likely;
  // "Black or white?" is two colors as well, but it is asked once in a game.
  const isTwoColors = (uses: Use[]): boolean =>
    uses.some(({ turn }, at) => turn.game === uses[at - 1]?.turn.game) &&
    uses.every(
      ({ seen }) => seen.isUnambiguous && seen.hasColorLabels && countBeans(seen.beans) === 2,
    );
  const inexact = exact.length > 0 || likely.length > 0 ? likely : slotKeys.filter(isTwoColors);
  const order = [...ranked(exact, isHeld), ...ranked(inexact, accountsForCounts)];
  return turns.map((turn) => ({ ...turn, draw: pick(turn, order) }));
}

function isPair({ kind }: LocatedMention): boolean {
  return kind !== "color" && kind !== "tally";
}

/** Numbers that never change, as "un" and "un" do not, are a draw only with each color beside its own. */
function isFixedWording(uses: readonly Use[]): boolean {
  return (
    uses.every(({ seen }) => seen.kind === "numbers" && isSame(seen.beans, uses[0]?.seen.beans)) &&
    uses.some(({ seen }) => !seen.hasColorLabels || !seen.isUnambiguous)
  );
}

function accountsForCounts({ seen, turn: { before, after } }: Use): boolean {
  return !before || !after || !!beanBetween(before.beans, seen.beans, after.beans);
}

/** About two beans, and not the same two all game long. */
function looksLikeDraws(uses: readonly Use[]): boolean {
  const isTwo = ({ seen }: Use): boolean => countBeans(seen.beans) === 2;
  const isFew = ({ seen: { beans, hasColorLabels } }: Use): boolean =>
    hasColorLabels &&
    COLORS.every((color) => beans[color] >= 0 && beans[color] <= LARGEST_WRONG_DRAW);
  const changes = uses.some(
    ({ seen, turn }, at) =>
      turn.game === uses[at - 1]?.turn.game && !isSame(seen.beans, uses[at - 1]?.seen.beans),
  );
  return (
    changes &&
    uses.every(({ seen }) => seen.isUnambiguous) &&
    (uses.every(isTwo) || uses.every(isFew))
  );
}

function withPutBacks(turns: readonly ShownTurn[], rule: BeanRule): ShownTurn[] {
  const drawsOf = ({ draw }: ShownTurn): Can[] => (draw ? [draw.beans] : Object.values(DRAWS));
  const isRight = ({ seen, turn }: Use): boolean =>
    !!turn.draw && putBackFor(turn.draw.beans, rule) === colorOf(seen);
  const accounts = ({ seen, turn, turn: { before, after } }: Use): boolean =>
    !!before &&
    !!after &&
    drawsOf(turn).some((can) => beanBetween(before.beans, can, after.beans) === colorOf(seen));
  const slotKeys = usesByKey(
    turns,
    ({ kind, hasColorLabels }) => kind === "color" || (kind === "numbers" && hasColorLabels),
  ).filter((uses) => uses.every(({ seen }) => countBeans(seen.beans) === 1));
  const exact = slotKeys.filter((uses) => uses.every(accounts) || uses.every(isRight));

  // A color that each kind of draw always gives alike may be the bean put back, told wrongly.
  const misstated = slotKeys.filter((uses) => {
    const byDraw = groupBy(uses, ({ turn }) => String(turn.draw?.beans.white));
    const isSteady = byDraw.every((alike) =>
      alike.every((use) => isSame(use.seen.beans, alike[0].seen.beans)),
    );
    return exact.length === 0 && byDraw.length === Object.keys(DRAWS).length && isSteady;
  });
  const order = [...ranked(exact, accounts), ...ranked(misstated, accounts)];
  return turns.map((turn) => ({ ...turn, putBack: pick(turn, order) }));
}

/** Whether a turn's counts and draw leave these slots unexplained. */
export function isFree({ slots }: LocatedMention, { before, after, draw }: ShownTurn): boolean {
  const isOwn = (slot: Token): boolean => slots.includes(slot);
  return ![before, after, draw].some(
    (taken) => taken?.slots.some(isOwn) || taken?.labels?.some(isOwn),
  );
}

function usesByKey(
  turns: readonly ShownTurn[],
  isWanted: (seen: LocatedMention) => boolean,
): Use[][] {
  // A last span runs on into the closing words, so it shows nothing about a slot, unless all do.
  const closed = turns.filter((turn) => turn.after);
  const sample = (closed.length > 0 ? closed : turns).slice(0, SAMPLE_TURNS);
  const uses = sample.flatMap((turn) =>
    turn.seen
      .filter((seen) => isWanted(seen) && isFree(seen, turn))
      .map((seen) => ({ seen, turn })),
  );
  return groupBy(uses, ({ seen }) => seen.slotKey).filter(
    (uses) => uses.length >= sample.length * COMMON,
  );
}

/** The slot keys, the one that is most often `good` first. */
function ranked(slotKeys: readonly Use[][], good: (use: Use) => boolean): string[] {
  const scores = slotKeys.map((uses) => ({
    uses,
    score: uses.length + uses.filter(good).length / 2,
  }));
  return scores.sort((a, b) => b.score - a.score).map(({ uses }) => (uses[0] as Use).seen.slotKey);
}

function pick(turn: ShownTurn, slotKeys: readonly string[]): LocatedMention | undefined {
  return firstOf(slotKeys, (slotKey) =>
    turn.seen.find((seen) => seen.slotKey === slotKey && isFree(seen, turn)),
  );
}
