import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BEAN_LAB } from "../../src/labs/beans.ts";
import { CANDY_LAB } from "../../src/labs/candy.ts";
import { readLab } from "../../src/labs/lab-file.ts";
import { withRubric } from "../../src/labs/rubric.ts";
import { writeLab } from "../../src/labs/template.ts";
import { UserError } from "../../src/text/error.ts";

const SAVED = readFileSync("test/labs/version-1.jsonc", "utf8");
const OWN = {
  game: "candy",
  title: "Lab 1",
  students: { low: 10, high: 20 },
  lower: { low: 2, high: 8, even: true },
  spread: 30,
  width: 5,
  rule: { pass: "left", odd: "eat" },
  points: { ...CANDY_LAB.points, passing: 20 },
  byHand: { pseudocode: 30, constructor: 10 },
  late: { due: "2026-05-08 23:59", percentPerDay: 10, mostDays: 7 },
};

const read = (text) => readLab(text, "lab.json");
const candy = (fields) => `{"version": 1, "game": "candy",\n${fields}}`;
const beans = (fields) => `{"version": 1, "game": "beans",\n${fields}}`;
const due = (typed) => read(candy(`"late": {"due": "${typed}"}`)).late.due;

test.each([CANDY_LAB, BEAN_LAB, OWN])("$title is read back as it was printed", (lab) => {
  expect(read(writeLab(lab))).toEqual(lab);
});

test("the printed example of lateness works once its // is gone", () => {
  expect(read(writeLab(BEAN_LAB).replace('// "late"', '"late"')).late).toEqual(OWN.late);
});

test("what is left out is the default lab's, and the checks keep their order", () => {
  expect(read(candy(""))).toEqual(CANDY_LAB);
  expect(read(candy('"rule": {"odd": "Add first"}')).rule).toEqual({
    pass: "right",
    odd: "add-first",
  });
  expect(read(beans('"rule": {"putBack": "w,b,w"}')).rule.putBack).toEqual([
    "white",
    "black",
    "white",
  ]);
  const { points } = read(candy('"points": {"width": 0, "runs": 1}'));
  expect(Object.keys(points)).toEqual(Object.keys(CANDY_LAB.points));
});

test.each([
  ["nothing unusual", (text) => text],
  ["comments", (text) => text.replaceAll(",\n", ', // it\'s "so"\n/* “and\nso” */')],
  ["trailing commas", (text) => text.replace(/\s*([\]}])/g, ",$1")],
  ["typographic quotes", (text) => text.replace(/"([^"]*)"/g, "“$1”")],
  ["German quotes", (text) => text.replace(/"([^"]*)"/g, "„$1“")],
  ["one quote changed by the editor", (text) => text.replace('"left"', '"left”')],
  ["numbers in quotes", (text) => text.replace(/(?<=: |\[|, )\d+/g, '"$&"')],
  ["single quotes", (text) => text.replaceAll('"', "'")],
  ["no-break spaces", (text) => text.replaceAll(": ", ":\u00a0")],
  ["CRLF and typographic quotes", (text) => text.replaceAll('"', "”").replaceAll("\n", "\r\n")],
])("a file with %s gives the same lab", (_, save) => expect(read(save(SAVED))).toEqual(OWN));

test("quotes inside a title are kept", () => {
  expect(read(candy('"title": "“Candy”, Jo\'s way"')).title).toBe("“Candy”, Jo's way");
  expect(read(candy("“title”: “Jo’s “Candy” lab”")).title).toBe("Jo’s “Candy” lab");
});

test.each([
  "2026-05-08",
  "2026-05-08T23:59:00",
  "2026/5/8 11:59 PM",
  "8.5.2026 23:59",
  "May 8, 2026 11:59pm",
  "Friday, 8th of May 2026 at 11:59 p.m.",
  "08-May-2026 23:59",
])("%j is the same due date", (typed) => expect(due(typed)).toBe("2026-05-08 23:59"));

test.each([
  ["5/13/2026 12:00 am", "2026-05-13 00:00"],
  ["13/5/2026 12pm", "2026-05-13 12:00"],
  ["5/5/2026 9:05", "2026-05-05 09:05"],
  ["Sept 1 2026 5 PM", "2026-09-01 17:00"],
  ["17:00 1 Oct 2026", "2026-10-01 17:00"],
])("%j is %s", (typed, meant) => expect(due(typed)).toBe(meant));

