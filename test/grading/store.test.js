import fs, { appendFileSync, cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { decisionsOn } from "../../src/grading/decisions.ts";
import { gradescopeResults } from "../../src/grading/gradescope.ts";
import { writeAtomic } from "../../src/grading/store/disk.ts";
import { readUpload } from "../../src/grading/submissions/downloads.ts";
import { folderWith } from "../support/command.js";
import {
  CANDY,
  checkFix,
  decide,
  deliver,
  examinationOf,
  LATE,
  pseudocode,
  read,
  reopen,
  sheetOf,
  totals,
} from "../support/grading.js";

const ADA = { name: "Ada", id: "007", submitted: "2026-05-08 18:21" };
const ZOE = { name: "Zoë Łuk", id: "2", statuses: { passing: "fail" } };
const comment = (value) => ({ kind: "comment", value });
const passing = (value, reason) => ({ kind: "check", name: "passing", value, reason });
const gradeOf = (folder) => folder.records[0].grade;

describe("a decision", () => {
  test("reaches every output, just as if all were written afresh", async () => {
    const folder = await deliver([ADA, ZOE]);
    decide(folder, "ada-007", pseudocode(35), comment('=1+1, "good"\n<b>$&</b>'));
    decide(folder, "zoë-łuk-2", passing(7, "Half"));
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
      /Final grade: 95 of 100.*&lt;b>.*candy\.py/s,
    );
    expect(read(folder, "students/zoë-łuk-2.html")).toMatch(/Not final yet.*7 of 14.*Half/s);

    const names = [
      "index.html",
      "results.json",
      "grades.csv",
      "decisions.json",
      "students/ada-007.html",
    ];
    const written = names.map((name) => read(folder, name));
    for (const name of names) rmSync(join(folder.path, name));
    reopen(folder);
    expect(names.map((name) => read(folder, name))).toEqual(written);
  });

  test("reaches the outputs later, and is announced, if a kill came between", async () => {
    const folder = await deliver([ADA]);
    decide(folder, "ada-007", pseudocode(35));
    const path = join(folderWith(), "killed");
    cpSync(folder.path, path, { recursive: true });
    decide(folder, "ada-007", pseudocode(20));
    const log = ".candycan/decisions";
    cpSync(join(folder.path, log), join(path, log), { recursive: true });
    appendFileSync(join(path, log, readdirSync(join(path, log))[0]), '\n[{"id":"cut sh');
    const after = reopen({ path });
    expect(sheetOf(after)[0].total).toBe("80");
    expect(after.notices).toEqual([expect.stringContaining("from 95 of 100 to 80 of 100")]);
  });

  test("goes into a file of its writer's own, and reaches the other writers", async () => {
    const one = await deliver([ADA, ZOE]);
    decide(reopen(one), "zoë-łuk-2", pseudocode(10));
    decide(one, "ada-007", pseudocode(35));
    expect(sheetOf(one).map((row) => row.total)).toEqual(["95", "56"]);
    expect(readdirSync(join(one.path, ".candycan/decisions"))).toHaveLength(2);
  });

  test("outlasts an older decisions.json, and comes back from a newer one", async () => {
    const folder = await deliver([ADA]);
    decide(folder, "ada-007", pseudocode(20));
    const older = read(folder, "decisions.json");
    decide(folder, "ada-007", pseudocode(35));
    const newer = read(folder, "decisions.json");
    writeFileSync(join(folder.path, "decisions.json"), older);
    expect([totals(reopen(folder)), read(folder, "decisions.json")]).toEqual([[95], newer]);
    rmSync(join(folder.path, ".candycan/decisions"), { recursive: true });
    expect(totals(reopen(folder))).toEqual([95]);
  });

  test.each([
    ['{"version":1,"stud', "is damaged"],
    ['{"version":1,"students":[{"key":"a","history":[{"at":1}]}]}', "students.0.history.0.at"],
    ['{"version":2}', "a newer candycan"],
  ])("in a file like %s is never written over", async (text, message) => {
    const folder = await deliver([ADA]);
    writeFileSync(join(folder.path, "decisions.json"), text);
    expect(() => decide(folder, "ada-007", pseudocode(1))).toThrow(message);
    await expect(deliver([ADA], { path: folder.path })).rejects.toThrow(message);
    expect(read(folder, "decisions.json")).toBe(text);
  });
});

