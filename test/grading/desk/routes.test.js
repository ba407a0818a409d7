import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { routesFor } from "../../../src/grading/desk/routes.ts";
import { zipOf } from "../../support/check.js";
import { deliver, pseudocode, read } from "../../support/grading.js";

/** A desk for one student, Ada. `ask` throws what the server would answer with. */
async function deskWith(files) {
  const folder = await deliver([{ name: "Ada", files }]);
  const app = routesFor(folder).onError((error, c) => c.text(error.message, 400));
  async function ask(what, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await app.request(`/students/ada${what}`, request);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const post = (what, { attempt, standing }, body) =>
    ask(what, { ...body, seen: { attempt, standing } });
  return { folder, ask, post, view: await ask("") };
}

const fileOf = (name, content) => ({ name, bytes: Buffer.from(content).toString("base64") });

test("a tab that is out of date may add to another's work, but not write over it", async () => {
  const { post, view } = await deskWith();
  await post("/decide", view, { changes: [pseudocode(30)] });
  await expect(post("/decide", view, { changes: [pseudocode(20)] })).rejects.toThrow('to "30"');
  const { mark } = await post("/decide", view, { changes: [{ kind: "comment", value: "Good" }] });
  expect(mark).toMatchObject({ total: 90, comment: "Good" });
});

test("a mark given while a newer attempt came in is for the earlier one", async () => {
  const { folder, post, view } = await deskWith();
  await post("/edit", view, { path: "candy.py", text: "mended" });
  await deliver([{ name: "Ada", files: { "candy.py": "newer" } }], { path: folder.path });
  const after = await post("/decide", view, { changes: [pseudocode(30)] });
  expect(after).toMatchObject({
    diffs: [],
    outdated: [{ canStay: false }, { change: { value: 30 }, canStay: true }],
  });
  expect(after.mark.total).toBe(null);
  expect((await post("/decide", after, { changes: [pseudocode(30)] })).mark.total).toBe(90);
});

test("points given to a check are pointed out once its result has changed", async () => {
  const { folder, ask, post, view } = await deskWith();
  await post("/decide", view, { changes: [{ kind: "check", name: "width", value: 1 }] });
  await deliver([{ name: "Ada", statuses: { width: "fail" } }], { path: folder.path });
  const after = await ask("");
  expect(after.mark.toReview).toEqual(["points given before the latest check"]);
  const kept = await post("/decide", after, { changes: after.overtaken.map((it) => it.change) });
  expect([kept.mark.toReview, kept.overtaken]).toEqual([[], []]);
});

test("any decision can be undone, and done again", async () => {
  const { ask, post, view } = await deskWith();
  const first = await post("/decide", view, { changes: [pseudocode(30)] });
  await post("/decide", first, { changes: [pseudocode(20)] });
  const totalAfter = async (index, undone) => (await ask("/undo", { index, undone })).mark.total;
  expect(await totalAfter(1, true)).toBe(90);
  expect(await totalAfter(0, true)).toBe(null);
  expect(await totalAfter(1, false)).toBe(80);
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
  expect(folder.dossier("ada").history).toEqual([]);
});

test("a new file replaces its namesake, a zip all the source, and the originals stay", async () => {
  const zip = await zipOf({ "src/a.py": "one\n", "src/b.py": "two\n", "design.txt": "" });
  const { folder, post, view } = await deskWith({ "lab.zip": zip });
  const first = await post("/upload", view, { file: fileOf("a.py", "uno\r\n") });
  expect(first.diffs).toEqual([
    { path: "lab.zip/src/a.py", what: "changed", lines: ["from line 1:", "-one", "+uno"] },
  ]);
  expect(first.mark.toDecide).toContain("mended, but not checked again");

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
  rmSync(join(folder.path, "files/ada/b"), { recursive: true });
  symlinkSync(outside, join(folder.path, "files/ada/b"), "junction");
  for (const path of ["../../../outside/c.txt", join(outside, "c.txt"), "b/c.txt"]) {
    for (const what of ["file", "word"]) {
      const asked = ask(`/${what}?${new URLSearchParams({ path })}`);
      await expect(asked).rejects.toThrow("not in the folder");
    }
  }
});

test("a document that unpacks to too much is not opened", async () => {
  const { ask } = await deskWith({
    "a.docx": await zipOf({ "word/document.xml": " ".repeat(6e6) }),
  });
  await expect(ask("/word?path=a.docx")).rejects.toThrow("too large");
});

test("both lists of the class count the points that she took off a check", async () => {
  const { folder, post, view } = await deskWith();
  const changes = [{ kind: "check", name: "runs", value: 3 }];
  const { row, mark } = await post("/decide", view, { changes });
  expect([row.score, mark.score]).toEqual([58, 60]);
  expect(read(folder, "index.html")).toContain("58/60");
});
