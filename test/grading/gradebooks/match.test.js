// A name or a number that fits a row by coincidence gets its grade, but never without a word.
import { expect, test } from "vitest";
import { fillGradebook } from "../../../src/grading/gradebooks/fill.ts";

const CANVAS = `Student,ID,SIS User ID,Section,Lab 1 (47)
"Quill, Ada",101,9001,A,
"Ng, Bo",102,9002,A,
"An, Lin",103,9003,A,
"O'Neil, Mary-Jo",104,9004,A,
"Díaz, José",105,9005,A,
"Diaz, Jose",106,9006,A,
`;

/** What is said of the rows that get a grade. */
function remarksOn(sheet, names, origin) {
  const students = names.map((name) => ({ name, origin, total: 90, outOf: 100 }));
  const { notices, filled } = fillGradebook(Buffer.from(sheet), students, { file: "theirs.csv" });
  expect(filled).toBe(names.length);
  return notices.filter(({ kind }) => kind !== "absent").map(({ message }) => message);
}

test.each([
  ["the same letters in other words", ["Ada Quill", "Bo Ng", "Li Nan"], "Lin An (103)"],
  ["a name that may have lost its accents", ["Ada Quill", "Bo Ng", "Jose Diaz"], "Jose Diaz (106)"],
  ["an id, where most go by another number", ["9001", "9002", "103"], "Lin An (103)"],
])("%s is named", (_, names, row) => {
  expect(remarksOn(CANVAS, names)).toEqual([`${row} is taken for "${names[2]}", and gets 90.`]);
});

test.each([
  [["ada_quill", "BoNg", "MaryJo ONeil", "lin-an"]],
  [["Mary Jo O_Neil", "José Díaz"]],
  [["101", "102", "105"]],
])("%j are sure", (names) => {
  expect(remarksOn(CANVAS, names)).toEqual([]);
});

test("a login that is unlike the name is sure only where most submissions go by theirs", () => {
  const sheet = CANVAS.replace("9001", "aq").replace("9002", "bn").replace("9003", "sam");
  expect(remarksOn(sheet, ["aq", "bn", "Sam"])).toEqual([]);
  expect(remarksOn(sheet, ["Ada Quill", "Bo Ng", "Sam"])).toEqual([
    'Lin An (103) is taken for "Sam", and gets 90.',
  ]);
});

test("in an unknown language, a Moodle row that fits only by its number is named", () => {
  const sheet = `Identifierare,Fullständigt namn,Status,Grupp,Betyg,Maxbetyg
Deltagare 31,Ada Quill,Inskickad,Grupp 2,,100
Deltagare 32,Bo Ng,Inskickad,Grupp 1,,100
Deltagare 33,,Inskickad,Grupp 1,,100
`;
  const students = [
    { name: "Grupp 1", id: "31" },
    { name: "Bo Ng", id: "32" },
    { name: "Deltagare", id: "33" },
  ].map((student) => ({ ...student, origin: { system: "moodle" }, total: 90, outOf: 100 }));
  const { notices } = fillGradebook(Buffer.from(sheet), students, { file: "", column: "Betyg" });
  expect(notices.map(({ message }) => message)).toEqual([
    'Deltagare 31 is taken for "Grupp 1", and gets 90.',
  ]);
});

test("a group whose digits are parted otherwise is named", () => {
  const sheet = `Identifier,Full name,Group,Grade,Maximum Grade
Participant 1,Ada Quill,Group 12,,100
Participant 2,Bo Ng,Group 3/4,,100
`;
  expect(remarksOn(sheet, ["Group 1.2", "Group 34"], { system: "moodle" })).toEqual([
    'Ada Quill (1) is taken for "Group 1.2", and gets 90.',
  ]);
});
