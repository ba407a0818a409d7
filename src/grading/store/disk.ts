// Files that stay whole through a kill, and a lock that keeps two commands from writing at once.
import { createHash, randomUUID } from "node:crypto";
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** The hidden part of a folder of marks. */
export const OWN = ".candycan";

/** No work under the lock takes this long, so an older claim is a dead process's. */
const LONGEST_CLAIM_MS = 60_000;

export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** For what can be worked out again if it is missing or damaged. */
export function readNote<Value>(file: string): Value | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}

/** A reader, or a kill, finds the old file or the new one and never half of either. */
export function writeAtomic(file: string, content: string | Uint8Array, flush = false): void {
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    writeFileSync(file, content); // A pipe or a device must not be replaced.
    return;
  }
  const draft = join(dirname(file), `.draft-${process.pid}`);
  try {
    writeFileSync(draft, content, { flush });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** For what cannot be made again: it also outlasts a power cut. */
export function writeForGood(file: string, content: string | Uint8Array): void {
  writeAtomic(file, content, true);
  if (process.platform === "win32") return; // It cannot open a folder.
  const folder = openSync(dirname(file), "r");
  fsyncSync(folder);
  closeSync(folder);
}

/**
 * Does `work` while no other command does any. Each lays down a claim and then looks for others,
 * so of two that come together at least one sees the other, and steps back.
 */
export async function withLock<Value>(folder: string, work: () => Value): Promise<Value> {
  const claims = join(folder, OWN, "locks");
  const mine = `${process.pid}-${randomUUID()}`;
  mkdirSync(claims, { recursive: true });
  while (true) {
    writeFileSync(join(claims, mine), "");
    try {
      const others = readdirSync(claims).filter((name) => name !== mine);
      const dead = others.filter((name) => !isHeld(join(claims, name), name));
      for (const name of dead) rmSync(join(claims, name), { force: true });
      if (dead.length === others.length) return work();
    } finally {
      rmSync(join(claims, mine), { force: true });
    }
    await setTimeout(5 + 40 * Math.random());
  }
}

function isHeld(claim: string, name: string): boolean {
  const made = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  return isRunning(Number.parseInt(name, 10)) && Date.now() - made < LONGEST_CLAIM_MS;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
