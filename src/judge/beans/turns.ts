// Which slots show the draw and the bean put back: those that account for the change in the can.
import { type BeanRule, putBackFor } from "../../rules/bean-rules.ts";
import { type Can, type Color, canDraw, countBeans, DRAWS, exchange } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import { firstOf } from "../verdict.ts";
import { isSame, type Seen } from "./counts.ts";
import { COLORS } from "./tokens.ts";

/** All that a game printed from one can to the next. Either may not be shown. */
export interface Stretch {
  readonly game: number;
  readonly before?: Seen;
  readonly after?: Seen;
  readonly seen: readonly Seen[];
}

export interface ShownTurn extends Stretch {
  readonly draw?: Seen;
  readonly putBack?: Seen;
}

/** One slot or pair of slots, in one stretch. */
type Use = { readonly seen: Seen; readonly turn: ShownTurn };

const SAMPLE_TURNS = 400;
const COMMON = 1 / 10;

export function colorOf({ beans }: Seen): Color {
  return beans.white > 0 ? "white" : "black";
}

/** The first part of a turn that could be read. */
export function markOf({ draw, putBack, after, seen }: ShownTurn): Seen {
  return (draw ?? putBack ?? after ?? seen[0]) as Seen;
}

/** The bean that must have gone back, if this was the draw. */
export function beanBetween(before: Can, draw: Can, after: Can): Color | undefined {
  return COLORS.find((color) => isSame(exchange(before, draw, color), after));
}

export function fitTurns(stretches: readonly Stretch[], rule: BeanRule): ShownTurn[] {
  return withPutBacks(withDraws(stretches, rule), rule);
}

function withDraws(turns: readonly ShownTurn[], rule: BeanRule): ShownTurn[] {
  const isHeld = ({ seen, turn }: Use): boolean =>
    !turn.before || canDraw(turn.before.beans, seen.beans);
  // Two colours that the can never holds are not a draw, however careless the program.
  const ways = usesByWay(turns, isPair).filter(
    (uses) =>
      !isMereWording(uses) &&
      (uses.some(isHeld) || uses.every(({ seen }) => seen.kind === "numbers")),
  );
  const likely = ways.filter(looksLikeDraws);
  // With no counts to account for, looks are all there is to go by.
  const exact = turns.some((turn) => turn.after)
    ? ways.filter((uses) => uses.every(accountsForCounts))
    : likely;
  // Counts that obey the rule are wrong only beside a draw in plain numbers, or if they come a turn late.
  const next = new Map(turns.map((turn, at) => [turn, turns[at + 1]]));
  const isLate = ({ seen, turn }: Use): boolean => {
    const later = next.get(turn);
    return later?.game !== turn.game || accountsForCounts({ seen, turn: later });
  };
  const isContrary = (uses: Use[]): boolean =>
    exact.length === 0 && (uses.every((it) => it.seen.kind === "numbers") || uses.every(isLate));
  const inexact = turns.every((turn) => isLegal(turn, rule)) ? likely.filter(isContrary) : likely;
  const order = [...ranked(exact, isHeld), ...ranked(inexact, accountsForCounts)];
  return turns.map((turn) => ({ ...turn, draw: pick(turn, order) }));
}

function isPair({ kind }: Seen): boolean {
  return kind !== "color" && kind !== "tally";
}

/** Numbers that never change, as "un" and "un" do not, are a draw only with each colour beside its own. */
function isMereWording(uses: readonly Use[]): boolean {
  return (
    uses.every(({ seen }) => seen.kind === "numbers" && isSame(seen.beans, uses[0]?.seen.beans)) &&
    uses.some(({ seen }) => !seen.isNamed || !seen.isPlain)
  );
}

function accountsForCounts({ seen, turn: { before, after } }: Use): boolean {
  return !before || !after || !!beanBetween(before.beans, seen.beans, after.beans);
}

/** About two beans, and not the same two all game long. */
function looksLikeDraws(uses: readonly Use[]): boolean {
  const isTwo = ({ seen }: Use): boolean => countBeans(seen.beans) === 2;
  const isFew = ({ seen: { beans, isNamed } }: Use): boolean =>
    isNamed && beans.black <= 3 && beans.white <= 3;
  const changes = uses.some(
    ({ seen, turn }, at) =>
      turn.game === uses[at - 1]?.turn.game && !isSame(seen.beans, uses[at - 1]?.seen.beans),
  );
  return (
    changes && uses.every(({ seen }) => seen.isPlain) && (uses.every(isTwo) || uses.every(isFew))
  );
}

