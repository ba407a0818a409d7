import { type BeanRule, turnUnder } from "../rules/bean-rules.ts";
import { certainBean } from "../rules/bean-secrets.ts";
import { type Can, type Color, canDraw, countBeans, DRAWS, drawChance } from "../rules/beans.ts";
import { UserError } from "../text/error.ts";
import { MOST_BEANS_FOR_CHANCE } from "../text/limits.ts";
import { grouped } from "../text/numbers.ts";

type Chance = Readonly<Record<Color, number>>;

export type BeanResult = Can & { readonly turns: number } & (
    | { readonly last: Color }
    | { readonly last: null; readonly chance: Chance }
  );

export function solveBeans({ black, white }: Can, rule: BeanRule): BeanResult {
  const can = { black, white };
  const turns = countBeans(can) - 1;
  const last = certainBean(can, rule);
  if (last) return { ...can, turns, last };
  if (countBeans(can) > MOST_BEANS_FOR_CHANCE) {
    throw new UserError(
      `The can has ${grouped(countBeans(can))} beans. Under this rule the draws decide, and the ` +
        `chances are worked out for up to ${grouped(MOST_BEANS_FOR_CHANCE)}. Try simulate.`,
    );
  }
  return { ...can, turns, last: null, chance: lastBeanChance(can, rule) };
}

function lastBeanChance(start: Can, rule: BeanRule): Chance {
  // For the cans of one size, by their whites: the chance that the game comes through each.
  let chances: Float64Array = new Float64Array(countBeans(start) + 1);
  chances[start.white] = 1;
  while (chances.length > 2) chances = afterOneTurn(chances, rule);
  // The last digits are only the sums' rounding, and would show 0.35 as 0.35000000000000003.
  const chanceOf = (white: number): number => Number(chances[white]?.toPrecision(12));
  return { black: chanceOf(0), white: chanceOf(1) };
}

function afterOneTurn(chances: Float64Array, rule: BeanRule): Float64Array {
  const beans = chances.length - 1;
  const next = new Float64Array(beans);
  const draws = Object.values(DRAWS);
  chances.forEach((chance, white) => {
    if (chance === 0) return;
    const can = { black: beans - white, white };
    for (const draw of draws) {
      if (!canDraw(can, draw)) continue;
      (next[turnUnder(can, draw, rule).can.white] as number) += chance * drawChance(can, draw);
    }
  });
  return next;
}
