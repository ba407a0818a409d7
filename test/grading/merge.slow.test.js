import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decisionsOn } from "../../src/grading/decisions.ts";
import { setUndone } from "../../src/grading/desk/deciding.ts";
import { merge } from "../../src/grading/merge.ts";
import { DEFAULT_LABS } from "../../src/labs/lab.ts";
import { candycan, folderWith } from "../support/command.js";
import {
  changeItem,
  copyFor,
  decide,
  deliver,
  deskOf,
  edited,
  examinationOf,
  items,
  LATE,
  pseudocode,
  read,
  reopen,
  saveSheet,
  sheetOf,
  totals,
} from "../support/grading.js";

const CLASS = [{ name: "ada" }, { name: "bo" }];
const adaWith = (text) => [{ name: "ada", files: { "candy.py": text } }, { name: "bo" }];

async function team(students = CLASS) {
  const home = await deliver(students);
  return [home, copyFor("Ann", home), copyFor("Ben", home)];
}

function mergeInto(folder, ...others) {
  const paths = others.map((other) => other.path ?? other);
  const merged = merge(folder.path, paths, () => {});
  folder.refresh();
  return merged;
}

test("a merge names the students whom only the copy had", async () => {
  const [home, ann] = await team();
  await deliver([...CLASS, { name: "cy" }], { path: ann.path });
  const told = [];
  merge(home.path, [ann.path], (notice) => told.push(notice));
  expect(told).toEqual([expect.stringMatching(/adds cy\b/)]);
});

function contentOf({ path }) {
  const names = readdirSync(path, { recursive: true }).filter((name) =>
    statSync(join(path, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(path, name), "utf8")]));
}

const key = fc.constantFrom("ada", "bo");
const ACTION = fc.oneof(
  fc.tuple(key, fc.constantFrom(20, 30, null)).map(
    ([key, points]) =>
      (folder) =>
        decide(folder, key, pseudocode(points)),
  ),
  fc.tuple(key, fc.subarray([0, 1, 2])).map(
    ([key, places]) =>
      (folder) =>
        decide(folder, key, items(folder, ...places)),
  ),
  fc.tuple(fc.nat(2), fc.constantFrom(-1, -5)).map(
    ([at, points]) =>
      (folder) =>
        changeItem(folder, at, { points }),
  ),
  key.map((key) => (folder) => {
    const record = folder.record(key);
    return folder.decide(setUndone(folder, record, [record.decisions.at(-1)?.id], true));
  }),
  fc.nat(2).map((at) => (folder, copies) => mergeInto(folder, copies[at])),
);

test("merging in any order, any number of times, gives the same grades and loses no decision", async () => {
  const outcomes = new Set();
  const work = fc.array(fc.tuple(fc.nat(2), ACTION), { minLength: 6, maxLength: 12 });
  const order = fc
    .array(fc.nat(2), { maxLength: 2 })
    .chain((repeats) =>
      fc.shuffledSubarray([0, 1, 2, ...repeats], { minLength: 3 + repeats.length }),
    );
  const property = fc.asyncProperty(work, order, order, async (steps, first, second) => {
    const [home, ...copies] = await team();
    copies.push(copyFor("Cy", home));
    for (const [at, act] of steps) await act(copies[at], copies);
    const made = new Set(copies.flatMap((copy) => copy.log.all().map(({ id }) => id)));

    const [whole, byFile] = [copyFor("one", home), copyFor("other", home)];
    mergeInto(whole, ...first.map((at) => copies[at]));
    for (const at of second) mergeInto(byFile, join(copies[at].path, "decisions.json"));
    mergeInto(copies[0], copies[2], copies[1]);
    for (const folder of [whole, byFile, copies[0]]) {
      expect(new Set(folder.log.all().map(({ id }) => id))).toEqual(made);
      for (const file of ["results.json", "grades.csv"])
        expect(read(folder, file)).toBe(read(whole, file));
    }
    for (const { total, toDecide } of whole.report.submissions)
      outcomes.add(total === null ? toDecide[0].split(" ")[0] : "total");
  });
  await fc.assert(property, { seed: 19, numRuns: 20 });
  expect([...outcomes]).toEqual(expect.arrayContaining(["conflict", "total"]));
});

