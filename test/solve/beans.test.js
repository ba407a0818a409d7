import { expect, test } from "vitest";
import { solveBeans } from "../../src/solve/beans.ts";
import { cansUpTo } from "../support/games.js";
import { BEAN_RULES } from "../support/rules.js";

/** The chance of a white last bean, by taking every pair from a line of beans, again and again. */
function enumerate(beans, rule) {
  if (beans.length === 1) return beans[0];
  const chances = beans.flatMap((first, i) =>
    beans.slice(0, i).map((second, j) => {
      const rest = beans.filter((_, at) => at !== i && at !== j);
      return enumerate([...rest, Number(rule.putBack[first + second] === "white")], rule);
    }),
  );
  return chances.reduce((sum, chance) => sum + chance) / chances.length;
}

test.each(BEAN_RULES)("putting back $putBack gives the result of every order of draws", (rule) => {
  for (const can of cansUpTo(6)) {
    const white = enumerate([...Array(can.black).fill(0), ...Array(can.white).fill(1)], rule);
    const { last, chance } = solveBeans(can, rule);
    expect(last).toBe(["black", "white"][white] ?? null);
    if (last) continue;
    expect(chance.white).toBeCloseTo(white, 10);
    expect(chance.black).toBeCloseTo(1 - white, 10);
  }
});

test("chances have a limit, and a certain bean has none", () => {
  const large = { black: 5000, white: 1 };
  expect(() => solveBeans(large, { putBack: ["white", "black", "black"] })).toThrow("up to 5,000");
  expect(solveBeans(large, { putBack: ["black", "white", "white"] }).last).toBe("white");
});
