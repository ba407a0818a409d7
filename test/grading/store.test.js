import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { GradingFolder } from "../../src/grading/store/folder.ts";
import { mendKey } from "../../src/grading/store/work.ts";
import { folderWith } from "../support/command.js";
import {
  CANDY,
  decide,
  deliver,
  examinationOf,
  pseudocode,
  read,
  saveSheet,
  sheetOf,
} from "../support/grading.js";

const ADA = { name: "Ada", id: "007", submitted: "2026-05-08 18:21" };
const ZOE = { name: "Zoë Łuk", id: "2", statuses: { passing: "fail" } };
const comment = (value) => ({ kind: "comment", value });
const totals = (folder) => folder.dossiers.map(({ mark }) => mark.total);
const reopen = ({ path }) => GradingFolder.open(path);
const edited = (rows, ...edits) => rows.map((row, at) => ({ ...row, ...edits[at] }));

describe("a decision", () => {
  test("reaches every report, just as if all were written afresh", async () => {
    const folder = await deliver([ADA, ZOE]);
    await decide(folder, "ada-007", pseudocode(35), comment('=1+1, "good"\n<b>$&</b>'));
    await decide(folder, "zoë-łuk-2", { kind: "check", name: "passing", value: 7, reason: "Half" });
    expect(sheetOf(folder)).toMatchObject([
      {
        total: "95",
        "out of": "100",
        "pseudocode mark": "35",
        comment: `'=1+1, "good"\n<b>$&</b>`,
      },
      { total: "", passing: "7", score: "46", "to do": "pseudocode" },
    ]);
    expect(read(folder, "students/ada-007.html")).toMatch(
      /Final mark: 95 of 100.*&lt;b>.*candy\.py/s,
    );
    expect(read(folder, "students/zoë-łuk-2.html")).toMatch(/Not final yet.*7 of 14.*Half/s);

    const names = ["index.html", "results.json", "grades.csv"];
    const swapped = names.map((name) => read(folder, name));
    for (const name of names) rmSync(join(folder.path, name));
    await reopen(folder);
    expect(names.map((name) => read(folder, name))).toEqual(swapped);
  });

  test("reaches the reports later, if a kill came between", async () => {
    const folder = await deliver([ADA]);
    const path = join(folderWith(), "killed");
    cpSync(folder.path, path, { recursive: true });
    await decide(folder, "ada-007", pseudocode(35));
    cpSync(join(folder.path, "decisions.json"), join(path, "decisions.json"));
    const { pid } = spawnSync(process.execPath, ["--version"]);
    writeFileSync(join(path, `.candycan/locks/${pid}-left`), "");
    expect(sheetOf(await reopen({ path }))[0].total).toBe("95");
  });

  test("waits for a command that is writing, and loses nothing of its", async () => {
    const one = await deliver([ADA, ZOE]);
    const other = await reopen(one);
    await decide(other, "zoë-łuk-2", pseudocode(10));
    const claim = join(one.path, `.candycan/locks/${process.pid}-other`);
    writeFileSync(claim, "");
    const saving = decide(one, "ada-007", pseudocode(35));
    await setTimeout(50);
    expect(read(one, "decisions.json")).not.toContain("ada");
    rmSync(claim);
    await saving;
    expect(sheetOf(one).map((row) => row.total)).toEqual(["95", "56"]);
  });

  test("outlasts a newer download, flagged only where the work has changed", async () => {
    const before = await deliver([ADA, { name: "Gone" }, { name: "Unmarked" }, ZOE]);
    for (const key of ["ada-007", "gone", "zoë-łuk-2"]) await decide(before, key, pseudocode(30));
    const again = { ...ADA, files: { "new.py": "better" } };
    const folder = await deliver([{ ...ZOE, name: "Zoë Ng" }, again], { path: before.path });
    expect(sheetOf(folder)).toMatchObject([
      { name: "Zoë Ng", total: "76" },
      { name: "Ada", "pseudocode mark": "30", total: "", "to do": "marked for an earlier attempt" },
      { name: "Gone", total: "90", notes: expect.stringContaining("not in the latest download") },
    ]);
    expect(readdirSync(join(folder.path, "files/ada-007"))).toEqual(["new.py"]);
    expect(existsSync(join(folder.path, "students/unmarked.html"))).toBe(false);
  });

  test("is read from the first format of decisions.json", async () => {
    const folder = await deliver([ADA]);
    cpSync("test/grading/decisions-1.json", join(folder.path, "decisions.json"));
    const [{ mark }] = (await reopen(folder)).dossiers;
    expect(mark).toMatchObject({ total: 93.5, comment: "Tidy.", daysLate: 1, toReview: [] });
  });

  test.each([
    ['{"version":1,"stud', "is damaged"],
    ['{"version":1,"students":[{"key":"a","history":[{"at":1}]}]}', "students.0.history.0.at"],
    ['{"version":2}', "a newer candycan"],
  ])("in a file like %s is never written over", async (text, message) => {
    const folder = await deliver([ADA]);
    writeFileSync(join(folder.path, "decisions.json"), text);
    await expect(decide(folder, "ada-007", pseudocode(1))).rejects.toThrow(message);
    await expect(deliver([ADA], { path: folder.path })).rejects.toThrow(message);
    expect(read(folder, "decisions.json")).toBe(text);
  });
});