test.each([
  ["two numbers", () => pseudocode(30), () => pseudocode(20), null],
  ["the same number", () => pseudocode(30), () => pseudocode(30), 90],
  ["other items", (f) => items(f, 0), (f) => items(f, 1), null],
  ["other items of the same worth", (f) => items(f, 1), (f) => items(f, 2), 96],
  ["a number and items", () => pseudocode(20), (f) => items(f, 0), null],
  ["a number and items that come to it", () => pseudocode(30), (f) => items(f, 0), 90],
])("two graders who give %s", async (_, hers, his, total) => {
  const [home, ann, ben] = await team();
  decide(ann, "ada", hers(ann));
  decide(ben, "ada", his(ben));
  const { conflicts } = mergeInto(home, ann, ben);
  expect(totals(home)[0]).toBe(total);
  expect(conflicts).toEqual(
    total ? [] : [expect.stringMatching(/^ada: conflict .*by Ann or .*by Ben/)],
  );
  if (total) return;
  const { seen, questions } = home.record("ada");
  const { id } = questions.find(({ decision }) => decision.author === "Ben").decision;
  await deskOf(home)("/students/ada/settle", { seen, id, keep: true });
  expect(totals(home)[0]).toBe(totals(ben)[0]);
});

test("two graders who give an item other points hold the totals of those who have it", async () => {
  const [home, ann, ben] = await team();
  decide(home, "ada", items(home, 0));
  decide(home, "bo", items(home, 1));
  await changeItem(ann, 0, { points: -5 });
  await changeItem(ben, 0, { points: -6, text: "No main" });
  expect(mergeInto(home, ann, ben).conflicts).toEqual([
    expect.stringMatching(/^The rubric: .*-5 by Ann/),
  ]);
  expect(totals(home)).toEqual([null, 96]);
  const { seen, questions } = home.rubric;
  await deskOf(home)("/rubric/settle", { seen, id: questions[0].decision.id, keep: true });
  expect(home.record("ada").grade.byHand[0].items).toEqual([{ text: "No main", points: -5 }]);
});

test("a copy brings its fixed files, their result and its unread sheet, and stays as it was", async () => {
  const [home, ann] = await team([{ name: "ada", statuses: { width: "fail" } }]);
  await deskOf(ann)("/students/ada/edit", {
    seen: ann.record("ada").seen,
    path: "candy.py",
    text: "fixed",
  });
  ann.attempts.addResult(ann.record("ada").graded, ann.setup.settings, examinationOf());
  ann.refresh();
  saveSheet(ann, edited(sheetOf(ann), { "pseudocode mark": "30" }));
  const before = contentOf(ann);
  mergeInto(home, ann);
  expect(totals(home)).toEqual([90]);
  expect(read(home, "students/ada.html")).toContain("+fixed");
  expect(contentOf(ann)).toEqual(before);
});

test("attempts with no times that reached different copies wait for a person", async () => {
  const lab = { ...DEFAULT_LABS.candy, byHand: {} };
  const { path } = await deliver(adaWith("first"), { lab });
  const home = await deliver(adaWith("second"), { lab, path });
  mergeInto(home, await deliver(adaWith("third"), { lab }));
  expect(home.records[0].grade.toDecide).toEqual([expect.stringContaining("which attempt counts")]);
  expect(totals(await deliver(adaWith("fourth"), { lab, path }))).toEqual([60, 60]);
});

test.each(["c", "d", "e", "f"])(
  "a merged attempt %s makes the choice of one stale",
  async (text) => {
    const [{ path }, ann] = await team();
    const home = await deliver(adaWith("b"), { path });
    decide(home, "ada", { kind: "attempt", value: home.record("ada").counted.id });
    mergeInto(home, await deliver(adaWith(text), { path: ann.path }));
    expect(home.record("ada").questions).toMatchObject([{ kind: "stale" }]);
  },
);

test("a sheet's grade for another attempt is stale, although the download has no times", async () => {
  const [home, ann] = await team();
  const newer = await deliver(adaWith("newer"), { path: ann.path });
  decide(newer, "ada", pseudocode(12));
  mergeInto(home, join(ann.path, "grades.csv"));
  expect(home.record("ada").questions).toMatchObject([{ kind: "stale" }]);
});

