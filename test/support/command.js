import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve("dist/cli.cjs");

/** Starts the built command. `done` gives its status and output; `until` awaits some output. */
export function start(args, options = {}) {
  const child = spawn(process.execPath, [CLI, ...args], options);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {}); // The command may stop reading first.
  const done = new Promise((end) => child.on("close", (status) => end({ status, ...output })));
  const until = (text) =>
    new Promise((seen) => {
      const look = () => output.stdout.includes(text) && seen();
      child.stdout.on("data", look);
      look();
    });
  return { child, done, until };
}

/** Runs the built command to its end. A string of arguments is split at spaces. */
export function candycan(args, input = "", options = {}) {
  const { child, done } = start(Array.isArray(args) ? args : args.split(" "), options);
  child.stdin.end(input);
  return done;
}

/** A folder holding `files` (name to content) that is removed after the test. */
export function folderWith(files = {}, onFinished = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "candycan-test-"));
  onFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
