import { expect, test } from "vitest";
import { notJudged } from "../../src/judge/judge.ts";
import { readLab } from "../../src/labs/lab-file.ts";
import {
  CANDY,
  checkFix,
  decide,
  deliver,
  deskOf,
  edited,
  examinationOf,
  read,
  reopen,
  saveSheet,
  sheetOf,
  totals,
} from "../support/grading.js";

const labWith = (fields) =>
  readLab(JSON.stringify({ version: 1, game: "candy", byHand: {}, ...fields }), "lab.json");

test("another language, or a missing file, waits for a grader's deduction", async () => {
  const lab = labWith({ language: "Java", files: ["la1/Controller.java"] });
  const folder = await deliver(
    [
      { name: "ada", files: { "lab.zip/la1/Controller.java": "a" } },
      { name: "bo", files: { "Controller.java": "uploaded by itself" } },
      { name: "cy", files: { "candy.py": "c" } },
      { name: "di", files: { "src/Main.java": "d" } },
    ],
    { lab },
  );
  expect(totals(folder)).toEqual([60, 60, null, null]);
  expect(read(folder, "students/cy.html")).toContain("It is in Python, but the lab asks for Java.");
  decide(folder, "cy", { kind: "deduction", value: 10 });
  saveSheet(folder, edited(sheetOf(folder), {}, {}, {}, { deduction: "0" }));
  expect(totals(reopen(folder))).toEqual([60, 60, 50, 60]);
  decide(folder, "cy", { kind: "deduction", value: 5 });
  expect(folder.notices.at(-1)).toContain("What changed: deduction from 10 to 5.");
});

test.each([
  [15, null],
  [0, 60],
])("a deduction of %i does not vanish when a fix meets the lab's demands", async (value, total) => {
  const ada = { name: "ada", files: { "a.py": "a", "B.java": "b" }, found: { sources: ["a.py"] } };
  const folder = await deliver([ada], { lab: labWith({ language: "Java" }) });
  decide(folder, "ada", { kind: "deduction", value });
  decide(folder, "ada", { kind: "entry", value: "B.java" });
  checkFix(folder, { ...examinationOf(), sources: ["B.java"] });
  expect(totals(folder)).toEqual([total]);
  saveSheet(folder, edited(sheetOf(folder), { deduction: "10" }));
  expect(totals(reopen(folder))).toEqual([50]);
});

test("a fix brings back no deduction that a resubmission has ended", async () => {
  const lab = labWith({ files: ["README.txt"] });
  const first = await deliver([{ name: "ada" }], { lab });
  decide(first, "ada", { kind: "deduction", value: 15 });
  const complete = { name: "ada", files: { "candy.py": "2", "README.txt": "hi" } };
  const folder = await deliver([complete], { lab, path: first.path });
  decide(folder, "ada", { kind: "run", value: "python3 candy.py" });
  checkFix(folder, examinationOf());
  expect(totals(folder)).toEqual([60]);
});

test("a submission with no program is out of as much as a Java one, in a Java lab", async () => {
  const verdicts = notJudged(CANDY, "It is damaged.");
  const broken = { name: "ada", found: { verdicts, openByHand: "It is damaged." } };
  const outOf = async (lab) => (await deliver([broken], { lab })).report.submissions[0].outOf;
  expect([await outOf(labWith({ language: "Java" })), await outOf(labWith())]).toEqual([60, 57]);
});

test("a bonus adds to the total, and not to what it is out of", async () => {
  const students = ["pass", "fail", "error"].map((prompts, at) => ({
    name: `s${at}`,
    statuses: { prompts },
  }));
  const folder = await deliver(students, { lab: labWith({ bonus: { prompts: 5 } }) });
  expect(totals(folder)).toEqual([65, 60, null]);
  decide(folder, "s2", { kind: "check", name: "prompts", value: 3 });
  expect(folder.report.submissions[2]).toMatchObject({ total: 63, outOf: 60 });
});

test.each([
  [{ language: "cobol" }, 'language is "cobol"'],
  [{ files: "Controller.java" }, "a list of names"],
  [{ bonus: { "fair-draws": 5 } }, "is no candy check"],
])("%j is refused", (fields, message) => expect(() => labWith(fields)).toThrow(message));

test("a note on the coding standard costs nothing until it is made an item", async () => {
  const found = { standard: [{ kind: "comments", path: "A.java", line: 2, name: "deal" }] };
  const students = ["ada", "bo"].map((name) => ({
    name,
    files: { "A.java": "class A {\nvoid deal() {}\n}" },
    found,
  }));
  const folder = await deliver(students, {
    lab: labWith({ byHand: { pseudocode: 30, style: 10 } }),
  });
  for (const { key, seen } of folder.records) {
    expect(read(folder, `students/${key}.html`)).not.toContain("no comment");
    const { grade } = await deskOf(folder)(`/students/${key}/standard`, { seen, kind: "comments" });
    expect(grade).toMatchObject({
      byHand: [{ earned: null }, { earned: 9 }],
      lineComments: [{ line: 2 }],
    });
  }
  expect(folder.rubric.items).toHaveLength(1);
});

test.each([
  [15, null],
  [0, 80],
])("a deduction of %i is not carried over to a lab with other points", async (value, total) => {
  const lab = labWith({ files: ["README.txt"] });
  const { path } = await deliver([{ name: "ada" }], { lab });
  decide(reopen({ path }), "ada", { kind: "deduction", value });
  const larger = { ...lab, points: { ...lab.points, runs: lab.points.runs + 20 } };
  expect(totals(await deliver([{ name: "ada" }], { lab: larger, path }))).toEqual([total]);
});