function isLegal({ before, after }: Stretch, rule: BeanRule): boolean {
  if (!before || !after || isSame(before.beans, after.beans)) return true;
  const leadsThere = (draw: Can): boolean =>
    beanBetween(before.beans, draw, after.beans) === putBackFor(draw, rule);
  return Object.values(DRAWS).some(leadsThere);
}

function withPutBacks(turns: readonly ShownTurn[], rule: BeanRule): ShownTurn[] {
  const drawsOf = ({ draw }: ShownTurn): Can[] => (draw ? [draw.beans] : Object.values(DRAWS));
  const isRight = ({ seen, turn }: Use): boolean =>
    !!turn.draw && putBackFor(turn.draw.beans, rule) === colorOf(seen);
  const accounts = ({ seen, turn, turn: { before, after } }: Use): boolean =>
    !!before &&
    !!after &&
    drawsOf(turn).some((it) => beanBetween(before.beans, it, after.beans) === colorOf(seen));
  const ways = usesByWay(
    turns,
    ({ kind, isNamed }) => kind === "color" || (kind === "numbers" && isNamed),
  ).filter((uses) => uses.every(({ seen }) => countBeans(seen.beans) === 1));
  const exact = ways.filter((uses) => uses.every(accounts) || uses.every(isRight));

  // The only colour left over can only be the bean put back, if each kind of draw always gives the same.
  const isAlone = ({ turn: { seen, draw, after } }: Use): boolean => {
    const colors = new Set(seen.flatMap((it) => (it.kind === "tally" ? it.slots : [])));
    return colors.size === 1 + (draw?.kind === "counted" ? 1 : 2) + (after?.isNamed ? 2 : 0);
  };
  const misstated = ways.filter((uses) => {
    const byDraw = groupBy(uses, ({ turn }) => String(turn.draw?.beans.white));
    const isSteady = byDraw.every((alike) =>
      alike.every((it) => isSame(it.seen.beans, alike[0].seen.beans)),
    );
    return (
      byDraw.length === 3 &&
      isSteady &&
      uses.filter((it) => it.seen.kind === "color" && isAlone(it)).length > uses.length / 2
    );
  });
  const order = [...ranked(exact, accounts), ...ranked(misstated, accounts)];
  return turns.map((turn) => ({ ...turn, putBack: pick(turn, order) }));
}

/** Whether a turn's counts and draw leave these slots unexplained. */
function isFree({ slots }: Seen, { before, after, draw }: ShownTurn): boolean {
  return ![before, after, draw].some((taken) => taken?.slots.some((slot) => slots.includes(slot)));
}

/** A way that is seldom printed may fit by chance, so only the common ones count. */
function usesByWay(turns: readonly ShownTurn[], isWanted: (seen: Seen) => boolean): Use[][] {
  // A last stretch runs on into the closing words, so it shows nothing about a way, unless all do.
  const closed = turns.filter((turn) => turn.after);
  const sample = (closed.length > 0 ? closed : turns).slice(0, SAMPLE_TURNS);
  const uses = sample.flatMap((turn) =>
    turn.seen
      .filter((seen) => isWanted(seen) && isFree(seen, turn))
      .map((seen) => ({ seen, turn })),
  );
  return groupBy(uses, ({ seen }) => seen.way).filter((it) => it.length >= sample.length * COMMON);
}

/** The ways, the one that is most often `good` first. */
function ranked(ways: readonly Use[][], good: (use: Use) => boolean): string[] {
  const merits = ways.map((uses) => ({ uses, merit: uses.length + uses.filter(good).length / 2 }));
  return merits.sort((a, b) => b.merit - a.merit).map(({ uses }) => (uses[0] as Use).seen.way);
}

function pick(turn: ShownTurn, ways: readonly string[]): Seen | undefined {
  return firstOf(ways, (way) => turn.seen.find((seen) => seen.way === way && isFree(seen, turn)));
}
