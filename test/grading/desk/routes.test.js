import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { zipOf } from "../../support/check.js";
import { CANDY, deliver, deskOf, examinationOf, pseudocode, read } from "../../support/grading.js";

/** A desk for one student, Ada. `ask` throws what the server would answer with. */
async function deskWith(files, more) {
  const folder = await deliver([{ name: "Ada", files, ...more }]);
  const ask = (what, body) => deskOf(folder)(`/students/ada${what}`, body);
  const post = (what, { seen }, body) => ask(what, { ...body, seen });
  return { folder, ask, post, view: await ask("") };
}

const fileOf = (name, content) => ({ name, bytes: Buffer.from(content).toString("base64") });

test("a tab that is out of date may add to another's work, but not write over it", async () => {
  const { post, view } = await deskWith();
  await post("/decide", view, { changes: [pseudocode(30)] });
  await expect(post("/decide", view, { changes: [pseudocode(20)] })).rejects.toThrow(
    "pseudocode 30 of 40",
  );
  const { grade } = await post("/decide", view, { changes: [{ kind: "comment", value: "Good" }] });
  expect(grade).toMatchObject({ total: 90, comment: "Good" });
});

test("what is decided while a newer attempt comes in is stale, and is kept or dropped singly", async () => {
  const { folder, post, view } = await deskWith();
  await post("/edit", view, { path: "candy.py", text: "fixed" });
  await deliver([{ name: "Ada", files: { "candy.py": "newer" } }], { path: folder.path });
  const after = await post("/decide", view, { changes: [pseudocode(30)] });
  expect(after).toMatchObject({
    grade: { total: null },
    diffs: [],
    questions: [
      { kind: "stale", decided: "candy.py fixed" },
      { kind: "stale", decided: "pseudocode 30 of 40", why: "the source has changed" },
    ],
    since: [{ diffs: [{ lines: ["from line 1:", "-candy", "+newer"] }] }],
  });
  const [fix, points] = after.questions;
  const kept = await post("/settle", after, { id: points.id, keep: true });
  expect([kept.grade.total, kept.questions]).toEqual([null, [fix]]);
  expect((await post("/settle", kept, { id: fix.id, keep: false })).grade.total).toBe(90);
});

test("a change to a finished total is answered with what it did", async () => {
  const { post, view } = await deskWith();
  const first = await post("/decide", view, { changes: [pseudocode(30)] });
  const second = await post("/decide", first, { changes: [pseudocode(20)] });
  expect([first.changedTotals, second.changedTotals]).toEqual([
    [],
    [
      "Ada: the total went from 90 of 100 to 80 of 100 by this decision. What changed: pseudocode from 30 of 40 to 20 of 40.",
    ],
  ]);
});

test("an export comes with what the folder has to tell, and names an edited page", async () => {
  const student = { name: "Ada", id: "1", origin: { system: "moodle" } };
  const folder = await deliver([student]);
  const desk = deskOf(folder);
  await desk("/students/ada-1/decide", { seen: folder.records[0].seen, changes: [pseudocode(30)] });
  writeFileSync(
    join(folder.path, "grades.csv"),
    read(folder, "grades.csv").replace(",30,", ",35,"),
  );
  const { sections } = await desk("/export/feedback", {});
  expect(sections.flatMap(({ messages }) => messages)).toContainEqual(
    expect.stringContaining("from 90 of 100 to 95 of 100"),
  );

  appendFileSync(join(folder.path, "students/ada-1.html"), "See me.");
  await desk("/dismiss", { seen: folder.notices });
  const again = await desk("/export/feedback", {});
  expect(again.sections.flatMap(({ messages }) => messages)).toEqual([
    expect.stringContaining("an edit in students/ada-1.html"),
  ]);
});

test("a notice that the grader has not seen is not dismissed", async () => {
  const { folder, post, view } = await deskWith();
  await post("/decide", view, { changes: [pseudocode(30)] });
  const sheet = read(folder, "grades.csv");
  writeFileSync(join(folder.path, "grades.csv"), sheet.replace(",30,", ",3,"));
  await deskOf(folder)("/dismiss", { seen: [] });
  expect(folder.notices).toContainEqual(expect.stringContaining("from 90 of 100 to 63 of 100"));
});

test("a copy whose code is edited back is the same copy again", async () => {
  const { folder, post, view } = await deskWith({ "candy.py": "old" }, { preferred: ["candy.py"] });
  const file = { name: "pseudocode.txt", bytes: btoa("Deal.") };
  const withDocument = await post("/upload", view, { file });
  const { graded } = folder.records[0];
  const edited = await post("/edit", withDocument, { path: "candy.py", text: "new" });
  await post("/edit", edited, { path: "candy.py", text: "old" });
  expect(folder.records[0].graded).toEqual(graded);
});

test("any decision can be undone, and done again", async () => {
  const { post, view } = await deskWith();
  let now = view;
  for (const points of [30, 20, 10])
    now = await post("/decide", now, { changes: [pseudocode(points)] });
  const totalAfter = async (value, undone) => {
    const { ids } = now.history.find(({ changes }) =>
      changes.join().includes(`pseudocode ${value}`),
    );
    return (await post("/undo", now, { ids, undone })).grade.total;
  };
  expect(await totalAfter(20, true)).toBe(70);
  expect(await totalAfter(10, true)).toBe(90);
  expect(await totalAfter(30, true)).toBe(null);
  expect(await totalAfter(20, false)).toBe(80);
});

