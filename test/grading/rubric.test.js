import { expect, test } from "vitest";
import { decisionsOn } from "../../src/grading/decisions.ts";
import { readLab } from "../../src/labs/lab-file.ts";
import { writeLab } from "../../src/labs/template.ts";
import {
  CANDY,
  changeItem,
  decide,
  deliver,
  deskOf,
  edited,
  items,
  pseudocode,
  read,
  reopen,
  saveSheet,
  sheetOf,
  totals,
} from "../support/grading.js";

const CLASS = [{ name: "ada" }, { name: "bo" }, { name: "cy" }];
const labWith = (byHand) =>
  readLab(JSON.stringify({ version: 1, game: "candy", byHand }), "lab.json");
const partWith = (...list) => ({
  pseudocode: { points: 40, items: list.map(([text, points]) => ({ text, points })) },
});

test("a lab file has items, and the default one keeps them through its template", () => {
  expect(labWith({ style: 5, ...partWith(["Vague", "-4"]) })).toMatchObject({
    byHand: { style: 5, pseudocode: 40 },
    items: [{ part: "pseudocode", text: "Vague", points: -4 }],
  });
  expect(labWith({ pseudocode: 40 }).items).toBeUndefined();
  expect(readLab(writeLab(CANDY), "lab.json")).toEqual(CANDY);
  expect(() => labWith(partWith(["Vague", "many"]))).toThrow(/items\[0\]\.points is "many"/);
  expect(() => labWith(partWith(["Vague", -1], ["Vague", -2]))).toThrow("no text stands twice");
});

test("a grade made of items is flagged when its part's worth changes", async () => {
  const worth = (points) =>
    labWith({ pseudocode: { ...partWith(["Bad", -10]).pseudocode, points } });
  const first = await deliver(CLASS, { lab: worth(20) });
  decide(first, "ada", items(first, 0));
  const folder = await deliver(CLASS, { lab: worth(10), path: first.path });
  const [{ grade }] = folder.records;
  expect(grade).toMatchObject({ total: 60, toReview: [expect.stringContaining("now worth 10")] });
  decide(folder, "ada", items(folder, 0));
  expect(folder.records[0].grade.toReview).toEqual([]);
});

test("to empty a grade made of items in the sheet holds the total, until it is graded again", async () => {
  const first = await deliver(CLASS, { lab: labWith(partWith(["Bad", -10])) });
  decide(first, "ada", items(first, 0));
  saveSheet(first, edited(sheetOf(first), { "pseudocode mark": "" }));
  const folder = reopen(first);
  expect(totals(folder)[0]).toBe(null);
  expect(folder.notices.join()).toMatch(/ada has no total for now: .*rubric items/);
  decide(folder, "ada", pseudocode(20));
  expect(totals(folder)[0]).toBe(80);
});

test("to empty a number that was typed over items brings them back, however often it is read", async () => {
  const first = await deliver(CLASS, { lab: labWith(partWith(["Bad", -10])) });
  decide(first, "ada", items(first, 0));
  decide(first, "ada", pseudocode(5));
  const emptied = edited(sheetOf(first), { "pseudocode mark": "" });
  for (const _ of ["saved", "saved again"]) {
    saveSheet(first, emptied);
    expect(totals(reopen(first))[0]).toBe(90);
  }
});

test("a decision for a group names all whose check was decided meanwhile", async () => {
  const folder = await deliver(CLASS);
  const members = folder.records.map(({ seen }) => seen);
  for (const key of ["ada", "cy"]) decide(folder, key, { kind: "check", name: "runs", value: 4 });
  await expect(deskOf(folder)("/group", { members, name: "runs", value: 2 })).rejects.toThrow(
    "meanwhile for ada and cy",
  );
});

test("a part waits for a grader, stays within its points, and goes by a typed number", async () => {
  const folder = await deliver(CLASS, { lab: labWith(partWith(["Bad", -50], ["Good", 5])) });
  decide(folder, "ada", items(folder, 0));
  decide(folder, "bo", items(folder, 1));
  expect(totals(folder)).toEqual([60, 100, null]);
  decide(folder, "ada", pseudocode(7));
  decide(folder, "cy", items(folder));
  expect(totals(folder)).toEqual([67, 100, 100]);
  decide(folder, "ada", pseudocode(null));
  expect(totals(folder)[0]).toBe(60);
});

