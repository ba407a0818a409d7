import fc from "fast-check";
import { expect, test } from "vitest";
import { candyRows, measure } from "../../src/rules/candy.ts";
import { QuickGame } from "../../src/rules/quick-candy.ts";
import { finish } from "../../src/rules/work.ts";
import { deals, plainEnding } from "../support/games.js";

test("the quick game equals the plain rule at every move, up to the largest piles", () => {
  fc.assert(
    fc.property(fc.oneof(deals(), deals(8, 1e9)), (deal) => {
      const rows = [...candyRows(deal)];
      const game = new QuickGame(deal);
      for (const [move, piles] of rows.entries()) {
        finish(game.playTo(move));
        expect([game.moves, game.piles]).toEqual([move, piles]);
        expect(game.final).toBe(move === rows.length - 1 ? piles[0] : undefined);
      }
    }),
  );
});

test("a long game pauses on the way, and stops at its end", () => {
  const deal = Array.from({ length: 2000 }, (_, student) => (student === 0 ? 2 : 0));
  const game = new QuickGame(deal);
  expect([...game.playTo(Infinity)]).toEqual([1000]);
  expect({ moves: game.moves, final: game.final }).toEqual(plainEnding(deal));
});

test("measure counts who holds the largest and the smallest pile", () => {
  expect(measure([4, 8, 4, 6, 8, 4])).toEqual({ max: 8, min: 4, atMax: 2, atMin: 3 });
});
