import { expect, test } from "vitest";
import { feedbackZip } from "../../../src/grading/gradebooks/feedback.ts";
import { readUpload } from "../../../src/grading/submissions/downloads.ts";
import { bytesOf, listZip } from "../../../src/grading/submissions/entries.ts";

const marked = (entry, more) => ({
  ...readUpload(entry).student,
  total: 5,
  outOf: 10,
  page: entry,
  ...more,
});

async function pagesIn({ bytes }) {
  const { entries } = await listZip(bytes, "", 100);
  return Promise.all(entries.map(async (it) => [it.path, `${await bytesOf(it)}`]));
}

test.each([
  ["quillada_LATE_101_9001_Lab1.zip", "quillada_101_9001_feedback.html"],
  ["LATE_anon_aB3xZ_9001_Lab1.zip", "anon_aB3xZ_9001_feedback.html"],
  ["Zoë_Ng_3051_assignsubmission_file_Lab1.zip", "Zoë Ng_3051_assignsubmission_file/feedback.html"],
  [
    "1-55 - Ada Quill - May 8, 2026 621 PM - Lab1.zip",
    "1-55 - Ada Quill - May 8, 2026 621 PM/feedback.html",
  ],
])("the page for %s is %s", async (entry, path) => {
  expect(await pagesIn(await feedbackZip([marked(entry)]))).toEqual([[path, entry]]);
});

test("those who are unfinished, or handed in no file, are named and left out", async () => {
  const zip = await feedbackZip([
    marked("ada_1_9_a.py", { total: null, toDecide: ["pseudocode"] }),
    marked("bo_2_text.html"),
  ]);
  expect(zip.problems.map((it) => it.message)).toEqual([
    "ada (1) is not finished: pseudocode.",
    "bo (2) handed in no file that Canvas could attach feedback to.",
  ]);
  expect([zip.packed, await pagesIn(zip)]).toEqual([0, []]);
});

test("a folder of the first release has enough for Moodle, and says what to do for the others", async () => {
  const old = (entry) => feedbackZip([marked(entry, { origin: undefined })]);
  expect((await old("Ada_3_assignsubmission_file/a.py")).packed).toBe(1);
  await expect(old("ada_1_9_a.py")).rejects.toThrow("Run the same check again");
  await expect(old("1-5 - Ada - May 8, 2026 621 PM - a.py")).rejects.toThrow(
    "Run the same check again",
  );
  await expect(old("L_ada_attempt_2026-05-08-18-21-00_a.py")).rejects.toThrow(
    "Blackboard takes no zip",
  );
});
