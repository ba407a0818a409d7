// What works on the student's computer works here, or else goes to a person.
import { describe, expect, test } from "vitest";
import { EnvironmentError, NeedsManualGrading } from "../../src/run/errors.ts";
import { lacks } from "../support/check.js";
import { printed, typing, withRunner } from "./programs.js";

const java = (code) =>
  `class A { public static void main(String[] a) throws Exception { ${code} } }`;
const runOf = (files, ...lines) => withRunner(files, (runner) => runner.run(typing(...lines)));

describe.skipIf(process.platform === "win32")("a program runs with", () => {
  for (const [tool, what, files] of [
    ["ruby", "a file in another case", { "a.rb": 'require_relative "can"', "Can.rb": "print 7" }],
    [
      "c",
      "headers in another case",
      {
        "a.c": '#include <Stdio.h>\n#include "Can.h"\nint main() { printf("%d", BEANS); }',
        "can.h": "#define BEANS 7",
      },
    ],
    [
      "python",
      "a path from the project's root",
      { "src/a.py": 'print(open("data/n.txt").read(), end="")', "data/n.txt": "7" },
    ],
    [
      "python",
      "an import from the project's root",
      { "src/a.py": "import src.can", "src/can.py": 'print(7, end="")' },
    ],
    [
      "java",
      "cmd /c cls",
      {
        "A.java": java(
          'System.out.print(7 + new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor());',
        ),
      },
    ],
    [
      "java",
      "%4d and its neighbors printed as Java prints them",
      {
        "A.java": java(`
          java.io.PrintStream out = System.out;
          for (String format : new String[] {"%1d", "%4d", "%9d", "%+d", "%,d", "%4x"})
            for (Object value : new Object[] {0, -12, 12345, Integer.MIN_VALUE, 5L, null})
              out.printf(format, value).print("=" + String.format(format, value) + ";");
          out.print(7);`),
      },
    ],
  ]) {
    test.skipIf(lacks(tool))(what, async () => {
      const run = await runOf(files);
      const unlike = printed(run).replace(/(?<=^|;)([^;=]*)=\1;/g, "");
      expect([run.end, run.errors, unlike]).toEqual(["exited", "", "7"]);
    });
  }
});

describe.skipIf(lacks("python"))("in Python", () => {
  test("a computed path to a file that is elsewhere goes to a person", async () => {
    const files = { "src/a.py": 'open("n" + ".txt")', "n.txt": "" };
    await expect(runOf(files)).rejects.toThrow('It looks for "n.txt" in another folder');
  });

  test.each([
    ["a file that was never submitted", 'open("n.txt")'],
    ["a misspelled import", "import randon"],
    ["an import in another letter case", "import RANDOM"],
    ["a misspelled import with a capital", "import Randon"],
    ["an exception", "input(); 1 / 0"],
    ["a signal", "import os, sys; input(); print('Hm', file=sys.stderr); os.abort()"],
  ])("%s is a crash", async (_, code) => {
    expect((await runOf({ "a.py": code }, "")).end).toBe("crashed");
  });

  test("what it wrote to stderr is kept if it is left waiting, and nothing else", async () => {
    const code =
      "import sys; input(); print('No', flush=True); print('Too low', file=sys.stderr); input()";
    // The two pipes may be read in either order, so one run would show little.
    const runs = await withRunner({ "a.py": code }, (runner) =>
      Promise.all(Array.from({ length: 40 }, () => runner.run(typing("1")))),
    );
    expect(runs.map(({ end, errors }) => [end, errors])).toEqual(
      runs.map(() => ["waiting", "Too low\n"]),
    );
  });

  test.each(["You lost!", "Lost 10:3. No errors, so it's your own fault."])(
    "sys.exit(%j) is its last line",
    async (words) => {
      const run = await runOf({ "a.py": `import sys; input(); sys.exit("${words}")` }, "");
      expect([run.end, printed(run)]).toEqual(["exited", `${words}\n`]);
    },
  );
});

const ASK = 'javax.swing.JOptionPane.showInputDialog("How many?");';

test.skipIf(lacks("java")).each([ASK, `while (true) try { ${ASK} } catch (Exception e) {}`])(
  "a window is known within a few starts: %s",
  (code) =>
    withRunner({ "A.java": java(code) }, async (runner) => {
      const problem = await runner.run(typing()).catch((problem) => problem);
      expect(problem).toBeInstanceOf(NeedsManualGrading);
      expect(problem).not.toBeInstanceOf(EnvironmentError);
      expect(problem.message).toContain("needs a window");
      expect(runner.launches.count).toBeLessThanOrEqual(3);
    }),
);
