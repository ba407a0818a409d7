import {
  allEqual,
  candyRows,
  dealCandy,
  measure,
  type Piles,
  passCandy,
  totalCandy,
} from "../rules/candy.ts";
import { seededRandom } from "../rules/random.ts";
import type { Work } from "../rules/work.ts";
import { grouped } from "../text/numbers.ts";
import {
  behaviourOf,
  changeOf,
  compile,
  type Examples,
  type Finding,
  formatValue,
} from "./finding.ts";
import type { Vocabulary } from "./parser.ts";
import { evidence, headline, saysNothing, useOf } from "./verdict.ts";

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

const SMALL_PILES = [2, 4, 6, 8, 10, 12];
const SMALL_CLASSES = [2, 3, 4, 5, 6];

/** Tries one move from every small deal, then whole lab-sized games. Yields the moves tried. */
export function* testCandyIdea(source: string): Work<Finding<Piles>> {
  const formula = compile(source, CANDY_WORDS);
  const examples: Examples<Piles> = { rises: null, falls: null, stays: null };
  const small = SMALL_CLASSES.flatMap(everyDeal).filter((deal) => !allEqual(deal));
  const large = labDeals().flatMap((deal) => [...candyRows(deal)].slice(0, -1));
  const twoValues = new Set<string>();

  for (const [tried, before] of [...small, ...large].entries()) {
    const after = passCandy(before);
    const from = formula({ ...measure(before), piles: before });
    const to = formula({ ...measure(after), piles: after });
    const change = changeOf(from, to);
    const kept = examples[change];
    if (!kept || isSmaller(before, kept.before)) {
      examples[change] = { before, after, from: formatValue(from), to: formatValue(to) };
    }
    if (twoValues.size < 2) twoValues.add(formatValue(from));
    if (tried % 1000 === 0) yield tried;
  }

  const behaviour = behaviourOf(examples);
  return {
    behaviour,
    examples,
    states: small.length,
    headline: headline(behaviour, "move"),
    use: behaviour === "constant" ? useOfInvariant([...twoValues]) : useOf(behaviour),
    evidence: evidence(
      `one move from all ${grouped(small.length)} unequal deals of 2 to 6 students with piles ` +
        `of 2 to 12, and on ${grouped(large.length)} moves of lab-sized games`,
    ),
  };
}

function everyDeal(students: number): Piles[] {
  if (students === 0) return [[]];
  return everyDeal(students - 1).flatMap((deal) => SMALL_PILES.map((pile) => [...deal, pile]));
}

/** Some ideas fail only in a large class. For each size: random deals, and two lopsided ones. */
function labDeals(): Piles[] {
  const random = seededRandom(0);
  const oneDiffers = (students: number, one: number, rest: number): Piles =>
    Array.from({ length: students }, (_, student) => (student === 0 ? one : rest));
  return Array.from({ length: 16 }, (_, extra) => 15 + extra).flatMap((students) => [
    dealCandy(students, 4, 6, random),
    dealCandy(students, 6, 24, random),
    dealCandy(students, 10, 60, random),
    oneDiffers(students, 4, 54),
    oneDiffers(students, 54, 4),
  ]);
}

function isSmaller(a: Piles, b: Piles): boolean {
  return a.length === b.length ? totalCandy(a) < totalCandy(b) : a.length < b.length;
}

function useOfInvariant([value = "", another]: readonly string[]): string {
  if (another === undefined) return saysNothing(value, "deal");
  return "So it is an invariant. To show that the game ends you need something that changes, too: look for one that falls at every move.";
}
