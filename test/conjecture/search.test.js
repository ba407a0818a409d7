import fc from "fast-check";
import { expect, test } from "vitest";
import { beanIdeaValue, testBeanIdea } from "../../src/conjecture/beans.ts";
import { candyIdeaValue, testCandyIdea } from "../../src/conjecture/candy.ts";
import { BEAN_TERMS, CANDY_TERMS } from "../../src/conjecture/terms.ts";
import { DEFAULT_BEAN_RULE, turnUnder } from "../../src/rules/bean-rules.ts";
import { DRAWS } from "../../src/rules/beans.ts";
import { DEFAULT_CANDY_RULE } from "../../src/rules/candy-rules.ts";
import { finish } from "../../src/rules/work.ts";
import { BEAN_RULES } from "../support/rules.js";

const beans = (source, rule = DEFAULT_BEAN_RULE) => finish(testBeanIdea(source, 100, rule));
const candy = (source, rule = DEFAULT_CANDY_RULE) => finish(testCandyIdea(source, rule));

test.each([
  ["white % 2", "constant", "black if it starts at 0, white if it starts at 1"],
  ["odd(white)", "constant", "black if it starts out false, white if it starts out true"],
  ["total < 0", "constant", "false (0) for every can that was tried"],
  ["white / 10 * 3 - 0.3 * white + 5", "constant", "is 5 for every can,"],
  ["total", "always-falls", "cannot go below"],
  ["-total", "always-rises", "cannot go above"],
  ["white", "never-rises", "never above"],
  ["-white", "never-falls", "never below"],
  ["black", "mixed", "no invariant"],
  ["[white, black]", "always-falls", "cannot go below"],
  ["[black, white]", "mixed", "no invariant"],
])("for beans, %s is %s", (source, behavior, use) => {
  // 5,150 is also the count published with the TLA+ CoffeeCan example.
  expect(beans(source)).toMatchObject({
    behavior,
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
])("for candy, %s is %s", (source, behavior) => {
  expect(candy(source)).toMatchObject({ behavior, states: 55_950 });
});

test("candy examples have the fewest students, then the least candy", () => {
  expect(candy("total").examples).toMatchObject({
    rises: { before: [2, 4], after: [4, 4] },
    stays: { before: [2, 6], after: [4, 4] },
    falls: null,
  });
});

test("an idea that holds for small classes is refuted by a lab-sized one", () => {
  const { behavior, examples } = candy("10*(max-min)+atMin");
  expect(behavior).toBe("mixed");
  expect(examples.rises.before).toHaveLength(22);
});

test.each([
  ["white % 2", true],
  ["odd(total - black)", true],
  ["(3 * white + 1) mod (1 + 1)", true],
  ["white / 2 % 1", true],
  ["total", true],
  ["-white / 3", true],
  ["black", false],
  ["total % 2", false],
  ["white % 1000", false],
  ["white * white % 2", false],
  ["white % (total + 200)", false],
  ["total <= 100", false],
  ["abs(total - 200)", false],
  ["[white, black]", false],
])("for beans, that %s is proved is %s", (source, proved) => {
  const finding = beans(source);
  expect([finding.proved, finding.proof.length]).toEqual([proved, proved ? 3 : 0]);
  expect(finding.evidence.includes("not a proof")).toBe(!proved && finding.behavior !== "mixed");
});

test("a rise and a fall settle an idea, in either game", () => {
  expect(beans("black - white").evidence).toMatch(/^That settles it: one turn/);
  expect(candy("10*(max-min)+atMin").evidence).toMatch(/^That settles it: one move/);
});

test("the proof says what each draw does, under the rule in force", () => {
  expect(beans("black + white / 2", { putBack: ["white", "black", "white"] }).proof).toEqual([
    "Draw two black, put back a white bean: it falls by 3/2.",
    "Draw one of each, put back a black bean: it falls by 1/2.",
    "Draw two white, put back a white bean: it falls by 1/2.",
  ]);
});

test.each([
  ["odd(total - black)", "white falls by 2, so its remainder by 2"],
  ["(4 * black - 10 * white - 1) % 4", "4*black - 10*white - 1 rises by 24, so its remainder by 4"],
])("the proof of %s names what is divided", (source, words) => {
  expect(beans(source).proof[2]).toContain(words);
});

test("what is proved from cans of 2 holds in cans far beyond those tried", () => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("black", "white", "total", "2", "3", "50"),
      fc
        .tuple(tie("sum"), fc.constantFrom(..."+-*%<"), tie("sum"))
        .map((it) => `(${it.join(" ")})`),
    ),
  }));
  const allowed = {
    constant: [0],
    "always-falls": [-1],
    "never-rises": [-1, 0],
    "always-rises": [1],
    "never-falls": [0, 1],
  };
  const many = fc.integer({ min: 2, max: 400 });
  let proofs = 0;
  fc.assert(
    fc.property(sum, fc.constantFrom(...BEAN_RULES), many, many, (source, rule, black, white) => {
      let finding;
      try {
        finding = finish(testBeanIdea(source, 2, rule));
      } catch (error) {
        return void expect(error.message).toContain("divides by zero");
      }
      if (!finding.proved) return;
      proofs++;
      const [value, can] = [beanIdeaValue(source), { black, white }];
      for (const draw of Object.values(DRAWS)) {
        const change = Math.sign(value(turnUnder(can, draw, rule).can) - value(can));
        expect(allowed[finding.behavior]).toContain(change);
      }
    }),
    { numRuns: 1000 },
  );
  expect(proofs).toBeGreaterThan(200);
});

test("candy claims only what was tried, and only a test is true or false", () => {
  expect(candy("max <= 100")).toMatchObject({
    proved: false,
    headline: expect.stringContaining("that was tried"),
    use: expect.stringContaining("true (1) for every deal that was tried"),
    evidence: expect.stringContaining("piles of up to 60"),
  });
  expect(candy("total % 2").use).toContain("it was 0 for every deal that was tried");
});

test("a list, and only a list, is told how lists compare", () => {
  expect(beans("[white, black]").order).toContain("the first item that differs decides");
  expect(beans("white").order).toBe("");
});

test.each([
  ["total", { pass: "left", odd: "eat" }, "never-rises"],
  ["[max - min, atMin]", { pass: "both", odd: "add" }, "never-rises"],
  ["max", { pass: "right", odd: "add-first" }, "mixed"],
])("for candy, %s under %j is %s", (source, rule, behavior) => {
  expect(candy(source, rule).behavior).toBe(behavior);
});

test("the names that are defined are the names there are", () => {
  const names = ({ invariant: _, ...terms }) => `The names are ${Object.keys(terms).join(", ")}.`;
  expect(() => candyIdeaValue("x")).toThrow(names(CANDY_TERMS));
  expect(() => beanIdeaValue("x")).toThrow(names(BEAN_TERMS));
});

test("where piles are topped up first, the smallest case may have odd ones", () => {
  const { rises } = finish(testCandyIdea("max", { pass: "right", odd: "add-first" })).examples;
  expect(rises).toMatchObject({ before: [2, 3, 3], from: "3", to: "4" });
});
