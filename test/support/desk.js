import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Starts the built desk on a folder. `kill` ends it with no chance to tidy up. */
export const startDesk = (...args) => startDeskOf("dist/cli.cjs", ...args);

export async function startDeskOf(cli, folder, ...options) {
  const child = spawn(process.execPath, [cli, "desk", folder, "--no-open", ...options]);
  const ended = once(child, "close");
  const failed = async () => {
    throw new Error((await child.stderr.toArray()).join(""));
  };
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const address = (await lines.next()).value ?? (await failed());
  const kill = async () => {
    child.kill("SIGKILL");
    await ended;
  };
  return { address, kill };
}

/** An entry of a Brightspace download. */
export function entry(id, name, file, day = 8) {
  return `${id}-9 - ${name} - May ${day}, 2026 621 PM - ${file}`;
}
