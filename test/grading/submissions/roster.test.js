import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { readTime } from "../../../src/grading/submissions/dates.ts";
import { readRoster } from "../../../src/grading/submissions/roster.ts";
import { zipOf } from "../../support/check.js";
import { folderWith } from "../../support/command.js";

async function studentsIn(path) {
  const roster = await readRoster(path);
  const students = [];
  for (const { student, notes, obstacle, list } of roster.submissions) {
    const files = {};
    for (const entry of (await list()).entries) files[entry.path] = await text(await entry.open());
    students.push({ ...student, files, obstacle, resubmitted: notes.length > 0 });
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

  test("a download is from one LMS, whatever a student calls a file", async () => {
    const { students, unmatched } = await read({
      "ngbo_12_100_beans.py": "code",
      "ngbo_12_101_output_2026-05-08-18-21-00_a.txt": "log",
      "1-9 - Ada Quill - May 8, 2026 621 PM - beans.py": "stray",
    });
    expect(students.map(({ id, files }) => [id, Object.keys(files).sort()])).toEqual([
      ["12", ["beans.py", "output_2026-05-08-18-21-00_a.txt"]],
    ]);
    expect(unmatched).toEqual([expect.stringContaining("Ada Quill")]);
  });

  test("Blackboard's names are not Canvas's, although they and one more file fit those", async () => {
    const { students, unmatched } = await read({
      "Lab_8_2001_attempt_2026-05-08-18-21-00_beans.py": "one",
      "Lab_8_2002_attempt_2026-05-08-18-22-00_beans.py": "two",
      "Lab_8_2003_emailed.py": "stray",
    });
    expect([students.length, unmatched]).toEqual([2, ["Lab_8_2003_emailed.py"]]);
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
        origin: {
          system: "canvas",
          attachment: "101",
          attachments: { 99: "Controller.java", 100: "CandyGame.java", 101: "Controller-1.java" },
        },
        resubmitted: false,
        files: {
          "Controller.java": "new",
          "copy 1/Controller.java": "old",
          "CandyGame.java": "game",
        },
      },
      {
        name: "twob",
        id: "12",
        late: false,
        origin: { system: "canvas", attachment: "102", attachments: { 102: "my_lab_1_2.py" } },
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
        origin: { system: "blackboard", assignment: "Lab_1_a_one" },
        resubmitted: true,
        files: { "Lab1.zip": "new" },
      },
      {
        name: "B Two",
        id: "btwo",
        submitted: "2026-05-08 10:00",
        origin: { system: "blackboard", assignment: "Lab_1_btwo" },
        resubmitted: false,
        files: {},
      },
    ]);
  });

  const filesOf = async (download) =>
    Object.fromEntries(
      (await read(download)).students.map((it) => [it.name, Object.keys(it.files).sort()]),
    );

  test("Canvas: a student's attachments belong together, and keep names that matter", async () => {
    expect(
      await filesOf({
        "onea_11_90_Lab8.zip": "",
        "onea_11_91_screenshots.zip": "",
        "onea_11_92_output.log": "",
        "twob_12_93_part-1.py": "",
        "twob_12_94_part-2.py": "",
        "threec_13_95_game-1.rb": 'require_relative "step-2"',
        "threec_13_96_step-2.rb": "",
        "fourd_14_97_game.py": "",
        "fourd_14_98_game.py": "",
        "fivee_15_link.html": "",
        "sixf_17_100_CandyGame-3f2b8c1e-7a4d-4e9b-a1c5-0d6e8f9a2b3c.java": "",
        "1bteam_LATE_16_99_game.py": "",
      }),
    ).toEqual({
      onea: ["Lab8.zip", "output.log", "screenshots.zip"],
      twob: ["part-1.py", "part-2.py"],
      threec: ["game.rb", "step-2.rb"],
      fourd: ["copy 1/game.py", "game.py"],
      fivee: ["link.html"],
      sixf: ["CandyGame.java"],
      "1bteam": ["game.py"],
    });
  });

  test("Canvas: anonymous grading", async () => {
    const { students } = await read({
      "anon_aB3xZ_9001_Controller.java": "a",
      "anon_aB3xZ_9002_Lab_1_2_notes.txt": "b",
      "LATE_anon_q7Rt2_9003_game.py": "c",
    });
    expect(students).toMatchObject([
      { id: "aB3xZ", late: false, files: { "Controller.java": "a", "Lab_1_2_notes.txt": "b" } },
      { name: "anon_q7Rt2", late: true, files: { "game.py": "c" } },
    ]);
  });

  test("Brightspace: a later attempt with no code leaves the earlier one's", async () => {
    const [code, pictures] = [await zipOf({ "a.py": "" }), await zipOf({ "a.png": "" })];
    expect(
      await filesOf({
        "1-9 - Ann - May 7, 2026 621 PM - Lab8.zip": code,
        "1-9 - Ann - May 8, 2026 621 PM - screenshots.zip": pictures,
        "1-9 - Ann - May 9, 2026 621 PM - output.log": "",
        "2-9 - Bo - May 7, 2026 621 PM - Lab8.zip": code,
        "2-9 - Bo - May 7, 2026 621 PM - plan.zip": pictures,
        "2-9 - Bo - May 8, 2026 621 PM - again.zip": code,
      }),
    ).toEqual({
      Ann: ["Lab8.zip", "output.log", "screenshots.zip"],
      Bo: ["again.zip", "plan.zip"],
    });
  });

  test("Brightspace: a later file with a browser's count replaces its namesake", async () => {
    expect(
      await filesOf({
        "1-9 - Ann - May 7, 2026 621 PM - CandyGame.java": "",
        "1-9 - Ann - May 7, 2026 621 PM - part-1.py": "",
        "1-9 - Ann - May 8, 2026 621 PM - CandyGame (1).java": "",
        "1-9 - Ann - May 8, 2026 621 PM - part-2.py": "",
      }),
    ).toEqual({ Ann: ["CandyGame (1).java", "part-1.py", "part-2.py"] });
  });

  test("Brightspace: dates in other languages are put in order, or else left to a person", async () => {
    const { students } = await read({
      "1-9 - Ana - 30 de abril de 2026 2359 - a.py": "old",
      "1-9 - Ana - 8 de mayo de 2026 0905 - a.py": "new",
      "2-9 - Eero - 30. huhtikuuta 2026 2359 - a.py": "old",
      "2-9 - Eero - 8. toukokuuta 2026 0905 - a.py": "new",
      "3-9 - Li - 2026年5月8日 下午621 - a.py": "only",
    });
    expect(students[0]).toMatchObject({
      submitted: "2026-05-08 09:05",
      files: { "a.py": "new" },
      origin: { system: "brightspace", folder: "1-9 - Ana - 8 de mayo de 2026 0905" },
    });
    expect(students[1].obstacle).toContain("which is the latest cannot be told");
    expect(Object.values(students[1].files).sort()).toEqual(["new", "old"]);
    expect(students[2]).toMatchObject({
      name: "Li",
      obstacle: undefined,
      files: { "a.py": "only" },
    });
  });

  test("Blackboard in another language, and Moodle's default group", async () => {
    expect(
      await filesOf({
        "Lab_1_aone_poging_2026-05-08-18-21-00.txt": "Naam: A One (aone)",
        "Lab_1_aone_poging_2026-05-08-18-21-00_Lab1.zip": "",
        "Lab_1_btwo_tentative_2026-05-08-18-21-00.txt": "Nom : B Two (btwo)",
        "Lab_1_btwo_tentative_2026-05-08-18-21-00_b.py": "",
      }),
    ).toEqual({ "A One": ["Lab1.zip"], "B Two": ["b.py"] });
    expect(
      await filesOf({
        "Default group_assignsubmission_file/a.py": "",
        "Team 2_14_assignsubmission_file/b.py": "",
      }),
    ).toEqual({ "Default group": ["a.py"], "Team 2": ["b.py"] });
  });

  test("a student may be called venv, or save their work in one", async () => {
    expect(
      await filesOf({
        "venv/a.py": "",
        "bo/.venv/b.py": "",
        "bo/.venv/bin/activate_this.py": "",
        "bo/.venv/lib/python3.12/site-packages/pip/main.py": "",
        "cy.tar.xz": "",
      }),
    ).toEqual({ venv: ["a.py"], bo: [".venv/b.py"], cy: ["cy.tar.xz"] });
  });

  test("files named for a day do not merge students", async () => {
    expect((await read({ "2026_10_11_ann.py": "", "2026_10_12_bo.py": "" })).students).toHaveLength(
      2,
    );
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

test.each([
  ["May 8, 2026 621 PM", "2026-05-08 18:21"],
  ["Sept. 8, 2026 12:05 a.m.", "2026-09-08 00:05"],
  ["8 mai 2026 18 h 21", "2026-05-08 18:21"],
  ["8 juil. 2026 18h21", "2026-07-08 18:21"],
  ["8. März 2026 18_21", "2026-03-08 18:21"],
  ["8 de out de 2026 621 p. m.", "2026-10-08 18:21"],
  ["8 mrt 2026 921", "2026-03-08 09:21"],
  ["2026-05-08 1821", "2026-05-08 18:21"],
  ["30.04.2026 1821", "2026-04-30 18:21"],
  ["05-08-2026 1821", undefined],
  ["8 jui 2026 1821", undefined],
  ["8. marraskuuta 2026 1821", undefined],
  ["8 Mai 2026 621 nachm.", undefined],
  ["May 8, 2026", undefined],
  ["May 8, 2026 2961", undefined],
])("the time %s is %s", (written, time) => expect(readTime(written)).toBe(time));
