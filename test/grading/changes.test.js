// What a change of the lab, of a fix or of the attempt that counts does to a finished grade.
import { expect, test } from "vitest";
import { gradedIn } from "../../src/grading/gradebooks/export.ts";
import { readUpload } from "../../src/grading/submissions/downloads.ts";
import {
  CANDY,
  checkFix,
  decide,
  deliver,
  examinationOf,
  LATE,
  pseudocode,
  totals,
} from "../support/grading.js";

const CHECKS_ONLY = { ...CANDY, byHand: {} };
const check = (name, value) => ({ kind: "check", name, value });

test.each([
  [{ width: "fail" }, ["ada: the total went from 90 of 100 to 88 of 100"]],
  [{}, []],
])(
  "a total that comes back after it was empty is compared with the old one",
  async (statuses, told) => {
    const first = await deliver([{ name: "ada" }]);
    decide(first, "ada", pseudocode(30));
    const { path } = first;
    const lab = { ...CANDY, byHand: { ...CANDY.byHand, style: 5 } };
    expect(totals(await deliver([{ name: "ada" }], { path, lab }))).toEqual([null]);
    const { notices } = await deliver([{ name: "ada", statuses }], { path });
    expect(
      notices.flatMap((notice) => /.*went from \d+ of 100 to \d+ of 100/.exec(notice) ?? []),
    ).toEqual(told);
  },
);

test.each([
  ["skip", null],
  ["fail", 56],
])("points for a check whose status is %s, under a new rule, give %s", async (passing, total) => {
  const ada = { name: "ada", statuses: { passing } };
  const first = await deliver([ada], { lab: CHECKS_ONLY });
  decide(first, "ada", check("passing", 10));
  const lab = { ...CHECKS_ONLY, rule: { ...CANDY.rule, pass: "left" } };
  expect(totals(await deliver([ada], { path: first.path, lab }))).toEqual([total]);
});

test("points that came off for a fix are stale once it is undone", async () => {
  const folder = await deliver([{ name: "ada", statuses: { width: "fail" } }], {
    lab: CHECKS_ONLY,
  });
  decide(folder, "ada", { kind: "run", value: "python3 candy.py" });
  checkFix(folder, examinationOf());
  decide(folder, "ada", check("runs", 4));
  expect(totals(folder)).toEqual([59]);
  decide(folder, "ada", { kind: "run", value: null });
  expect(folder.record("ada").grade.toDecide).toEqual([
    expect.stringContaining("fix has been undone"),
  ]);
});

test("enough days late take a bonus too", async () => {
  const lab = { ...CHECKS_ONLY, late: LATE, bonus: { prompts: 5 } };
  expect(totals(await deliver([{ name: "ada", submitted: "2026-05-30 12:00" }], { lab }))).toEqual([
    0,
  ]);
});

/** The grade for an export, once the first of two uploads has been chosen. */
async function withFirstChosen(...entries) {
  let folder;
  for (const entry of entries) {
    const student = { ...readUpload(entry).student, files: { "candy.py": entry } };
    folder = await deliver([student], { path: folder?.path, lab: CHECKS_ONLY });
  }
  const [{ key, attempts }] = folder.records;
  decide(folder, key, { kind: "attempt", value: attempts[0].id });
  return gradedIn(folder)[0];
}

test("Canvas goes by the latest upload for lateness, whichever attempt counts", async () => {
  const grade = await withFirstChosen("ada_7_100_candy.py", "ada_LATE_7_200_candy.py");
  expect(grade).toMatchObject({ total: 60, late: true });
});

test("feedback goes to the assignment of the attempt that counts", async () => {
  const folders = ["7-678 - Ada - May 1, 2026 621 PM", "7-999 - Ada - May 9, 2026 621 PM"];
  const grade = await withFirstChosen(...folders.map((folder) => `${folder}/`));
  expect(grade.origin.folder).toBe(folders[0]);
});

test("a change is named although a check and a part have one name", async () => {
  const folder = await deliver([{ name: "ada" }], { lab: { ...CANDY, byHand: { ending: 40 } } });
  decide(folder, "ada", { kind: "byHand", name: "ending", value: 30 });
  decide(folder, "ada", check("ending", 0));
  expect(folder.notices.at(-1)).toContain("What changed: ending from 6 of 6 to 0 of 6.");
});
