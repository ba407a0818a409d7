import { expect, test } from "vitest";
import { testBeanIdea } from "../../src/conjecture/beans.ts";
import { testCandyIdea } from "../../src/conjecture/candy.ts";
import { finish } from "../../src/rules/work.ts";

const beans = (source) => finish(testBeanIdea(source, 100));
const candy = (source) => finish(testCandyIdea(source));

test.each([
  ["white % 2", "constant", "black if it starts at 0, white if it starts at 1"],
  ["total < 0", "constant", "always false"],
  ["white / 10 * 3 - 0.3 * white + 5", "constant", "always 5"],
  ["total", "always-falls", "floor"],
  ["-total", "always-rises", "ceiling"],
  ["white", "never-rises", "never above"],
  ["-white", "never-falls", "never below"],
  ["black", "mixed", "no invariant"],
  ["[white, black]", "always-falls", "floor"],
  ["[black, white]", "mixed", "no invariant"],
])("for beans, %s is %s", (source, behaviour, use) => {
  // 5,150 is also the count published with the TLA+ CoffeeCan example.
  expect(beans(source)).toMatchObject({
    behaviour,
    states: 5150,
    use: expect.stringContaining(use),
  });
});

test("bean examples have the fewest beans, then the fewest whites", () => {
  expect(beans("black").examples).toEqual({
    falls: { before: { black: 2, white: 0 }, after: { black: 1, white: 0 }, from: "2", to: "1" },
    rises: { before: { black: 0, white: 2 }, after: { black: 1, white: 0 }, from: "0", to: "1" },
    stays: null,
  });
});

test.each([
  ["max", "never-rises"],
  ["min", "never-falls"],
  ["students", "constant"],
  ["[max - min, atMin]", "always-falls"],
  ["atMax", "mixed"],
])("for candy, %s is %s", (source, behaviour) => {
  expect(candy(source)).toMatchObject({ behaviour, states: 55_950 });
});

test("candy examples have the fewest students, then the least candy", () => {
  expect(candy("total").examples).toMatchObject({
    rises: { before: [2, 4], after: [4, 4] },
    stays: { before: [2, 6], after: [4, 4] },
    falls: null,
  });
});

test("an idea that holds for small classes is refuted by a lab-sized one", () => {
  const { behaviour, examples } = candy("10*(max-min)+atMin");
  expect(behaviour).toBe("mixed");
  expect(examples.rises.before).toHaveLength(22);
});
