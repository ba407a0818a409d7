import { expect, onTestFinished, test } from "vitest";
import { Machine } from "../../src/run/machine.ts";
import { Runner } from "../../src/run/runner.ts";
import { Turns } from "../../src/run/turns.ts";
import { Workspace } from "../../src/run/workspace.ts";
import { lacks, PORTABLE } from "../support/check.js";
import { typing, withRunner } from "./programs.js";

/** Waits on its event loop with no launcher, so neither a marker nor /proc shows it reading. */
const SLOW_ECHO = `console.log("?"); process.stdin.on("data", (line) => setTimeout(() => console.log("got " + line), 300));`;

test("silence is the last resort, and can be made more patient", async () => {
  const workspace = new Workspace(new Machine());
  onTestFinished(() => workspace.remove());
  const toolchain = [process.execPath];
  const runner = new Runner(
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
  const reply = async () => (await runner.run((dialogue) => dialogue.type("a"))).outputs[1].trim();

  await runner.meet();
  expect(await reply()).toBe("");
  expect(await runner.reconsider()).toBe(true);
  expect(await reply()).toBe("got a");
  expect(await runner.reconsider()).toBe(false);
});

test("a job that runs alone waits for the others, and holds back new ones", async () => {
  const turns = new Turns();
  const events = [];
  const job = (name) => async () => {
    events.push(`${name} starts`);
    await new Promise((resume) => setImmediate(resume));
    events.push(`${name} ends`);
  };
  await Promise.all([
    turns.sideBySide(job("a")),
    turns.alone(job("solo")),
    turns.sideBySide(job("b")),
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
