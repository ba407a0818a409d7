import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chooseProgram } from "../../../src/grading/submissions/choose.ts";
import { submissionAt } from "../../../src/grading/submissions/submission.ts";
import { unpack } from "../../../src/grading/submissions/unpack.ts";
import { folderWith } from "../../support/command.js";

const CANDY = readFileSync("test/corpus/candy/python-chatty/candy.py", "utf8");
const STALE = `${CANDY}# an earlier try\n`;
const FIXED = CANDY.replace("\n", "\n# the fix\n");
const HELLO = 'print("Hello,", input("Name? "))';

async function choose(files, game = "candy", wishes = {}) {
  const submission = { ...(await submissionAt(folderWith(files))), ...wishes };
  const folder = join(folderWith(), "files");
  const tried = [];
  // In these tests, a program plays if it holds the whole sample game.
  const plays = async ({ entry, sources }) =>
    tried.push(entry.path) && sources.some(({ text }) => text.includes(CANDY));
  const search = { ...submission, game, plays };
  const choice = await chooseProgram(folder, await unpack(submission, folder), search);
  return { ...choice, tried, paths: choice.program?.sources.map((it) => it.path) };
}

describe("a copy beside the real file is not the program", () => {
  test.each([
    ".ipynb_checkpoints/lab1-checkpoint.py",
    ".history/candy_20260508182100.py",
    ".vscode/candy.py",
    ".#lab1.py",
    "tempCodeRunnerFile.py",
    "lab1_BACKUP_4711.py",
    "lab1 - Copy.py",
    "Copy of lab1.py",
    "lab1 - Kopie (2).py",
    "lab1 - copia.py",
    "lab1 (Ann's conflicted copy 2026-05-08).py",
    "lab1.bak.py",
    "candyOld.py",
    "backup/candy.py",
  ])("%s", async (copy) => {
    const files = { [`Lab copy/${copy}`]: STALE, "Lab copy/lab1.py": CANDY };
    expect(await choose(files)).toMatchObject({ paths: ["Lab copy/lab1.py"], tried: [] });
  });

  test("even if the real file is unfinished, but it is if there is no other", async () => {
    const copy = { ".ipynb_checkpoints/a.py": CANDY };
    expect((await choose({ ...copy, "a.py": "print(1)" })).paths).toEqual(["a.py"]);
    expect((await choose(copy)).paths).toEqual(Object.keys(copy));
  });

  test("but it is named, and may be the program if the other does not play", async () => {
    const choice = await choose({
      "lab_Bak.py": `import candy\n${CANDY}`,
      "candy.py": "WORDS = 1",
    });
    expect(choice).toMatchObject({
      paths: ["candy.py"],
      notes: ['It also holds "lab_Bak.py", which was not checked.'],
      ifItDoesNotPlay: expect.stringContaining('"lab_Bak.py"'),
    });
  });

  test("unless a person has chosen the other", async () => {
    const files = { "test_candy.py": "import candy", "candy.py": "(" };
    expect((await choose(files, "candy", { named: "candy.py" })).ifItDoesNotPlay).toBeUndefined();
  });

  test("nor a part of it", async () => {
    const { paths, beside } = await choose({
      "src/Controller.java": "class Controller { void main() { new CandyGame(); } }",
      "src/CandyGame.java.bak.java": "class CandyGame {}",
      "src/Unused.java": "class Unused {}",
      "src/model/CandyGame.java": "class CandyGame {}",
    });
    expect(paths).toEqual(["src/Controller.java", "src/model/CandyGame.java"]);
    expect(beside.map((it) => it.path)).toEqual(["src/Unused.java"]);
  });
});

describe("a program is found among other labs", () => {
  const others = { "a.py": HELLO, "z.py": `# Made with NetBeans\n${HELLO}` };
  test.each([
    ...["dulces", "bonbons", "Süßigkeiten", "doces", "snoepjes"].map((word) => ["candy", word]),
    ...["frijoles", "haricots", "Bohnen", "feijões", "bonen"].map((word) => ["beans", word]),
  ])("even a broken one for %s, if it speaks of %s", async (game, word) => {
    const { paths } = await choose({ ...others, "lab/m.py": `n = input("${word}?"` }, game);
    expect(paths).toEqual(["lab/m.py"]);
  });

  test("and the others are not run", async () => {
    expect(await choose({ ...others, "m.py": CANDY })).toMatchObject({
      paths: ["m.py"],
      tried: ["m.py"],
    });
  });

  test("or else is said to be missing", () =>
    expect(choose(others)).rejects.toThrow('missing: nothing in "a.py", "z.py" plays the game'));
});

describe("of two programs that play", () => {
  test("the handout's file name counts", async () => {
    const { paths, notes } = await choose({ "a.py": STALE, "lab08game.py": `${CANDY}` }, "beans");
    expect([paths, notes]).toEqual([["lab08game.py"], [expect.stringContaining('"a.py"')]]);
  });

  test("a person chooses otherwise", () =>
    expect(choose({ "a.py": STALE, "b.py": CANDY })).rejects.toThrow('program: "a.py", "b.py"'));
});

