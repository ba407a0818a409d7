import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_LABS } from "../../../src/labs/lab.ts";
import { beanSheet, pickBeanGames } from "../../../src/web/handouts/worksheet/beans.ts";
import { candySheet, pickCandyGames } from "../../../src/web/handouts/worksheet/candy.ts";
import { worksheetKey } from "../../../src/web/handouts/worksheet/key.ts";
import { BEAN_RULES, CANDY_RULES } from "../../support/rules.js";

const forSeeds = (check) => fc.assert(fc.property(fc.nat(2 ** 32 - 1), check), { numRuns: 8 });
const filledRows = ({ rows }) => rows.filter((row) => !row.includes(""));

/** The key has the sheet's tables, with all that was given left as it was. */
function expectKeyToFit(sheet, key) {
  expect(Object.keys(key)).toEqual(Object.keys(sheet.questions));
  for (const [id, { tables = [] }] of Object.entries(sheet.questions)) {
    const blanked = (key[id].tables ?? []).map((table, at) => ({
      ...table,
      rows: table.rows.map((row, y) =>
        row.map((cell, x) => (tables[at].rows[y][x] === "" ? "" : cell)),
      ),
    }));
    expect(blanked).toEqual(tables);
  }
  expect(JSON.stringify([sheet, key])).not.toMatch(/undefined|NaN|null/);
}

describe.each(CANDY_RULES)("the candy sheet for $pass, $odd", (rule) => {
  test("has short games, and a key whose claims hold in them", () => {
    forSeeds((seed) => {
      const sheet = candySheet(pickCandyGames(seed, rule));
      const key = worksheetKey({ ...DEFAULT_LABS.candy, rule }, seed);
      expectKeyToFit(sheet, key);
      expect(filledRows(sheet.questions.first.tables[0])).toHaveLength(1);

      const rows = filledRows(key.first.tables[0]).map(([, ...cells]) => {
        const [total, max, min, holders] = cells.splice(5);
        const watched = rule.odd === "eat" ? max : min;
        expect([total, max, min, holders]).toEqual([
          cells.reduce((sum, pile) => sum + pile),
          Math.max(...cells),
          Math.min(...cells),
          cells.filter((pile) => pile === watched).length,
        ]);
        return { total, max, min, holders, watched };
      });
      const [deal, end] = [rows[0], rows.at(-1)];
      expect(end.max).toBe(end.min);
      expect(key.first.text).toBe(
        `After ${rows.length - 1} moves the piles are equal, at ${end.max} each.`,
      );
      expect(Math.sign(end.total - deal.total)).toBe(rule.odd === "eat" ? -1 : 1);
      expect(rows.every(({ max, min }) => max <= deal.max && min >= deal.min)).toBe(true);
      expect(rows[1].watched).toBe(deal.watched);
      expect(rows[1].holders).toBeLessThan(deal.holders);

      const [ends, endless] =
        rule.pass === "both" ? [key.whatIf, key.second] : [key.second, key.whatIf];
      expect(ends.text).toMatch(/^After \d moves the piles are equal/);
      expect(endless.text).toMatch(/^The game never ends/);
      const piles = filledRows(endless.tables[0]).map((row) => row.slice(1, 5));
      expect(piles.at(-1)).toEqual(piles.at(-3));
    });
  });
});

/** Every color that can be left last, by trying every order of draws. */
function endings(black, white, putBack) {
  if (black + white === 1) return [white ? "W" : "B"];
  const after = [0, 1, 2].flatMap((whites) => {
    if (whites > white || 2 - whites > black) return [];
    const back = putBack[whites] === "white" ? 1 : 0;
    return endings(black - (2 - whites) + 1 - back, white - whites + back, putBack);
  });
  return [...new Set(after)];
}

describe.each(BEAN_RULES)("the bean sheet for $putBack", (rule) => {
  const lab = { ...DEFAULT_LABS.beans, rule };

  test("has two games that follow the rule, and end apart if they can", () => {
    forSeeds((seed) => {
      const key = worksheetKey(lab, seed);
      expectKeyToFit(beanSheet(pickBeanGames(seed, rule)), key);
      const lastBeans = key.play.tables.map(({ rows }) => {
        rows.slice(1).forEach(([drawn, back, black, white], turn) => {
          const whites = ["two black", "one of each", "two white"].indexOf(drawn);
          expect(back).toBe(rule.putBack[whites]);
          expect(white).toBe(rows[turn][3] - whites + (back === "white" ? 1 : 0));
          expect(black + white).toBe(6 - turn);
        });
        return rows.at(-1)[1];
      });
      const [, , black, white] = key.play.tables[0].rows[0];
      expect(new Set(lastBeans).size).toBe(endings(black, white, rule.putBack).length);
    });
  });

  test("has grids that agree with every order of draws", () => {
    const key = worksheetKey(lab, 7);
    const { whatIf } = pickBeanGames(7, rule);
    for (const [answer, { putBack }] of [
      [key.grid, rule],
      [key.whatIf, whatIf],
    ]) {
      answer.tables[0].rows.forEach(([, ...cells], white) => {
        const found = cells.map((_, black) => endings(black, white, putBack));
        expect(cells).toEqual(found.map((it) => (it.length === 2 ? "?" : (it[0] ?? "–"))));
      });
    }
  });
});

test.each([
  ["black,white,black", "all the numbers", "white if the white beans start odd"],
  ["white,black,white", "all the numbers", "black if the black beans start odd"],
  ["black,white,white", "its only bean", "white if the can starts with any white"],
  ["black,black,white", "its only bean", "black if the can starts with any black"],
  ["black,black,black", "sure to be in", "black for any can"],
  ["white,white,white", "sure to be in", "white for any can"],
  ["white,black,black", "how they end", "the draws decide"],
  ["white,white,black", "how they end", "the draws decide"],
])("under %s the questions lead to that rule's secret", (colors, question, secret) => {
  const rule = { putBack: colors.split(",") };
  expect(beanSheet(pickBeanGames(7, rule)).questions.lead.text).toContain(question);
  expect(worksheetKey({ ...DEFAULT_LABS.beans, rule }, 7).invariant.text).toContain(secret);
});

test("a seed keeps its sheet, since keys are printed later than sheets", () => {
  const { first, second } = pickCandyGames(7, DEFAULT_LABS.candy.rule);
  const { can, games, large } = pickBeanGames(7, DEFAULT_LABS.beans.rule);
  const draws = games.map((turns) => turns.map(({ draw }) => draw.white).join(""));
  expect(JSON.stringify({ first, second, can, draws, large })).toMatchInlineSnapshot(
    `"{"first":[16,10,8,8,10],"second":[6,12,2,12],"can":{"black":3,"white":4},"draws":["201112","101220"],"large":{"black":33,"white":87}}"`,
  );
});
