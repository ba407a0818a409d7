// Which slots show the can: those whose sum falls by one at each turn, whatever they are called.
import { type BeanRule, putBackFor } from "../../rules/bean-rules.ts";
import { type Can, canDraw, countBeans, DRAWS, exchange } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import { narrowed } from "../../text/narrow.ts";
import { sum } from "../../text/numbers.ts";
import { FEW_GAMES, SAMPLE_GAMES } from "../games.ts";
import { CANS_PER_TURN, withWholeTurns } from "./half-turns.ts";
import { startAlone } from "./lone-start.ts";
import { isSame, type LocatedMention, type MentionsByGame, sizeOf, usesOf } from "./mentions.ts";
import { isFixedSentence, mayShowPart, repeatingSlotKeys } from "./sentence-numbers.ts";

/** How well one can follows another. Wrong counts still stay near. */
const FIT = { lawful: 3, fewer: 2, near: 1, none: 0 };
/** A can in other words than the usual ones counts for a little less. */
const REWORDED = 0.5;
const THREE_DRAWS: readonly Can[] = Object.values(DRAWS);
/** The share of steps that must fit: nearly all for slots picked from among others, else half. */
const SHARE = { ifPicked: 0.95, near: 0.5 };
/** Numbers with their colors beside them come before others that fit about as well. */
const UNLABELED = { lawful: 0.85, other: 0.7 };
/** Two beans out and one in. Even a wrong turn moves no more. */
const MOST_MOVED = 3;
/** A start may be worded in several ways, and a wrong first turn may lead far from it. */
const START = { games: 1 / 3, fit: 0.7 * FIT.near };

/** For each game, every can that it shows, from its start to its end. */
export function findCounts(all: MentionsByGame, rule: BeanRule): LocatedMention[][] {
  const games = withWholeTurns(
    all.map((game) => game.filter(({ kind }) => kind === "numbers" || kind === "tally")),
  );
  // A can that is too small to play shows nothing about the slots.
  const played = narrowed(
    games.filter((game) => game.length > 0),
    [(game) => game.some(({ step }) => step > 0)],
  );
  const finder = new CountFinder(played.slice(0, SAMPLE_GAMES), rule);
  return games.map(finder.bestReader());
}

/** For each game, its start alone, as if no other numbers were counts. */
export function findStarts(all: MentionsByGame): LocatedMention[][] {
  return all.map(startAlone(all.slice(0, SAMPLE_GAMES)));
}

/** Whether plain counts, from one statement turn after turn, follow each game to its last draw. */
function areWholeGames(chains: MentionsByGame, slotKey: string): boolean {
  const cans = chains.flat();
  return (
    cans.every(({ kind, isUnambiguous }) => kind === "numbers" && isUnambiguous) &&
    usesOf(slotKey, cans).length > 2 * chains.length &&
    chains.every((chain) => chain.length === 0 || sizeOf(chain.at(-1)) <= 2)
  );
}

class CountFinder {
  private readonly repeating: ReadonlySet<string>;

  constructor(
    private readonly sample: MentionsByGame,
    private readonly rule: BeanRule,
  ) {
    this.repeating = repeatingSlotKeys(sample);
  }

  bestReader(): (game: readonly LocatedMention[]) => LocatedMention[] {
    const slotKeys = groupBy(this.sample.flat(), (mention) => mention.slotKey);
    // A draw and the bean put back would pass for a game of two beans.
    const isLarge = (mention: LocatedMention): boolean => sizeOf(mention) > 2;
    const needsLarge =
      this.sample.length > FEW_GAMES ||
      this.sample
        .flat()
        .some(
          (mention) => mention.kind === "numbers" && mention.hasColorLabels && isLarge(mention),
        );
    let best = { score: 0, read: startAlone(this.sample) };
    for (const uses of slotKeys.filter(({ length }) => length >= this.sample.length / 2)) {
      const { slotKey } = uses[0];
      if (isFixedSentence(slotKey, this.sample)) continue;
      const start = this.startBefore(slotKey);
      const read = (game: readonly LocatedMention[]): LocatedMention[] =>
        this.chainIn(game, slotKey, start);
      const chains = this.sample.map(read);
      const score = needsLarge && !chains.flat().some(isLarge) ? 0 : this.score(chains, slotKey);
      if (score > best.score) best = { score, read };
    }
    return best.read;
  }

  /** 0 if these cans are not surely the counts, right or wrong. */
  private score(chains: MentionsByGame, slotKey: string): number {
    const steps = chains.flatMap((chain) =>
      chain
        .slice(1)
        .map((can, at) =>
          Math.max(
            this.fit(chain[at] as LocatedMention, can) - (can.slotKey === slotKey ? 0 : REWORDED),
            0,
          ),
        ),
    );
    const share = (least: number): number =>
      steps.filter((fit) => fit >= least - REWORDED).length / Math.max(steps.length, 1);
    const cans = chains.flat();
    const isDoubtful = mayShowPart(slotKey, chains);
    const picked = cans.filter((mention) => isDoubtful || !mention.isUnambiguous);
    const least = picked.some((mention) => mention.kind === "tally") ? FIT.lawful : FIT.fewer;
    if (picked.length > 0 && share(least) < SHARE.ifPicked) return 0;
    if (share(FIT.near) < SHARE.near || steps.length < chains.length / 2) return 0;
    // Counts that make a whole correct game come before a statement that shows the can more often.
    // A can that comes twice adds nothing then, or the counts from before each turn would win.
    const isCorrect =
      areWholeGames(chains, slotKey) && chains.every((chain) => this.isLawful(chain));
    if (cans.every((mention) => mention.hasColorLabels || mention.slotKey !== slotKey))
      return isCorrect ? CANS_PER_TURN * sum(steps.filter((fit) => fit > FIT.near)) : sum(steps);
    return sum(steps) * (share(FIT.lawful) === 1 ? UNLABELED.lawful : UNLABELED.other);
  }