test("a changed item changes for all who have it, and each total that moved is named", async () => {
  const folder = await deliver(CLASS);
  decide(folder, "ada", items(folder, 0));
  decide(folder, "bo", items(folder, 0, 1));
  decide(folder, "cy", items(folder, 1));
  const { changedTotals } = await changeItem(folder, 0, { points: -7, text: "No <main>" });
  expect(changedTotals).toEqual([
    expect.stringMatching(/^ada: .* 90 of 100 to 93/),
    expect.stringMatching(/^bo: /),
  ]);
  await expect
    .poll(() => read(folder, "students/bo.html"), { timeout: 60_000 })
    .toMatch(/No &lt;main.*\(-7\).*leaves out a question/);
  await expect.poll(() => read(folder, "index.html"), { timeout: 10_000 }).toContain("93 of 100");
  await changeItem(folder, 0, { text: "" });
  expect(totals(reopen(folder))).toEqual([100, 96, 96]);
});

test("totals wait if the lab loses an item, or changes points that a grader had changed", async () => {
  const folder = await deliver(CLASS, { lab: labWith(partWith(["A", -1], ["B", -2], ["C", -3])) });
  for (const [at, { name }] of CLASS.entries()) decide(folder, name, items(folder, at));
  await changeItem(folder, 1, { points: -5 });
  const lab = labWith(partWith(["C", -4], ["B", -6]));
  const changed = await deliver(CLASS, { lab, path: folder.path });
  expect(totals(changed)).toEqual([null, null, 96]);
  expect(changed.records[1].grade.toDecide).toEqual(['the rubric item "B", which is in question']);
});

test("a changed lab file is told where graders' points stay in place of its own", async () => {
  const labAt = (points) => labWith(partWith(["A", points]));
  const folder = await deliver([CLASS[0]], { lab: labAt(-3) });
  decide(folder, "ada", items(folder, 0));
  await changeItem(folder, 0, { points: -5 });
  const takenOver = await deliver([CLASS[0]], { lab: labAt(-5), path: folder.path });
  expect([totals(takenOver), takenOver.notices]).toEqual([[95], []]);
  const back = await deliver([CLASS[0]], { lab: labAt(-3), path: folder.path });
  expect(totals(back)).toEqual([95]);
  expect(back.notices).toEqual([expect.stringMatching(/"A" stays at -5.*lab file has -3/)]);
});

test("an item that has left the lab file is in question, however graders had changed it", async () => {
  const folder = await deliver([CLASS[0]], { lab: labWith(partWith(["A", -1], ["B", -2])) });
  decide(folder, "ada", items(folder, 0));
  await changeItem(folder, 0, { text: "Vague", points: -5 });
  const lab = labWith(partWith(["B", -2]));
  expect(totals(await deliver([CLASS[0]], { lab, path: folder.path }))).toEqual([null]);
});

test("a comment and an item stand at their lines on the student's page", async () => {
  const folder = await deliver([{ name: "ada", files: { "candy.py": "a = 1\n  b = a < 2\n" } }]);
  const attach = (comment) =>
    deskOf(folder)("/students/ada/line", {
      seen: folder.record("ada").seen,
      comment: { path: "candy.py", ...comment },
    });
  await attach({ line: "2", text: "Name it." });
  await attach({ line: "2", text: "Indent it." });
  await attach({ line: "1", item: folder.rubric.items[0].id });
  expect(totals(folder)).toEqual([90]);
  expect(read(folder, "students/ada.html")).toMatch(
    /line 1.*a = 1.*main is missing.*line 2.*b = a &lt; 2.*Name it\./,
  );
  expect(read(folder, "students/ada.html")).toContain("Indent it.");
  await expect(attach({ line: "3", text: "Past the end" })).rejects.toThrow(/1 to 2/);
});

test("an item at a line says so while a typed number counts in its place", async () => {
  const folder = await deliver([{ name: "ada", files: { "candy.py": "a = 1" } }]);
  decide(folder, "ada", pseudocode(38));
  const comment = { path: "candy.py", line: "1", item: folder.rubric.items[0].id };
  const desk = deskOf(folder);
  const typed = await desk("/students/ada/line", { seen: folder.record("ada").seen, comment });
  decide(folder, "ada", pseudocode(null));
  const views = [typed, await desk("/students/ada")];
  expect(views.map(({ grade, lines }) => [grade.total, lines[0].typedPart])).toEqual([
    [98, "pseudocode"],
    [90, undefined],
  ]);
});

