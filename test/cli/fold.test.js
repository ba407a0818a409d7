import { expect, test } from "vitest";
import { foldMarked } from "../../src/cli/check/fold.ts";

const LINES = [
  "> 1",
  "  10  12  14  16  18  20",
  "  16  12  14  16  18  22",
  "wrong ----------------^^^",
  "Game over",
];

test("rows that are too wide are cut between the same two piles, with their mark", () => {
  expect(foldMarked(LINES, 15)).toEqual([
    "> 1",
    "  10  12  14",
    "  16  12  14",
    "wrong --------",
    "  (the same lines go on)",
    "16  18  20",
    "16  18  22",
    "--------^^^",
    "Game over",
  ]);
  expect(foldMarked(LINES, 80)).toEqual(LINES);
});
