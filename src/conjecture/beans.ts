import { type BeanRule, putBackFor, turnUnder } from "../rules/bean-rules.ts";
import {
  type Can,
  canDraw,
  countBeans,
  DRAWS,
  type Draw,
  exchange,
  inWords,
} from "../rules/beans.ts";
import type { Work } from "../rules/work.ts";
import { grouped } from "../text/numbers.ts";
import { behaviorOf, changeOf, type Example, type Examples, type SearchResult } from "./finding.ts";
import { formatValue, Idea, type Value, type Vocabulary } from "./idea.ts";
import { proveByDraws } from "./proof.ts";
import {
  type Claim,
  evidence,
  headline,
  isInvariant,
  orderOf,
  saysNothing,
  useOf,
} from "./verdict.ts";

const BEAN_WORDS: Vocabulary<Can> = {
  names: { black: (can) => can.black, white: (can) => can.white, total: countBeans },
  describe: (can) => `the can of ${inWords(can)}`,
};

const EVERY_DRAW = Object.values(DRAWS);

/** Tries every draw from every can of up to `upTo` beans. Yields the size of can reached. */
export function* testBeanIdea(
  source: string,
  upTo: number,
  rule: BeanRule,
): Work<SearchResult<Can>> {
  const idea = new Idea(source, BEAN_WORDS);
  const { valueFor, isList, isTest } = idea;
  const examples: Examples<Can> = { rises: null, falls: null, stays: null };
  let states = 0;
  let values: Value[] = [];
  for (let beans = 1; beans <= upTo; beans++) {
    values = tryCans(beans, rule, valueFor, values, examples);
    states += values.length;
    yield beans;
  }
  const behavior = behaviorOf(examples);
  const proof = proveByDraws(idea, rule);
  const claim: Claim = { step: "turn", proved: proof.length > 0, isList, isTest };
  return {
    behavior,
    examples,
    states,
    proved: claim.proved,
    headline: headline(behavior, claim),
    use: behavior === "constant" ? useOfInvariant(valueFor, claim) : useOf(behavior, claim),
    order: orderOf(claim),
    proof,
    evidence: evidence(
      behavior,
      `every draw from all ${grouped(states)} cans of up to ${upTo} beans`,
      claim,
    ),
  };
}

/** Gives the idea's value for any can, as text. */
export function beanIdeaValue(source: string): (can: Can) => string {
  const { valueFor } = new Idea(source, BEAN_WORDS);
  return (can) => formatValue(valueFor(can));
}

/** An example's draw. Where two draws change the can alike, either may be named. */
export function drawIn({ before, after }: Example<Can>, rule: BeanRule): Draw {
  const leadsThere = (draw: Draw): boolean =>
    canDraw(before, draw) && turnUnder(before, draw, rule).can.white === after.white;
  return EVERY_DRAW.find(leadsThere) as Draw;
}

/**
 * Gives the value of each can of one size, by its whites. A turn leads to the size before, whose
 * values are in `smaller`. Cans come smallest first, so the first example of a kind is the one to keep.
 */
function tryCans(
  beans: number,
  rule: BeanRule,
  valueFor: (can: Can) => Value,
  smaller: readonly Value[],
  examples: Examples<Can>,
): Value[] {
  const values: Value[] = [];
  for (let white = 0; white <= beans; white++) {
    const before = { black: beans - white, white };
    const from = valueFor(before);
    values.push(from);
    for (const draw of EVERY_DRAW) {
      if (!canDraw(before, draw)) continue;
      const after = exchange(before, draw, putBackFor(draw, rule));
      const to = smaller[after.white] as Value;
      const change = changeOf(from, to);
      if (!examples[change]) {
        examples[change] = { before, after, from: formatValue(from), to: formatValue(to) };
      }
    }
  }
  return values;
}

/** An invariant has the same value for a can as for its last bean, and there are only two of those. */
function useOfInvariant(valueFor: (can: Can) => Value, claim: Claim): string {
  const ifBlack = formatValue(valueFor({ black: 1, white: 0 }));
  const ifWhite = formatValue(valueFor({ black: 0, white: 1 }));
  if (ifBlack === ifWhite) return saysNothing(ifBlack, "can", claim);
  const start = (value: string): string => (claim.isTest ? `out ${value === "1"}` : `at ${value}`);
  return `${isInvariant(claim)} And it tells the last bean: black if it starts ${start(ifBlack)}, white if it starts ${start(ifWhite)}.`;
}
