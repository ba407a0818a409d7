import fc from "fast-check";
import { expect, test } from "vitest";
import { QuickGame } from "../../src/kernel/quick-candy.ts";
import { candyRows } from "../../src/rules/candy.ts";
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

test("work is finished however often it pauses", () => {
  function* work() {
    yield* [1, 2];
    return "done";
  }
  expect(finish(work())).toBe("done");
});
