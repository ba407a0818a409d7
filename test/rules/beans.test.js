import fc from "fast-check";
import { expect, test } from "vitest";
import {
  canDraw,
  countBeans,
  DRAWS,
  drawBeans,
  drawChance,
  fillCan,
} from "../../src/rules/beans.ts";
import { beanTurns, lastBean, takeTurn } from "../../src/rules/library.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { cansUpTo, exactChances, scripted, seeds } from "../support/games.js";

test.each([
  ["twoBlack", "black", { black: 4, white: 5 }],
  ["twoWhite", "black", { black: 6, white: 3 }],
  ["mixed", "white", { black: 4, white: 5 }],
])("drawing %s puts back a %s bean", (name, putBack, can) => {
  const draw = DRAWS[name];
  expect(takeTurn({ black: 5, white: 5 }, draw)).toEqual({ draw, putBack, can });
});

test("for every can up to 30 beans and every order of draws, parity tells the last bean", () => {
  const endings = new Map(); // Smaller cans come first, so each can's successors are known.
  for (const can of cansUpTo(30)) {
    const next = Object.values(DRAWS)
      .filter((draw) => canDraw(can, draw))
      .flatMap((draw) => endings.get(JSON.stringify(takeTurn(can, draw).can)));
    const last = countBeans(can) === 1 ? [can.white ? "white" : "black"] : [...new Set(next)];
    endings.set(JSON.stringify(can), last);
    expect(last).toEqual([can.white % 2 ? "white" : "black"]);
    expect(last).toEqual([lastBean(can)]);
  }
  expect(endings.size).toBe(495);
});

test("each turn removes one bean, and no count goes negative", () => {
  fc.assert(
    fc.property(fc.nat(40), fc.nat(40), seeds, (black, white, seed) => {
      fc.pre(black + white > 0);
      const cans = [...beanTurns({ black, white }, seededRandom(seed))].map((turn) => turn.can);
      expect(cans.map(countBeans)).toEqual(cans.map((_, turn) => black + white - 1 - turn));
      expect(cans).toHaveLength(black + white - 1);
      expect(cans.filter((can) => can.black < 0 || can.white < 0)).toEqual([]);
    }),
  );
});

test("draws follow the can's true proportions, also with one bean of a color or none", () => {
  for (const can of [...cansUpTo(9)].filter((can) => countBeans(can) > 1)) {
    const { black: b, white: w } = can;
    const ways = { twoBlack: b * (b - 1), mixed: 2 * b * w, twoWhite: w * (w - 1) };
    const chances = exactChances((random) => drawBeans(can, random));
    for (const [name, draw] of Object.entries(DRAWS)) {
      const exact = ways[name] / ((b + w) * (b + w - 1));
      expect(chances[JSON.stringify(draw)] ?? 0).toBeCloseTo(exact, 12);
      expect(drawChance(can, draw)).toBeCloseTo(exact, 12);
    }
  }
});

test("a fill is uniform, and only the empty can is filled again", () => {
  const chances = exactChances((random) => fillCan(10, random, { white: 3 }));
  expect(Object.values(chances)).toEqual(Array(11).fill(1 / 11));
  expect(fillCan(10, scripted([0, 0, 0, 1]))).toEqual({ black: 0, white: 1 });
  expect(fillCan(10, scripted([0, 10]), { black: 0 })).toEqual({ black: 0, white: 10 });
  expect(fillCan(10, scripted([]), { black: 1, white: 0 })).toEqual({ black: 1, white: 0 });
  expect(() => fillCan(10, scripted([]), { black: 0, white: 0 })).toThrow("empty");
});

test.each([{ black: 1 }, { white: 1 }])("one bean is enough to fill a can: %j", (fixed) => {
  expect(fillCan(0, scripted([0]), fixed)).toEqual({ black: 0, white: 0, ...fixed });
});

test("a draw that the can lacks has a chance of 0, not -0", () => {
  expect(drawChance({ black: 2, white: 0 }, DRAWS.twoWhite)).toBe(0);
});

test("a draw is two whole beans, however many the can holds", () => {
  const can = { black: 5, white: 5 };
  expect(canDraw(can, { black: 3, white: -1 })).toBe(false);
  expect(canDraw(can, { black: 0.5, white: 1.5 })).toBe(false);
});

test.each([
  [0, 2],
  [2, 0],
  [1, 0],
  [3, -1],
  [0.5, 1.5],
])("%d black and %d white cannot be drawn from one of each", (black, white) => {
  expect(() => takeTurn({ black: 1, white: 1 }, { black, white })).toThrow(
    `Cannot draw ${black} black and ${white} white as two beans from 1 black and 1 white.`,
  );
});

test("a can that cannot be played is refused", () => {
  expect(() => lastBean({ black: 0, white: 0 })).toThrow("0 black and 0 white, but needs 1");
  expect(() => lastBean({ black: -1, white: 3 })).toThrow(RangeError);
  expect(() => beanTurns({ black: 0, white: 0 }, scripted([])).next()).toThrow(RangeError);
  expect(() => drawBeans({ black: 1, white: 0 }, scripted([]))).toThrow("needs 2");
  expect(() => takeTurn({ black: 2, white: 0.5 }, DRAWS.twoBlack)).toThrow("whole beans");
});
