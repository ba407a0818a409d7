import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { turnsUnder } from "../../src/rules/bean-rules.ts";
import { rowsUnder, stepsOfMove } from "../../src/rules/candy-rules.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { beanRuleInWords, candyRuleInWords, readOdd, readPutBack } from "../../src/text/rules.ts";
import { BEAN_RULES, CANDY_RULES, dealsUnder, plainGame } from "../support/rules.js";

function played(deal, rule) {
  const game = rowsUnder(deal, rule);
  const rows = [];
  for (let step = game.next(); ; step = game.next()) {
    if (step.done) return { rows, cycle: step.value };
    rows.push(step.value);
  }
}

describe("candy", () => {
  test.each(CANDY_RULES)("pass $pass, odd $odd is its plain statement", (rule) => {
    fc.assert(
      fc.property(dealsUnder(rule), (deal) => {
        expect(played(deal, rule)).toEqual(plainGame(deal, rule));
      }),
    );
  });

  test.each([
    [[1, 2, 3, 4, 5], 6, 6],
    [[10, 2, 8, 22, 16, 4, 10, 6, 14, 20], 17, 18],
  ])("topping up first gives Codewars' answer for %j", (deal, moves, final) => {
    const { rows } = played(deal, { pass: "right", odd: "add-first" });
    expect([rows.length - 1, rows.at(-1)[0]]).toEqual([moves, final]);
  });

  test("a move has two halves, in the rule's order", () => {
    expect(stepsOfMove([2, 4, 8], { pass: "left", odd: "eat" })).toEqual([
      { action: "pass", piles: [3, 6, 5] },
      { action: "eat", piles: [2, 6, 4] },
    ]);
    expect(stepsOfMove([1, 4, 7], { pass: "both", odd: "add-first" })).toEqual([
      { action: "add", piles: [2, 4, 8] },
      { action: "pass", piles: [6, 5, 3] },
    ]);
  });
});

describe("beans", () => {
  test.each(BEAN_RULES)("putting back $putBack is its plain statement", (rule) => {
    const [twoBlack, mixed, twoWhite] = rule.putBack;
    for (let seed = 0; seed < 20; seed++) {
      const can = { black: 1 + (seed % 5), white: seed % 7 };
      for (const turn of turnsUnder({ ...can }, seededRandom(seed), rule)) {
        const color = turn.draw.black === 2 ? twoBlack : turn.draw.white === 2 ? twoWhite : mixed;
        can.black -= turn.draw.black;
        can.white -= turn.draw.white;
        can[color]++;
        expect(turn).toMatchObject({ putBack: color, can });
      }
      expect(can.black + can.white).toBe(1);
    }
  });
});

test("no two rules have the same words", () => {
  const words = [...CANDY_RULES.map(candyRuleInWords), ...BEAN_RULES.map(beanRuleInWords)];
  expect(new Set(words.map(String)).size).toBe(17);
});

test("a rule is read as people type it, or refused with what would do", () => {
  expect(readOdd(" Add First", "--odd")).toBe("add-first");
  expect(readPutBack("W, b  white", "--put-back")).toEqual(["white", "black", "white"]);
  expect(() => readOdd("drop", "--odd")).toThrow('"drop", but must be add, eat or add-first.');
  for (const text of ["black,white", "b,w,b,w", "black,red,black", ""]) {
    expect(() => readPutBack(text, "--put-back")).toThrow("must be three colors");
  }
});
