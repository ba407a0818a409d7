import { appendFileSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../support/command.js";
import {
  CANDY,
  decide,
  deliver,
  edited,
  pseudocode,
  read,
  reopen,
  saveSheet,
  sheetOf,
  totals,
} from "../support/grading.js";

function copyOf(commit) {
  const path = join(folderWith(), "grades");
  cpSync(`test/grading/released/${commit}/folder`, path, { recursive: true });
  return { path };
}

const resultsIn = (folder) => JSON.parse(read(folder, "results.json")).submissions;

describe("a folder that 9322cb3 wrote", () => {
  test("opens whole, with the grades in all its sheets and the edits in its pages", () => {
    const old = copyOf("9322cb3");
    appendFileSync(join(old.path, "students/ada-quill-101.html"), "See me.");
    const before = resultsIn(old);
    const folder = reopen(old);
    expect(resultsIn(folder)).toMatchObject(before);
    expect(totals(folder)).toEqual([92, null, 81]);
    expect(read(folder, "students-old-1/ada-quill-101.html")).toMatch(/See me\.$/);
    expect(reopen(folder).notices).toEqual([]);
  });

  test("takes the later of two sheets", () => {
    const old = copyOf("9322cb3");
    saveSheet(old, edited(sheetOf(old), { "pseudocode mark": "38" }));
    expect(totals(reopen(old))[0]).toBe(95);
  });

  test.each([
    ["2026-05-08 18:21", 95],
    ["2026-05-09 09:00", null],
  ])("knows whether work submitted at %s is what was graded", async (submitted, total) => {
    const folder = await deliver([{ name: "Ada Quill", id: "101", submitted }], copyOf("9322cb3"));
    expect(totals(folder)[0]).toBe(total);
  });

  test("carries no grade over to a part that is now worth less", async () => {
    const ada = { name: "Ada Quill", id: "101", submitted: "2026-05-08 18:21" };
    const lab = { ...CANDY, byHand: { pseudocode: 20 } };
    const [{ grade }] = (await deliver([ada], { ...copyOf("9322cb3"), lab })).records;
    expect([grade.total, grade.toDecide]).toEqual([
      null,
      [expect.stringMatching(/^stale: pseudocode 35 of 40/)],
    ]);
  });

  test("asks whether an earlier check's points are a person's", () => {
    const old = copyOf("9322cb3");
    const rows = edited(sheetOf(old), { score: "43", passing: "0", status: "fail" });
    saveSheet(old, rows, { name: "grades-edited-2.csv" });
    expect(reopen(old).records[0].grade.toDecide).toEqual([
      expect.stringMatching(/^stale: passing 0 of 14/),
    ]);
  });
});

describe("a folder that bfce993 wrote", () => {
  const TOTALS = [91.5, 74.3, null, 0, 88, 97];

  test("opens with every decision and the same totals", () => {
    const old = copyOf("bfce993");
    const [before, sheet] = [resultsIn(old), sheetOf(old)];
    const { students } = JSON.parse(read(old, "decisions.json"));
    const folder = reopen(old);
    expect([totals(folder), folder.notices]).toEqual([TOTALS, []]);
    expect(resultsIn(folder)).toMatchObject(before.map(({ toDecide, toReview, ...rest }) => rest));
    expect(sheetOf(folder)).toMatchObject(
      sheet.map(({ "to do": _, "row code": __, ...rest }) => rest),
    );
    expect(Object.keys(sheetOf(folder)[0])).toEqual([...Object.keys(sheet[0]), "due", "grader"]);

    const now = JSON.parse(read(folder, "decisions.json")).students;
    for (const { key, history } of students) {
      const steps = now.find((student) => student.key === key).history;
      const said = ({ at, changes, undone }) =>
        changes.map((change) => ({ ...change, at, undone }));
      expect(steps.flatMap(said).filter(({ kind }) => !/undo|drop/.test(kind))).toMatchObject(
        history.flatMap(said),
      );
    }
    expect(read(folder, "students/bo-reed-102.html")).toContain("+function over(piles) {");
  });

  test("takes in a sheet that was typed into before the upgrade", () => {
    const old = copyOf("bfce993");
    saveSheet(old, edited(sheetOf(old), { "pseudocode mark": "40" }));
    expect(totals(reopen(old))).toEqual(TOTALS.with(0, 96));
  });

  test("loses nothing when its old files are put back", () => {
    const folder = reopen(copyOf("bfce993"));
    decide(folder, "ada-quill-101", pseudocode(10));
    cpSync("test/grading/released/bfce993/folder", folder.path, { recursive: true });
    expect(totals(reopen(folder))).toEqual(TOTALS.with(0, 66));
  });

  test("can still undo a fix, and go back to the one before it", () => {
    const folder = reopen(copyOf("bfce993"));
    const replaces = [folder.record("bo-reed-102").fixes[0].id];
    decide(folder, "bo-reed-102", { kind: "undo", value: null, replaces });
    expect(read(folder, "students/bo-reed-102.html")).toContain("padStart(6)");
  });
});

describe("a folder that 14ee871 wrote", () => {
  test("opens with every decision and the same totals", () => {
    const old = copyOf("14ee871");
    const [before, decisions] = [resultsIn(old), read(old, "decisions.json")];
    for (const output of ["results.json", "decisions.json"]) rmSync(join(old.path, output));
    const folder = reopen(old);
    expect([totals(folder), folder.notices]).toEqual([[91, 54.3, 80], []]);
    expect(resultsIn(folder)).toMatchObject(before);
    expect(read(folder, "decisions.json")).toBe(decisions);
  });

  test("takes in a sheet that was typed into before the upgrade", () => {
    const old = copyOf("14ee871");
    saveSheet(old, edited(sheetOf(old), {}, {}, { "pseudocode mark": "40" }));
    expect(totals(reopen(old))).toEqual([91, 54.3, 90]);
  });
});

test("decisions in the second release's format can be added to any folder", async () => {
  const folder = await deliver([{ name: "Ada", id: "007" }]);
  cpSync("test/grading/decisions-1.json", join(folder.path, "decisions.json"));
  expect(reopen(folder).records[0].grade).toMatchObject({
    total: 93.5,
    comment: "Tidy.",
    daysLate: 1,
    toReview: [],
  });
});

test("a folder of a later release is refused", async () => {
  const folder = await deliver([{ name: "Ada" }]);
  writeFileSync(join(folder.path, ".candycan/class.json"), '{"version":3}');
  expect(() => reopen(folder)).toThrow("a newer candycan");
});