test("points off a check that passed are stale, if their attempt did not come along", async () => {
  const [home, ann] = await team();
  decide(ann, "bo", pseudocode(30));
  const newer = await deliver(adaWith("newer"), { path: ann.path });
  decide(newer, "ada", { kind: "check", name: "passing", value: 0 });
  mergeInto(home, join(ann.path, "decisions.json"));
  expect(home.record("ada").questions).toMatchObject([{ kind: "stale" }]);
});

test("a sheet's days late, counted from another due date, wait for a person", async () => {
  const lab = { ...DEFAULT_LABS.candy, late: LATE };
  const late = [{ name: "Ada", submitted: "2026-05-10 18:21" }];
  const first = await deliver(late, { lab });
  const ann = copyFor("Ann", first);
  decide(ann, "ada", pseudocode(40));
  const moved = { ...lab, late: { ...LATE, due: "2026-05-11 23:59" } };
  const home = await deliver(late, { lab: moved, path: first.path });
  const notices = [];
  merge(home.path, [join(ann.path, "grades.csv")], (notice) => notices.push(notice));
  expect(reopen(home).record("ada").questions).toMatchObject([{ decision: { kind: "daysLate" } }]);
  expect(notices).toEqual([expect.stringContaining("follow no rubric item")]);
});

test("to drop a stale grade drops another grader's equal one too", async () => {
  const [home, ann] = await team();
  for (const folder of [home, ann]) decide(folder, "ada", pseudocode(12));
  mergeInto(home, ann);
  const folder = await deliver(adaWith("newer"), { path: home.path });
  const { seen, questions } = folder.record("ada");
  await deskOf(folder)("/students/ada/settle", { seen, id: questions[0].decision.id, keep: false });
  expect(folder.record("ada").grade.toDecide).toEqual(["pseudocode"]);
});

function noticesOfMerging(home, other, file = "") {
  const notices = [];
  merge(home.path, [join(other.path, file)], (notice) => notices.push(notice));
  home.refresh();
  return notices.join("\n");
}

test("a sheet's points count, although the default lab would give as many", async () => {
  const { candy } = DEFAULT_LABS;
  const home = await deliver(CLASS, {
    lab: { ...candy, points: { ...candy.points, passing: 20 } },
  });
  const ann = copyFor("Ann", home);
  decide(ann, "ada", pseudocode(30), { kind: "check", name: "passing", value: 14 });
  mergeInto(home, join(ann.path, "grades.csv"));
  expect(totals(home)).toEqual([90, null]);
});

test("a sheet's cell that would take back a decision is named", async () => {
  const home = await deliver(CLASS);
  decide(home, "ada", { kind: "check", name: "passing", value: 4 });
  const ann = copyFor("Ann", home);
  decide(ann, "ada", { kind: "check", name: "passing", value: 14 });
  expect(noticesOfMerging(home, ann, "grades.csv")).toMatch(/"ada".*passing is "14".*"4" stays/);
});

test("a slip in a copy's unread sheet that is typed back after a merge is named", async () => {
  const [home, ann, ben] = await team();
  const open = sheetOf(ann);
  saveSheet(ann, edited(open, { passing: "4" }));
  saveSheet(ben, edited(open, {}, { passing: "5" }));
  mergeInto(home, ann, ben);
  saveSheet(ann, open);
  const otherwiseSpelled = { path: relative(".", ann.path) };
  expect(noticesOfMerging(home, otherwiseSpelled).match(/Not taken in.*/g)).toEqual([
    expect.stringMatching(/"ada".*passing is "14".*"4" stays/),
  ]);
  // The merged folder may be handed back to the grader, whose sheet is still open.
  saveSheet(home, open);
  expect(reopen(home).notices.join()).toMatch(/"ada".*passing is "14".*"4" stays/);
});

