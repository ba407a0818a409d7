// Stand-ins for the tools of other computers.
import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/command.js";

export const real = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** A folder of shell scripts, by their paths within it. */
export function scriptsIn(scripts) {
  const files = Object.entries(scripts).map(([path, script]) => [path, `#!/bin/sh\n${script}`]);
  const folder = folderWith(Object.fromEntries(files));
  for (const [path] of files) chmodSync(join(folder, path), 0o755);
  return folder;
}

/** An environment in which `name` is this shell script. */
export function withCommand(name, script) {
  return { PATH: `${scriptsIn({ [name]: script })}:${process.env.PATH}` };
}
