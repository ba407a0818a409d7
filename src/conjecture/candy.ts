import { CANDY_LAB, typicalDeal } from "../labs/candy.ts";
import { allEqual, dealCandy, measure, type Piles, totalCandy } from "../rules/candy.ts";
import { type CandyRule, makeMove, rowsUnder } from "../rules/candy-rules.ts";
import { seededRandom } from "../rules/random.ts";
import type { Work } from "../rules/work.ts";
import { pileStep } from "../text/limits.ts";
import { grouped } from "../text/numbers.ts";
import { behaviorOf, changeOf, type Examples, type SearchResult } from "./finding.ts";
import { formatValue, Idea, type Vocabulary } from "./idea.ts";
import {
  type Claim,
  evidence,
  headline,
  isInvariant,
  orderOf,
  saysNothing,
  useOf,
} from "./verdict.ts";

type Measured = ReturnType<typeof measure> & { readonly piles: Piles };

const CANDY_WORDS: Vocabulary<Measured> = {
  names: {
    total: (state) => totalCandy(state.piles),
    max: (state) => state.max,
    min: (state) => state.min,
    atMax: (state) => state.atMax,
    atMin: (state) => state.atMin,
    students: (state) => state.piles.length,
  },
  describe: (state) => `the piles ${state.piles.join(" ")}`,
};

/** So many sizes of pile, from 2 up. They are even, unless the rule lets a row hold odd ones. */
const SMALL_SIZES = 6;
const SMALL_CLASSES = [2, 3, 4, 5, 6];

/** Tries one move from every small deal, then whole lab-sized games. Yields the moves tried. */
export function* testCandyIdea(source: string, rule: CandyRule): Work<SearchResult<Piles>> {
  const { valueFor, isList, isTest } = new Idea(source, CANDY_WORDS);
  const examples: Examples<Piles> = { rises: null, falls: null, stays: null };
  const sizes = Array.from({ length: SMALL_SIZES }, (_, more) => 2 + more * pileStep(rule));
  const small = SMALL_CLASSES.flatMap((students) => everyDeal(students, sizes)).filter(
    (deal) => !allEqual(deal),
  );
  const large = labDeals().flatMap((deal) => [...rowsUnder(deal, rule)].slice(0, -1));
  const twoValues = new Set<string>();

  for (const [tried, before] of [...small, ...large].entries()) {
    const after = makeMove(before, rule);
    const from = valueFor(measured(before));
    const to = valueFor(measured(after));
    const change = changeOf(from, to);
    const kept = examples[change];
    if (!kept || isSmaller(before, kept.before)) {
      examples[change] = { before, after, from: formatValue(from), to: formatValue(to) };
    }
    if (twoValues.size < 2) twoValues.add(formatValue(from));
    if (tried % 1000 === 0) yield tried;
  }

  const behavior = behaviorOf(examples);
  const claim: Claim = { step: "move", proved: false, isList, isTest };
  const { students, lower, spread } = CANDY_LAB;
  return {
    behavior,
    examples,
    states: small.length,
    proved: false,
    headline: headline(behavior, claim),
    use: behavior === "constant" ? useOfInvariant([...twoValues], claim) : useOf(behavior, claim),
    order: orderOf(claim),
    proof: [],
    evidence: evidence(
      behavior,
      `one move from all ${grouped(small.length)} unequal deals of 2 to 6 students with piles ` +
        `of 2 to ${sizes.at(-1)}, and on ${grouped(large.length)} moves of games of ${students.low} to ` +
        `${students.high} students with piles of up to ${lower.high + spread}`,
      claim,
    ),
  };
}

/** Gives the idea's value for any piles, as text. */
export function candyIdeaValue(source: string): (piles: Piles) => string {
  const { valueFor } = new Idea(source, CANDY_WORDS);
  return (piles) => formatValue(valueFor(measured(piles)));
}

function measured(piles: Piles): Measured {
  return { ...measure(piles), piles };
}

function everyDeal(students: number, sizes: readonly number[]): Piles[] {
  if (students === 0) return [[]];
  return everyDeal(students - 1, sizes).flatMap((deal) => sizes.map((pile) => [...deal, pile]));
}

/** Some ideas fail only in a large class. For each of the default lab's: random and lopsided deals. */
function labDeals(): Piles[] {
  const { students: sizes, lower, spread } = CANDY_LAB;
  const typical = typicalDeal(CANDY_LAB);
  const random = seededRandom(0);
  const oneDiffers = (students: number, one: number, rest: number): Piles =>
    Array.from({ length: students }, (_, student) => (student === 0 ? one : rest));
  const classes = Array.from({ length: sizes.high - sizes.low + 1 }, (_, more) => sizes.low + more);
  return classes.flatMap((students) => [
    dealCandy(students, lower.low, lower.low + 2, random),
    dealCandy(students, typical.low, typical.high, random),
    dealCandy(students, lower.high, lower.high + spread, random),
    oneDiffers(students, lower.low, lower.low + spread),
    oneDiffers(students, lower.low + spread, lower.low),
  ]);
}

function isSmaller(a: Piles, b: Piles): boolean {
  return a.length === b.length ? totalCandy(a) < totalCandy(b) : a.length < b.length;
}

function useOfInvariant([value = "", another]: readonly string[], claim: Claim): string {
  if (another === undefined) return saysNothing(value, "deal", claim);
  return `${isInvariant(claim)} To show that the game ends you need something that changes, too: look for one that falls at every move.`;
}