test("a slip that its own copy has read, and is then typed back, is named once", async () => {
  const [home, ann] = await team();
  const open = sheetOf(ann);
  saveSheet(ann, edited(open, { passing: "4" }));
  ann.refresh();
  saveSheet(ann, open);
  expect(noticesOfMerging(home, ann).match(/"4" stays/g)).toHaveLength(1);
});

test("a grade that is stale in its own copy does not come in fresh", async () => {
  const [first, ann] = await team();
  decide(ann, "ada", pseudocode(12));
  await deliver(adaWith("newer"), { path: ann.path });
  const home = await deliver(adaWith("newer"), { path: first.path });
  mergeInto(home, join(ann.path, "grades.csv"));
  expect(home.record("ada").questions).toMatchObject([{ kind: "stale" }]);
});

test("a sheet's grade out of other points waits for a person", async () => {
  const [first, ann] = await team();
  decide(ann, "ada", pseudocode(40));
  const lab = { ...DEFAULT_LABS.candy, byHand: { pseudocode: 60 } };
  const home = await deliver(CLASS, { lab, path: first.path });
  mergeInto(home, join(ann.path, "grades.csv"));
  expect(home.record("ada").questions).toMatchObject([{ kind: "stale" }]);
});

test("a sheet does not quietly bring back what was undone", async () => {
  const home = await deliver(CLASS);
  decide(home, "ada", { kind: "check", name: "passing", value: 4 });
  const ann = copyFor("Ann", home);
  decide(ann, "ada", pseudocode(30));
  const { seen, decisions } = home.record("ada");
  home.decide(decisionsOn(seen, [{ kind: "undo", value: null, replaces: [decisions[0].id] }]));
  mergeInto(home, join(ann.path, "grades.csv"));
  expect(home.record("ada").questions).toMatchObject([{ decision: { name: "passing" } }]);
});

function undoLast(folder, key) {
  const record = folder.record(key);
  folder.decide(setUndone(folder, record, [record.decisions.at(-1).id], true));
}

test.each(["", "decisions.json"])(
  "an undo that comes with %j reaches the grade that a sheet brought",
  async (file) => {
    const [home, ann] = await team();
    decide(home, "ada", pseudocode(30));
    decide(ann, "ada", { kind: "check", name: "passing", value: 0 });
    mergeInto(home, join(ann.path, "grades.csv"));
    undoLast(ann, "ada");
    mergeInto(home, join(ann.path, file));
    expect(totals(home)).toEqual([null, null]);
    expect(home.record("ada").questions).toMatchObject([{ decision: { name: "passing" } }]);
  },
);

test("rubric items that were undone do not come back as a sheet's number", async () => {
  const home = await deliver(CLASS);
  decide(home, "ada", items(home, 0));
  const ann = copyFor("Ann", home);
  decide(ann, "ada", { kind: "comment", value: "Good" });
  undoLast(home, "ada");
  mergeInto(home, join(ann.path, "grades.csv"));
  const { seen, questions } = home.record("ada");
  expect(questions).toMatchObject([{ kind: "stale", decision: { name: "pseudocode" } }]);
  await deskOf(home)("/students/ada/settle", { seen, id: questions[0].decision.id, keep: true });
  expect(home.record("ada").questions).toEqual([]);
});

test.each([
  ["a number", () => pseudocode(30)],
  ["an item", (folder) => items(folder, 0)],
])("to undo %s given over a sheet's grade brings that grade back", async (_, change) => {
  const [home, ann] = await team();
  decide(ann, "ada", pseudocode(30));
  mergeInto(home, join(ann.path, "grades.csv"));
  decide(home, "ada", change(home));
  undoLast(home, "ada");
  expect(totals(home)).toEqual([90, null]);
});

test("a sheet's grade waits for a person, if points have moved from one part to another", async () => {
  const labWith = (byHand) => ({ ...DEFAULT_LABS.candy, byHand });
  const first = await deliver(CLASS, { lab: labWith({ pseudocode: 30, style: 10 }) });
  const ann = copyFor("Ann", first);
  decide(ann, "ada", pseudocode(20), { kind: "byHand", name: "style", value: 10 });
  const lab = labWith({ pseudocode: 20, style: 20 });
  const home = await deliver(CLASS, { lab, path: first.path });
  mergeInto(home, join(ann.path, "grades.csv"));
  expect(home.record("ada").questions).toMatchObject([{ kind: "stale" }, { kind: "stale" }]);
});

