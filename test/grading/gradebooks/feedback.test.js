import { expect, test } from "vitest";
import { feedbackZip } from "../../../src/grading/gradebooks/feedback.ts";
import { fromUploads } from "../../../src/grading/submissions/attempts.ts";
import { readUpload } from "../../../src/grading/submissions/downloads.ts";
import { bytesOf, listZip } from "../../../src/grading/submissions/entries.ts";

const graded = (entry, more) => ({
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
  [
    "Zoë_Ng_3051_assignsubmission_file_Lab1.zip",
    "Zoë Ng_3051_assignsubmission_file_/feedback.html",
  ],
  [
    "1-55 - Ada Quill - May 8, 2026 621 PM - Lab1.zip",
    "1-55 - Ada Quill - May 8, 2026 621 PM/feedback.html",
  ],
])("the page for %s is %s", async (entry, path) => {
  expect(await pagesIn(await feedbackZip([graded(entry)]))).toEqual([[path, entry]]);
});

/** What Canvas is given for a student who submitted these entries. */
async function forCanvas(...names) {
  const uploads = names.map((name) => ({
    ...readUpload(name),
    name,
    list: async () => ({ entries: [], links: [] }),
  }));
  const { student } = await fromUploads(uploads);
  const page =
    '<h1>Ada</h1><p>5 &lt; 10</p><pre>   4   6\n   ^^^</pre><p class="comment">One\nTwo</p>';
  const packed = await feedbackZip([{ ...student, total: 5, outOf: 10, page }]);
  const [entry] = (await listZip(packed.bytes, "", 9)).entries;
  return { ...packed, path: entry?.path, content: entry && (await bytesOf(entry)) };
}

test("Canvas gets a real zip under a zip's name", async () => {
  const { path, content } = await forCanvas(
    "ada_LATE_101_9001_Lab1.zip",
    "ada_LATE_101_9002_plan.pdf",
  );
  expect(path).toBe("ada_101_9001_Lab1.zip");
  expect(await pagesIn({ bytes: content })).toEqual([
    ["feedback.html", expect.stringContaining("<h1>")],
  ]);
});

test("Canvas gets plain text under a source file's name", async () => {
  const { path, content } = await forCanvas("anon_aB3xZ_9001_Controller-1.java");
  expect(path).toBe("anon_aB3xZ_9001_Controller-1.java");
  expect(`${content}`).toBe("Ada\n\n5 < 10\n\n   4   6\n   ^^^\n\nOne\nTwo\n");
});

test("Canvas gets nothing under a name that would not open", async () => {
  const { packed, notices } = await forCanvas("ada_101_9001_lab.rar");
  expect([packed, notices]).toMatchObject([0, [{ kind: "unmatched", name: "ada" }]]);
});

test("Moodle's feedback comes with the order to import in", async () => {
  const { warnings } = await feedbackZip([graded("Ada_3_assignsubmission_file/a.py")]);
  expect(warnings).toEqual([expect.stringContaining("import the grades before")]);
});

test("those who are unfinished, or submitted no file, are named and left out", async () => {
  const zip = await feedbackZip([
    graded("ada_1_9_a.py", { total: null, toDecide: ["pseudocode"] }),
    graded("bo_2_text.html"),
  ]);
  expect(zip.notices.map((it) => it.message)).toEqual([
    "ada (1) is not finished: pseudocode.",
    "bo (2) submitted no zip, source or text file that Canvas could attach feedback to.",
  ]);
  expect([zip.packed, await pagesIn(zip)]).toEqual([0, []]);
});

test("a folder of the first release has enough for Moodle, and says what to do for the others", async () => {
  const old = (entry) => feedbackZip([graded(entry, { origin: undefined })]);
  expect((await old("Ada_3_assignsubmission_file/a.py")).packed).toBe(1);
  await expect(old("ada_1_9_a.py")).rejects.toThrow("Run the same check again");
  await expect(old("1-5 - Ada - May 8, 2026 621 PM - a.py")).rejects.toThrow(
    "Run the same check again",
  );
  await expect(old("L_ada_attempt_2026-05-08-18-21-00_a.py")).rejects.toThrow(
    "Blackboard takes no zip",
  );
});
