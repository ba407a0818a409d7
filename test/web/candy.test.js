import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/rules/random.ts";
import { findShortDeal } from "../../src/web/model/short-deal.ts";
import { seatClass } from "../../src/web/views/candy/seats.ts";
import { openTab } from "../support/classroom.js";
import { CANDY_RULES, dealsUnder, plainGame } from "../support/rules.js";

test.each(CANDY_RULES)("the page plays pass $pass, odd $odd as the plain rule does", (rule) => {
  const deals = dealsUnder(rule).filter((deal) => deal.length > 1 && !deal.includes(0));
  const plays = (deal) => {
    const { game } = openTab(`#/candy?deal=${deal}&pass=${rule.pass}&odd=${rule.odd}&move=999`);
    const { rows, cycle } = plainGame(deal, rule);
    expect(game.rowsAfter([...rows.keys()])).toEqual(rows);
    expect(game.latest.value?.steps[1].piles ?? deal).toEqual(rows.at(-1));
    expect(game.status).toContain(cycle ? "never ends" : `everyone has ${rows.at(-1)[0]}.`);
  };
  fc.assert(fc.property(deals, plays), { numRuns: 15 });
});

test.each([
  [
    "2,4,6,8&move=1",
    "Move 1: all passed half to the right, and the teacher topped up 4 odd piles.",
  ],
  [
    "2,4,8&pass=left&odd=eat&move=1",
    "to the left, and 2 odd pieces got eaten. Piles run from 2 to 6.",
  ],
  ["1,2,8&pass=both&odd=add-first&move=1", "topped up 1 odd pile, and all passed half each way."],
  ["2,4,6,8&move=9", "All equal after 4 moves: everyone has 8. The teacher added 12 pieces."],
  ["2,4&odd=eat&move=9", "All equal after 1 move: everyone has 2. The class ate 2 pieces."],
  ["2,4&pass=both&move=9", "never ends: move 2 brings back the deal"],
])("deal=%s says %s", (query, words) => {
  expect(openTab(`#/candy?deal=${query}`).game.status).toContain(words);
});

test("the words wait for the animation, and a second whistle cuts it short", () => {
  const { game } = openTab("#/candy?deal=2,4,6,8");
  game.progress.forward();
  expect(game.status).toContain("4 students have");
  game.progress.forward();
  expect(game.status).toContain("Move 1");
  game.progress.act.value = "settled";
  expect(game.status).toContain("Move 2");
});

describe("a prediction", () => {
  test("is judged as typed, after a reload and from a copied link", () => {
    const tab = openTab("#/candy?deal=2,4,6,8");
    tab.game.predict(" 6");
    for (const { game } of [tab.reload(), openTab(tab.classroom.address), tab]) {
      game.progress.goTo(Infinity);
      expect(game.status).toContain("You predicted 6: off by 2.");
    }
  });

  test("cannot be made once the end was seen, even after stepping back and reloading", () => {
    const tab = openTab("#/candy?deal=2,4,6,8&move=4");
    tab.game.progress.goTo(0);
    const { game } = tab.reload();
    game.predict("8");
    game.progress.goTo(Infinity);
    expect(game.status).not.toContain("predicted");
  });

  test("that is no number is refused, and stays out of the link", () => {
    const { game, classroom } = openTab("#/candy?deal=2,4");
    game.predict("six");
    expect(game.prediction.problem).toContain('The prediction is "six"');
    expect(classroom.address).toBe("#/candy?deal=2,4");
  });
});

test("odd piles are not lost to a rule that cannot play them", () => {
  const { game } = openTab("#/candy?deal=2,3,5&odd=add-first");
  expect(() => game.under({ pass: "right", odd: "eat" })).toThrow("student 2 was dealt 3");
  expect(game.limits).toEqual({ students: 3, low: 2, high: 6 });
});

describe("a deal for real candy", () => {
  test.each(CANDY_RULES)("ends in time under pass $pass, odd $odd", (rule) => {
    for (const [students, whistles] of [
      [4, 3],
      [28, 5],
    ]) {
      const deal = findShortDeal({ students, low: 6, high: 24 }, rule, whistles, seededRandom(1));
      const { rows, cycle } = plainGame(deal, rule);
      expect([deal.length, cycle]).toEqual([students, undefined]);
      expect(rows.length - 1).toBeLessThanOrEqual(whistles);
      expect(deal.filter((pile) => pile < 6 || pile > 24 || pile % 2)).toEqual([]);
      expect(new Set(deal).size).toBeGreaterThan(students > 4 ? 3 : 1);
    }
  });

  test("is refused when the limits allow only equal piles", () => {
    const find = () =>
      findShortDeal({ students: 5, low: 6, high: 6 }, CANDY_RULES[0], 5, seededRandom(1));
    expect(find).toThrow("No unequal deal of 6 to 6");
  });
});

test.each([
  [1200, 900],
  [355, 320],
  [370, 230],
  [355, 180],
])("no seat covers another or leaves a room of %d by %d", (width, height) => {
  const failures = Array.from({ length: 99 }, (_, extra) => 2 + extra).filter((students) => {
    const { seats, diameter } = seatClass(students, { width, height });
    const isOutside = ({ x, y }) =>
      2 * Math.abs(x) + diameter > width || 2 * Math.abs(y) + diameter > height;
    const covers = (a, at) =>
      seats.slice(0, at).some((b) => Math.hypot(a.x - b.x, a.y - b.y) < diameter);
    return seats.length !== students || seats.some(isOutside) || seats.some(covers);
  });
  expect(failures).toEqual([]);
});

test("a prediction that is no number goes away when the field closes", () => {
  const { game } = openTab("#/candy?deal=2,4,8");
  game.predict("lots");
  expect(game.prediction.problem).toContain('"lots"');
  game.progress.goTo(Infinity);
  expect(game.prediction).toEqual({ text: "" });
});
