// Which slots show the can: those whose sum falls by one at each turn, whatever they are called.
import { type BeanRule, putBackFor } from "../../rules/bean-rules.ts";
import { type Can, canDraw, countBeans, DRAWS, exchange } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import { sum } from "../../text/numbers.ts";
import type { Handful } from "./handfuls.ts";

/** A handful, and where a game printed it. */
export interface Seen extends Handful {
  readonly line: number;
  readonly step: number;
}

type Games = readonly (readonly Seen[])[];

/** How well one can follows another. Wrong counts still stay near. */
const FIT = { lawful: 3, fewer: 2, near: 1, none: 0 };
/** A can in other words than the usual ones counts for a little less. */
const REWORDED = 0.5;
/** The games that the way is chosen on. With a few, as in a paste, chance may fit as well. */
const GAMES = { sample: 12, few: 4 };
const THREE_DRAWS: readonly Can[] = Object.values(DRAWS);

export function isSame(a: Can, b: Can | undefined): boolean {
  return a.black === b?.black && a.white === b.white;
}

/** For each game, every can that it shows, from its start to its end. */
export function findCounts(all: Games, rule: BeanRule): Seen[][] {
  const games = all.map((game) =>
    game.filter(({ kind }) => kind === "numbers" || kind === "tally"),
  );
  const finder = new CountFinder(
    games.filter((game) => game.length > 0).slice(0, GAMES.sample),
    rule,
  );
  return games.map(finder.bestReader());
}

const sizeOf = (seen: Seen | undefined): number => (seen ? countBeans(seen.beans) : Number.NaN);

class CountFinder {
  /** The ways that add up to one or two again and again, as draws do and counts never. */
  private readonly steady: ReadonlySet<string>;

  constructor(
    private readonly sample: Games,
    private readonly rule: BeanRule,
  ) {
    const small = sample.flatMap((game) =>
      groupBy(
        game.filter((it) => sizeOf(it) <= 2),
        (it) => it.way + sizeOf(it),
      ),
    );
    this.steady = new Set(small.flatMap(([first, again]) => (again ? first.way : [])));
  }

  bestReader(): (game: readonly Seen[]) => Seen[] {
    const ways = groupBy(this.sample.flat(), (it) => it.way);
    // A draw and the bean put back would pass for a game of two beans.
    const isLarge = (it: Seen): boolean => sizeOf(it) > 2;
    const hasLarge = ways.some((uses) =>
      uses.some((it) => it.kind === "numbers" && it.isNamed && isLarge(it)),
    );
    let best = { merit: 0, read: this.startAlone(ways) };
    for (const [{ way }] of ways.filter((uses) => uses.length >= this.sample.length / 2)) {
      const start = this.startBefore(way);
      const read = (game: readonly Seen[]): Seen[] => this.chainIn(game, way, start);
      const chains = this.sample.map(read);
      const merit = hasLarge && !chains.flat().some(isLarge) ? 0 : this.meritOf(chains, way);
      if (merit > best.merit) best = { merit, read };
    }
    return best.read;
  }

  /** 0 if these cans are not surely the counts, right or wrong. */
  private meritOf(chains: Games, way: string): number {
    const steps = chains.flatMap((chain) =>
      chain
        .slice(1)
        .map((can, at) =>
          Math.max(this.fit(chain[at] as Seen, can) - (can.way === way ? 0 : REWORDED), 0),
        ),
    );
    const share = (least: number): number =>
      steps.filter((it) => it >= least - REWORDED).length / Math.max(steps.length, 1);
    const cans = chains.flat();
    // Slots that are picked from among others must earn their trust at nearly every turn.
    const picked = cans.filter((it) => !it.isPlain);
    const least = picked.some((it) => it.kind === "tally") ? FIT.lawful : FIT.fewer;
    if (picked.length > 0 && share(least) < 0.95) return 0;
    if (share(FIT.near) < 0.5 || steps.length < chains.length / 2) return 0;
    // Numbers with their colours beside them come before others that fit about as well.
    if (cans.every((it) => it.isNamed || it.way !== way)) return sum(steps);
    return sum(steps) * (share(FIT.lawful) === 1 ? 0.85 : 0.7);
  }

  private fit({ beans: before }: Seen, { beans: after }: Seen): number {
    const taken = { black: before.black - after.black, white: before.white - after.white };
    const leadsThere = (draw: Can): boolean =>
      canDraw(before, draw) && isSame(exchange(before, draw, putBackFor(draw, this.rule)), after);
    if (countBeans(taken) === 1) return THREE_DRAWS.some(leadsThere) ? FIT.lawful : FIT.fewer;
    if (countBeans(after) > 2 && canDraw(before, taken)) return FIT.fewer;
    const isNear = Math.abs(taken.black) + Math.abs(taken.white) <= 3 && countBeans(before) > 3;
    return isNear ? FIT.near : FIT.none;
  }