  /** The same can may be shown twice. */
  private isLawful(chain: readonly LocatedMention[]): boolean {
    return chain.slice(1).every((can, at) => {
      const before = chain[at] as LocatedMention;
      return isSame(before.beans, can.beans) || this.fit(before, can) === FIT.lawful;
    });
  }

  private fit({ beans: before }: LocatedMention, { beans: after }: LocatedMention): number {
    const taken = { black: before.black - after.black, white: before.white - after.white };
    const leadsThere = (draw: Can): boolean =>
      canDraw(before, draw) && isSame(exchange(before, draw, putBackFor(draw, this.rule)), after);
    if (countBeans(taken) === 1) return THREE_DRAWS.some(leadsThere) ? FIT.lawful : FIT.fewer;
    if (countBeans(after) > 2 && canDraw(before, taken)) return FIT.fewer;
    const isNear =
      Math.abs(taken.black) + Math.abs(taken.white) <= MOST_MOVED &&
      countBeans(before) > MOST_MOVED;
    return isNear ? FIT.near : FIT.none;
  }

  /** The slot key that gives the can before the first one with `slotKey`, if any does. */
  private startBefore(slotKey: string): string | undefined {
    const links = this.sample.flatMap((game) => {
      const at = game.findIndex((mention) => mention.slotKey === slotKey);
      const first = game[at];
      const earlier = first ? game.slice(0, at).filter((mention) => mention.line < first.line) : [];
      return groupBy(earlier, (mention) => mention.slotKey).map(([start]) => {
        const fit = isSame(start.beans, first?.beans)
          ? FIT.lawful
          : this.fit(start, first as LocatedMention);
        return {
          start,
          fit:
            start.hasColorLabels || !first?.hasColorLabels || fit === FIT.lawful ? fit : FIT.none,
        };
      });
    });
    const isFew = this.sample.length <= FEW_GAMES;
    // In small cans, the first draw is near enough to the next can to pass for the start.
    const isDraw = ({ start }: (typeof links)[number]): boolean =>
      !isFew && this.repeating.has(start.slotKey) && sizeOf(start) === 2;
    const [best] = groupBy(links, ({ start }) => start.slotKey)
      .filter((alike) => !alike.every(isDraw))
      .map((alike) => ({
        start: alike[0].start,
        times: alike.length,
        fit: sum(alike.map((link) => link.fit)),
      }))
      .filter(
        ({ times, fit }) =>
          times > this.sample.length * START.games &&
          fit >= times * (isFew ? FIT.lawful : START.fit),
      )
      .sort(
        (a, b) => b.fit - a.fit || Number(b.start.hasColorLabels) - Number(a.start.hasColorLabels),
      );
    if (best || !isFew) return best?.start.slotKey;
    // If the very first turn is wrong, the start is the can before its draw.
    const starts = links
      .map((link) => link.start)
      .filter(
        (mention) => mention.kind === "numbers" && mention.hasColorLabels && mention.isUnambiguous,
      );
    const draw = starts.findIndex((mention) => this.repeating.has(mention.slotKey));
    return draw > 0 && sizeOf(starts[draw - 1]) > 2 ? starts[draw - 1]?.slotKey : undefined;
  }

  private chainIn(
    game: readonly LocatedMention[],
    slotKey: string,
    startKey: string | undefined,
  ): LocatedMention[] {
    const [start, ...restarts] = game.filter((mention) => mention.slotKey === startKey);
    const shown = game.filter(
      (mention) => mention.slotKey === slotKey && mention.line > (start?.line ?? -1),
    );
    const cans = start ? [start, ...shown] : shown;
    const chain: LocatedMention[] = [];
    for (const [at, can] of cans.entries()) {
      const [size, next] = [sizeOf(can), cans[at + 1]];
      const startsOver =
        sizeOf(next) > size + 2 ||
        restarts.some(
          (mention) =>
            mention.line > can.line &&
            mention.line < (next?.line ?? 0) &&
            sizeOf(mention) > Math.max(size, 2),
        );
      const isOver = !next || startsOver || (size <= 1 && sizeOf(next) >= size);
      chain.push(can, ...this.reworded(game, can, isOver ? undefined : next));
      if (isOver) break;
    }
    return chain;
  }

  /** A plural, or a special last turn, may word a can otherwise. It is known by filling a gap. */
  private reworded(
    game: readonly LocatedMention[],
    can: LocatedMention,
    next: LocatedMention | undefined,
  ): LocatedMention[] {
    if (sizeOf(can) <= 1 || sizeOf(next) >= sizeOf(can) - 1) return [];
    const fitting = game.filter(
      (mention) =>
        mention.line > can.line &&
        mention.line < (next?.line ?? Infinity) &&
        this.fit(can, mention) === FIT.lawful &&
        // "The last bean is white" adds up to a can of one, but shows no counts.
        mention.isUnambiguous &&
        (mention.kind === "numbers" || sizeOf(mention) > 2) &&
        (mention.hasColorLabels || !can.hasColorLabels) &&
        !this.repeating.has(mention.slotKey),
    );
    // A draw and the bean put back add up to three, which may fit by chance.
    const [first] = fitting;
    const between =
      fitting.find(({ kind, step }) => kind === "numbers" && step === first?.step) ?? first;
    return between ? [between, ...this.reworded(game, between, next)] : [];
  }
}
