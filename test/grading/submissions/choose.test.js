import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chooseProgram } from "../../../src/grading/submissions/choose.ts";
import { isSeveralPeoples } from "../../../src/grading/submissions/is-class.ts";
import { fairest } from "../../../src/grading/submissions/rivals.ts";
import { submissionAt } from "../../../src/grading/submissions/submission.ts";
import { unpack } from "../../../src/grading/submissions/unpack.ts";
import { folderWith } from "../../support/command.js";

const CANDY = readFileSync("test/corpus/candy/python-chatty/candy.py", "utf8");
const STALE = `${CANDY}# an earlier try\n`;
const HELLO = 'print("Hello,", input("Name? "))';

async function choose(files, game = "candy", wishes = {}) {
  const submission = { ...(await submissionAt(folderWith(files))), ...wishes };
  const folder = join(folderWith(), "files");
  const choice = chooseProgram(folder, await unpack(submission, folder), game, submission);
  return { ...choice, paths: choice.program?.sources.map((it) => it.path) };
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
    expect(await choose(files)).toMatchObject({ paths: ["Lab copy/lab1.py"], rivals: [] });
  });

  test("even if the real file is unfinished, but it is if there is no other", async () => {
    const copy = { ".ipynb_checkpoints/a.py": CANDY };
    expect((await choose({ ...copy, "a.py": "print(1)" })).paths).toEqual(["a.py"]);
    expect((await choose(copy)).paths).toEqual(Object.keys(copy));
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
    ...["dulces", "bonbons", "Süßigkeiten", "doces", "snoepjes"].map((it) => [
      "candy",
      `n = input("${it}?")`,
    ]),
    ...["frijoles", "haricots", "Bohnen", "feijões", "bonen"].map((it) => [
      "beans",
      `n = input("${it}?")`,
    ]),
    ["candy", "import random\nn = int(input())\nprint(n // 2 + n % 2)"],
    ["beans", "import random\nguess = input('zwart of wit?')"],
    ["beans", "import random\nguess = input('⚫ / ⚪')"],
  ])("%s: %j", async (game, source) => {
    expect(await choose({ ...others, "m.py": source }, game)).toMatchObject({
      paths: ["m.py"],
      rivals: [],
    });
  });

  test("and if nothing tells, the others are its rivals", async () => {
    expect(await choose(others)).toMatchObject({ paths: ["a.py"], rivals: ["z.py"] });
  });
});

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

  test("if it only defines things", async () => {
    expect((await choose({ "ann_tools.py": helper, "main.py": main }, "beans")).paths).toEqual([
      "main.py",
    ]);
  });

  test("for sure, if another file seems to call it", async () => {
    const files = { "ann_helper.py": `${helper}random.seed()`, "main.py": main };
    expect((await choose(files, "beans")).rivals).toEqual(["main.py"]);
  });
});

test("the latest attempt is preferred, and a fault in an earlier one is in doubt", async () => {
  const files = { "a.py": STALE, "b.py": CANDY, "notes.py": "print(1)" };
  expect(await choose(files, "candy", { preferred: ["b.py"] })).toMatchObject({
    paths: ["b.py"],
    rivals: [],
    doubt: undefined,
  });
  expect((await choose(files, "candy", { preferred: ["notes.py"] })).doubt).toContain(
    "earlier attempt",
  );
});

test.each([
  ["a clean one", ["pass fail pass", "pass pass pass"], 1],
  ["a fault that both have", ["pass fail pass", "pass fail pass"], 0],
  ["the one that plays", ["fail skip skip", "pass fail pass"], 1],
  ["none, if each is free of the other's fault", ["pass fail pass", "pass pass fail"], -1],
  ["none, if one could not be judged", ["pass fail pass", "error error error"], -1],
  ["none, if none plays", ["pass skip fail", "fail skip skip"], -1],
])("of rivals, the fairest is %s", (_, statuses, index) => {
  const tried = statuses.map((text) => {
    const [runs, counts, ending] = text.split(" ").map((status) => ({ status }));
    return { verdicts: { runs, counts, ending } };
  });
  expect(tried.indexOf(fairest(tried))).toBe(index);
});

test.each([
  ["robin/a.py harold/a.py candace/a.py", true],
  ["all/ann_lab1.py all/bo_lab1.py", true],
  ["student1/a.py student2/a.py", true],
  ["700123.zip/a.py 700124.zip/a.py", true],
  ["李娜/a.py 王伟/a.py", true],
  ["a/x.py b/x.py", true],
  ["part1/a.py part2/a.py", false],
  ["TeilA/a.py TeilB/a.py", false],
  ["ejercicio_1/a.py ejercicio_2/a.py ejercicio_3/a.py", false],
  ["ann_v1.py ann_final.py", false],
  ["beangame.py lab08game.rb ExtraChallenge.java", false],
])("whether %s are several people's: %s", (paths, isClass) => {
  expect(isSeveralPeoples(paths.split(" "))).toBe(isClass);
});
