// The model solutions and the starter code, as real processes.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, lacks } from "../support/check.js";
import { CLI, candycan, folderWith } from "../support/command.js";
import { BEAN_RULES, CANDY_RULES } from "../support/rules.js";
import { filesInZip } from "../support/zip.js";

const between = (min, max, step = 1) =>
  fc.integer({ min: min / step, max: max / step }).map((number) => step * number);
const range = (low, length) => fc.tuple(low, length).map(([from, by]) => [from, from + by]);

/** Every rule that a lab may have, each with numbers drawn at random. */
function labsOf(game, rules, fields) {
  const numbers = fc.sample(fc.record(fields), { seed: 21, numRuns: rules.length });
  return rules.map((rule, at) => ({ version: 1, game, rule, ...numbers[at] }));
}

const LABS = {
  candy: labsOf(
    "candy",
    CANDY_RULES.filter(({ pass }) => pass !== "both"),
    {
      students: range(between(4, 16), between(0, 12)),
      lower: range(between(2, 12, 2), between(0, 8, 2)),
      spread: between(4, 60, 2),
      width: between(3, 7),
    },
  ),
  beans: labsOf("beans", BEAN_RULES, { max: between(2, 25) }),
};

function fileOf(lab) {
  return join(folderWith({ "lab.json": JSON.stringify(lab) }), "lab.json");
}

function solutionOf(lab) {
  const out = folderWith();
  const args = ["scripts/solution.js", lab.game, "--lab", fileOf(lab), "--out", out];
  execFileSync(process.execPath, args, { stdio: "ignore" });
  return out;
}

async function kitOf(lab) {
  const out = folderWith();
  await candycan(["kit", lab.game, "--lab", fileOf(lab), "--out", out]);
  return out;
}

const idsWith = ({ checks }, test) => checks.filter(test).map(({ id }) => id);

/** What a handout's transcript shows as typed, and as printed. */
function handout(name) {
  const text = readFileSync(`test/transcripts/${name}.txt`, "utf8");
  const typed = [...text.matchAll(/^> ?(.*\n)/gm)].map(([, line]) => line);
  return { input: typed.join(""), output: text.replace(/^>.*\n/gm, "") };
}

for (const [game, tool, ruleCheck] of [
  ["candy", "java", "passing"],
  ["beans", "ruby", "put-back"],
]) {
  describe.skipIf(lacks(tool))(`the ${tool} solution`, () => {
    const labs = LABS[game];
    test.each(labs)("passes every check of %j, and fails under another rule", async (lab) => {
      const folder = solutionOf(lab);
      const { result } = await check(game, folder, ["--lab", fileOf(lab)]);
      expect(idsWith(result, ({ status }) => status !== "pass")).toEqual([]);
      expect(idsWith(result, ({ points }) => points === 0)).toEqual(
        game === "candy" ? ["prompts", "parameters"] : ["fair-draws"],
      );
      const { rule } = labs[(labs.indexOf(lab) + 1) % labs.length];
      const other = await check(game, folder, ["--lab", fileOf({ ...lab, rule })]);
      expect(idsWith(other.result, ({ status }) => status === "fail")).toEqual([ruleCheck]);
    });

    test("starts from code that builds, and does not pass", async () => {
      const students = join(await kitOf(labs[0]), "students");
      const { result, status } = await check(game, students, ["--lab", join(students, "lab.html")]);
      expect(idsWith(result, (each) => each.status === "pass")).toEqual(["runs"]);
      expect(status).toBe(1);
    });

    test.skipIf(process.platform !== "linux")(
      "gets full points from the kit's autograder",
      async () => {
        const lab = { ...labs[4], language: tool, points: { runs: 7 } };
        const zipped = await filesInZip(join(await kitOf(lab), "staff/autograder.zip"));
        const root = folderWith({
          ...Object.fromEntries(
            Object.entries(zipped).map(([name, bytes]) => [`source/${name}`, bytes]),
          ),
          "bin/candycan": `#!/bin/sh\nexec node "${CLI}" "$@"\n`,
        });
        chmodSync(join(root, "bin/candycan"), 0o755);
        cpSync(solutionOf(lab), join(root, "submission"), { recursive: true });
        const PATH = join(root, "bin") + delimiter + process.env.PATH;
        const env = { ...process.env, AUTOGRADER: root, PATH };
        execFileSync("bash", [join(root, "source/run_autograder")], { env, stdio: "ignore" });
        const { score } = JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
        expect(score).toBe({ candy: 62, beans: 97 }[game]);
      },
    );
  });
}

test.skipIf(lacks("java")).each(["candy-1", "candy-2"])(
  "the Java solution prints the handout's %s to the byte, given its deal",
  (name) => {
    const { input, output } = handout(name);
    const lower = { "candy-1": 6, "candy-2": 8 }[name];
    const picks = /^( +\d+)+$/m
      .exec(output)[0]
      .match(/\d+/g)
      .map((pile) => (pile - lower) / 2);
    const cwd = solutionOf({ version: 1, game: "candy" });
    const scripted = `new Random() { int[] picks = {${picks}}; int at; public int nextInt(int bound) { return picks[at++]; } }`;
    const file = join(cwd, "CandyGame.java");
    writeFileSync(file, readFileSync(file, "utf8").replace("new Random()", scripted));
    execFileSync("javac", ["-Xlint:all,-serial", "-Werror", "Controller.java"], { cwd });
    expect(execFileSync("java", ["Controller"], { cwd, input }).toString()).toBe(output);
  },
);

test.skipIf(lacks("ruby"))("the Ruby solution prints the handout's game to the byte", () => {
  const { input, output } = handout("beans-1");
  const cwd = solutionOf({ version: 1, game: "beans" });
  const scripted = `COUNTS = [1, 3]
    DRAWS = [%i[white white], %i[black black], %i[black white]]
    def rand(_) COUNTS.shift end
    class Array; prepend(Module.new { def sample(_) DRAWS.shift end }) end
    load "lab08/lab08game.rb"`;
  expect(execFileSync("ruby", ["-w", "-e", scripted], { cwd, input }).toString()).toBe(output);
});

test.skipIf(lacks("java"))(
  "the candy zip is a whole submission, with nothing to remark on",
  async () => {
    const zip = join(solutionOf({ version: 1, game: "candy" }), "CandyGame.zip");
    expect(Object.keys(await filesInZip(zip)).join(" ")).toBe(
      ["Controller.java", "CandyGame.java", "pseudocode.txt", ".project", ".classpath"]
        .map((name) => `CandyGame/${name}`)
        .join(" "),
    );
    const { result } = await check("candy", zip);
    expect(result).toMatchObject({
      score: 60,
      pseudocode: expect.stringContaining("pseudocode.txt"),
    });
    expect(result.standard ?? []).toEqual([]);
  },
);