describe("a decision is stale", () => {
  const lab = { ...CANDY, late: LATE };
  const FIRST = {
    ...ADA,
    files: { "candy.py": "left", "pseudocode.txt": "Deal, then pass." },
    statuses: { passing: "fail", ending: "error", width: "fail" },
    causes: { passing: "it passes left" },
  };
  const ending = { kind: "check", name: "ending", value: 6 };
  const width = { kind: "check", name: "width", value: 1 };
  const withFiles = (files) => ({ files: { ...FIRST.files, ...files } });

  test.each([
    ["never, for the same download", {}, lab, []],
    ["never, for a file that it was not about", withFiles({ "log.csv": "hi" }), lab, []],
    ["for another cause", { causes: { passing: "no wrap-around" } }, lab, ["passing"]],
    ["for another status", { statuses: { ...FIRST.statuses, width: "pass" } }, lab, ["width"]],
    [
      "for new source, where it was graded by reading",
      withFiles({ "candy.py": "2" }),
      lab,
      ["ending"],
    ],
    ["for new pseudocode", withFiles({ "pseudocode.txt": "todo" }), lab, ["pseudocode"]],
    [
      "never, for the same document twice",
      withFiles({ "a/pseudocode.txt": "Deal, then pass." }),
      lab,
      [],
    ],
    ["for a second pseudocode", withFiles({ "pseudocode_v2.txt": "todo" }), lab, ["pseudocode"]],
    ["for another time", { submitted: "2026-05-08 20:00" }, lab, ["daysLate"]],
    [
      "for a moved due date",
      {},
      { ...lab, late: { ...LATE, due: "2026-05-10 23:59" } },
      ["daysLate"],
    ],
  ])("%s", async (_, change, newLab, stale) => {
    const first = await deliver([FIRST], { lab });
    decide(first, "ada-007", passing(12), ending, width, pseudocode(32), {
      kind: "daysLate",
      value: 1,
    });
    expect(totals(first)).toEqual([79]);
    const folder = await deliver([{ ...FIRST, ...change }], { path: first.path, lab: newLab });
    const asked = folder.records[0].questions.map(({ decision }) => decision.name ?? decision.kind);
    expect([asked, totals(folder)]).toEqual([stale, [stale.length > 0 ? null : 79]]);
    expect(folder.notices.join().includes("from 79 of 100 to none")).toBe(stale.length > 0);
  });

  test("for a missing document, and says so", async () => {
    const first = await deliver([{ name: "ada", files: FIRST.files }]);
    decide(first, "ada", pseudocode(32));
    const later = { name: "ada", files: { "candy.py": "2" } };
    expect(gradeOf(await deliver([later], { path: first.path })).toDecide).toEqual([
      "stale: pseudocode 32 of 40 (its document is not in this attempt)",
    ]);
  });

  test.each([
    [{ "candy.py": "2" }, ["code", "design"]],
    [{ "design.txt": "new" }, ["design"]],
    [{ "pseudocode.txt": "todo" }, ["pseudocode"]],
    [{ "report_v2.pdf": "new" }, ["report"]],
  ])("for %j, in the parts %j", async (files, stale) => {
    const byHand = { pseudocode: 10, code: 10, design: 10, report: 10 };
    const student = { ...ADA, ...withFiles({ "report.pdf": "old" }) };
    const first = await deliver([student], { lab: { ...CANDY, byHand } });
    for (const name of Object.keys(byHand))
      decide(first, "ada-007", { kind: "byHand", name, value: 5 });
    const again = { ...student, files: { ...student.files, ...files } };
    const folder = await deliver([again], { lab: { ...CANDY, byHand }, path: first.path });
    expect(folder.records[0].questions.map(({ decision }) => decision.name)).toEqual(stale);
  });

  test("for new photos, where no file was known to be the pseudocode", async () => {
    const first = await deliver([ADA]);
    decide(first, "ada-007", pseudocode(0));
    const files = { "candy.py": "candy", "IMG_1.jpg": "1", "IMG_2.jpg": "2" };
    expect(totals(await deliver([{ ...ADA, files }], { path: first.path }))).toEqual([null]);
  });

  test("for a new program, if it took points off a check that passed", async () => {
    const first = await deliver([ADA]);
    decide(first, "ada-007", pseudocode(40), { kind: "check", name: "runs", value: 0 });
    const withNotes = { ...ADA, files: { "candy.py": "candy", "log.csv": "" } };
    expect(totals(await deliver([withNotes], first))).toEqual([95]);
    const folder = await deliver([{ ...ADA, files: { "candy.py": "fixed" } }], first);
    expect(gradeOf(folder).toDecide).toContain("stale: runs 0 of 5 (the program has changed)");
  });

  test("never, but is flagged, for a new photo beside the one that was graded", async () => {
    const files = { "candy.py": "candy", "IMG_1.jpg": "1" };
    const first = await deliver([{ ...ADA, files }]);
    decide(first, "ada-007", { kind: "pseudocode", value: "IMG_1.jpg" });
    decide(first, "ada-007", pseudocode(15));
    const folder = await deliver([{ ...ADA, files: { ...files, "IMG_2.jpg": "2" } }], first);
    expect(gradeOf(folder)).toMatchObject({
      total: 75,
      toReview: ['pseudocode 15 of 40 ("IMG_2.jpg" has come in since)'],
    });
    decide(folder, "ada-007", pseudocode(15));
    expect(gradeOf(folder).toReview).toEqual([]);
  });

  test.each([
    ["report", {}, "writeup.txt"],
    ["report", { "Lab1.txt": "draft" }, "Lab1.txt"],
    ["pseudocode", { "pseudocode.txt": "todo" }, "algorithm FINAL.txt"],
  ])("never, but a %s beside %j is flagged for a new %s", async (name, documents, added) => {
    const [lab, files] = [
      { ...CANDY, byHand: { [name]: 40 } },
      { "candy.py": "", ...documents },
    ];
    const first = await deliver([{ ...ADA, files }], { lab });
    decide(first, "ada-007", { kind: "byHand", name, value: 5 });
    const again = { ...ADA, files: { ...files, [added]: "new" } };
    expect(gradeOf(await deliver([again], { lab, path: first.path }))).toMatchObject({
      total: 65,
      toReview: [`${name} 5 of 40 ("${added}" has come in since)`],
    });
  });

  test.each([
    [{ "candy.txt": "todo", README: "" }, { "candy.txt": "print(1)", README: "" }, null],
    [{ "pseudocode.txt": "Deal." }, { "pseudocode.txt": "Deal.", "candy.docx": "print(1)" }, null],
    [{ "candy.py": "crash" }, { "candy.py": "crash", "candy.docx": "print(1)" }, 46],
  ])("or is flagged, for a check left to a person, as %j becomes %j", async (old, now, total) => {
    const lab = { ...CANDY, byHand: {} };
    const upload = (files) => [{ ...ADA, files, statuses: { passing: "error" } }];
    const first = await deliver(upload(old), { lab });
    decide(first, "ada-007", passing(0));
    const grade = gradeOf(await deliver(upload(now), { lab, path: first.path }));
    expect(grade.total).toBe(total);
    expect([...grade.toDecide, ...grade.toReview]).toEqual([
      expect.stringMatching(/passing 0 of 14 \("candy\.\w+" has come in since/),
    ]);
  });

  test.each([
    ["code design", ["code design 5 of 40 (the program has changed)"]],
    ["pseudocode", []],
  ])("never, for new source beside the photo that was taken for the %s", async (name, toReview) => {
    const lab = { ...CANDY, byHand: { [name]: 40 } };
    const upload = (source) => [
      { ...ADA, files: { "candy.py": source, "1.png": "" }, found: { pseudocode: "1.png" } },
    ];
    const first = await deliver(upload("tangled"), { lab });
    decide(first, "ada-007", { kind: "byHand", name, value: 5 });
    const folder = await deliver(upload("neat"), { lab, path: first.path });
    expect(gradeOf(folder)).toMatchObject({ total: 65, toReview });
  });

  test("never, but a part is flagged for new source beside a file that has its name", async () => {
    const lab = { ...CANDY, byHand: { style: 40 } };
    const upload = (source) => [{ ...ADA, files: { "candy.py": source, "Style Guide.pdf": "" } }];
    const first = await deliver(upload("tangled"), { lab });
    decide(first, "ada-007", { kind: "byHand", name: "style", value: 5 });
    expect(gradeOf(await deliver(upload("neat"), { lab, path: first.path }))).toMatchObject({
      total: 65,
      toReview: ["style 5 of 40 (the program has changed)"],
    });
  });

  test("with one reason for all that went stale alike", async () => {
    const first = await deliver([FIRST]);
    decide(first, "ada-007", { ...ending, value: 0 }, { kind: "check", name: "runs", value: 0 });
    decide(first, "ada-007", { kind: "check", name: "deal-size", value: 0 });
    const statuses = { ...FIRST.statuses, runs: "error", "deal-size": "error" };
    expect(gradeOf(await deliver([{ ...FIRST, statuses }], first)).toDecide).toEqual([
      'stale: runs 0 of 5 and deal-size 0 of 3 (the finding was "pass", and is now "needs manual grading")',
      "pseudocode",
    ]);
  });

  test.each([
    [50, { total: 95, toReview: ["pseudocode 35 of 40 (it is now worth 50)"] }],
    [30, { total: null, toDecide: ["stale: pseudocode 35 of 40 (it is now worth 30)"] }],
  ])("only if it is more than its part's new worth, %i", async (worth, expected) => {
    const first = await deliver([ADA]);
    decide(first, "ada-007", pseudocode(35));
    const lab = { ...CANDY, byHand: { pseudocode: worth } };
    expect(gradeOf(await deliver([ADA], { path: first.path, lab }))).toMatchObject(expected);
  });
});

describe("a download", () => {
  const lab = { ...CANDY, byHand: {}, late: LATE };
  const origin = { system: "brightspace" };
  const on = (day, more) => ({ ...ADA, origin, submitted: `2026-05-${day} 18:21`, ...more });
  const program = (text) => ({ files: { "candy.py": text } });

  test("of only the late work adds to the class", async () => {
    const { path } = await deliver([on("08"), { ...ZOE, origin }], { lab });
    const folder = await deliver([on("10", { name: "Bo", id: "3" })], { lab, path });
    expect(totals(folder)).toEqual([60, 48, 46]);
    expect(folder.notices).toEqual([
      'Kept 2 students whom this download does not have: "Ada (007)", "Zoë Łuk (2)".',
    ]);
    await expect(deliver([on("08", { name: "Cy", id: "4" })], { lab, path })).rejects.toThrow(
      "another class",
    );
  });

  test("of another section, with no ids, names a student whose work it replaces", async () => {
    const sam = (text) => ({ name: "Sam Lee", ...program(text) });
    const { path } = await deliver([{ name: "Ann" }, sam("one")]);
    const { notices } = await deliver([{ name: "Cy" }, sam("other")], { path });
    expect(notices.join()).toContain("now count for Sam Lee");
    expect((await deliver([sam("other")], { path })).notices.join()).not.toContain("Sam Lee");
  });

  test.each([
    ["by its time", on("08", program("new")), on("07", program("old"))],
    [
      "by Canvas's numbers",
      ...[
        ["10", "new"],
        ["9", "old"],
      ].map(([attachment, text]) => ({
        name: "Ada",
        id: "007",
        origin: { system: "canvas", attachment },
        ...program(text),
      })),
    ],
  ])("that is older %s replaces nothing", async (_, newer, older) => {
    const { path } = await deliver([newer], { lab });
    const folder = await deliver([{ ...older, statuses: ZOE.statuses }], { lab, path });
    expect([totals(folder), read(folder, "files/ada-007/candy.py")]).toEqual([[60], "new"]);
  });

  test("with no times is newer, unless the folder has had it before", async () => {
    const [first, second] = [
      { name: "Ada", ...program("1") },
      { name: "Ada", ...program("2"), statuses: ZOE.statuses },
    ];
    const { path } = await deliver([first], { lab });
    expect((await deliver([second], { lab, path })).notices).toEqual([
      "Ada: the total went from 60 of 60 to 46 of 60 in this check. What changed: passing from 14 of 14 to 0 of 14.",
    ]);
    expect(totals(await deliver([first], { lab, path }))).toEqual([46]);
  });

  test.each([
    ["7-40 - Ada - May 7, 2026 621 PM - a.py", "7-41 - Ada - May 8, 2026 621 PM - a.py"],
    ["Lab_1_ada_attempt_2026-05-07-18-21-00_a.py", "Lab_2_ada_attempt_2026-05-08-18-21-00_a.py"],
  ])("for another assignment than %s waits for a person", async (first, second) => {
    const upload = (entry) => ({
      ...readUpload(entry).student,
      name: "Ada",
      id: "007",
      ...program(entry),
    });
    const { path } = await deliver([upload(first)], { lab });
    const again = upload(first.replace(/7(?=, 2026|-18)/, "6"));
    expect(totals(await deliver([again], { lab, path }))).toEqual([60]);
    const folder = await deliver([upload(second)], { lab, path });
    expect(gradeOf(folder).toDecide).toEqual([expect.stringContaining("different assignments")]);
    decide(folder, "ada-007", { kind: "attempt", value: folder.records[0].attempts[1].id });
    expect(totals(folder)).toEqual([60]);
  });

  test.each([
    ["a fix", { "candy.py": "fixed" }, { "notes.txt": "hi" }, null],
    ["a document", { "pseudocode.txt": "Deal." }, { "candy.py": "last" }, null],
    ["only what the last one replaces", { "candy.py": "fixed" }, { "candy (1).py": "last" }, 60],
  ])("that fills a gap with %s", async (_, between, last, total) => {
    const { path } = await deliver([on("06", program("first"))], { lab });
    await deliver([on("08", { files: last })], { lab, path });
    const folder = await deliver([on("07", { files: between })], { lab, path });
    expect(totals(folder)).toEqual([total]);
    expect(gradeOf(folder).toDecide.join().includes("out of order")).toBe(!total);
    expect(totals(await deliver([on("08", { files: last })], { lab, path }))).toEqual([60]);
  });

  test("that brings one more attempt reopens a choice, and says why", async () => {
    const { path } = await deliver([on("06", program("first"))], { lab });
    const folder = await deliver([on("12", program("late"))], { lab, path });
    decide(folder, "ada-007", { kind: "attempt", value: folder.records[0].attempts[0].id });
    expect(gradeOf(await deliver([on("07", program("better"))], { lab, path })).toDecide).toEqual([
      "stale: the attempt that counts (another attempt has come in)",
    ]);
  });

  test("with a stray late file waits for a person, who may count either attempt", async () => {
    const { path } = await deliver([on("08")], { lab });
    const folder = await deliver([on("18", { files: { "notes.txt": "oops" } })], { lab, path });
    expect(gradeOf(folder).toDecide).toEqual([expect.stringContaining("which attempt counts")]);
    expect(readdirSync(join(path, "files/ada-007"))).toEqual(["candy.py", "notes.txt"]);
    const totalWith = (change) => decide(folder, "ada-007", change) && gradeOf(folder).total;
    const [first, second] = folder.records[0].attempts;
    expect(totalWith({ kind: "attempt", value: second.id })).toBe(0);
    expect(totalWith({ kind: "attempt", value: first.id })).toBe(60);
    expect(readdirSync(join(path, "files/ada-007"))).toEqual(["candy.py"]);
    expect(totals(await deliver([on("19", program("2"))], { lab, path }))).toEqual([null]);
  });

  test("that is late, but gains more than it loses, simply counts", async () => {
    const { path } = await deliver([on("08", { statuses: ZOE.statuses })], { lab });
    expect(totals(await deliver([on("09", program("fixed"))], { lab, path }))).toEqual([54]);
  });

  test("is late by the student's own due date, if they have one", async () => {
    const folder = await deliver([on("12")], { lab });
    decide(folder, "ada-007", { kind: "due", value: "2026-05-11 23:59" });
    expect(sheetOf(folder)[0]).toMatchObject({
      due: "2026-05-11 23:59",
      "days late": "1",
      total: "54",
    });
    const moved = { ...lab, late: { ...LATE, due: "2026-05-12 23:59" } };
    expect(gradeOf(await deliver([on("12")], { lab: moved, path: folder.path })).toReview).toEqual([
      expect.stringContaining("the class's due date is later"),
    ]);
  });

  test("finds a student whose name has changed", async () => {
    const first = await deliver([ZOE]);
    decide(first, "zoë-łuk-2", pseudocode(30));
    const folder = await deliver([{ ...ZOE, name: "Zoë Ng" }], { path: first.path });
    expect(sheetOf(folder)).toMatchObject([{ name: "Zoë Ng", total: "76" }]);
    expect(folder.notices).toContain('"Zoë Łuk" is called "Zoë Ng" in this download, by the id 2.');
  });

  test("does not find a student by an id that several have", async () => {
    const { path } = await deliver([on("08"), on("08", { name: "Bo" })], { lab });
    const folder = await deliver([on("10", { name: "Cy" })], { lab, path });
    expect(sheetOf(folder).map(({ name }) => name)).toEqual(["Ada", "Bo", "Cy"]);
  });

  test.each(["error", "skip"])(
    "that is late waits, if the checks on time ended in %s",
    async (status) => {
      const statuses = Object.fromEntries(Object.keys(lab.points).map((id) => [id, status]));
      const { path } = await deliver([on("08", { statuses })], { lab });
      const folder = await deliver([on("11", program("again"))], { lab, path });
      expect(gradeOf(folder).toDecide).toEqual([expect.stringContaining("which attempt counts")]);
    },
  );

  test("that is late waits, if a grader gave the attempt on time enough points", async () => {
    const first = await deliver([on("08", { statuses: ZOE.statuses })], { lab });
    decide(first, "ada-007", passing(12));
    const folder = await deliver([on("09", program("fixed"))], { lab, path: first.path });
    decide(folder, "ada-007", passing(null));
    expect(gradeOf(folder).toDecide).toEqual([expect.stringContaining("which attempt counts")]);
  });

  describe("that is a day late waits for a choice", () => {
    const failing = (...ids) => ({
      statuses: Object.fromEntries(ids.map((id) => [id, "fail"])),
      causes: Object.fromEntries(ids.map((id) => [id, "the usual one"])),
    });
    const isWaiting = (folder) => gradeOf(folder).toDecide.join().includes("which attempt counts");
    async function both(first, second, own = lab) {
      const { path } = await deliver([on("08", first)], { lab: own });
      return deliver([on("09", { ...program("later"), ...second })], { lab: own, path });
    }

    test("if it loses a bonus", async () => {
      const withBonus = { ...lab, bonus: { width: 10 } };
      expect(isWaiting(await both(failing("passing"), failing("width"), withBonus))).toBe(true);
    });

    test("once a grader's deduction makes it the worse one", async () => {
      const folder = await both(failing("passing"), {});
      expect(totals(folder)).toEqual([54]);
      decide(folder, "ada-007", passing(0));
      expect(isWaiting(folder)).toBe(true);
    });

    test.each([
      [true, ["passing"]],
      [false, ["passing", "runs", "ending"]],
    ])("(%s) where partial credit holds for both, and the first fails %s", async (waits, ids) => {
      const folder = await both(failing(...ids), failing("passing"));
      decide(folder, "ada-007", passing(12));
      expect(isWaiting(folder)).toBe(waits);
    });

    test.each([
      [true, [13, 1]],
      [false, [13]],
    ])("(%s) after the first was given %j, and the last was undone", async (waits, values) => {
      const first = await deliver([on("08", failing("passing"))], { lab });
      const [{ id }] = values.map((value) => decide(first, "ada-007", passing(value))).at(-1);
      decide(first, "ada-007", { kind: "undo", value: null, replaces: [id] });
      const folder = await deliver([on("09", program("fixed"))], { lab, path: first.path });
      decide(folder, "ada-007", passing(null));
      expect(isWaiting(folder)).toBe(waits);
    });
  });

  test("that an extension may have put on time flags a choice with no record of the days late", async () => {
    const { path } = await deliver([on("08", { statuses: ZOE.statuses })], { lab });
    const folder = await deliver([on("12", program("fixed"))], { lab, path });
    const { seen, attempts } = folder.records[0];
    const [choice] = decisionsOn(seen, [{ kind: "attempt", value: attempts[0].id }]);
    folder.decide([{ ...choice, basis: { latest: choice.basis.latest } }]);
    expect(gradeOf(folder)).toMatchObject({ total: 46, toReview: [] });
    decide(folder, "ada-007", { kind: "due", value: "2026-05-13 23:59" });
    expect(gradeOf(folder).toReview).toEqual([expect.stringContaining("before the extension")]);
  });

  test("with other source makes a deduction stale, although the check's worth has changed too", async () => {
    const first = await deliver([on("07")], { lab });
    decide(first, "ada-007", passing(0));
    const dearer = { ...lab, points: { ...lab.points, passing: 20 } };
    const folder = await deliver([on("08", program("new"))], { lab: dearer, path: first.path });
    expect(folder.records[0].questions).toMatchObject([{ kind: "stale" }]);
  });

  test("from Brightspace tells its assignment by the folder that every release has stored", async () => {
    const upload = (day, folder) =>
      on(day, { ...program(day), origin: { system: "brightspace", folder } });
    const { path } = await deliver([upload("07", "7-40 - Ada - May 7, 2026 621 PM")], { lab });
    const folder = await deliver([upload("08", "7-41 - Ada - May 8, 2026 621 PM")], { lab, path });
    expect(gradeOf(folder).toDecide).toEqual([expect.stringContaining("different assignments")]);
  });

  test("that an extension puts on time reopens the choice of an earlier attempt", async () => {
    const { path } = await deliver([on("08", { statuses: ZOE.statuses })], { lab });
    const folder = await deliver([on("12", program("fixed"))], { lab, path });
    decide(folder, "ada-007", { kind: "attempt", value: folder.records[0].attempts[0].id });
    decide(folder, "ada-007", { kind: "due", value: "2026-05-08 20:00" });
    expect(totals(folder)).toEqual([46]);
    decide(folder, "ada-007", { kind: "due", value: "2026-05-13 23:59" });
    expect(gradeOf(folder).toDecide).toEqual([expect.stringContaining("the days late")]);
  });

  test("that has no time reopens that choice with any extension", async () => {
    const moodle = (source) => [{ name: "Ada", id: "007", ...program(source) }];
    const { path } = await deliver(moodle("1"), { lab });
    const folder = await deliver(moodle("2"), { lab, path });
    decide(folder, "ada-007", { kind: "attempt", value: folder.records[0].attempts[0].id });
    expect(totals(folder)).toEqual([60]);
    decide(folder, "ada-007", { kind: "due", value: "2026-05-13 23:59" });
    expect(totals(folder)).toEqual([null]);
  });

  test.each([
    [{ percentPerDay: 2 }, ["stale: the attempt that counts (the late penalty has changed)"]],
    [{ mostDays: 3 }, ["stale: the attempt that counts (the late penalty has changed)"]],
    [{ mostDays: 7 }, []],
  ])("reopens that choice if %j changes its penalty", async (change, toDecide) => {
    const { path } = await deliver([on("08", { statuses: ZOE.statuses })], { lab });
    const late = [on("12", program("fixed"))];
    const folder = await deliver(late, { lab, path });
    decide(folder, "ada-007", { kind: "attempt", value: folder.records[0].attempts[0].id });
    const changed = { ...lab, late: { ...LATE, ...change } };
    expect(gradeOf(await deliver(late, { lab: changed, path })).toDecide).toEqual(toDecide);
  });

  test("that is only called late reopens that choice with any extension", async () => {
    const canvas = (attachment, late) => ({
      ...{ name: "Ada", id: "007", late, origin: { system: "canvas", attachment } },
      ...program(attachment),
    });
    const { path } = await deliver([canvas("1", false)], { lab });
    const folder = await deliver([canvas("2", true)], { lab, path });
    decide(folder, "ada-007", { kind: "attempt", value: folder.records[0].attempts[0].id });
    expect(totals(folder)).toEqual([60]);
    decide(folder, "ada-007", { kind: "due", value: "2026-05-13 23:59" });
    expect(totals(folder)).toEqual([null]);
  });

  test("that is late simply counts, if the attempt on time held no program", async () => {
    const statuses = Object.fromEntries(Object.keys(lab.points).map((id) => [id, "error"]));
    const { path } = await deliver([on("08", { statuses, files: { "plan.txt": "" } })], { lab });
    expect(totals(await deliver([on("09")], { lab, path }))).toEqual([54]);
  });

  test("that is too late keeps no bonus", async () => {
    const strict = { ...lab, bonus: { passing: 5 }, late: { ...LATE, mostDays: 2 } };
    const folder = await deliver([on("18")], { lab: strict });
    expect(totals(folder)).toEqual([0]);
    expect(gradescopeResults(gradeOf(folder), strict).score).toBe(0);
  });
});

test("what was found in each fixed copy is kept, and follows an undo", async () => {
  const folder = await deliver([ZOE]);
  let last;
  for (const [value, statuses, score] of [
    ["a", {}, 60],
    ["b", { width: "fail" }, 58],
  ]) {
    [last] = decide(folder, "zoë-łuk-2", { kind: "run", value });
    expect(gradeOf(folder).toDecide).toContain("fixed, but not checked again");
    checkFix(folder, examinationOf(statuses));
    expect(gradeOf(folder).score).toBe(score);
  }
  decide(folder, "zoë-łuk-2", { kind: "undo", value: null, replaces: [last.id] });
  expect(sheetOf(folder)[0].score).toBe("60");
  expect(gradeOf(await deliver([ZOE], { path: folder.path })).score).toBe(60);
});

test("a page or a file that was edited by hand is kept, and no other", async () => {
  const folder = await deliver([ADA, ZOE]);
  appendFileSync(join(folder.path, "students/ada-007.html"), "See me.");
  appendFileSync(join(folder.path, "files/ada-007/candy.py"), " # mine");
  await deliver([ADA, ZOE], { path: folder.path, lab: { ...CANDY, title: "Lab 1" } });
  expect(readdirSync(join(folder.path, "students"))).toHaveLength(3);
  expect(read(folder, "students/ada-007.edited-1.html")).toMatch(/See me\.$/);
  expect(read(folder, "students/ada-007.html")).toContain("Lab 1");
  expect(readdirSync(join(folder.path, "files-edited"))).toEqual(["ada-007-1"]);
  expect(
    ["files/ada-007", "files-edited/ada-007-1"].map((at) => read(folder, `${at}/candy.py`)),
  ).toEqual(["candy", "candy # mine"]);
});

test("an archive that cannot be opened is kept as it came", async () => {
  const folder = await deliver([{ ...ADA, files: { "a.rar": "Rar!", "b.zip": "cut short" } }]);
  expect(["a.rar", "b.zip"].map((name) => read(folder, `files/ada-007/${name}`))).toEqual([
    "Rar!",
    "cut short",
  ]);
});

describe("on a difficult disk", () => {
  /** Makes a call of `fs` fail with `code` whenever `fails` says so. */
  function sabotage(name, code, fails) {
    const real = fs[name];
    const put = (call) => {
      fs[name] = call;
      syncBuiltinESMExports();
    };
    put((...args) => {
      if (fails(...args)) throw Object.assign(new Error(code), { code, syscall: name });
      return real(...args);
    });
    onTestFinished(() => put(real));
    return () => put(real);
  }

  test("each rename may be refused once, and nothing can be synced", async () => {
    let renames = 0;
    sabotage("renameSync", "EPERM", () => renames++ % 2 === 0);
    sabotage("fsyncSync", "EINVAL", () => true);
    const folder = await deliver([ADA]);
    decide(folder, "ada-007", pseudocode(35));
    expect([sheetOf(folder)[0].total, folder.notices, renames > 10]).toEqual(["95", [], true]);
  });

  test("a sheet that stays open in Excel is named, and written by the next command", async () => {
    const folder = await deliver([ADA]);
    const restore = sabotage("renameSync", "EBUSY", (_, to) => to.endsWith("grades.csv"));
    decide(folder, "ada-007", pseudocode(35));
    expect(folder.notices).toEqual([expect.stringContaining("grades.csv is out of date")]);
    restore();
    expect(sheetOf(reopen(folder))[0].total).toBe("95");
  });

  test("a file that only half fits is refused, and the old one stays whole", () => {
    const file = join(folderWith({ "grades.csv": "Ada,95" }), "grades.csv");
    // The system takes what fits without complaint, and refuses only the next write.
    const { writeSync } = fs;
    let writes = 0;
    const halfFull = vi.spyOn(fs, "writeSync").mockImplementation((descriptor, bytes) => {
      if (writes++ > 0) throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC" });
      return writeSync(descriptor, bytes, 0, 6);
    });
    onTestFinished(() => halfFull.mockRestore());
    expect(() => writeAtomic(file, Buffer.from("Ada,100"))).toThrow("ENOSPC");
    halfFull.mockRestore();
    expect(fs.readFileSync(file, "utf8")).toBe("Ada,95");
  });

  test("a decision that finds the disk full is refused, and those before it stay", async () => {
    const folder = await deliver([ADA]);
    decide(folder, "ada-007", pseudocode(35));
    const restore = sabotage("appendFileSync", "ENOSPC", () => true);
    expect(() => decide(folder, "ada-007", pseudocode(20))).toThrow("the disk is full");
    restore();
    expect([totals(folder), totals(reopen(folder))]).toEqual([[95], [95]]);
  });
});

test("a new student with the very attempt of one who is gone is named", async () => {
  const [ada, bo] = ["ada", "bo"].map((id) => ({ name: id, id, files: { "candy.py": id } }));
  const { path } = await deliver([ada, bo]);
  const { notices } = await deliver([{ ...ada, name: "Ada Ng", id: "ang" }, bo], { path });
  expect(notices.join()).toContain("Ada Ng (ang) is new, and has the same submission as ada");
});