test("what was found in each mended copy is kept, and follows an undo", async () => {
  const folder = await deliver([ZOE]);
  const scoreNow = () => folder.dossiers[0].mark.score;
  for (const [value, statuses, score] of [
    ["a", {}, 60],
    ["b", { width: "fail" }, 58],
  ]) {
    await decide(folder, "zoë-łuk-2", { kind: "run", value });
    const [{ work, mends }] = folder.dossiers;
    await folder.keepRecheck(work.key, mendKey(work, mends, CANDY), examinationOf(statuses));
    expect(scoreNow()).toBe(score);
  }
  await folder.decide("zoë-łuk-2", ({ history }) => history.slice(0, 1));
  expect([scoreNow(), sheetOf(folder)[0].score]).toEqual([60, "60"]);
  expect((await deliver([ZOE], { path: folder.path })).dossiers[0].mark.score).toBe(60);
});

test("a page that was edited by hand is kept, and no other", async () => {
  const folder = await deliver([ADA, ZOE]);
  appendFileSync(join(folder.path, "students/ada-007.html"), "See me.");
  await deliver([ADA, ZOE], { path: folder.path, lab: { ...CANDY, title: "Lab 1" } });
  expect(readdirSync(join(folder.path, "students"))).toHaveLength(3);
  expect(read(folder, "students/ada-007.edited-1.html")).toMatch(/See me\.$/);
  expect(read(folder, "students/ada-007.html")).toContain("Lab 1");
});

test("an archive that cannot be opened is kept as it came", async () => {
  const folder = await deliver([{ ...ADA, files: { "a.rar": "Rar!", "b.zip": "cut short" } }]);
  expect(["a.rar", "b.zip"].map((name) => read(folder, `files/ada-007/${name}`))).toEqual([
    "Rar!",
    "cut short",
  ]);
});

