// The handout asks for pseudocode of `main` and of six methods. With all seven missing, nothing is left of 40.
import type { Item } from "./grading.ts";

const ITEMS: [text: string, points: number][] = [
  ["main is missing", -10],
  ["main leaves out a question, the deal, or the loop that plays until the end", -4],
  ["Reading an integer is missing", -4],
  ["Reading an even integer is missing", -4],
  ["Reading a number does not ask again until the answer is legal", -2],
  ["Dealing is missing", -5],
  ["Dealing does not make each pile random, even and within the limits", -2],
  ["Printing is missing", -3],
  ["Passing is missing", -9],
  ["Passing lets a student receive before giving", -3],
  ["Passing does not go around the end of the row", -3],
  ["Passing does not even out the odd piles", -2],
  ["The test for the end is missing", -5],
  ["The test for the end does not compare every pile", -2],
  ["It is Java code, or too vague to program from", -8],
];

export const PSEUDOCODE_ITEMS: readonly Item[] = ITEMS.map(([text, points]) => ({
  part: "pseudocode",
  text,
  points,
}));
