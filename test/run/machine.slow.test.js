// The machine's trouble is never the student's, and is never remembered.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { Machine } from "../../src/run/machine.ts";
import { check, lacks } from "../support/check.js";
import { CLI, folderWith } from "../support/command.js";
import { real, withCommand } from "./mocks.js";
import { typing, withRunner } from "./programs.js";

const BROKEN_C = { "candy.c": "int main() { candy }" };

async function expectUnjudged(checking, reason) {
  const { result, status, messages } = await checking;
  expect(messages).toContain(reason);
  expect([status, result.score]).toEqual([3, null]);
}

describe.skipIf(process.platform !== "linux")("a tool that does not work", () => {
  test("a Mac's javac with no JDK", () => {
    const env = withCommand("javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
    return expectUnjudged(
      check("candy", "test/corpus/candy/java-scanner", [], env),
      "Unable to locate",
    );
  });

  test("a compiler that only knows its version", () => {
    const env = withCommand(
      "gcc",
      `[ $1 = --version ] && echo 'gcc 9.1' || { echo 'no linker'; exit 1; }`,
    );
    return expectUnjudged(
      check("candy", "test/corpus/candy/c-scanf", [], env),
      "gcc 9.1 does not work",
    );
  });

  test.skipIf(lacks("c"))("a result is kept only while its compiler is", async () => {
    const [work, options] = [folderWith(BROKEN_C), ["--out", folderWith()]];
    const newer = withCommand(
      "gcc",
      `[ $1 = --version ] && echo 'gcc 99.1' || exec ${real("gcc")} "$@"`,
    );
    const outcome = async (env) => {
      const { result, stderr } = await check("candy", work, options, env);
      return [result.status, result.toolchain === "gcc 99.1", stderr.includes("Kept 1")];
    };
    expect(await outcome({})).toEqual(["fail", false, false]);
    expect(await outcome({})).toEqual(["fail", false, true]);
    expect(await outcome(newer)).toEqual(["fail", true, false]);
  });

  test.skipIf(lacks("ruby"))("a missing gem is tried again", async () => {
    const [work, options] = [
      folderWith({ "beans.rb": 'require "no_such_gem"' }),
      ["--out", folderWith()],
    ];
    await expectUnjudged(check("beans", work, options), '"no_such_gem"');
    expect((await check("beans", work, options)).stderr).not.toContain("Kept");
  });

  test.skipIf(lacks("c") || lacks("sandbox")).each([4, 32])("a temporary folder of %i kB", (kB) => {
    const [tmp, work] = [folderWith(), "test/corpus/candy/c-scanf"];
    const small = ["--dev-bind", "/", "/", "--size", `${kB * 1024}`, "--tmpfs", tmp];
    const { status, stdout } = spawnSync(
      "bwrap",
      [...small, process.execPath, CLI, "check", "candy", work, "--json"],
      {
        env: { ...process.env, TMPDIR: tmp, CANDYCAN_NO_SANDBOX: "1" },
        encoding: "utf8",
      },
    );
    expect(stdout).toContain("is full");
    expect(status).toBe(3);
  });

  test.each(["nod candy.js", "node cnady.js"])("--run %j", (command) =>
    expectUnjudged(
      check("candy", folderWith({ "candy.js": "" }), ["--run", command]),
      "could not be started",
    ),
  );

  test("--run of a program that crashes is still judged", async () => {
    const { status } = await check("candy", folderWith({ "candy.js": "oops" }), [
      "--run",
      "node candy.js",
    ]);
    expect(status).toBe(1);
  });
});

test.skipIf(lacks("java"))("a Java file with no class is played, or else not judged", async () => {
  const files = { "Lab 1.java": 'void main() { IO.println("candy"); }' };
  const { result, messages } = await check("candy", folderWith(files));
  const version = Number(/\d+/.exec(result.toolchain)[0]);
  expect(messages).not.toContain("does not compile");
  expect(messages.includes("needs Java 25")).toBe(version < 25);
});

describe.skipIf(lacks("sandbox"))("the sandbox", () => {
  const warningWith = (env) => new Machine({ env }).sandbox.warning;

  test("works with bubblewrap 0.6, where /tmp is watched instead of sized", () => {
    const old = `case "$*" in *--size*) echo "bwrap: Unknown option --size" >&2; exit 1;; esac; exec ${real("bwrap")} "$@"`;
    const env = withCommand("bwrap", old);
    expect(warningWith(env)).toBeUndefined();
    const code = `for (const name of "abc") require("fs").writeFileSync("/tmp/" + name, Buffer.alloc(8e7)); while (true);`;
    return withRunner(
      { "a.cjs": code },
      async (runner) => expect((await runner.run(typing())).end).toBe("disk"),
      { env },
    );
  });

  test("says why there is none", () => {
    const refusing = (words) => withCommand("bwrap", `echo 'bwrap: ${words}' >&2; exit 1`);
    expect(warningWith({ CANDYCAN_NO_SANDBOX: "1" })).toContain("Unset it");
    expect(warningWith({ PATH: folderWith() })).toContain("apt install bubblewrap");
    expect(warningWith(refusing("setting up uid map: Permission denied"))).toContain("profile");
    expect(warningWith(refusing("No permissions to create new namespace"))).toContain("container");
  });
});