test("an item at a line does not settle a stale grade for its part", async () => {
  const ada = (plan) => [{ name: "ada", files: { "candy.py": "a = 1", "pseudocode.txt": plan } }];
  const first = await deliver(ada("old"));
  decide(first, "ada", items(first, 0));
  const folder = await deliver(ada("new"), { path: first.path });
  const comment = { path: "candy.py", line: "1", item: folder.rubric.items[1].id };
  const attach = deskOf(folder)("/students/ada/line", { seen: folder.record("ada").seen, comment });
  await expect(attach).rejects.toThrow("Keep or drop");
  expect(totals(folder)).toEqual([null]);
});

test("a group gets one decision, and the mistakes follow it", async () => {
  const failing = (name, cause) => ({ name, statuses: { runs: "fail" }, causes: { runs: cause } });
  const folder = await deliver([
    failing("ada", "a typo"),
    failing("bo", "a typo"),
    failing("cy", "a loop"),
  ]);
  const ask = deskOf(folder);
  const mistakes = async () =>
    (await ask("/class")).mistakes.map(({ name, students }) => `${name} ${students}`);
  expect(await mistakes()).toEqual(["a typo 2", "a loop 1"]);
  const members = (await ask("/group?name=a typo")).map(({ seen }) => seen);
  await ask("/group", { members, name: "runs", value: 5, reason: "Our file was wrong." });
  expect(await mistakes()).toEqual(["a loop 1"]);
  expect(read(reopen(folder), "students/bo.html")).toContain("Our file was wrong.");
  expect(read(folder, "index.html")).toContain("2 passed, 1 with failed checks");
});

test("a group says whose graders disagree about its check", async () => {
  const failing = (name) => ({ name, statuses: { runs: "fail" }, causes: { runs: "a typo" } });
  const folder = await deliver([failing("ada"), failing("bo")]);
  const { seen } = folder.record("ada");
  for (const value of [3, 4])
    folder.decide(decisionsOn(seen, [{ kind: "check", name: "runs", value }]));
  const members = await deskOf(folder)("/group?name=a typo");
  expect(members.map(({ isInConflict }) => isInConflict)).toEqual([true, false]);
});

test("the class is split evenly, work that was begun stays, and each grader has a mean", async () => {
  const folder = reopen(await deliver([..."abcdefg"].map((name) => ({ name }))), "ann");
  const ask = deskOf(folder);
  const graders = () => folder.records.map(({ grade }) => grade.grader[0]).join("");
  await ask("/split", { graders: ["Ann", " Ben"] });
  expect(graders()).toBe("ABABABA");
  decide(folder, "g", pseudocode(20));
  decide(folder, "e", items(folder, 0));
  decide(reopen(folder, "Ben"), "b", pseudocode(40));
  await ask("/split", { graders: ["Ann", "Ben", "Cy"] });
  expect([graders()[1], graders()[4], graders()[6], [...graders()].sort().join("")]).toEqual([
    "B",
    "A",
    "A",
    "AAABBCC",
  ]);
  const summary = (await ask("/class")).team.map(({ name, finished, parts }) => [
    name,
    finished,
    parts[0].mean,
  ]);
  expect(summary).toEqual([
    ["Ann", 2, 25],
    ["Ben", 1, 40],
    ["Cy", 0, undefined],
    [undefined, 3, 30],
  ]);
});

test("when a lab's item is gone, those who had it are asked at once", async () => {
  const first = await deliver(CLASS, { lab: labWith(partWith(["Vague", -2])) });
  decide(first, "ada", items(first, 0));
  await changeItem(first, 0, { text: "Too vague", points: -3 });
  const folder = await deliver(CLASS, { lab: labWith(partWith()), path: first.path });
  const { seen, questions } = folder.rubric;
  await deskOf(folder)("/rubric/settle", { seen, id: questions[0].decision.id, keep: false });
  expect(folder.records[0].grade.toDecide).toEqual([expect.stringContaining("not in this lab")]);
});
