// The Ruby solution of a bean lab.
import type { Files } from "../../src/kit/files.ts";
import type { BeanLab } from "../../src/labs/beans.ts";
import type { BeanRule } from "../../src/rules/bean-rules.ts";
import { otherColor, secretOf } from "../../src/rules/bean-secrets.ts";
import { fill } from "../fill.ts";
import program from "./lab08game.rb.mustache";
import pseudocode from "./pseudocode.txt.mustache";

/** The three draws, in the order of a rule's colors, each with the way to test for it. */
const DRAWS = [
  { kind: "two black beans", name: "both_black", counted: "black", count: 2 },
  { kind: "one bean of each color", name: "one_of_each", counted: "white", count: 1 },
  { kind: "two white beans", name: "both_white", counted: "white", count: 2 },
];

export function beanSolution({ max, rule }: BeanLab): Files {
  const view = { max, invariant: invariantOf(rule), ...wordsFor(rule) };
  return {
    "lab08/lab08game.rb": fill(program, view),
    "lab08/pseudocode.txt": fill(pseudocode, view),
  };
}

/** Three draws share two colors. So all put back the same, or exactly one is the exception. */
function wordsFor({ putBack }: BeanRule): object {
  const at = putBack.findIndex((color) => putBack.indexOf(color) === putBack.lastIndexOf(color));
  const color = putBack[at];
  if (!color) return { always: putBack[0] };
  return { exception: { ...DRAWS[at], color, otherwise: otherColor(color) } };
}

function invariantOf(rule: BeanRule): string {
  const secret = secretOf(rule);
  if (secret.kind === "parity")
    return `the number of ${secret.color} beans is odd exactly if it started odd`;
  if (secret.kind === "any")
    return `the can has a ${secret.color} bean exactly if it started with one`;
  return "neither count is negative";
}
