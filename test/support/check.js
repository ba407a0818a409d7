import { buffer } from "node:stream/consumers";
import { inject } from "vitest";
import { ZipFile } from "yazl";
import { notPassed } from "../corpus/variants.js";
import { candycan } from "./command.js";

/** The ways that must do where there is no /proc and no bubblewrap. */
export const PORTABLE = { CANDYCAN_NO_PROC: "1", CANDYCAN_NO_SANDBOX: "1" };

export const lacks = (tool) => inject("missing").includes(tool);

/** Checks through the built command. `found` lists the first submission's checks that did not pass. */
export async function check(game, path, options = [], env = {}) {
  const run = await candycan(["check", game, path, "--json", ...options], "", {
    env: { ...process.env, ...env },
  });
  if (run.stdout === "") return run;
  const report = JSON.parse(run.stdout);
  const [result] = report.submissions;
  const messages = result.checks.map((it) => `${it.message}\n${it.transcript}`).join("\n");
  return { ...run, report, result, messages, found: notPassed(result.checks) };
}

/** A zip of `files`: name to content, or to [content, options]. */
export function zipOf(files) {
  const zip = new ZipFile();
  for (const [name, file] of Object.entries(files)) {
    const [content, options] = Array.isArray(file) ? file : [file];
    zip.addBuffer(Buffer.from(content), name, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}
