// Small programs, built and played with no judge.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "../../src/run/build.ts";
import { programsAmong, readSources } from "../../src/run/languages/find.ts";
import { Machine } from "../../src/run/machine.ts";
import { withWorkspace } from "../../src/run/workspace.ts";

/** Builds `files`, whose first is the entry, and gives `use` its runner. */
export function withRunner(files, use, { env = {}, seconds = 20 } = {}) {
  return withWorkspace(new Machine({ env: { ...process.env, ...env } }), async (workspace) => {
    const paths = Object.keys(files);
    for (const path of paths) {
      mkdirSync(dirname(join(workspace.files, path)), { recursive: true });
      writeFileSync(join(workspace.files, path), files[path]);
    }
    const programs = programsAmong(readSources(workspace.files, paths), {
      priorityOf: () => 0,
      staleness: () => 0,
    });
    const program = programs.find((it) => it.entry.path === paths[0]);
    const { runner, complaint } = await build(program, workspace, seconds);
    if (!runner) throw new Error(complaint);
    return use(runner);
  });
}

/** A player who types these lines. `null` hangs up. */
export const typing =
  (...lines) =>
  async (dialogue) => {
    for (const line of lines) await (line === null ? dialogue.hangUp() : dialogue.type(line));
  };

export const times = (count, runner, play) =>
  Promise.all(Array.from({ length: count }, () => runner.run(play)));

export const printed = (run) => run.outputs.join("");
