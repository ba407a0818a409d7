import fc from "fast-check";
import { expect, test } from "vitest";
import { explainBeans } from "../../src/explain/beans.ts";
import { explainCandy } from "../../src/explain/candy.ts";
import { candyRows, measure } from "../../src/rules/candy.ts";
import { finish } from "../../src/rules/work.ts";
import { deals } from "../support/games.js";

test("the candy table is this game's, abridged, and the stated bound holds", () => {
  fc.assert(
    fc.property(deals(), (deal) => {
      const rows = [...candyRows(deal)];
      fc.pre(rows.length > 1);
      const [table, ...proof] = finish(explainCandy(deal, rows.length - 1)).parts;
      expect(table.rows.length).toBeLessThanOrEqual(10);
      expect(table.rows.at(-1)[0]).toBe(rows.length - 1);
      for (const [move, ...numbers] of table.rows.filter(([move]) => move !== "...")) {
        const { max, min, atMin } = measure(rows[move === "deal" ? 0 : move]);
        expect(numbers).toEqual([max, min, atMin]);
      }
      const bound = /at most ([\d,]+) moves? in all/.exec(proof.at(-1))[1].replace(",", "");
      expect(Number(bound)).toBeGreaterThanOrEqual(rows.length - 1);
    }),
  );
});

test("an equal deal needs no proof", () => {
  expect(finish(explainCandy([6, 6], 0)).parts).toEqual([expect.stringContaining("dealt 6")]);
});

test.each([
  [{ black: 1, white: 3 }, "white", "one of: 3, 1."],
  [{ black: 1, white: 0 }, "black", "one of: 0."],
  [{ black: 0, white: 1000 }, "black", "one of: 1000, 998, 996, ..., 2, 0."],
])("the bean proof for %j", (can, last, counts) => {
  const { title, parts } = explainBeans(can);
  expect(title).toContain(`had to be ${last}`);
  expect(parts.slice(1).join(" ")).toContain(counts);
  expect(parts[0].rows.map((row) => row[2])).toEqual([
    "stay the same",
    "stay the same",
    "fall by 2",
  ]);
});