describe("grades.csv", () => {
  test("is taken in as Excel saves it, and what Excel mangled is no edit", async () => {
    const folder = await deliver([ADA, ZOE]);
    await decide(folder, "zoë-łuk-2", comment("- Dobrze, Łucja"));
    const rows = edited(
      sheetOf(folder),
      { id: "7", submitted: "08.05.2026 18:21", "pseudocode mark": "35,5", comment: "Très bien" },
      { name: "Zoë ?uk", passing: "7", "days late": "2", comment: "'- Dobrze, Lucja" },
    );
    saveSheet(folder, rows.reverse(), {
      delimiter: ";",
      record_delimiter: "\r\n",
      encoding: "latin1",
    });
    const { dossiers, notices } = await reopen(folder);
    expect(dossiers.map(({ mark }) => mark)).toMatchObject([
      { total: 95.5, comment: "Très bien" },
      { daysLate: 2, comment: "- Dobrze, Łucja" },
    ]);
    expect(sheetOf(folder)[1].passing).toBe("7");
    expect(notices.join()).not.toContain("Not taken in");
  });

  test("that lay open undoes nothing, however often it is saved", async () => {
    const folder = await deliver([ADA, ZOE]);
    const open = sheetOf(folder);
    await deliver([ADA, { ...ZOE, statuses: {} }], { path: folder.path });
    await decide(folder, "ada-007", pseudocode(35));
    saveSheet(folder, edited(open, {}, { "pseudocode mark": "20" }));
    expect(totals(await reopen(folder))).toEqual([95, 80]);
    await decide(folder, "zoë-łuk-2", pseudocode(25));
    saveSheet(folder, edited(open, { comment: "Good" }, { "pseudocode mark": "20" }));
    expect(totals(await reopen(folder))).toEqual([95, 85]);
  });

  test.each([
    [{}, null],
    [{ "row code": "" }, 95],
  ])("takes back an emptied mark only where it surely stood: %j", async (edit, total) => {
    const folder = await deliver([ADA]);
    await decide(folder, "ada-007", pseudocode(35));
    saveSheet(folder, edited(sheetOf(folder), { "pseudocode mark": "", ...edit }));
    expect(totals(await reopen(folder))).toEqual([total]);
  });

  test.each([
    [
      { "pseudocode mark": "45" },
      'row 2 ("Ada"): pseudocode mark is "45", but must be a number from 0 to 40',
    ],
    [{ passing: "most" }, 'passing is "most"'],
    [{ "days late": "1.5" }, 'days late is "1.5"'],
    [{ comment: "#NAME?" }, 'comment is the error "#NAME?"'],
    [{ total: "99" }, 'total is "99"'],
    [{ mine: "ask her" }, 'mine is "ask her"'],
    [{ name: "Zoë Łuk", passing: "1" }, "fits nobody"],
  ])("with %j is kept, and the cell is named", async (edit, message) => {
    const folder = await deliver([ADA, ZOE]);
    saveSheet(folder, edited(sheetOf(folder), edit, { "pseudocode mark": "20" }));
    const typed = read(folder, "grades.csv");
    const after = await reopen(folder);
    expect(after.notices.join("\n")).toContain(message);
    expect([totals(after), after.dossiers[0].history]).toEqual([[null, 66], []]);
    expect(read(folder, "grades-edited-1.csv")).toBe(typed);
  });
});

describe("a folder that the first release made", () => {
  function copy() {
    const path = join(folderWith(), "marks");
    cpSync("test/grading/first-release", path, { recursive: true });
    return { path };
  }

  test("opens whole, with the marks in all its sheets and the edits in its pages", async () => {
    const old = copy();
    saveSheet(old, edited(sheetOf(old), {}, { "pseudocode mark": "25" }, { passing: "10" }));
    appendFileSync(join(old.path, "students/ada-quill-101.html"), "See me.");
    const { submissions } = JSON.parse(read(old, "results.json"));
    const folder = await reopen(old);
    expect(JSON.parse(read(folder, "results.json")).submissions).toMatchObject(submissions);
    expect(sheetOf(folder)).toMatchObject([
      { name: "Ada Quill", total: "92", "out of": "97" },
      { name: "Bo Reed", "pseudocode mark": "25" },
      { name: "Zoë Ng", passing: "10", "to do": "38 open points; pseudocode" },
    ]);
    expect(read(folder, "students-old-1/ada-quill-101.html")).toMatch(/See me\.$/);
    expect((await reopen(folder)).notices).toEqual([]);
  });

  test.each([
    ["2026-05-08 18:21", 95],
    ["2026-05-09 09:00", null],
  ])("knows whether work handed in at %s is what was marked", async (submitted, total) => {
    const folder = await deliver([{ name: "Ada Quill", id: "101", submitted }], copy());
    expect(totals(folder)[0]).toBe(total);
  });

  test("does not take an earlier check's points for a person's", async () => {
    const old = copy();
    const rows = edited(sheetOf(old), { score: "43", passing: "0", status: "fail" });
    saveSheet(old, rows, { name: "grades-edited-2.csv" });
    const folder = await reopen(old);
    expect(totals(folder)[0]).toBe(92);
    expect(folder.notices.join()).toContain('passing is "0", which may be yours');
  });
});
