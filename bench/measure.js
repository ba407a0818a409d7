import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Loading extra certificates adds the same large cost to every start of Node, and hides ours.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

export const scratch = mkdtempSync(join(tmpdir(), "candycan-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const node = (...args) => [process.execPath, ...args];
export const candycan = (...args) => node("dist/cli.cjs", ...args);

/** Runs a whole process. One that fails must not pass for a fast one. */
export function run([command, ...args], options = {}) {
  const result = spawnSync(command, args, {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  if (result.status !== 0) {
    throw new Error(`${command} ${args.join(" ")} failed: ${result.error ?? result.stderr}`);
  }
  return result;
}

/** Each job's median seconds. The jobs take turns, so that a busy spell hits them all. */
export function race(rounds, ...jobs) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      times[index].push((performance.now() - start) / 1000);
    }
  }
  return times.map(median);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Prints `a / b` beside its target, and fails the run if it misses. */
export function report(title, [a, b], { atMost = Infinity, atLeast = 0, unit = "s" }) {
  const ratio = a / b;
  const met = atLeast <= ratio && ratio <= atMost;
  const target = atLeast ? `at least ${atLeast}` : `at most ${atMost}`;
  const parts = `${a.toPrecision(3)} ${unit} / ${b.toPrecision(3)} ${unit}`;
  console.log(`${met ? "ok  " : "MISS"} ${title}: ${ratio.toFixed(2)} (${target}; ${parts})`);
  if (!met) process.exitCode = 1;
}

/** The most memory that a Node command held, in MB. */
export function peakMemory([command, ...args]) {
  const { stderr } = run([command, "--require", "./bench/peak-memory.cjs", ...args]);
  return Number(/peak (\d+)/.exec(stderr)[1]) / 1024;
}