test("a draft that plays does not stand in for the broken file with the handout's name", () =>
  expect(choose({ "first.py": CANDY, "lab08game.py": "(" }, "beans")).rejects.toThrow(
    'program: "lab08game.py", "first.py"',
  ));

describe("a helper is not the program", () => {
  const helper = 'import random\nMOST = 10\n\ndef play():\n    input("beans?")\n';
  const main = "import helper\nhelper.play()";

  test.each(["helper (1).py", "helper(2).py", "helper-1-1.py"])(
    "%s gets its name back",
    async (name) => {
      expect((await choose({ [name]: helper, "main.py": main }, "beans")).paths).toEqual([
        "main.py",
        "helper.py",
      ]);
    },
  );

  test("if another file may be meant to call it", () =>
    expect(choose({ "ann_tools.py": helper, "main.py": main }, "beans")).rejects.toThrow(
      "unclear",
    ));
});

test("the latest attempt is preferred, and a failure in an earlier one is in doubt", async () => {
  const files = { "a.py": STALE, "b.py": CANDY, "notes.py": "print(1)" };
  expect(await choose(files, "candy", { preferred: ["b.py"] })).toMatchObject({
    paths: ["b.py"],
    notes: ['It also holds "a.py", which was not checked.'],
    ifItFails: undefined,
  });
  const { "b.py": _, ...withoutLatest } = files;
  expect((await choose(withoutLatest, "candy", { preferred: ["notes.py"] })).ifItFails).toContain(
    "earlier attempt",
  );
});

test.each([
  ["candy.txt", FIXED],
  ["candy.txt", `import random\n${CANDY}\nmain()\n`],
  ["candy_final", FIXED.replaceAll("\n", "\r\n")],
])(
  "another version of the program in %s is named, and puts a failure in doubt",
  async (name, text) => {
    const reason = expect.stringContaining(`"${name}" seems to hold another version`);
    expect(await choose({ "candy.py": CANDY, [name]: text })).toMatchObject({
      paths: ["candy.py"],
      notes: [reason],
      ifItFails: reason,
    });
  },
);

test.each([
  ["candy.txt", CANDY.replaceAll("\n", "\r\n")],
  ["report.txt", `Ann Adams\n\n${CANDY}\n${"Sample output\n".repeat(CANDY.split("\n").length)}`],
  ["README.md", FIXED],
  ["candy old.txt", FIXED],
  ["pseudocode.txt", FIXED],
  ["notes.txt", "Sorry that this is late.\n"],
])("%s, with what it holds, is no later version", async (name, text) => {
  const choice = await choose({ "candy.py": CANDY, [name]: text });
  expect(choice).toMatchObject({ notes: [], ifItFails: undefined });
});

test("a version that does not play is named beside the one that does, but another lab is not", async () => {
  const controller = (comment) =>
    `class Controller { public static void main(String[] args) {} } /* ${comment} */`;
  const files = {
    "lab1/Controller.java": controller(CANDY),
    "lab1/v2.py": CANDY.replace(":", ""),
    "lab2/Controller.java": controller("Sudoku"),
  };
  expect(await choose(files)).toMatchObject({
    paths: ["lab1/Controller.java"],
    notes: ['It also holds "lab1/v2.py", which was not checked.'],
  });
});

test("a failure is in doubt if a later file went unused, and an earlier one was used", async () => {
  const files = { "main2.py": `import helper\n${CANDY}`, "helper.py": "", "helper_2.py": "A = 1" };
  const { ifItFails } = await choose(files, "candy", { preferred: ["main2.py", "helper_2.py"] });
  expect(ifItFails).toContain('"helper_2.py"');
});

describe("a helper that is uploaded beside the old one", () => {
  const steps = "def step():\n  a = 1\n  b = 2\n  return a\n";
  const old = { "lab/main.py": `import helper\n${CANDY}`, "lab/helper.py": steps };

  test.each([
    ["helper.py", "A = 1"],
    ["helper (1).py", "A = 1"],
    ["helper_fixed.py", steps.replace("return a", "return b")],
  ])("as %s puts a failure in doubt, until a grader names a file", async (name, text) => {
    const files = { ...old, [name]: text };
    expect((await choose(files)).ifItFails).toMatch(/"helper.*" seems to hold another version/);
    expect((await choose(files, "candy", { named: "lab/main.py" })).ifItFails).toBeUndefined();
  });

  test.each([
    ["helper.py", steps],
    ["helper_old.py", steps.replace("return a", "return b")],
    ["lab2/helper.py", "A = 1"],
    ["lab2/helper.py", steps.replace("return a", "return b")],
  ])("as %s, with what it holds, is no later version", async (name, text) => {
    expect((await choose({ ...old, [name]: text })).ifItFails).toBeUndefined();
  });

  test("is known as the later one, although it gets its name back", async () => {
    const files = { ...old, "helper (1).py": "A = 1" };
    const { ifItFails } = await choose(files, "candy", { preferred: ["helper (1).py"] });
    expect(ifItFails).toContain('does not use the later "helper.py"');
  });
});
