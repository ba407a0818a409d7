import fc from "fast-check";
import { expect, test } from "vitest";
import { beanIdeaValue } from "../../src/conjecture/beans.ts";
import { candyIdeaValue } from "../../src/conjecture/candy.ts";
import { ExpressionError } from "../../src/conjecture/tokens.ts";

const evaluate = (source) => beanIdeaValue(source)({ black: 3, white: 7 });

test.each([
  ["1 + 2 * 3 - 4 - 5", "-2"],
  ["(1 + 2) * +3", "9"],
  ["WHITE Mod 2 + Total", "11"],
  ["-white % 3", "2"],
  ["white % -3", "-2"],
  ["-3.5 % 2", "1/2"],
  ["white / 2", "7/2"],
  ["12 / 2 / -4", "-3/2"],
  ["0.1 + 0.2 = .3", "1"],
  ["white / 49 * 49 == white", "1"],
  ["9007199254740993 - 9007199254740992", "1"],
  ["99999999 * 99999999 * 99999999 % 10", "9"],
  ["0 < white < 5", "0"],
  ["3 <= black < white != 8 >= 8 > 1", "1"],
  ["not white = 2", "1"],
  ["1 or 0 and 0", "1"],
  ["not 0 and false", "0"],
  ["black = 0 and 1 / 0", "0"],
  ["true + (white > 1)", "2"],
  ["abs(black − white) × 2", "8"],
  ["[odd(white), even(white), odd(-1), odd(1.5), even(1.5), even(4 / 2)]", "[1, 0, 1, 0, 0, 1]"],
])("%s is %s", (source, value) => expect(evaluate(source)).toBe(value));

test.each([
  ["whtie % 2", 0, "Did you mean white?"],
  ["2 * constructor", 4, "Unknown name"],
  ["white %", 7, "the expression ends"],
  ["(white", 6, '")"'],
  ["[black white]", 7, '"," or "]"'],
  ["black, white", 5, "square brackets"],
  ["2white + black", 1, "write 2 * white."],
  ["[1, abs(0.5 Black)]", 12, "write 0.5 * black."],
  ["2(black + 1)", 1, "write 2 * (...)."],
  ["(black + 1)white", 11, "write (...) * white."],
  ["2 x white", 2, "write *."],
  ["odd white", 4, 'Expected "("'],
  ["white is odd", 6, "odd(a)"],
  ["white && black", 6, "Write and"],
  ["white / (black - 3)", 6, "divides by zero for the can of 3 black and 7 white"],
  ["white % 0", 6, "divides by zero"],
  ["", 0, "the expression ends"],
])("%j is an error at %d", (source, at, message) => {
  expect(() => evaluate(source)).toThrow(message);
  expect(() => evaluate(source)).toThrow(`\n  ${source}\n  ${" ".repeat(at)}^`);
});

test("500 characters are allowed, however deeply nested, and no more", () => {
  expect(evaluate(`${"(".repeat(249)}12${")".repeat(249)}`)).toBe("12");
  expect(evaluate(`${"0<(".repeat(80)}1${")<9".repeat(80)}`)).toBe("1");
  expect(() => evaluate("1".repeat(501))).toThrow("the limit is 500");
});

test("any text gives an answer or a placed error", () => {
  const pieces = "white black 0 2 .5 ( ) [ ] , + - * / % mod < = and or not abs odd . é".split(" ");
  const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((it) => it.join(" "));
  let answers = 0;
  fc.assert(
    fc.property(fc.oneof(soup, fc.string({ unit: "binary" }), fc.string()), (source) => {
      try {
        evaluate(source);
        answers++;
      } catch (error) {
        expect(error).toBeInstanceOf(ExpressionError);
        expect(error.at).toBeLessThanOrEqual(source.length);
        expect(error.message).not.toMatch(/(?!\n)\p{Cc}/u);
      }
    }),
    { numRuns: 5000 },
  );
  expect(answers).toBeGreaterThan(50);
});

test.each([
  ["at min", "atMin"],
  ["[max - min, At  Max]", "atMax"],
  ["at_min + 1", "atMin"],
])("%j is pointed to %s", (source, name) => {
  expect(() => candyIdeaValue(source)).toThrow(`Did you mean ${name}?`);
});
