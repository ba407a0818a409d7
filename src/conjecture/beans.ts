import {
  beanToPutBack,
  type Can,
  canDraw,
  countBeans,
  DRAWS,
  type Draw,
  exchange,
  inWords,
  takeTurn,
} from "../rules/beans.ts";
import type { Work } from "../rules/work.ts";
import { grouped } from "../text/numbers.ts";
import {
  behaviourOf,
  changeOf,
  compile,
  type Example,
  type Examples,
  type Finding,
  formatValue,
  type Value,
} from "./finding.ts";
import type { Vocabulary } from "./parser.ts";
import { evidence, headline, saysNothing, useOf } from "./verdict.ts";

export const BEAN_WORDS: Vocabulary<Can> = {
  names: { black: (can) => can.black, white: (can) => can.white, total: countBeans },
  describe: (can) => `the can of ${inWords(can)}`,
};

const EVERY_DRAW = Object.values(DRAWS);

/** Tries every draw from every can of up to `upTo` beans. Yields the size of can reached. */
export function* testBeanIdea(source: string, upTo: number): Work<Finding<Can>> {
  const valueFor = compile(source, BEAN_WORDS);
  const examples: Examples<Can> = { rises: null, falls: null, stays: null };
  let states = 0;
  let values: Value[] = [];
  for (let beans = 1; beans <= upTo; beans++) {
    values = tryCans(beans, valueFor, values, examples);
    states += values.length;
    yield beans;
  }
  const behaviour = behaviourOf(examples);
  return {
    behaviour,
    examples,
    states,
    headline: headline(behaviour, "turn"),
    use: behaviour === "constant" ? useOfInvariant(valueFor) : useOf(behaviour),
    evidence: evidence(`every draw from all ${grouped(states)} cans of up to ${upTo} beans`),
  };
}

/** An example's draw. Two black and one of each change the can alike, so either may be named. */
export function drawIn({ before, after }: Example<Can>): Draw {
  const leadsThere = (draw: Draw): boolean =>
    canDraw(before, draw) && takeTurn(before, draw).can.white === after.white;
  return EVERY_DRAW.find(leadsThere) as Draw;
}

/**
 * Gives the value of each can of one size, by its whites. A turn leads to the size before, whose
 * values are in `smaller`. Cans come smallest first, so the first example of a kind is the one to keep.
 */
function tryCans(
  beans: number,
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
      const after = exchange(before, draw, beanToPutBack(draw));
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
function useOfInvariant(valueFor: (can: Can) => Value): string {
  const ifBlack = formatValue(valueFor({ black: 1, white: 0 }));
  const ifWhite = formatValue(valueFor({ black: 0, white: 1 }));
  if (ifBlack === ifWhite) return saysNothing(ifBlack, "can");
  return `And it tells the last bean: black if it starts at ${ifBlack}, white if it starts at ${ifWhite}.`;
}
