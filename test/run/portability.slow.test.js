// What works on the student's computer works here, or else goes to a person.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { EnvironmentError, NeedsManualGrading } from "../../src/run/errors.ts";
import { check, lacks, zipOf } from "../support/check.js";
import { folderWith } from "../support/command.js";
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
    ["python", "CLS in capitals", { "a.py": 'import os; print(7 + os.system("CLS"), end="")' }],
    [
      "python",
      "a sleep that keeps its window open",
      { "a.py": 'import time; print(7, end=""); time.sleep(60)' },
    ],
    [
      "c",
      "a function of its own called random",
      {
        "a.c":
          '#include <stdio.h>\n#include <stdlib.h>\nint random(int n) { return n; }\nint main() { printf("%d", random(7)); }',
      },
    ],
    [
      "c",
      "headers that come along with others elsewhere",
      {
        "a.cpp":
          '#include <iostream>\nint main() { std::cout << (INT_MAX ? strlen("seventh") : 0); }',
      },
    ],
    [
      "c",
      "a header whose source file has only a variable",
      {
        "a.cpp": '#include <iostream>\n#include "can.h"\nint main() { std::cout << beans; }',
        "can.h": "extern int beans;",
        "can.cpp": '#include "dice.h"\nint beans = 7;',
        "dice.h": "",
        "week1/dice.cpp": "broken",
      },
    ],
    [
      "c",
      "functions that are indented in a namespace",
      {
        "a.cpp": '#include <iostream>\n#include "can.h"\nint main() { std::cout << can::beans(); }',
        "can.h": "namespace can { int beans(); }",
        "can.cpp":
          "static int six() { return 6; }\nnamespace can {\n  int beans() { return six() + 1; }\n}",
      },
    ],
    [
      "c",
      "a global called round, and a header that it lacks",
      {
        "a.cpp":
          "#include <iostream>\nint round[] = {7};\nint main() { std::cout << 7 * std::count(round, round + 1, 7); }",
      },
    ],
    [
      "c",
      "a leftover source file that has the name of its header",
      {
        "a.c":
          '#include <stdio.h>\n#include "can.h"\nint beans() { return 7; }\nint main() { printf("%d", beans()); }',
        "can.h": "int beans();",
        "can.c": "int beans() { return 0; }",
      },
    ],
    ["ruby", "the name of its user", { "a.rb": 'print ENV["USER"].length' }],
    [
      "java",
      "a second main, for testing, above its own",
      { "A.java": `${java("").replace("class A", "class B")} ${java("System.out.print(7);")}` },
    ],
    [
      "java",
      "another week's Exception, and its own classes in another folder",
      {
        "lab/A.java": java("System.out.print(can.BEANS + PileList.NONE);"),
        "week1/Exception.java": "class Exception {}",
        "lab/model/can.java": "class can { static final int BEANS = 7; }",
        "lab/model/PileList.java": "class PileList { static final int NONE = 0; }",
      },
    ],
    [
      "java",
      "another week's Math",
      { "lab/A.java": java("System.out.print(Math.abs(-7));"), "week1/Math.java": "class Math {}" },
    ],
    [
      "java",
      "a Random of its own in another package",
      {
        "A.java": `import dice.*; ${java("System.out.print(Random.roll());")}`,
        "dice/Random.java":
          "package dice; public class Random { public static int roll() { return 7; } }",
      },
    ],
    [
      "java",
      "an import of its own package that it never uses",
      {
        "A.java": `import tools.*; ${java("System.out.print(7);")}`,
        "tools/B.java": "package tools; class B {}",
      },
    ],
    [
      "java",
      "a draft that declares the same class",
      {
        "A.java": java("System.out.print(Beans.COUNT);"),
        "B.java": "class Beans {}",
        "Beans.java": "class Beans { static final int COUNT = 7; }",
      },
    ],
    [
      "java",
      "a resource among its sources",
      {
        "src/A.java": java('System.out.print((char) A.class.getResourceAsStream("n.txt").read());'),
        "src/n.txt": "7",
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

test.skipIf(lacks("java"))("what Java prints before cmd /c pause comes before it", async () => {
  const pause = 'new ProcessBuilder("cmd", "/c", "pause").inheritIO().start().waitFor();';
  const run = await runOf({ "A.java": java(`System.out.print("Turn 1. "); ${pause}`) });
  expect(run.outputs).toEqual([expect.stringMatching(/^Turn 1\. Press any key/)]);
});

test("a time limit for an answer does not run out early in Node", async () => {
  const code = 'setTimeout(process.exit, 30000); process.stdin.on("data", () => console.log(7));';
  expect(printed(await runOf({ "a.js": code }, "black"))).toBe("7\n");
});

const c = (code) => `#include <stdio.h>\nint main() { int n; ${code} }`;

describe("a person is told of", async () => {
  for (const [tool, files, told] of [
    ["c", { "a.c": c('scanf_s("%d", &n);') }, "scanf_s"],
    ["c", { "a.cpp": c("n = _getch();") }, "_getch"],
    ["c", { "a.cpp": "void main() {}" }, "must return"],
    ["c", { "a.cpp": `#include "stdafx.h"\n${c("")}` }, "stdafx.h"],
    ["java", { "A.java": `import org.omg.CORBA.PUBLIC_MEMBER;\n${java("")}` }, "unused import"],
    ["node", { "a.js": 'prompt("Guess?");' }, "prompt is not defined"],
    ["python", { "a.py": "import ctypes; ctypes.windll" }, "windll"],
    [
      "java",
      {
        "A.java": java("Course.readInt();"),
        "lib/course.jar": await zipOf({ "Course.class": "" }),
      },
      "course.jar",
    ],
  ]) {
    test.skipIf(lacks(tool))(told, () =>
      expect(runOf(files)).rejects.toSatisfy(
        (problem) => problem instanceof NeedsManualGrading && problem.message.includes(told),
      ),
    );
  }
});

test.skipIf(lacks("java"))("a misspelled import that is used is a compile error", async () => {
  const files = { "A.java": `import java.utill.Scanner;\n${java("Scanner in;")}` };
  await expect(runOf(files)).rejects.not.toBeInstanceOf(NeedsManualGrading);
});

describe.skipIf(lacks("ruby"))("in Ruby", () => {
  test("a warning before a last message is no crash", async () => {
    const run = await runOf({ "a.rb": 'N = 1; N = 2; gets; abort "You lost."' }, "");
    expect([run.end, printed(run)]).toEqual(["exited", "You lost.\n"]);
  });

  test("a program that gives up without a console goes to a person", async () => {
    const source = 'require "io/console"; puts "Beans"; exit unless IO.console; gets';
    const { result, messages } = await check("beans", folderWith({ "lab08game.rb": source }));
    expect([result.status, messages]).toEqual(["error", expect.stringContaining("real terminal")]);
  });
});

test.skipIf(lacks("java"))("a jar that lacks the class hides no compile error", async () => {
  const files = { "A.java": java("Scanner in;"), "wrapper.jar": await zipOf({ "Main.class": "" }) };
  await expect(runOf(files)).rejects.toThrow("cannot find symbol");
});

describe.skipIf(lacks("c"))("a C program that counts on fflush(stdin)", () => {
  const SKIP_LINE = /while \(\(c = getchar.*?\}/s;
  const checkWith = (...edits) => {
    const source = readFileSync("test/corpus/candy/c-scanf/candy.c", "utf8");
    const edited = edits.reduce((text, edit) => text.replace(...edit), source);
    return check("candy", folderWith({ "candy.c": edited }));
  };

  test("goes to a person if a line is left unread", async () => {
    const { result, messages } = await checkWith([SKIP_LINE, "fflush(stdin);"]);
    expect([result.status, messages]).toEqual(["error", expect.stringContaining("fflush(stdin)")]);
  });

  test("still fails if that call is only in a comment", async () => {
    const { found } = await checkWith([SKIP_LINE, "/* fflush(stdin); */"]);
    expect(found).toBe("non-numeric");
  });

  test("still fails a check that has nothing to do with input", async () => {
    const { found } = await checkWith([SKIP_LINE, "$& fflush(stdin);"], [/%4d/g, "%6d"]);
    expect(found).toBe("width");
  });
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