test.each(["CandyGame (1).java", "CandyGame-2.java", "candygame.java"])(
  "%s replaces CandyGame.java",
  async (name) => {
    const { post, view } = await deskWith({
      "la1/CandyGame.java": "old",
      "la1/Controller.java": "",
    });
    const { diffs } = await post("/upload", view, { file: fileOf(name, "new") });
    expect(diffs).toMatchObject([{ path: "la1/CandyGame.java", what: "changed" }]);
  },
);

test("a fixed file that the checked program does not use gives no total", async () => {
  const { folder, ask, post, view } = await deskWith();
  await post("/upload", view, { file: fileOf("other.py", "new") });
  const found = { ...examinationOf(), sources: ["candy.py"] };
  folder.attempts.addResult(folder.record("ada").graded, folder.setup.settings, found);
  expect((await ask("")).grade.toDecide[0]).toContain("does not use the fixed other.py");
});

test("a student who gets 0 for a broken zip still reads why", async () => {
  const statuses = Object.fromEntries(Object.keys(CANDY.points).map((id) => [id, "error"]));
  const { folder, post, view } = await deskWith({ "lab.zip": "cut short" }, { statuses });
  const zeros = Object.keys(statuses)
    .filter((id) => CANDY.points[id])
    .map((name) => ({ kind: "check", name, value: 0 }));
  await post("/decide", view, { changes: [...zeros, pseudocode(0)] });
  expect(read(folder, "students/ada.html")).toMatch(
    /Final grade: 0 of 100.*lab\.zip.* is not a zip/s,
  );
  expect(read(folder, "students/ada.html")).not.toContain("About runs.");
});

test.each([
  ["/decide", { changes: [pseudocode(41)] }, "from 0 to 40"],
  ["/decide", { changes: [{ kind: "byHand", name: "style", value: 1 }] }, "worth no points"],
  ["/decide", { changes: [{ kind: "file", name: "../a", value: "removed" }] }, "Bad request"],
  ["/edit", { path: "../a.py", text: "" }, "not among"],
  ["/upload", { file: fileOf("../a.py", "") }, "no name for a file"],
  ["/upload", { file: fileOf("a.zip", "cut short") }, "No file could be unpacked"],
])("%s refuses %j", async (what, body, message) => {
  const { folder, post, view } = await deskWith();
  await expect(post(what, view, body)).rejects.toThrow(message);
  expect(folder.record("ada").decisions).toEqual([]);
});

test("a new file replaces its namesake, a zip all the source, and the originals stay", async () => {
  const zip = await zipOf({ "src/a.py": "one\n", "src/b.py": "two\n", "design.txt": "" });
  const { folder, post, view } = await deskWith({ "lab.zip": zip });
  const first = await post("/upload", view, { file: fileOf("a.py", "uno\r\n") });
  expect(first.diffs).toEqual([
    { path: "lab.zip/src/a.py", what: "changed", lines: ["from line 1:", "-one", "+uno"] },
  ]);
  expect(first.grade.toDecide).toContain("fixed, but not checked again");

  const regrade = await zipOf({ "src/a.py": "one\n", "c.py": "three\n" });
  const second = await post("/upload", first, { file: fileOf("regrade.zip", regrade) });
  expect(second.files).toEqual(["lab.zip/c.py", "lab.zip/design.txt", "lab.zip/src/a.py"]);
  expect(second.diffs.map((it) => it.what)).toEqual(["added", "removed"]);
  expect(readdirSync(join(folder.path, "files/ada/lab.zip/src"))).toEqual(["a.py", "b.py"]);
  expect(read(folder, "students/ada.html")).toContain("+three");
});

test("a damaged zip can be sent again under its own name", async () => {
  const { post, view } = await deskWith({ "lab.zip": "cut short" });
  const file = fileOf("lab.zip", await zipOf({ "a.py": "" }));
  expect((await post("/upload", view, { file })).files).toEqual(["lab.zip/a.py"]);
});

test("no file outside the folder is read, by its path or through a link", async () => {
  const { folder, ask } = await deskWith({ "a.txt": "1", "b/c.txt": "2" });
  const outside = join(folder.path, "../outside");
  mkdirSync(outside);
  writeFileSync(join(outside, "c.txt"), "3");
  expect(await ask("/file?path=b/c.txt")).toBe(2);
  const stored = folder.attempts.at(folder.record("ada").counted, "files", "b");
  rmSync(stored, { recursive: true });
  symlinkSync(outside, stored, "junction");
  for (const path of ["../../../outside/c.txt", join(outside, "c.txt"), "b/c.txt"]) {
    for (const what of ["file", "word"]) {
      const asked = ask(`/${what}?${new URLSearchParams({ path })}`);
      await expect(asked).rejects.toThrow("not in the grading folder");
    }
  }
});

test("a document that unpacks to too much is not opened", async () => {
  const { ask } = await deskWith({
    "a.docx": await zipOf({ "word/document.xml": " ".repeat(6e6) }),
  });
  await expect(ask("/word?path=a.docx")).rejects.toThrow("too large");
});

test("both lists of the class count the points taken off a check", async () => {
  const { folder, post, view } = await deskWith();
  const changes = [{ kind: "check", name: "runs", value: 3 }];
  const { row, grade } = await post("/decide", view, { changes });
  expect([row.score, grade.score]).toEqual([58, 60]);
  expect(read(folder, "index.html")).toContain("58 of 60");
});
