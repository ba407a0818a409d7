// A launcher must not change what the language does.
import { describe, expect, test } from "vitest";
import { lacks } from "../support/check.js";
import { printed, typing, withRunner } from "./programs.js";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

const PROGRAMS = [
  [
    "ruby",
    "gets sets $_ and $.",
    { "a.rb": "gets; print $_; STDIN.gets; print if ~/b/; p $." },
    "a\nb\n2\n",
  ],
  [
    "ruby",
    "gets takes options",
    { "a.rb": "p gets(chomp: true), $stdin.readline if __FILE__ == $0" },
    '"a"\n"b\\n"\n',
  ],
  [
    "python",
    "it is __main__",
    {
      "a.py":
        "import sys\nprint(__name__, sys.argv[1:], sys.stdin.name, input(), sys.__stdin__.readline())",
    },
    "__main__ [] <stdin> a b\n\n",
  ],
  [
    "python",
    "its own file hides a library",
    { "a.py": "import secrets\ninput(); input(); print(secrets.mine)", "secrets.py": "mine = 1" },
    "1\n",
  ],
  [
    "python",
    "exit and atexit",
    { "a.py": "import atexit\natexit.register(print, input(), input(), end='')\nexit()" },
    "a b",
  ],
  [
    "python",
    "stdout is replaced",
    {
      "a.py":
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(input(), input())",
    },
    "a b\n",
  ],
  [
    "c",
    "it has its own read, sleep and time",
    {
      "a.c":
        '#include <stdio.h>\nint time;\nint read() { char c; scanf(" %c", &c); return c; }\nvoid sleep() { printf("%c%d", read(), fileno(stdin)); }\nint main() { sleep(); sleep(); }',
    },
    "a0b0",
  ],
  [
    "c",
    "it reads wide characters",
    {
      "a.cpp":
        "#include <iostream>\nint main() { std::wstring a, b; std::wcin >> a >> b; std::wcout << a << b; }",
    },
    "ab",
  ],
  [
    "java",
    "System.out is replaced",
    {
      "A.java":
        "class A { public static void main(String[] a) { java.io.PrintStream out = System.out; System.setOut(null); java.util.Scanner in = new java.util.Scanner(System.in); out.print(in.next() + in.next() + '\u00e9'); } }",
    },
    "ab\u00e9",
  ],
  [
    "node",
    "timers keep their order",
    {
      "a.cjs": `const lines = require("readline").createInterface(process.stdin);
      let n = 0;
      lines.on("line", async (line) => {
        setTimeout(() => console.log("late"), 4500);
        clearTimeout(setTimeout(() => console.log("never"), 10));
        const ticks = setInterval(() => ++n % 20 || clearInterval(ticks), 1000);
        await require("timers/promises").setTimeout(2500);
        console.log(line, n);
        if (line === "b") lines.close();
      });`,
    },
    "a 2\nlate\nb 22\nlate\n",
  ],
  [
    "c",
    "UTF-16 source and header",
    {
      "a.cpp": utf16(
        '#include <cstdio>\r\n#include "b.h"\r\nint main() { scanf("%*s%*s"); puts(WORD); }',
      ),
      "b.h": utf16('#define WORD "\u00e9"'),
    },
    "\u00e9\n",
  ],
  [
    "ruby",
    "UTF-16 and Windows-1252",
    { "a.rb": utf16('load "b.rb"; gets; gets'), "b.rb": Buffer.from('puts "\u00e9"', "latin1") },
    "\u00e9\n",
  ],
  [
    "python",
    "a declared encoding",
    { "a.py": Buffer.from('#!python\r\n# coding: latin-1\r\nprint("\u00e9")', "latin1") },
    "\u00e9\n",
  ],
  [
    "python",
    "comments that end in coding:",
    { "a.py": '# Start coding:\nimport sys\nprint("""\n# decoding: on""")' },
    "\n# decoding: on\n",
  ],
  [
    "java",
    "a main in a nested class",
    {
      "A.java": `package p; public class A { static class B { public static class C {
        public static void main(String[] args) { System.out.println("nested"); } } } }`,
    },
    "nested\n",
  ],
];

describe.concurrent("a program behaves as it does alone", () => {
  for (const [tool, name, files, expected] of PROGRAMS) {
    test.skipIf(lacks(tool))(`${tool}: ${name}`, ({ expect }) =>
      withRunner(files, async (runner) => {
        for (const each of runner.sharesProcess ? [runner, runner.careful()] : [runner]) {
          const run = await each.run(typing("a", "b", null));
          expect([printed(run), run.end, run.errors]).toEqual([expected, "exited", ""]);
        }
      }),
    );
  }
});

describe("a flood", () => {
  const FLOOD = 'for (let n = 0; n < 11000; n++) process.stdout.write("x".repeat(100));';
  const LINES = 'const lines = require("readline").createInterface(process.stdin);';

  test.each([
    ["just before it exits", `console.log("row"); ${FLOOD} process.exit();`],
    [
      "once its input has ended",
      `${LINES} console.log("row"); lines.on("close", () => { ${FLOOD} });`,
    ],
  ])("counts %s, and some of it is kept", (_, code) =>
    withRunner({ "a.cjs": code }, async (runner) => {
      const run = await runner.run(typing(null));
      expect([run.end, printed(run).slice(0, 7)]).toEqual(["tooMuchOutput", "row\nxxx"]);
    }),
  );

  test.skipIf(lacks("c"))("does not count if the program only lacks an answer", () =>
    withRunner(
      {
        "a.c":
          '#include <stdio.h>\nint main() { char c = 0; while (scanf(" %c", &c), c != \'n\') puts("y or n?"); }',
      },
      async (runner) => expect((await runner.run(typing(null))).end).toBe("waiting"),
    ),
  );
});
