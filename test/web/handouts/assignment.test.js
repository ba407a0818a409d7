import { expect, test } from "vitest";
import { DEFAULT_LABS } from "../../../src/labs/lab.ts";
import { briefOf } from "../../../src/web/handouts/assignment/brief.ts";
import {
  fullGradeOf,
  latenessInWords,
  otherLanguagesInWords,
} from "../../../src/web/handouts/assignment/points.ts";
import { sampleRun } from "../../../src/web/handouts/assignment/sample.ts";

const CANDY = {
  ...DEFAULT_LABS.candy,
  students: { low: 5, high: 9 },
  lower: { low: 2, high: 8, even: true },
  spread: 6,
  width: 5,
  rule: { pass: "left", odd: "eat" },
  points: { ...DEFAULT_LABS.candy.points, structure: 0 },
};

test("the brief has the lab's numbers and rule, and asks for classes only if they count", () => {
  const text = Object.values(briefOf(CANDY)).flat().join(" ").replaceAll("\u00a0", " ");
  for (const part of ["from 5 to 9", "from 2 to 8", "at most 6", "5 columns", "on their left"]) {
    expect(text).toContain(part);
  }
  expect(text).toContain(
    "[2, 10, 4, 8] becomes [6, 7, 6, 5] after passing, and then [6, 6, 6, 4] after eating",
  );
  expect(text).not.toContain("Controller");
  expect(briefOf(DEFAULT_LABS.candy).notes.join()).toContain("In Java");
});

test("under a lab that passes left, no one sits on your right", () => {
  const text = briefOf(CANDY).game.join(" ");
  expect(text).toContain("the first student passes to the last");
  expect(text).not.toContain("right");
});

test("the brief asks for all that is graded", () => {
  const { notes, submit } = briefOf(DEFAULT_LABS.candy);
  expect(notes.join(" ")).toMatch(/Write it in Java, Ruby, .* limits as parameters/);
  expect(submit[1]).toMatch(/pseudocode .* worth 40 points/);
  const beans = briefOf({ ...DEFAULT_LABS.beans, language: "ruby", files: ["lab08/lab08game.rb"] });
  expect(beans.notes[0]).toBe("Write it in Ruby.");
  expect(beans.submit).toEqual(["Your source files, which must include lab08/lab08game.rb."]);
});

test("a lab in another language neither asks for Java's classes nor counts them", () => {
  const lab = { ...DEFAULT_LABS.candy, language: "python" };
  expect(briefOf(lab).notes.join()).not.toContain("Java");
  expect(fullGradeOf(lab)).toBe(97);
});

test("the full grade outside Java is given, where it differs", () => {
  expect(otherLanguagesInWords(DEFAULT_LABS.candy)).toMatch(/not in Java .* out of 97\.$/);
  expect([CANDY, DEFAULT_LABS.beans].map(otherLanguagesInWords)).toEqual(["", ""]);
});

test("the candy sample is played under the lab, with two wrong answers", async () => {
  const lines = await sampleRun(CANDY);
  expect(lines.filter((it) => it.typed).map((it) => it.text)).toEqual([
    "4",
    "5",
    "8",
    "13",
    "14",
    "1",
  ]);
  expect(lines.filter((it) => it.text.endsWith("Re-enter:"))).toHaveLength(2);
  const rows = lines.filter((it) => /^( {3}[ \d]\d){5}$/.test(it.text));
  const [deal, next] = rows.map(({ text }) => text.trim().split(/ +/).map(Number));
  expect(next).toEqual(deal.map((pile, at) => 2 * Math.floor((pile + deal[(at + 1) % 5]) / 4)));
});

test("the bean sample keeps to the lab's can and rule", async () => {
  const lab = { ...DEFAULT_LABS.beans, max: 1, rule: { putBack: ["white", "black", "white"] } };
  const text = (await sampleRun(lab)).map((it) => it.text).join("\n");
  expect(text).toMatch(/^There are 1 black bean\(s\) and 1 white.*Putting back a black.*WON!$/s);
});

test.each([
  [{ percentPerDay: 10 }, /^Each day .* 10% of the full grade\.$/],
  [{ percentPerDay: 10, mostDays: 7 }, /10% .* more than 7 days late gets 0\.$/],
  [{ percentPerDay: 0, mostDays: 1 }, /^Work that is more than 1 day late gets 0\.$/],
  [{ percentPerDay: 10, mostDays: 0 }, /^Late work gets 0\.$/],
])("lateness of %o is put in words", (late, words) => {
  expect(latenessInWords(late)).toMatch(words);
});