  /** The way that gives the can before the first one in `way`, if any does. */
  private startBefore(way: string): string | undefined {
    const links = this.sample.flatMap((game) => {
      const at = game.findIndex((it) => it.way === way);
      const first = game[at];
      const earlier = first ? game.slice(0, at).filter((it) => it.line < first.line) : [];
      return earlier.map((start) => {
        const fit = isSame(start.beans, first?.beans) ? FIT.lawful : this.fit(start, first as Seen);
        return {
          start,
          fit: start.isNamed || !first?.isNamed || fit === FIT.lawful ? fit : FIT.none,
        };
      });
    });
    const isFew = this.sample.length <= GAMES.few;
    const [best] = groupBy(links, ({ start }) => start.way)
      .map((alike) => ({
        start: alike[0].start,
        times: alike.length,
        fit: sum(alike.map((it) => it.fit)),
      }))
      .filter(
        ({ times, fit }) =>
          times > this.sample.length / 3 && fit >= times * (isFew ? FIT.fewer : 0.7 * FIT.near),
      )
      .sort((a, b) => b.fit - a.fit || Number(b.start.isNamed) - Number(a.start.isNamed));
    if (best || !isFew) return best?.start.way;
    // If the very first turn is wrong, the start is the can before its draw.
    const starts = links
      .map((it) => it.start)
      .filter((it) => it.kind === "numbers" && it.isNamed && it.isPlain);
    const draw = starts.findIndex((it) => this.steady.has(it.way));
    return draw > 0 && sizeOf(starts[draw - 1]) > 2 ? starts[draw - 1]?.way : undefined;
  }

  private chainIn(game: readonly Seen[], way: string, startWay: string | undefined): Seen[] {
    const [start, ...restarts] = game.filter((it) => it.way === startWay);
    const shown = game.filter((it) => it.way === way && it.line > (start?.line ?? -1));
    const cans = start ? [start, ...shown] : shown;
    const chain: Seen[] = [];
    for (const [at, can] of cans.entries()) {
      const [size, next] = [sizeOf(can), cans[at + 1]];
      // The can may be shown without the draw, too, before the bean goes back.
      if (size === sizeOf(cans[at - 1]) - 2 && sizeOf(next) === size + 1) continue;
      const startsOver =
        sizeOf(next) > size + 2 ||
        restarts.some(
          (it) =>
            it.line > can.line && it.line < (next?.line ?? 0) && sizeOf(it) > Math.max(size, 2),
        );
      const isOver = !next || startsOver || (size <= 1 && sizeOf(next) >= size);
      chain.push(can, ...this.reworded(game, can, isOver ? undefined : next));
      if (isOver) break;
    }
    return chain;
  }

  /** A plural, or a special last turn, may word a can otherwise. It is known by filling a gap. */
  private reworded(game: readonly Seen[], can: Seen, next: Seen | undefined): Seen[] {
    if (sizeOf(can) <= 1 || sizeOf(next) >= sizeOf(can) - 1) return [];
    const fitting = game.filter(
      (it) =>
        it.line > can.line &&
        it.line < (next?.line ?? Infinity) &&
        this.fit(can, it) === FIT.lawful &&
        // "The last bean is white" adds up to a can of one, but shows no counts.
        it.isPlain &&
        (it.kind === "numbers" || sizeOf(it) > 2) &&
        (it.isNamed || !can.isNamed) &&
        !this.steady.has(it.way),
    );
    // A draw and the bean put back add up to three, which may fit by chance.
    const between = fitting.find((it) => it.kind === "numbers") ?? fitting[0];
    return between ? [between, ...this.reworded(game, between, next)] : [];
  }

  /** With no counts to follow, the start is the first pair that is neither a draw nor a rule. */
  private startAlone(ways: readonly [Seen, ...Seen[]][]): (game: readonly Seen[]) => Seen[] {
    const pairs = ways.filter(([first]) => first.kind === "numbers" && first.isNamed);
    const varying = pairs.find((uses) => uses.some((it) => sizeOf(it) !== sizeOf(uses[0])));
    const [start] = varying ?? pairs.findLast(([first]) => first.step === 0) ?? [];
    return (game) => game.filter((it) => it.way === start?.way).slice(0, 1);
  }
}
