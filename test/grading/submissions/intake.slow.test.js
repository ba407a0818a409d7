import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sourceOf } from "../../corpus/variants.js";
import { check, lacks } from "../../support/check.js";
import { CLI, folderWith } from "../../support/command.js";
import { deskOf, reopen } from "../../support/grading.js";

const RIGHT = sourceOf("beans", []);
const ALWAYS_WINS = sourceOf("beans", [["guess === last", "true"]]);

test("of a program that plays and one that does not, the first counts", async () => {
  const folder = folderWith({ "a/beans.cjs": 'console.log("beans")', "b/beans.cjs": ALWAYS_WINS });
  const { found, result } = await check("beans", folder);
  expect([result.program, found]).toEqual(["b/beans.cjs (JavaScript)", "verdict"]);
});

test("two programs that play are one student's, and a person chooses", async () => {
  const folder = folderWith({ "beans_simple.cjs": ALWAYS_WINS, "beans_fancy.cjs": RIGHT });
  const { status, messages } = await check("beans", folder);
  expect(messages).toContain('which file is the program: "beans_fancy.cjs", "beans_simple.cjs"');
  expect(status).toBe(3);
  expect((await check("beans", join(folder, "beans_fancy.cjs"))).status).toBe(0);
});

test("the handout's file name lets a program pass, but not fail, beside another that plays", async () => {
  const beside = (own, other) =>
    check("beans", folderWith({ "lab08game.cjs": own, "lab08game (1).cjs": other }));
  expect((await beside(RIGHT, ALWAYS_WINS)).status).toBe(0);
  expect((await beside(ALWAYS_WINS, RIGHT)).result.openByHand).toContain("plays the game too");
  expect((await beside(ALWAYS_WINS, 'console.log("beans")')).found).toBe("verdict");
});

test.each([[["lab07/sum.cjs"]], [["lab06/hello.cjs", "lab07/sum.cjs"]]])(
  "a repository with only %j is told that this lab is missing",
  async (paths) => {
    const files = paths.map((path) => [path, `console.log("${path}")`]);
    const { status, messages } = await check("beans", folderWith(Object.fromEntries(files)));
    expect([status, messages]).toEqual([3, expect.stringContaining("for this lab is missing")]);
  },
);

test("beside an archive that cannot be opened, only a program that plays can fail", async () => {
  const beside = (source) => check("beans", folderWith({ "rest.7z": "?", "beans.cjs": source }));
  expect((await beside("// beans from stdin")).result.openByHand).toContain("rest.7z");
  expect((await beside(ALWAYS_WINS)).found).toBe("verdict");
});

describe("a later upload", () => {
  const at = (hour, file) => `1-9 - Hal - May 8, 2026 ${hour}00 AM - ${file}`;
  const resultWith = async (file, text) => {
    const first = { [at(8, "beans.cjs")]: ALWAYS_WINS, [at(8, "pseudocode.txt")]: "first" };
    return (await check("beans", folderWith({ ...first, [at(9, file)]: text }), ["--class"]))
      .result;
  };

  test("brings the pseudocode that is shown, and the earlier one is named", async () => {
    expect(await resultWith("pseudocode_v2.txt", "second")).toMatchObject({
      pseudocode: "pseudocode_v2.txt",
      notes: ['The pseudocode may also be in "pseudocode.txt".'],
    });
  });

  test("of a document alone, in another download, brings back no earlier program", async () => {
    const first = folderWith({ [at(8, "beans.cjs")]: ALWAYS_WINS, [at(9, "beans_v2.cjs")]: RIGHT });
    const options = ["--class", "--out", join(folderWith(), "grades")];
    await check("beans", first, options);
    const { result } = await check("beans", folderWith({ [at(10, "plan.txt")]: "plan" }), options);
    expect(result.program).toBe("beans_v2.cjs (JavaScript)");
  });

  test("of another program is graded, after one that the download leaves out", async () => {
    const options = ["--class", "--out", join(folderWith(), "grades")];
    await check("beans", folderWith({ [at(7, "beans.cjs")]: "" }), options);
    const second = { [at(8, "beans.cjs")]: ALWAYS_WINS, [at(9, "beans_v2.cjs")]: RIGHT };
    const { result } = await check("beans", folderWith(second), options);
    expect(result.program).toBe("beans_v2.cjs (JavaScript)");
  });

  test("stays the one that is graded, when a grader adds a document", async () => {
    const path = join(folderWith(), "grades");
    const files = { [at(8, "lab08game.cjs")]: ALWAYS_WINS, [at(9, "beans_v2.cjs")]: RIGHT };
    await check("beans", folderWith(files), ["--class", "--out", path]);
    const folder = reopen({ path });
    const file = { name: "plan.txt", bytes: btoa("plan") };
    await deskOf(folder)("/students/hal-1/upload", { seen: folder.records[0].seen, file });
    const { result } = await check("beans", folderWith(files), ["--class", "--out", path]);
    expect(result).toMatchObject({ program: "beans_v2.cjs (JavaScript)", beforeMending: {} });
  });

  test("of source that was saved as text keeps the earlier program from failing", async () => {
    expect((await resultWith("beans.cjs.txt", RIGHT)).openByHand).toContain('"beans.cjs.txt"');
  });
});

test("attempts that cannot be put in order are not judged", async () => {
  const folder = folderWith({
    "1-9 - Eero - 30. huhtikuuta 2026 2359 - beans.cjs": RIGHT,
    "1-9 - Eero - 8. toukokuuta 2026 0905 - beans.cjs": ALWAYS_WINS,
  });
  const { status, result } = await check("beans", folder, ["--class"]);
  expect([status, result.openByHand]).toEqual([3, expect.stringContaining("cannot be told")]);
});

describe.skipIf(lacks("sandbox"))("an --out that cannot be written", () => {
  /** Checks a class of one while `disk` is mounted as `mount` says. */
  function checkOnto(mount) {
    const [work, disk] = [folderWith({ "ann.cjs": "beans(" }), folderWith()];
    const command = [
      process.execPath,
      CLI,
      "check",
      "beans",
      work,
      "--class",
      "--out",
      join(disk, "a/grades"),
    ];
    const argv = ["--dev-bind", "/", "/", ...mount(disk), ...command];
    return spawnSync("bwrap", argv, { encoding: "utf8" });
  }

  test("is said to be read-only", () => {
    const { status, stderr } = checkOnto((disk) => ["--ro-bind", disk, disk]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^error: .*grades: the disk is read-only/m),
    ]);
  });

  test.skipIf(!spawnSync("bwrap", ["--help"]).stdout?.includes("--size"))(
    "is said to be full",
    () => {
      const { status, stderr } = checkOnto((disk) => ["--size", "4096", "--tmpfs", disk]);
      expect([status, stderr]).toEqual([
        2,
        expect.stringMatching(/^error: .*grades: the disk is full/m),
      ]);
    },
  );
});
