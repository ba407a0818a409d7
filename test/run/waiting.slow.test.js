import { expect, onTestFinished, test } from "vitest";
import { Launches } from "../../src/run/launches.ts";
import { Machine } from "../../src/run/machine.ts";
import { calibrate } from "../../src/run/mode.ts";
import { Runner } from "../../src/run/runner.ts";
import { Workspace } from "../../src/run/workspace.ts";
import { lacks, PORTABLE } from "../support/check.js";
import { typing, withRunner } from "./programs.js";

/** Waits on its event loop with no launcher, so neither a marker nor /proc shows it reading. */
const SLOW_ECHO = `console.log("?"); process.stdin.on("data", (line) => setTimeout(() => console.log("got " + line), 300));`;

test("silence is the last resort, and can be made more patient", async () => {
  const workspace = new Workspace(new Machine());
  onTestFinished(() => workspace.remove());
  const toolchain = [process.execPath];
  const launches = new Launches(
    {
      run: {
        argv: [process.execPath, "-e", SLOW_ECHO],
        cwd: workspace.files,
        toolchain,
        limitsOwnMemory: true,
      },
    },
    workspace,
    10,
  );
  const quick = new Runner(launches, (await calibrate(launches)).mode);
  const careful = quick.careful();
  const reply = async (runner) => (await runner.run(typing("a"))).outputs[1].trim();

  expect([await reply(quick), await quick.confirmFailures()]).toEqual(["", false]);
  expect([await reply(careful), await careful.confirmFailures()]).toEqual(["got a", true]);
});

test("a job that runs alone waits for the others, and holds back new ones", async () => {
  const machine = new Machine();
  const events = [];
  const job = (name) => async () => {
    events.push(`${name} starts`);
    await new Promise((resume) => setImmediate(resume));
    events.push(`${name} ends`);
  };
  await Promise.all([
    machine.sideBySide(job("a")),
    machine.alone(job("solo")),
    machine.sideBySide(job("b")),
  ]);
  expect(events).toEqual(["a starts", "a ends", "solo starts", "solo ends", "b starts", "b ends"]);
});

test.skipIf(process.platform !== "linux")("a program that works in silence is not waiting", () =>
  withRunner(
    { "a.cjs": "for (const end = Date.now() + 2000; Date.now() < end; ); console.log('done');" },
    async (runner) => expect((await runner.run(typing())).outputs).toEqual(["done\n"]),
  ),
);

test.skipIf(lacks("ruby"))("reads that no launcher sees are followed without /proc too", () =>
  withRunner(
    { "a.rb": 'puts "?"; STDIN.each_line { |line| puts line; break }' },
    async (runner) => expect((await runner.run(typing("a"))).outputs).toEqual(["?\n", "a\n"]),
    { env: PORTABLE, seconds: 6 },
  ),
);
