// The lab's move, and the usual wrong ones. Replaying them tells which one a program makes.
import { allEqual, type Piles, passHalves, topUp } from "../../rules/candy.ts";
import { type CandyRule, makeMove, ODDS } from "../../rules/candy-rules.ts";
import type { Mistake } from "./sentences.ts";

export type Move = (piles: Piles) => Piles;

/** A way to move: by another rule than the lab's, or by its rule with a mistake. */
export interface MoveVariant {
  readonly rule: CandyRule;
  readonly mistake?: Mistake;
  readonly move: Move;
}

/** Passing to the right, with `even` to deal with an odd pile for those who do that as they go. */
type PassingStep = (piles: Piles, even: (pile: number) => number) => Piles;

const half = (pile: number | undefined): number => Math.trunc((pile ?? 0) / 2);
const rightly = (piles: Piles): Piles =>
  piles.map((pile, seat) => half(pile) + half(piles.at(seat - 1)));

const unrounded = (piles: Piles): Piles => passHalves(piles).map(Math.floor);

/** One seat after another changes the one array, as it does after `old = piles`. */
function inPlace(
  seatsOf: (seats: number[]) => number[],
  change: (piles: number[], seat: number, right: number) => number,
): PassingStep {
  return (before, even) => {
    const piles = [...before];
    for (const seat of seatsOf([...before.keys()])) {
      const changed = change(piles, seat, (seat + 1) % piles.length);
      piles[changed] = even(piles[changed] as number);
    }
    return piles;
  };
}

const CHANGES: readonly Parameters<typeof inPlace>[1][] = [
  (piles, seat) => {
    piles[seat] = half(piles[seat]) + half(piles.at(seat - 1));
    return seat;
  },
  (piles, seat, right) => {
    piles[right] = half(piles[right]) + half(piles[seat]);
    return right;
  },
  // The giver keeps half, or keeps the rest. Either is looked at before or after the giving.
  ...[half, (pile?: number) => (pile as number) - half(pile)].flatMap((kept) =>
    [true, false].map((givesFirst) => (piles: number[], seat: number, right: number) => {
      const pile = piles[seat];
      piles[seat] = kept(pile);
      piles[right] = (piles[right] as number) + half(givesFirst ? pile : piles[seat]);
      return right;
    }),
  ),
];

const withFirst = (piles: Piles, first: number): Piles => rightly(piles).with(0, first);

const MISTAKES: readonly [Mistake, PassingStep][] = [
  ...CHANGES.map((change): [Mistake, PassingStep] => [
    "inPlace",
    inPlace((seats) => seats, change),
  ]),
  ...CHANGES.slice(1).map((change): [Mistake, PassingStep] => [
    "inPlaceBackwards",
    inPlace((seats) => seats.reverse(), change),
  ]),
  [
    "lateWrap",
    (piles, even) => withFirst(piles, half(piles[0]) + half(even(rightly(piles).at(-1) as number))),
  ],
  ["noWrap", (piles) => withFirst(piles, half(piles[0]))],
  ["noWrap", (piles) => withFirst(piles, piles[0] as number)],
  [
    "noWrap",
    (piles) =>
      withFirst(piles, half(piles[0])).with(-1, half(piles.at(-2)) + (piles.at(-1) as number)),
  ],
  ["keepsAll", (piles) => piles.map((pile, seat) => pile + half(piles.at(seat - 1)))],
];

/** The lab's way first, then the other rules, then the mistakes. */
export function moveVariants(rule: CandyRule): [MoveVariant, ...MoveVariant[]] {
  const by = (rule: CandyRule): MoveVariant => ({
    rule,
    move: (piles) => makeMove(piles, rule),
  });
  const others = (["right", "left"] as const).flatMap((pass) => ODDS.map((odd) => ({ pass, odd })));
  const even = (pile: number): number => pile + (rule.odd === "eat" ? -1 : 1) * (pile % 2);
  const asIs = (pile: number): number => pile;
  const mirrored = (move: Move): Move =>
    rule.pass === "left" ? (piles) => move(piles.toReversed()).toReversed() : move;
  const mistakes = MISTAKES.flatMap(([mistake, pass]) =>
    [asIs, even].map((asTheyGo) => ({
      rule,
      mistake,
      move: mirrored((piles) =>
        rule.odd === "add-first" ? pass(topUp(piles), asIs) : pass(piles, asTheyGo).map(even),
      ),
    })),
  );
  return [
    by(rule),
    ...others.map(by),
    { rule, mistake: "staysOdd", move: mirrored(rightly) },
    { rule, mistake: "staysOdd", move: mirrored(unrounded) },
    ...mistakes,
  ];
}

export function same(a: Piles, b: Piles): boolean {
  return a.length === b.length && a.every((pile, student) => pile === b[student]);
}

export function allEven(piles: Piles): boolean {
  return piles.every((pile) => pile % 2 === 0);
}

/** Whether no pile is off by more than a top-up and a rounding. */
export function isNear(a: Piles, b: Piles): boolean {
  return a.length === b.length && a.every((pile, seat) => Math.abs(pile - (b[seat] ?? 0)) <= 2);
}

/** Whether the lab's rule says what follows from these piles. */
export function isPlayable(piles: Piles, { odd }: CandyRule): boolean {
  return piles.every((pile) => pile >= 0 && pile % (odd === "add-first" ? 1 : 2) === 0);
}

/** A wrong move may never even the piles out. */
const MOST_MOVES = 10_000;

/** The rows after `piles` up to the first equal one, or none if there is no such row. */
export function rowsAfter(piles: Piles, move: Move): Piles[] {
  const rows = [piles];
  for (let last = piles; !allEqual(last); rows.push(last)) {
    // Floyd's test: once the rows repeat, the latest sooner or later equals the one halfway.
    const repeats = rows.length > 1 && same(last, rows[Math.floor((rows.length - 1) / 2)] as Piles);
    if (repeats || rows.length > MOST_MOVES || !Number.isSafeInteger(last[0])) return [];
    last = move(last);
  }
  return rows.slice(1);
}
