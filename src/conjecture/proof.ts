// A draw changes a linear expression by the same amount in every can. So three cases settle it.
import { type BeanRule, turnUnder } from "../rules/bean-rules.ts";
import { type Can, DRAWS } from "../rules/beans.ts";
import { nameOfDraw } from "../text/words.ts";
import { add, compare, type Exact, formatExact, modulo, negate } from "./exact.ts";
import type { Idea } from "./idea.ts";
import type { Expression } from "./parser.ts";

/** A line for each draw, if together they prove how the idea behaves in every can. Else none. */
export function proveByDraws(idea: Idea<Can>, rule: BeanRule): string[] {
  const [whole] = idea.items;
  if (!whole || idea.isList) return [];
  const [linear, divisor] = degreeOf(whole) <= 1 ? [whole] : asRemainder(whole);
  if (degreeOf(linear) > 1 || (divisor && degreeOf(divisor) > 0)) return [];

  const valueFor = idea.formula(linear);
  const cases = Object.values(DRAWS).map((draw) => {
    const { putBack, can } = turnUnder(draw, draw, rule);
    const turn = `Draw ${nameOfDraw(draw)}, put back a ${putBack} bean`;
    return { turn, change: add(valueFor(can), negate(valueFor(draw))) };
  });
  if (!divisor) {
    const signs = cases.map(({ change }) => Math.sign(compare(change, 0)));
    if (signs.includes(1) && signs.includes(-1)) return [];
    return cases.map(({ turn, change }) => `${turn}: it ${changeInWords(change)}.`);
  }
  const by = idea.formula(divisor)(DRAWS.mixed);
  if (cases.some(({ change }) => compare(modulo(change, by), 0) !== 0)) return [];
  const divided = linearInWords(valueFor);
  return cases.map(
    ({ turn, change }) =>
      `${turn}: ${divided} ${changeInWords(change)}, so its remainder by ${formatExact(by)} does not change.`,
  );
}

/** In its simplest form, like "3*white - 1". */
function linearInWords(valueFor: (can: Can) => Exact): string {
  const base = valueFor({ black: 0, white: 0 });
  const each = (bean: Can): string => formatExact(add(valueFor(bean), negate(base)));
  const terms = [
    `${each({ black: 1, white: 0 })}*black`,
    `${each({ black: 0, white: 1 })}*white`,
    formatExact(base),
  ];
  const shown = terms
    .filter((term) => !term.startsWith("0"))
    .map((term) => term.replace(/^(-?)1\*/, "$1"));
  return shown.join(" + ").replaceAll("+ -", "- ") || "0";
}

/** What is divided, and by what. `odd` and `even` ask for the remainder by 2. */
function asRemainder(part: Expression): [Expression, Expression?] {
  if (part.kind === "%") return [part.left, part.right];
  const isParity = part.kind === "odd" || part.kind === "even";
  return isParity ? [part.operand, { kind: "number", value: 2 }] : [part];
}

/** 0 for a constant, 1 if linear in the counts, and more for anything else. */
function degreeOf(part: Expression): number {
  const constantIf = (...operands: Expression[]): number =>
    operands.every((operand) => degreeOf(operand) === 0) ? 0 : Infinity;
  switch (part.kind) {
    case "number":
      return 0;
    case "name":
      return 1;
    case "minus":
      return degreeOf(part.operand);
    case "+":
    case "-":
      return Math.max(degreeOf(part.left), degreeOf(part.right));
    case "*":
      return degreeOf(part.left) + degreeOf(part.right);
    case "/":
      return degreeOf(part.left) + constantIf(part.right);
    case "chain":
      return constantIf(part.first, ...part.links.map((link) => link.operand));
    default:
      return "operand" in part ? constantIf(part.operand) : constantIf(part.left, part.right);
  }
}

function changeInWords(change: Exact): string {
  const sign = compare(change, 0);
  if (sign === 0) return "stays the same";
  return sign > 0 ? `rises by ${formatExact(change)}` : `falls by ${formatExact(negate(change))}`;
}
