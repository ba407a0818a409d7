// Ctrl-Z, or a laptop's sleep, costs no student anything.

import { describe, expect, test, vi } from "vitest";
import { examine } from "../../src/grading/examine.ts";
import { submissionAt } from "../../src/grading/submissions/submission.ts";
import { unpack } from "../../src/grading/submissions/unpack.ts";
import { CANDY_LAB } from "../../src/labs/candy.ts";
import { Machine } from "../../src/run/machine.ts";
import { lacks, PORTABLE } from "../support/check.js";
import { folderWith } from "../support/command.js";
import { real, withCommand } from "./mocks.js";
import { printed, typing, withRunner } from "./programs.js";

vi.mock("../../src/text/run-limits.ts", async (original) => {
  const limits = await original();
  return { ...limits, BUILD: { ...limits.BUILD, seconds: 3 } };
});

/** Suspends this test's own process, which is the autograder, for longer than any limit. */
const PAUSE = `kill -STOP ${process.pid}; sleep 4; kill -CONT ${process.pid}; sleep 0.2`;
const PROGRAM = '#include <stdio.h>\nint main(void) { printf("7"); }';

const gccThatFirst = (script) => ({
  ...PORTABLE,
  ...withCommand("gcc", `case "$*" in *launcher.c*) ${script};; esac; exec ${real("gcc")} "$@"`),
});

describe.skipIf(process.platform === "win32" || lacks("c"))("a pause", () => {
  test("of the autograder does not count against a compile", async () => {
    const env = gccThatFirst(PAUSE);
    const run = await withRunner({ "a.c": PROGRAM }, (runner) => runner.run(typing()), { env });
    expect(printed(run)).toBe("7");
  });

  test("does not count against a run, or against the time for more games", async () => {
    const files = { "a.c": `#include <stdlib.h>\nint main() { getchar(); system("${PAUSE}"); }` };
    await withRunner(
      files,
      async (runner) => {
        const start = performance.now();
        const { end, seconds } = await runner.run(typing(""));
        expect(end).toBe("exited");
        expect((performance.now() - start) / 1000 - seconds).toBeGreaterThan(3);
      },
      { env: { CANDYCAN_NO_SANDBOX: "1" }, seconds: 3 },
    );
  });

  test("of the compiler alone gives no verdict, and is tried again", async () => {
    const machine = new Machine({ env: { ...process.env, ...gccThatFirst("kill -STOP $$") } });
    const submission = await submissionAt(folderWith({ "candy.c": PROGRAM }));
    const work = { ...submission, copyTo: (folder) => unpack(submission, folder) };
    const settings = { lab: CANDY_LAB, thorough: false, timeout: 10 };
    const { verdicts, isWorthRetrying } = await examine(work, settings, machine);
    expect(verdicts.runs.message).toContain("The compiler did not finish");
    expect([verdicts.runs.status, isWorthRetrying]).toEqual(["error", true]);
  });
});