test("the autograder's points in a sheet from before the lab changed are no decision", async () => {
  const [first, ann] = await team();
  decide(ann, "ada", pseudocode(30));
  const { candy } = DEFAULT_LABS;
  const lab = { ...candy, points: { ...candy.points, passing: 12, ending: 8 } };
  const home = await deliver(CLASS, { lab, path: first.path });
  mergeInto(home, join(ann.path, "grades.csv"));
  expect(home.record("ada").decisions.map(({ name }) => name)).toEqual(["pseudocode"]);
});

test("a comment that is only flagged does not make its row's grade stale", async () => {
  const first = await deliver(CLASS);
  decide(first, "ada", { kind: "comment", value: "Good" });
  const home = await deliver(adaWith("newer"), { path: first.path });
  const ann = copyFor("Ann", home);
  decide(ann, "ada", pseudocode(30));
  mergeInto(home, join(ann.path, "grades.csv"));
  expect(totals(home)).toEqual([90, null]);
});

test("two students of one name each have their own total compared", async () => {
  const twins = [
    { name: "ada", id: "1" },
    { name: "ada", id: "2" },
  ];
  const [home, ann] = await team(twins);
  decide(ann, "ada-1", pseudocode(30));
  decide(ann, "ada-2", pseudocode(10));
  const notices = [];
  merge(home.path, [join(ann.path, "grades.csv")], (notice) => notices.push(notice));
  expect(totals(reopen(home))).toEqual([90, 70]);
  expect(notices.join()).not.toContain("another total");
});

test.each([
  [{ total: "80" }, /ada has 80 there and 90 here/],
  [{ passing: "fail" }, /"ada".*passing is "fail"/],
  [{ deduction: "10" }, /"ada".*deduction is "10"/],
])("%j in a sheet from another copy is named", async (cells, notice) => {
  const home = await deliver(CLASS, { lab: { ...DEFAULT_LABS.candy, files: ["candy.py"] } });
  const ann = copyFor("Ann", home);
  decide(ann, "ada", pseudocode(30));
  saveSheet(ann, edited(sheetOf(ann), cells));
  expect(noticesOfMerging(home, ann, "grades.csv")).toMatch(notice);
});

test.each(["grades-LAPTOP.csv", "grades 2.csv", "grades (1).csv"])(
  "%s is named for as long as it has grades that the folder lacks",
  async (name) => {
    const [home, ann] = await team();
    saveSheet(ann, edited(sheetOf(ann), { "pseudocode mark": "30" }));
    cpSync(join(ann.path, "grades.csv"), join(home.path, name));
    writeFileSync(join(home.path, "grades for Canvas.csv"), "Student,ID\nada,1\n");
    expect(reopen(home).notices).toEqual([expect.stringContaining(`${name} has grades`)]);
    expect(totals(reopen(home))).toEqual([null, null]);
    mergeInto(home, join(home.path, name));
    expect(reopen(home).notices).toEqual([]);
  },
);

test("a roster that lies in the folder is not taken for a sheet", async () => {
  const [home] = await team();
  writeFileSync(join(home.path, "roster.csv"), "name,grader\nada,Ann\nbo,Ben\n");
  expect(reopen(home).notices).toEqual([]);
});

test("decisions.json names the students whose work only the other copy has", async () => {
  const [home, ann] = await team([...CLASS, { name: "cy" }]);
  const newer = await deliver([...adaWith("newer"), { name: "di" }], { path: ann.path });
  for (const key of ["ada", "bo", "cy", "di"]) decide(newer, key, pseudocode(30));
  expect(noticesOfMerging(home, ann, "decisions.json")).toContain("lacks, for ada and di.");
  expect(noticesOfMerging(home, home, "decisions.json")).toBe("");
});

