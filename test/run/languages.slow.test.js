import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sourceOf } from "../corpus/variants.js";
import { check, lacks, PORTABLE, zipOf } from "../support/check.js";
import { CLI, folderWith } from "../support/command.js";

const corpus = (path) => readFileSync(`test/corpus/${path}`, "utf8");
const SKIPPED = /^runs( \S+:skip)+$/;

describe.concurrent("a correct program passes", () => {
  for (const [tool, path, env] of [
    ["java", "beans/java-turns", PORTABLE],
    ["java", "candy/java-buffered", {}],
    ["ruby", "beans/ruby-handout", PORTABLE],
    ["ruby", "beans/ruby-array", {}],
    ["ruby", "beans/ruby-menu", {}],
    ["ruby", "candy/ruby-terse", {}],
    ["python", "beans/python-words", {}],
    ["python", "candy/python-chatty", PORTABLE],
    ["c", "candy/c-scanf", PORTABLE],
    ["c", "candy/cpp-cin", PORTABLE],
    ["c", "beans/c-fgets", {}],
    ["node", "candy/js-question", PORTABLE],
    ["node", "candy/js-lines", {}],
    ["node", "beans/ts-readsync", {}],
  ]) {
    test.skipIf(lacks(tool))(
      `${path}${env === PORTABLE ? ", the portable way" : ""}`,
      async ({ expect }) => {
        const { found, status, stderr } = await check(
          path.split("/")[0],
          `test/corpus/${path}`,
          [],
          env,
        );
        expect({ found, status }).toEqual({ found: "", status: 0 });
        expect(stderr.split("with your rights").length - 1).toBe(
          env === PORTABLE || lacks("sandbox") ? 1 : 0,
        );
      },
    );
  }

  test.for(["candy", "beans"])(
    "our own %s game, through --run",
    async (game, { expect, onTestFinished }) => {
      const command = `node "${CLI}" play ${game}`;
      const { found, result } = await check(game, folderWith({}, onTestFinished), [
        "--run",
        command,
      ]);
      expect(found).toBe("");
      expect(result).toMatchObject({
        status: "pass",
        unjudged: 0,
        score: game === "candy" ? 57 : 100,
      });
    },
  );
});

test("the structure of Java source is checked although a command starts it", async () => {
  const options = ["--run", "exit 0"];
  const { result } = await check("candy", "test/corpus/cases/candy-no-methods", options);
  expect(result.checks.find(({ id }) => id === "structure")?.status).toBe("fail");
});

describe.skipIf(lacks("java"))("Java", () => {
  const [controller, game] = ["Controller", "CandyGame"].map((name) =>
    corpus(`candy/java-scanner/la1/${name}.java`),
  );

  test("an Eclipse export with odd encodings and a new Scanner for each question passes", async () => {
    const folder = folderWith({
      "Lab1.zip": await zipOf({
        "work/LA1/src/la1/Controller.java": `\ufeff${controller}`,
        "work/LA1/src/la1/CandyGame.java": Buffer.from(
          `// \x93quoted\x94\r\n${game.replace("int next() {", "$& Scanner keyboard = new Scanner(System.in);")}`,
          "latin1",
        ),
        "work/LA1/src/module-info.java": "module la1 {}",
        "work/LA1/bin/la1/Controller.class": "stale",
        "work/LA1/Pseudo Code.docx": "plan",
        "work/LA2/src/Controller.java":
          "class Controller { public static void main(String[] a) { broken",
        "__MACOSX/work/._Controller.java": "\0\0",
      }),
    });
    const { found, result } = await check("candy", join(folder, "Lab1.zip"));
    expect(found).toBe("");
    expect(result).toMatchObject({
      score: 60,
      maxScore: 60,
      pseudocode: "Lab1.zip/work/LA1/Pseudo Code.docx",
    });
  });

  test("a compile error is shown, and the structure is still judged", async () => {
    const folder = folderWith({
      "Main.java": "public class Main { public static void main(String[] a) { int candy = } }",
    });
    const { found, messages, status } = await check("candy", folder);
    expect(found).toMatch(/^runs( \S+:skip)+ structure$/);
    expect(messages).toMatch(/^! Main\.java:1: error/m);
    expect(messages).toContain("no class Controller and no class CandyGame");
    expect(status).toBe(1);
  });
});

test("a missing compiler is not the student's failure", async () => {
  const { result, status, messages } = await check("candy", "test/corpus/candy/java-scanner", [], {
    PATH: folderWith(),
  });
  expect(result).toMatchObject({ status: "error", score: null, unjudged: 60 });
  expect(messages).toContain("Install a JDK");
  expect(status).toBe(3);
});

test.each([
  [
    "a --run that does not start",
    { "a.txt": "" },
    ["--run", "no-such-program"],
    "could not be started",
  ],
  ["a missing library", { "beans.cjs": 'require("prompt-sync")' }, [], "library"],
  ["no code", { "essay.pdf": "" }, [], "--run"],
])("%s cannot be judged", async (_, files, options, message) => {
  const { status, messages } = await check("beans", folderWith(files), options);
  expect(messages).toContain(message);
  expect(status).toBe(3);
});

test("a draft that exits unplayed fails ending", async () => {
  const { found } = await check(
    "candy",
    folderWith({ "candy.cjs": 'console.log("How many students?")' }),
  );
  expect(found.split(" ").filter((it) => !it.endsWith(":skip"))).toEqual(["ending"]);
});

test("the lab is found in a repository of many, whose files stay as they were", async () => {
  const crash =
    'require("fs").writeFileSync(__filename, "changed"); require("fs").writeFileSync("new.txt", ""); throw new Error("beans from stdin");';
  const folder = folderWith({
    "lab07/candy.cjs": sourceOf("candy", []),
    "lab08/game.cjs": crash,
    "lab08/old/game.cjs": crash,
    "lab09/x.py": "(",
  });
  const { result, found } = await check("beans", folder);
  expect(result.program).toBe("lab08/game.cjs (JavaScript)");
  expect(found).toMatch(SKIPPED);
  expect(readFileSync(join(folder, "lab08/game.cjs"), "utf8")).toBe(crash);
  expect(readdirSync(join(folder, "lab08"))).toEqual(["game.cjs", "old"]);
});

describe.skipIf(process.platform !== "linux")("a program with no launcher", () => {
  const script = `seed=$(($(od -An -N3 -tu4 /dev/urandom)))
    roll() { seed=$((seed * 48271 % 2147483647)); roll=$((seed / 64 % $1)); }
    draw() { roll $((b + w)); if [ $roll -lt $b ]; then b=$((b - 1)) bean=black; else w=$((w - 1)) bean=white; fi; }
    roll 5; b=$((roll + 1)); roll 5; w=$((roll + 1))
    echo "$b black and $w white beans. Your guess?"; read guess
    while [ $((b + w)) -gt 1 ]; do
      echo "Press Enter"; read enter
      draw; first=$bean; draw
      if [ $first = $bean ]; then b=$((b + 1)) back=black; else w=$((w + 1)) back=white; fi
      echo "Drew $first and $bean, put back $back. Now $b black and $w white."
    done
    echo "The last is $back."; [ "$guess" = $back ] && echo won || echo lost`;

  test("is followed through /proc", async () => {
    expect(
      (await check("beans", folderWith({ "game.sh": script }), ["--run", "sh game.sh"])).found,
    ).toBe("");
  });
});
