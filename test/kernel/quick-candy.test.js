import fc from "fast-check";
import { expect, test } from "vitest";
import { QuickGame } from "../../src/kernel/quick-candy.ts";
import { DEFAULT_CANDY_RULE } from "../../src/rules/candy-rules.ts";
import { finish } from "../../src/rules/work.ts";
import { deals, plainEnding } from "../support/games.js";
import { CANDY_RULES, dealsUnder, plainGame } from "../support/rules.js";

test.each(CANDY_RULES)(
  "pass $pass, odd $odd is the plain rule at every move, up to the largest piles",
  (rule) => {
    fc.assert(
      fc.property(fc.oneof(dealsUnder(rule), deals(6, 1e9)), (deal) => {
        const { rows, cycle } = plainGame(deal, rule);
        const game = new QuickGame(deal, rule);
        const seen = rows.map((_, move) => {
          finish(game.playTo(move));
          return [game.moves, [...game.piles], game.outcome !== undefined];
        });
        const moves = rows.length - 1;
        expect(seen).toEqual(rows.map((piles, move) => [move, piles, move === moves]));
        finish(game.playTo(Infinity));
        expect(game.outcome).toEqual(cycle ? { cycle } : { moves, final: rows[moves][0] });
      }),
      { numRuns: 60 },
    );
  },
);

test("a long game pauses on the way, and stops at its end", () => {
  const deal = Array.from({ length: 2000 }, (_, student) => (student === 0 ? 2 : 0));
  const game = new QuickGame(deal, DEFAULT_CANDY_RULE);
  expect([...game.playTo(Infinity)]).toEqual([1000]);
  expect(game.outcome).toEqual(plainEnding(deal));
});

test("work is finished however often it pauses", () => {
  function* work() {
    yield* [1, 2];
    return "done";
  }
  expect(finish(work())).toBe("done");
});
