// Which slots show the can: those whose sum falls by one at each turn, whatever they are called.
import { type BeanRule, putBackFor } from "../../rules/bean-rules.ts";
import { type Can, canDraw, countBeans, DRAWS, exchange } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import type { Handful } from "./handfuls.ts";

/** A handful, and where a game printed it. */
export interface Seen extends Handful {
  readonly line: number;
  readonly step: number;
}

/** How well one can follows another. */
const FIT = { legal: 3, fewer: 2, near: 1, none: 0 };
/** A can in other words than the usual ones counts for a little less. */
const REWORDED = 0.5;
const SAMPLE = 12;

export function isSame(a: Can, b: Can | undefined): boolean {
  return a.black === b?.black && a.white === b.white;
}

/** For each game, every can that it shows up to its end, from the start on. */
export function findCounts(games: readonly (readonly Seen[])[], rule: BeanRule): Seen[][] {
  const sample = games.filter((game) => game.length > 0).slice(0, SAMPLE);
  const candidates = sample.map((game) => game.filter(couldBeCounts));
  const fitter = {
    fit: (before: Can, after: Can) => fitOf(before, after, rule),
    steady: steadyWays(candidates),
  };
  const isLarge = ({ beans }: Seen): boolean => countBeans(beans) > 2;
  const showsLargeCans = candidates
    .flat()
    .some((it) => it.kind === "numbers" && it.isNamed && isLarge(it));

  let best = { merit: 0, read: fromStartAlone(sample) };
  for (const way of new Set(candidates.flat().map((it) => it.way))) {
    const start = findStart(candidates, way, fitter.fit);
    const read = (game: readonly Seen[]): Seen[] => chainIn(game, way, start, fitter);
    const chains = candidates.map(read);
    const steps = chains.flatMap((chain) =>
      chain.slice(1).map((can, at) => {
        const merit = fitter.fit((chain[at] as Seen).beans, can.beans);
        return merit === FIT.none || can.way === way ? merit : merit - REWORDED;
      }),
    );
    // Numbers with their colours beside them come before any others that fit as well, or nearly.
    const isLawful = steps.every((it) => it >= FIT.legal - REWORDED);
    const weight = chains.flat().every((it) => it.isNamed || it.way !== way)
      ? 1
      : isLawful
        ? 0.85
        : 0.7;
    const merit = weight * steps.reduce((total, it) => total + it, 0);
    // A draw and the bean put back would pass for a game of two beans.
    const isWhole = !showsLargeCans || chains.flat().some(isLarge);
    const isUnderstood = steps.filter(Boolean).length >= Math.max(steps.length, sample.length) / 2;
    // Slots that are picked from among others must earn their trust at nearly every turn.
    const least = chains.flat().some((it) => it.kind === "tally" && !it.isPlain)
      ? FIT.legal
      : FIT.fewer;
    const isTrusted =
      chains.flat().every((it) => it.isPlain) ||
      steps.filter((it) => it >= least - REWORDED).length >= 0.95 * steps.length;
    if (isWhole && isUnderstood && isTrusted && merit > best.merit) best = { merit, read };
  }
  return games.map(best.read);
}

/** The ways that add up to the same twice in a game, as draws do and counts never. */
function steadyWays(games: readonly (readonly Seen[])[]): Set<string> {
  const alike = games.flatMap((game) =>
    groupBy(game, ({ way, beans }) => `${way} ${countBeans(beans)}`),
  );
  return new Set(
    alike.flatMap(([{ way, beans }, again]) => (again && countBeans(beans) <= 2 ? way : [])),
  );
}

function couldBeCounts({ kind }: Seen): boolean {
  return kind === "numbers" || kind === "tally";
}

function fitOf(before: Can, after: Can, rule: BeanRule): number {
  const leadsThere = (draw: Can): boolean =>
    canDraw(before, draw) && isSame(exchange(before, draw, putBackFor(draw, rule)), after);
  if (countBeans(after) === countBeans(before) - 1) {
    return Object.values(DRAWS).some(leadsThere) ? FIT.legal : FIT.fewer;
  }
  if (
    Object.values(DRAWS).some(
      (draw) =>
        countBeans(after) > 2 &&
        before.black - draw.black === after.black &&
        before.white - draw.white === after.white,
    )
  )
    return FIT.fewer;
  // Wrong counts still stay close. So do draws, but those never add up to more than a few.
  const isClose = Math.abs(before.black - after.black) + Math.abs(before.white - after.white) <= 3;
  return isClose && countBeans(before) > 3 ? FIT.near : FIT.none;
}

