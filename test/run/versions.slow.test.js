// A program for another version of its language is run if it can be. Only a real mistake fails.
import { execFileSync } from "node:child_process";
import { readFileSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, lacks, PORTABLE } from "../support/check.js";
import { folderWith } from "../support/command.js";
import { real, scriptsIn, withCommand } from "./mocks.js";
import { printed, typing, withRunner } from "./programs.js";

const output = (command, ...args) => execFileSync(command, args, { encoding: "utf8" }).trim();

const LANGUAGES = {
  python: {
    command: "python3",
    file: "python-words/bean_game.py",
    old: "Python 3.8.0",
    interpreter: () => output("python3", "-c", "import sys; print(sys.executable)"),
  },
  ruby: {
    command: "ruby",
    file: "ruby-array/beans.rb",
    old: "Ruby 2.6.0",
    interpreter: () => output("ruby", "-e", "puts RbConfig.ruby"),
  },
};

/** A correct program after `code`, and a machine whose interpreter is old and gives `error` for it. */
function onOldMachine(language, code, error, newer) {
  const { command, file, old, interpreter } = LANGUAGES[language];
  const name = file.split("/")[1];
  const work = folderWith({ [name]: `${code}\n${readFileSync(`test/corpus/beans/${file}`)}` });
  const said = join(folderWith({ error }), "error");
  const tools = scriptsIn({
    [`shims/${command}`]: `case "$*" in
      *sys.version*|*RUBY_VERSION*) echo "$0"; echo ${old.split(" ")[1]};;
      *${name}*) ${real("cat")} ${said} >&2; exit 1;;
      *) exec ${interpreter()} "$@";;
    esac`,
    ...(newer && { [newer]: `exec ${interpreter()} "$@"` }),
  });
  const env = { ...PORTABLE, PATH: `${tools}/shims:${tools}/bin` };
  return (...options) => check("beans", work, options, env);
}

const MATCH = ["python", "match 1:\n  case 1: pass", "SyntaxError: invalid syntax"];
const ENDLESS_DEF = ["ruby", "def f(n) = n", "beans.rb:1: syntax error, unexpected '='"];
const NO_IT = "beans.rb:1:in `block in <main>': undefined local variable or method `it' for main";
const NO_PAIRWISE = "ImportError: cannot import name 'pairwise' from 'itertools'";

describe.skipIf(process.platform === "win32" || lacks("python") || lacks("ruby"))(
  "a script",
  () => {
    test.each([
      MATCH,
      ["python", "def f(a: list[int]): pass", "TypeError: 'type' object is not subscriptable"],
      ENDLESS_DEF,
      ["ruby", "[1].each { it }", NO_IT],
    ])("with newer %s goes to a person: %j", async (language, code, error) => {
      const { status, messages } = await onOldMachine(language, code, error)();
      expect(messages).toContain(`than this machine's ${LANGUAGES[language].old} (`);
      expect(status).toBe(3);
    });

    test.each([
      [...MATCH, "bin/python3.99"],
      [...ENDLESS_DEF, "versions/9.9/bin/ruby"],
      ["python", "from itertools import pairwise", NO_PAIRWISE, "bin/python3"],
    ])("is run by a newer %s, and its result is kept: %j", async (language, ...rest) => {
      const [checking, out] = [onOldMachine(language, ...rest), folderWith()];
      const { found, result } = await checking("--out", out);
      expect(result.status, JSON.stringify(found)).toBe("pass");
      expect(result.toolchain).not.toBe(LANGUAGES[language].old);
      expect((await checking("--out", out)).stderr).toContain("Kept 1");
    });

    test.each([
      ["python", "match 1:\n  case 1 pass", MATCH[2], "bin/python3"],
      ["python", "from itertools import pairwize", NO_PAIRWISE, "bin/python3"],
      ["ruby", "def f(n) = n\nend", ENDLESS_DEF[2], undefined],
      ["ruby", "it", NO_IT, undefined],
    ])("with a mistake in any %s fails: %j", async (...mistake) => {
      const { result } = await onOldMachine(...mistake)();
      expect(result.checks[0]).toMatchObject({ id: "runs", status: "fail" });
    });
  },
);

const firstRun = (files, play, env) => withRunner(files, (runner) => runner.run(play), { env });

describe.skipIf(process.platform === "win32" || lacks("ruby"))("as in Ruby 3.4", () => {
  test("readline is not written in C", async () => {
    const code = "class IO; def readline; sysread(9); end; end; print $stdin.readline";
    await withRunner(
      { "a.rb": code },
      async (runner) => {
        expect(runner.sharesProcess).toBe(true);
        expect(printed(await runner.run(typing("a")))).toBe("a\n");
      },
      { env: PORTABLE },
    );
  });

  test("a syntax error is reported after at_exit", async () => {
    const code = 'late = STDERR.dup; late.sync = false; late.write("a.rb:1: oops"); exit 1';
    expect((await firstRun({ "a.rb": code }, typing())).end).toBe("crashed");
  });
});

describe.skipIf(process.platform === "win32" || lacks("c"))("C", () => {
  const main = '#include <stdio.h>\nint main(void) { bool yes = true; printf("%d", yes); }';

  test("with a bool of its own builds where bool is a keyword", async () => {
    const env = withCommand(
      "gcc",
      `case "$*" in *-std=*|--version) ;; *) set -- -include stdbool.h "$@";; esac; exec ${real("gcc")} "$@"`,
    );
    const files = { "a.c": `typedef enum { false, true } bool;\n${main}` };
    expect(printed(await firstRun(files, typing(), env))).toBe("1");
  });

  test("with C23's bool builds where it is none", async () => {
    expect(printed(await firstRun({ "a.c": main }, typing()))).toBe("1");
  });
});

test.skipIf(process.platform === "win32" || lacks("python"))("an active venv is used", async () => {
  const venv = folderWith();
  output("python3", "-m", "venv", "--without-pip", venv);
  const install = "import site; open(site.getsitepackages()[0] + '/mine.py', 'w').write('x = 7')";
  output(join(venv, "bin/python3"), "-c", install);
  const env = { PATH: `${venv}/bin:${process.env.PATH}` };
  expect(printed(await firstRun({ "a.py": "import mine\nprint(mine.x)" }, typing(), env))).toBe(
    "7\n",
  );
});

test.skipIf(lacks("java") || lacks("sandbox"))(
  "a javac that follows JAVA_HOME, as Apple's does, leads to that JDK",
  async () => {
    // Like a JDK in the home folder, this link is hidden by the sandbox.
    const JAVA_HOME = join(folderWith(), "jdk");
    symlinkSync(dirname(dirname(realpathSync(real("javac")))), JAVA_HOME);
    const env = { ...withCommand("javac", 'exec "$JAVA_HOME/bin/javac" "$@"'), JAVA_HOME };
    const code = "class A { public static void main(String[] a) { System.out.print(7); } }";
    expect(printed(await firstRun({ "A.java": code }, typing(), env))).toBe("7");
  },
);