test.each(["", "decisions.json"])(
  "a total that another grader's change of an item moves is named once, when merging %j",
  async (name) => {
    const [home, ann, ben] = await team();
    decide(ben, "ada", items(ben, 0));
    decide(ben, "bo", items(ben, 1));
    await changeItem(ann, 0, { points: -39 });
    const merging = () => mergeInto(home, ann, join(ben.path, name)).changedTotals;
    expect(merging()).toEqual([
      expect.stringContaining(`ada: the total went from ${totals(ben)[0]} of 100 to 61 of 100`),
    ]);
    expect(merging()).toEqual([]);
  },
);

test("an undo that comes too late, since its decision was kept meanwhile, is named", async () => {
  const [home, ann] = await team();
  decide(ann, "ada", pseudocode(40));
  const [slip] = decide(ann, "ada", pseudocode(4));
  mergeInto(home, ann);
  decide(home, "ada", pseudocode(4));
  ann.decide(setUndone(ann, ann.record("ada"), [slip.id], true));
  expect(mergeInto(home, ann).changedTotals).toEqual([
    expect.stringContaining("ada: the total went from 100 of 100 to 64 of 100"),
  ]);
});

test("a fix that came without its file is named, and stops no check of the class", async () => {
  const [home, ann] = await team();
  const fix = { seen: ann.record("ada").seen, path: "candy.py", text: "fixed" };
  await deskOf(ann)("/students/ada/edit", fix);
  const advice = /"candy.py" of ada is not in this folder. Merge the whole copy/;
  expect(noticesOfMerging(home, ann, "decisions.json")).toMatch(advice);
  await expect(deskOf(home)("/students/ada/check", {})).rejects.toThrow(advice);
  const download = folderWith({ "bo.txt": "", "cy.txt": "" });
  const { stderr } = await candycan(["check", "candy", download, "--class", "--out", home.path]);
  expect(stderr.replace(/\s+/g, " ")).toMatch(advice);
  expect(reopen(home).records.map(({ key }) => key)).toEqual(["ada", "bo", "cy"]);
});

test("a grader's sheet alone can be merged", async () => {
  const [home, ann] = await team();
  decide(ann, "ada", pseudocode(30));
  saveSheet(ann, edited(sheetOf(ann), {}, { "pseudocode mark": "20", grader: "Ann" }));
  mergeInto(home, join(ann.path, "grades.csv"));
  expect([totals(home), sheetOf(home)[1].grader]).toEqual([[90, 80], "Ann"]);
});

test.each(["", "decisions.json", "grades.csv"])(
  "another class's or game's %j is refused, and nothing changes",
  async (file) => {
    const [home, ann] = await team();
    decide(ann, "ada", pseudocode(30));
    const others = [
      await deliver([{ name: "cy" }]),
      await deliver([{ name: "ada", files: { "beans.py": "beans" } }], { lab: DEFAULT_LABS.beans }),
    ];
    const before = contentOf(home);
    for (const other of others) {
      decide(other, other.records[0].key, { kind: "comment", value: "Good" });
      expect(() => mergeInto(home, ann, join(other.path, file))).toThrow(
        /another class|the beans lab/,
      );
    }
    expect(contentOf(home)).toEqual(before);
  },
);

test.each([
  "decisions (Ann's conflicted copy 2026-05-10).json",
  "decisions.sync-conflict-20260510-101010-ABCDEFG.json",
  "decisions-LAPTOP.json",
])("%s is merged when the folder opens", async (name) => {
  const [home, ann] = await team();
  decide(ann, "ada", pseudocode(30));
  cpSync(join(ann.path, "decisions.json"), join(home.path, name));
  writeFileSync(join(home.path, "decisions 2.json"), "{");
  const folder = reopen(home);
  expect(totals(folder)).toEqual([90, null]);
  expect(folder.notices.join()).toContain(`Merged 1 decision from ${name}.`);
  expect(folder.notices.join()).toContain("Not merged: decisions 2.json is damaged");
});

test("the command names each conflict and exits with 0, or with 2 for a folder that is no copy", async () => {
  const [home, ann] = await team();
  decide(home, "ada", pseudocode(20));
  decide(ann, "ada", pseudocode(30));
  expect(await candycan(["merge", home.path, ann.path])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Merged 1 new decision.*\nada: conflict .*30 of 40 by Ann/),
  });
  expect((await candycan(["merge", home.path, "docs"])).status).toBe(2);
});
