import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { pseudocodeIn } from "../../../src/grading/submissions/pseudocode.ts";
import { readRoster } from "../../../src/grading/submissions/roster.ts";
import { submissionAt } from "../../../src/grading/submissions/submission.ts";
import { codeFolderIn, unpack } from "../../../src/grading/submissions/unpack.ts";
import { zipOf } from "../../support/check.js";
import { folderWith } from "../../support/command.js";

const unpacked = async (path) => unpack(await submissionAt(path), join(folderWith(), "files"));

test.skipIf(process.platform !== "linux")("Latin-1 names are read", async () => {
  const folder = folderWith({ "a.py": "" });
  writeFileSync(Buffer.from(join(folder, "résumé.txt"), "latin1"), "");
  expect(await unpacked(folder)).toMatchObject({ paths: ["a.py", "résumé.txt"], problems: [] });
  const { submissions } = await readRoster(folder);
  expect((await submissions[1].list()).entries).toMatchObject([{ path: "résumé.txt" }]);
});

test("a huge file that is no source is left out by name", async () => {
  const folder = folderWith({ "a.py": "", "demo.mp4": "", "plan.pdf": "plan" });
  truncateSync(join(folder, "demo.mp4"), 300 * 2 ** 20);
  expect(await unpacked(folder)).toEqual({
    paths: ["a.py", "plan.pdf"],
    problems: ['"demo.mp4" (300 MB) was left out, to keep within 100 MB, the limit.'],
    mayLackCode: false,
  });
});

test("a stray file that cannot be written does not stop the rest", async () => {
  const zip = await zipOf({ "a.py": "", [`${"long".repeat(99)}.txt`]: "" });
  const { paths, problems } = await unpacked(folderWith({ "lab.zip": zip }));
  expect(paths).toEqual(["lab.zip/a.py"]);
  expect(problems).toEqual([expect.stringContaining("cannot be read")]);
});

test.each(["lab.tar.xz", "lab.tar.bz2", "lab.tar.zst", "lab.RAR", "lab.zip"])(
  "%s is named, and kept as it came",
  async (name) => {
    expect(await unpacked(folderWith({ [name]: "?" }))).toEqual({
      paths: [name],
      problems: [expect.stringMatching(`^"${name}" is .*not a zip`)],
      mayLackCode: true,
    });
  },
);

test.each([
  [["lab.zip/a.pl", "output.log", "shots.zip/1.png"], "lab.zip/"],
  [["lab.zip/a.pl", "b.pl"], ""],
  [[], ""],
])("a command for %j runs in %j", (paths, folder) => expect(codeFolderIn(paths)).toBe(folder));

describe("the pseudocode", async () => {
  const steps =
    "set n to 0\nwhile not equal\n  for each student\n    if odd\n      add one\n  end for\n";
  const handout = "Objectives\nProblem Specification\nTesting Phase\nAssignment Submission";
  const docx = (text) => zipOf({ "word/document.xml": `<w:p><w:t>${text}</w:t></w:p>` });
  const pdf = (text) =>
    Buffer.concat([
      Buffer.from("%PDF-1.4\nstream\n"),
      deflateSync(`BT [(${text.replace(/\s/g, ")-250(")})] TJ ET`),
      Buffer.from("\nendstream"),
    ]);

  test.each([
    [
      "design.txt",
      { "design.txt": "plan", "output.txt": "4 4", "PassAlgorithm.java": "class A {}" },
    ],
    ["Psuedo Code.docx", { "Psuedo Code.docx": await docx("plan"), "design.txt": "plan" }],
    ["pseudocódigo.jpg", { "pseudocódigo.jpg": "x", "Pseudocode.class": "x" }],
    ["pseudocode/1.png", { "pseudocode/1.png": "x", "run.png": "x" }],
    ["pseudo.txt", { "pseudo.txt": "plan", "old/pseudo.txt": "plan", "~$pseudo.docx": "x" }],
    ["notes.txt", { "notes.txt": steps, "README.md": "Run it." }],
    ["Ann.pdf", { "Ann.pdf": pdf("plan"), "LA1.pdf": pdf(handout), "pseudocode.txt": " \r\n" }],
    ["pseudocode.txt", { "pseudocode.txt": `${handout}\n${steps}` }],
    [undefined, { "pseudocode.txt": "", "pseudocode.docx": await docx(" ") }],
    [undefined, { "PassAlgorithm.java": "class PassAlgorithm {}" }],
    [undefined, { "LA1.docx": await docx(handout), "algorithm.txt": handout }],
    [undefined, { "Lab 1 handout.pdf": "x" }],
    [undefined, { "a.pdf": "x", "b.pdf": "x" }],
  ])("is %s (%#)", async (path, files) => {
    expect(await pseudocodeIn(folderWith(files), Object.keys(files).sort())).toBe(path);
  });
});
