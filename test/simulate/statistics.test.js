import { expect, test } from "vitest";
import { DEFAULT_BEAN_RULE } from "../../src/rules/bean-rules.ts";
import { DEFAULT_CANDY_RULE } from "../../src/rules/candy-rules.ts";
import { finish } from "../../src/rules/work.ts";
import { BeanSimulation } from "../../src/simulate/beans.ts";
import { CandySimulation } from "../../src/simulate/candy.ts";
import { bars, Tally } from "../../src/simulate/tally.ts";
import { solveBeans } from "../../src/solve/beans.ts";
import { plainEnding } from "../support/games.js";
import { BEAN_RULES, CANDY_RULES, plainGame } from "../support/rules.js";

const simulate = (experiment) =>
  finish(new CandySimulation({ seed: 5, rule: DEFAULT_CANDY_RULE, ...experiment }).run());
const sum = (histogram) => Object.values(histogram).reduce((total, games) => total + games, 0);
const tallyOf = (values) => {
  const tally = new Tally();
  for (const value of values) tally.add(value);
  return tally.summary();
};

test.each([
  [1, 24],
  [15, 24],
  [16, 24],
  [1001, 516],
  [1001, 518],
  [33, 1e9],
])("%d games up to %d are all counted, and the longest replays", (games, high) => {
  const result = simulate({ students: 9, low: 6, high, games });
  expect([result.games, sum(result.moves.histogram), sum(result.final.histogram)]).toEqual([
    games,
    games,
    games,
  ]);
  expect(plainEnding(result.longest.deal).moves).toBe(result.moves.max);
  expect(result.longest.moves).toBe(result.moves.max);
  expect(result.final.max).toBeLessThanOrEqual(high);
});

test("two students dealt 2 or 4 match the means worked by hand", () => {
  const { moves, final, added } = simulate({ students: 2, low: 2, high: 4, games: 200_007 });
  expect(moves.mean).toBeCloseTo(0.5, 2);
  expect(final.mean).toBeCloseTo(3.5, 2);
  expect(added.mean).toBeCloseTo(2 * moves.mean, 12);
});

test.each([24, 2400])("a game past the limit stops a simulation up to %d", (high) => {
  expect(() => simulate({ students: 16, low: 6, high, games: 32, maxMoves: 3 })).toThrow("3 moves");
});

test("a tally of ever new values merges them, and keeps its mean and ends exact", () => {
  const summary = tallyOf(Array.from({ length: 300_001 }, (_, index) => 2 * index));
  expect(summary).toMatchObject({ min: 0, max: 600_000, mean: 300_000, binWidth: 10 });
  expect(Object.keys(summary.histogram)).toHaveLength(60_001);
  expect(sum(summary.histogram)).toBe(300_001);
});

test("bars have one round width and leave no gap", () => {
  expect(bars(tallyOf([4, 4, 8]), 2, 5).map(Object.values)).toEqual([
    ["4", 2],
    ["6", 0],
    ["8", 1],
  ]);
  expect(bars(tallyOf([3, 4, 12]), 1, 3).map(Object.values)).toEqual([
    ["0-4", 2],
    ["5-9", 0],
    ["10-14", 1],
  ]);
});

test("bean games end by parity, and first draws come near their odds", () => {
  const games = 50_000;
  const result = finish(
    new BeanSimulation({ black: 2, white: 3, rule: DEFAULT_BEAN_RULE, games, seed: 5 }).run(),
  );
  expect(result.last).toEqual({ black: 0, white: games });
  const odds = Object.values(result.firstDraw);
  expect(odds.map(({ exact }) => exact)).toEqual([0.1, 0.6, 0.3]);
  for (const { seen, exact } of odds) expect(seen / games).toBeCloseTo(exact, 2);
});

test.each(CANDY_RULES)(
  "pass $pass, odd $odd: the longest game replays, and the rest add up",
  (rule) => {
    const {
      moves,
      longest,
      endless = 0,
    } = simulate({ students: 6, low: 2, high: 20, games: 200, rule });
    expect(plainGame(longest.deal, rule).rows).toHaveLength(moves.max + 1);
    expect(sum(moves.histogram) + endless).toBe(200);
    expect(endless > 0).toBe(rule.pass === "both");
  },
);

test("passing both ways, about three deals in four never end", () => {
  const rule = { pass: "both", odd: "add" };
  const { endless } = simulate({ students: 16, low: 6, high: 24, games: 5000, rule });
  expect(endless / 5000).toBeCloseTo(0.75, 1);
});

test("endless games are left out of the figures, which may leave none", () => {
  const pair = { students: 2, low: 2, games: 5, rule: { pass: "both", odd: "eat" } };
  expect(simulate({ ...pair, high: 1e9 })).toMatchObject({
    endless: 5,
    moves: null,
    longest: null,
  });
  expect(simulate({ ...pair, high: 4, games: 50 })).toMatchObject({
    moves: { max: 0 },
    added: { mean: 0 },
  });
});

test.each(BEAN_RULES)("putting back $putBack, last beans come near their chances", (rule) => {
  const can = { black: 3, white: 3 };
  const { last, chance = { white: Number(last === "white") } } = solveBeans(can, rule);
  const seen = finish(new BeanSimulation({ ...can, rule, games: 5000, seed: 5 }).run()).last;
  expect(Math.abs(seen.white / 5000 - chance.white)).toBeLessThan(0.025);
});
