import { expect, onTestFinished, test } from "vitest";
import { Machine } from "../../src/run/machine.ts";
import { Runner } from "../../src/run/runner.ts";
import { Turns } from "../../src/run/turns.ts";
import { Workspace } from "../../src/run/workspace.ts";

/** Waits on its event loop with no launcher, so neither a marker nor /proc shows it reading. */
const SLOW_ECHO = `console.log("?"); process.stdin.on("data", (line) => setTimeout(() => console.log("got " + line), 300));`;

test("silence is the last resort, and can be made more patient", async () => {
  const workspace = new Workspace(new Machine());
  onTestFinished(() => workspace.remove());
  const toolchain = [process.execPath];
  const runner = new Runner(
    {
      argv: [process.execPath, "-e", SLOW_ECHO],
      cwd: workspace.files,
      toolchain,
      limitsOwnMemory: true,
    },
    workspace,
    10,
  );
  const reply = async () => (await runner.run((dialogue) => dialogue.type("a"))).outputs[1].trim();

  await runner.meet();
  expect(await reply()).toBe("");
  expect(runner.slowDown()).toBe(true);
  expect(await reply()).toBe("got a");
  expect(runner.slowDown()).toBe(false);
});

test("a job that runs alone waits for the others, and holds back new ones", async () => {
  const turns = new Turns();
  const events = [];
  const job = (name) => async () => {
    events.push(`${name} starts`);
    await new Promise((resume) => setImmediate(resume));
    events.push(`${name} ends`);
  };
  const [[, first], , [, last]] = await Promise.all([
    turns.sideBySide(job("a")),
    turns.alone(job("solo")),
    turns.sideBySide(job("b")),
  ]);
  expect(events).toEqual(["a starts", "a ends", "solo starts", "solo ends", "b starts", "b ends"]);
  expect([first, last]).toEqual([false, false]);
  expect(
    (await Promise.all([turns.sideBySide(job("c")), turns.sideBySide(job("d"))])).map(
      ([, company]) => company,
    ),
  ).toEqual([true, true]);
});
