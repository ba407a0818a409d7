import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { readLab } from "../../src/labs/lab-file.ts";
import { asLabFile, labFileIn } from "../../src/labs/saved.ts";

const FULL = readLab(
  JSON.stringify({
    version: 1,
    game: "candy",
    instructions: "Work *alone*.",
    lower: [2, 6],
    bonus: { prompts: 2 },
    language: "java",
    files: ["Controller.java"],
    byHand: { style: 5, constructor: { points: 9, items: [{ text: "Vague", points: -2 }] } },
    late: { due: "2026-05-08", mostDays: 0 },
  }),
  "lab.json",
);

test.each([DEFAULT_LABS.candy, DEFAULT_LABS.beans, FULL])(
  "a $game lab survives as a file",
  (lab) => {
    expect(readLab(asLabFile(lab), "lab.json")).toEqual(lab);
  },
);

test("a page from version 0.1 gives its lab", () => {
  const page = readFileSync("test/labs/page-0.1.txt", "utf8");
  const lab = readLab(labFileIn(page, "lab.html"), "lab.html");
  expect(lab).toMatchObject({
    title: "Lab <1>",
    students: { low: 10, high: 20 },
    rule: { pass: "left", odd: "add" },
    late: { due: "2026-05-08 23:59", percentPerDay: 10 },
  });
  expect([lab.byHand, lab.items]).toEqual([{ style: 10 }, undefined]);
});

test.each([
  ['<script type="application/json" id="lab">null</script>', "saved without a lab"],
  ['<script type="application/json" id="lab">{"game": "can', "no lab can be read"],
  ["<html><h1>Sign in</h1>", "no lab can be read"],
])("the page %s is refused", (page, message) => {
  expect(() => labFileIn(page, "lab.html")).toThrow(message);
});

test.each([
  [["a", "b"], "one text in quotes"],
  ["x".repeat(50_001), "up to 50,000 characters"],
])("instructions that are no text, or too long, are refused (%#)", (instructions, message) => {
  const text = JSON.stringify({ version: 1, game: "beans", instructions });
  expect(() => readLab(text, "lab.json")).toThrow(message);
});