test.each([
  ["05/08/2026", '"2026-05-08 23:59" or "2026-08-05 23:59"'],
  ["2026-02-30", "that exist"],
  ["2026-05-08 24:30", "that exist"],
  ["5/8/26", "like"],
  ["May 8", "like"],
  ["2026-05-08 midnight", "like"],
  ["2026-05-08T23:59Z", "no zone"],
  ["2026-05-08 23:59 -05:00", "no zone"],
  ["2026-05-08 11:59 PM EST", "no zone"],
])("the due date %j is refused", (typed, cause) => expect(() => due(typed)).toThrow(cause));

test.each([
  [
    candy('"studnets": [1, 2]'),
    'line 2, column 1: "studnets" is no candy lab field. Did you mean students?',
  ],
  [candy('"max": 5'), '"max" is no candy lab field'],
  [candy('"__proto__": 5'), '"__proto__" is no candy lab field'],
  [candy('"rule": {"putBack": 1}'), '"putBack" is no candy rule field'],
  [candy('"points": {"pasing": 1}'), "Did you mean passing?"],
  [
    candy('"students": [20, 10]'),
    "line 2, column 13: students is [20, 10], but must be the other way around",
  ],
  [candy('"students": [10, 20, 30]'), "two numbers"],
  [candy('"lower": [3, 8]'), "column 11: lower[0] is 3, but must be an even number"],
  [candy('"spread": "3O"'), 'spread is "3O", but must be an even number'],
  [candy('"width": 4, "width": 5'), 'column 13: "width" is given twice'],
  [candy('"rule": {"pass": "up"}'), 'rule.pass is "up", but must be "right", "left" or "both"'],
  [candy('"rule": {"pass": "both"}'), "cannot be graded: with an even class"],
  [candy('"width": 2'), "width is 2, but must be 3 or more"],
  [candy('"spread": 990'), "width is not given, but must be 5 or more"],
  [candy('"students": [4, 10000]'), "more than the 1 MB"],
  [candy('"byHand": {"style": -1}'), "byHand.style is -1"],
  [candy('"byHand": {" ": 1}'), "is no name"],
  [candy('"late": {"mostDays": 1}'), "late.due is not given"],
  [candy('"title": "a\\u001b[2J"'), "one line of text"],
  [candy('"width": 4\n"spread": 2'), "line 3, column 1: this is not JSON: a comma is missing"],
  [candy("width: 4"), "go in double quotes"],
  [beans('"max": 1'), "from 2 to 200"],
  [candy('"students": [3, 9]'), "from 4 to"],
  [beans('"rule": {"putBack": ["white", "black"]}'), "three colors"],
  ['{"game": "candy"}', "version is not given"],
  ['{"version": 2, "game": "candy", "new": 1}', "version is 2, but must be 1"],
  ['{"version": 1}', 'game is not given, but must be "candy" or "beans"'],
  ["[]", "the file is [], but must be a lab"],
  ["// nothing\n", "the file is empty"],
  ["{\\rtf1\\ansi", "not plain text"],
])("%s is refused", (text, message) => expect(() => read(text)).toThrow(message));

test.each(["[", '{"a":', "“a", "/*", "\\", '" '])("a flood of %s is refused", (piece) => {
  expect(() => read(piece.repeat(2 ** 17))).toThrow(UserError);
});

test("any value in any field gives a lab or a message", () => {
  const field = fc.constantFrom(...Object.keys(OWN), "max", "version");
  const inner = fc.dictionary(fc.constantFrom("pass", "putBack", "due", "runs"), fc.jsonValue());
  fc.assert(
    fc.property(
      fc.constantFrom("candy", "beans"),
      field,
      fc.oneof(fc.jsonValue(), inner),
      (game, name, value) => {
        try {
          expect(read(JSON.stringify({ version: 1, game, [name]: value })).game).toBe(game);
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
          expect(error.message).not.toMatch(/Invalid|\p{Cc}/u);
        }
      },
    ),
    { numRuns: 500 },
  );
});

test("a rubric is read as leniently, and wins over the lab", () => {
  const lab = withRubric(OWN, "{ “width”: 0.5, // less\n }", "rubric.json");
  expect(lab).toEqual({ ...OWN, points: { ...OWN.points, width: 0.5 } });
  expect(() => withRubric(BEAN_LAB, '{"verdikt": 1}', "r")).toThrow("Did you mean verdict?");
});
