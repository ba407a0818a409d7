import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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

test("two zips in zips can be unpacked at once, into folders side by side", async () => {
  const parent = folderWith();
  const unpackOwn = async (name) => {
    const zip = await zipOf({ "inner.zip": await zipOf({ [`${name}.py`]: "" }) });
    const submission = await submissionAt(folderWith({ "lab.zip": zip }));
    return () => unpack(submission, join(parent, name));
  };
  const jobs = [await unpackOwn("ann"), await unpackOwn("bob")];
  expect(await Promise.all(jobs.map((job) => job()))).toMatchObject([
    { paths: ["lab.zip/inner.zip/ann.py"] },
    { paths: ["lab.zip/inner.zip/bob.py"] },
  ]);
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

test.each([
  ["design.txt", ["design.txt", "output.txt", "PassAlgorithm.java"]],
  ["Psuedo Code.docx", ["Psuedo Code.docx", "design.txt"]],
  ["sudo_code.txt", ["sudo_code.txt", "sudoku.txt"]],
  ["pseudocódigo.jpg", ["pseudocódigo.jpg", "Pseudocode.class"]],
  ["pseudocode/1.png", ["pseudocode/1.png", "run.png"]],
  ["pseudo.txt", ["pseudo.txt", "old/pseudo.txt", "~$pseudo.docx"]],
  ["Ann.pdf", ["Ann.pdf", "LA1 handout.pdf", "empty pseudocode.txt"]],
  [undefined, ["sudoku.txt", "README.md"]],
  [undefined, ["PassAlgorithm.java"]],
  [undefined, ["a.pdf", "b.pdf"]],
  ["IMG_2041.JPG", ["IMG_2041.JPG", "Candy.java", "README.md", "._IMG_2041.JPG"]],
  ["image.png", ["image.png", "LA1 handout.pdf"]],
  ["Ann.pdf", ["Ann.pdf", "IMG_2041.jpg"]],
  [undefined, ["IMG_2041.jpg", "IMG_2042.jpg"]],
  [undefined, ["IMG_2041.jpg", "a.pdf", "b.pdf"]],
])("the pseudocode is %s among %j", (path, paths) => {
  const files = paths.map((name) => [name, name.startsWith("empty") ? "" : "plan"]);
  expect(pseudocodeIn(folderWith(Object.fromEntries(files)), paths.toSorted())[0]).toBe(path);
});

test("every version of the pseudocode is found, with the latest upload's first", () => {
  const paths = ["old/pseudo.txt", "pseudo copy.txt", "pseudo.md", "pseudo.txt"];
  const folder = folderWith(Object.fromEntries(paths.map((path) => [path, "plan"])));
  expect(pseudocodeIn(folder, paths, ["pseudo copy.txt"])).toEqual([
    "pseudo copy.txt",
    "pseudo.md",
    "pseudo.txt",
    "old/pseudo.txt",
  ]);
});
