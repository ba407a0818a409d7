import fc from "fast-check";
import { expect, test } from "vitest";
import { allEqual, dealCandy, measure, totalCandy } from "../../src/rules/candy.ts";
import { candyRows, passCandy } from "../../src/rules/library.ts";
import { deals, exactChances } from "../support/games.js";

test.each([
  [
    [8, 20, 16],
    [12, 14, 18],
  ],
  [
    [2, 4, 6, 8],
    [6, 4, 6, 8],
  ],
  [
    [0, 2],
    [2, 2],
  ],
  [[6], [6]],
])("a move takes %j to %j", (before, after) => {
  expect(passCandy(Object.freeze(before))).toEqual(after);
});

test("the end test looks at every student", () => {
  expect(allEqual([4, 4, 4])).toBe(true);
  expect([allEqual([2, 4, 4]), allEqual([4, 2, 4]), allEqual([4, 4, 2])]).not.toContain(true);
});

test("a row is measured by its total, and by who holds the largest and the smallest pile", () => {
  const piles = [4, 8, 4, 6, 8, 4];
  expect(totalCandy(piles)).toBe(34);
  expect(measure(piles)).toEqual({ max: 8, min: 4, atMax: 2, atMin: 3 });
});

test("piles stay even, the largest never grows and the smallest never shrinks", () => {
  fc.assert(
    fc.property(deals(), (before) => {
      const after = passCandy(before);
      expect(after.filter((pile) => pile % 2 !== 0)).toEqual([]);
      expect(Math.max(...after)).toBeLessThanOrEqual(Math.max(...before));
      expect(Math.min(...after)).toBeGreaterThanOrEqual(Math.min(...before));
    }),
  );
});

test("every game stops at its first equal row, within (n-1)(max-min)/2 moves", () => {
  fc.assert(
    fc.property(deals(), (deal) => {
      const rows = [...candyRows(deal)];
      const bound = ((deal.length - 1) * (Math.max(...deal) - Math.min(...deal))) / 2;
      expect(rows[0]).toEqual(deal);
      expect(rows.findIndex(allEqual)).toBe(rows.length - 1);
      expect(rows.length - 1).toBeLessThanOrEqual(bound);
    }),
  );
});

test("every deal within the limits is equally likely", () => {
  const chances = exactChances((random) => dealCandy(2, 4, 8, random));
  const expected = [4, 6, 8].flatMap((a) => [4, 6, 8].map((b) => `[${a},${b}]`));
  expect(Object.keys(chances)).toEqual(expected);
  for (const chance of Object.values(chances)) expect(chance).toBeCloseTo(1 / 9, 12);
});

test("the smallest deal is one student and one possible pile", () => {
  expect(dealCandy(1, 0, 0, (low) => low)).toEqual([0]);
});

test.each([7, -2, 2.5, Number.NaN, "8", 2 ** 60])("a pile of %j names its student", (pile) => {
  expect(() => passCandy([4, pile])).toThrow(`Student 2 has ${pile}`);
  expect(() => candyRows([pile, pile]).next()).toThrow("Student 1");
});

test("a game needs a student", () => {
  expect(() => passCandy([])).toThrow("no piles");
});

test.each([
  [0, 4, 6, "0 students"],
  [1.5, 4, 6, "1.5 students"],
  [3, 5, 8, "from 5 to 8"],
  [3, 4, 7, "from 4 to 7"],
  [3, 8, 4, "from 8 to 4"],
])("dealing to %d from %d to %d is refused", (students, low, high, message) => {
  expect(() => dealCandy(students, low, high, () => 2)).toThrow(message);
});
