import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { readRoster } from "../../src/marks/submissions/roster.ts";
import { zipOf } from "../support/check.js";
import { folderWith } from "../support/command.js";

async function studentsIn(path) {
  const roster = await readRoster(path);
  const students = [];
  for (const { student, notes, list } of roster.submissions) {
    const files = {};
    for (const entry of (await list()).entries) files[entry.path] = await text(await entry.open());
    students.push({ ...student, files, resubmitted: notes.length > 0 });
  }
  roster.close();
  return {
    students: students.sort((a, b) => `${a.id}`.localeCompare(`${b.id}`)),
    unmatched: roster.unmatched,
  };
}

const inFolder = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, it]) => [`download/${name}`, it]));

describe.each([
  ["a folder", async (files) => folderWith(files)],
  ["a zip", async (files) => join(folderWith({ "all.zip": await zipOf(files) }), "all.zip")],
  [
    "a zipped folder",
    async (files) => join(folderWith({ "all.zip": await zipOf(inFolder(files)) }), "all.zip"),
  ],
])("in %s", (_, save) => {
  const read = async (files) => studentsIn(await save(files));

  test("Brightspace: the latest attempt counts, and two of one name stay two", async () => {
    const { students, unmatched } = await read({
      "1-9 - Zoe\u0308 Ng - May 8, 2026 1159 AM - Lab1.zip": "first",
      "1-9 - Zoe\u0308 Ng - May 8, 2026 1159 AM - pseudocode.pdf": "plan",
      "1-9 - Zoe\u0308 Ng - May 8, 2026 621 PM - Lab1 - fixed.zip": "second",
      "2-9 - Zoë Ng - Apr 30, 2026 1205 AM/src/Controller.java": "other",
      "index.html": "",
    });
    expect(students).toMatchObject([
      { name: "Zoë Ng", id: "1", submitted: "2026-05-08 18:21", resubmitted: true },
      { name: "Zoë Ng", id: "2", submitted: "2026-04-30 00:05", resubmitted: false },
    ]);
    expect(students.map((it) => it.files)).toEqual([
      { "Lab1 - fixed.zip": "second", "pseudocode.pdf": "plan" },
      { "src/Controller.java": "other" },
    ]);
    expect(unmatched).toEqual(["index.html"]);
  });

  test("Canvas: loose files are gathered and get their names back", async () => {
    const { students } = await read({
      "onea_11_99_Controller.java": "old",
      "onea_11_100_CandyGame.java": "game",
      "onea_LATE_11_101_Controller-1.java": "new",
      "twob_12_102_my_lab_1_2.py": "python",
    });
    expect(students).toEqual([
      {
        name: "onea",
        id: "11",
        late: true,
        resubmitted: true,
        files: { "Controller.java": "new", "CandyGame.java": "game" },
      },
      {
        name: "twob",
        id: "12",
        late: false,
        resubmitted: false,
        files: { "my_lab_1_2.py": "python" },
      },
    ]);
  });

  test("Moodle: with folders or flat", async () => {
    const { students } = await read({
      "A One_1_assignsubmission_file_/Lab1.zip": "a",
      "B Two_2_assignsubmission_file/Lab1.zip": "b",
      "C Three_3_assignsubmission_file_Lab_1.zip": "c",
    });
    expect(students.map(({ name, files }) => [name, files])).toEqual([
      ["A One", { "Lab1.zip": "a" }],
      ["B Two", { "Lab1.zip": "b" }],
      ["C Three", { "Lab_1.zip": "c" }],
    ]);
  });

  test("Blackboard: the receipt gives the name, and alone still makes a row", async () => {
    const { students } = await read({
      "Lab_1_a_one_attempt_2026-05-08-18-21-00.txt": "Name: Á One (a_one)\r\nAssignment: Lab_1\r\n",
      "Lab_1_a_one_attempt_2026-05-08-18-21-00_Lab1.zip": "new",
      "Lab_1_a_one_attempt_2026-05-07-09-00-00_Lab1.zip": "old",
      "Lab_1_btwo_attempt_2026-05-08-10-00-00.txt": "Name: B Two (btwo)\n",
    });
    expect(students).toEqual([
      {
        name: "Á One",
        id: "a_one",
        submitted: "2026-05-08 18:21",
        resubmitted: true,
        files: { "Lab1.zip": "new" },
      },
      { name: "B Two", id: "btwo", submitted: "2026-05-08 10:00", resubmitted: false, files: {} },
    ]);
  });

  test("names that only resemble Canvas's do not merge students", async () => {
    const { students } = await read({ "ann_2026_01_lab.py": "a", "bo_2026_02_lab.py": "b" });
    expect(students.map(({ name }) => name)).toEqual(["ann", "bo"]);
  });

  test("a folder, a zip or a file for each student", async () => {
    const { students, unmatched } = await read({
      "a/x.py": "a",
      "b.zip": "b",
      "b.pdf": "plan",
      "c.py": "c",
      "d.rar": "d",
      "README.txt": "",
    });
    expect(students.map(({ name, files }) => [name, Object.keys(files).sort()])).toEqual([
      ["a", ["x.py"]],
      ["b", ["b.pdf", "b.zip"]],
      ["c", ["c.py"]],
      ["d", ["d.rar"]],
    ]);
    expect(unmatched).toEqual(["README.txt"]);
  });
});