/** The way that gives the can before the first one in `way`, if any does. */
function findStart(
  games: readonly (readonly Seen[])[],
  way: string,
  fit: (before: Can, after: Can) => number,
): string | undefined {
  const fits = new Map<string, number[]>();
  for (const game of games) {
    const first = game.find((it) => it.way === way);
    for (const seen of first
      ? game.filter((it) => it.line < first.line && couldBeCounts(it))
      : []) {
      const { beans } = first as Seen;
      const link = isSame(seen.beans, beans) ? FIT.legal : fit(seen.beans, beans);
      const merit = seen.isNamed || !first?.isNamed || link === FIT.legal ? link : FIT.none;
      fits.set(seen.way, [...(fits.get(seen.way) ?? []), seen.isNamed ? 1.01 * merit : merit]);
    }
  }
  // Being near shows something only in game after game.
  const least = games.length > 4 ? FIT.near * 0.7 : FIT.fewer;
  const total = (merits: number[]): number => merits.reduce((sum, it) => sum + it);
  const likely = [...fits].filter(([, merits]) => total(merits) >= least * merits.length);
  const [start, merits = [0]] = likely.sort(([, a], [, b]) => total(b) - total(a))[0] ?? [];
  return merits.length > games.length / 3 ? start : undefined;
}

function chainIn(
  game: readonly Seen[],
  way: string,
  startWay: string | undefined,
  { fit, steady }: { fit: (before: Can, after: Can) => number; steady: ReadonlySet<string> },
): Seen[] {
  const starts = game.filter((it) => it.way === startWay);
  const [start] = starts;
  const shown = game.filter((it) => it.way === way && it.line > (start?.line ?? -1));
  const cans = start ? [start, ...shown] : shown;
  const size = (at: number): number => countBeans(cans[at]?.beans ?? { black: NaN, white: 0 });
  const chain: Seen[] = [];
  for (const [at, can] of cans.entries()) {
    // The can may be shown without the draw, too, before the bean goes back.
    if (size(at) === size(at - 1) - 2 && size(at + 1) === size(at) + 1) continue;
    chain.push(can);
    const startsOver =
      size(at + 1) > size(at) + 2 ||
      starts.some(
        ({ line, beans }) =>
          line > can.line &&
          line < (cans[at + 1]?.line ?? 0) &&
          countBeans(beans) > Math.max(size(at), 2),
      );
    const isOver = startsOver || (size(at) <= 1 && !(size(at + 1) < size(at)));
    const next = isOver ? undefined : cans[at + 1];
    // A plural, or a special last turn, may word a can otherwise. It is known by filling a gap.
    for (
      let last: Seen | undefined = can;
      last && !(size(at + 1) >= countBeans(last.beans) - 1);
    ) {
      const { line, beans }: Seen = last;
      last = game.find(
        (it) =>
          it.line > line &&
          it.line < (next?.line ?? Infinity) &&
          fit(beans, it.beans) === FIT.legal &&
          isCounted(it) &&
          (it.isNamed || !can.isNamed) &&
          !steady.has(it.way),
      );
      if (last) chain.push(last);
    }
    if (!next) break;
  }
  return chain;
}

/** "The last bean is white" adds up to a can of one, but shows no counts. */
function isCounted({ kind, beans, isPlain }: Seen): boolean {
  return isPlain && (kind === "numbers" || (kind === "tally" && countBeans(beans) > 2));
}

/** With no counts to follow, the start is the first pair that is neither a draw nor a rule. */
function fromStartAlone(games: readonly (readonly Seen[])[]): (game: readonly Seen[]) => Seen[] {
  const pairs = games.flat().filter((it) => it.kind === "numbers" && it.isNamed);
  const varies = ({ way, beans }: Seen): boolean =>
    pairs.some((it) => it.way === way && countBeans(it.beans) !== countBeans(beans));
  const way = (pairs.find(varies) ?? pairs.findLast((it) => it.step === 0))?.way;
  return (game) => game.filter((it) => it.way === way).slice(0, 1);
}
