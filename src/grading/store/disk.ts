// Files that stay whole through a kill.
import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { onExit } from "signal-exit";
import writeFileAtomic from "write-file-atomic";
import { isDiskTrouble, isRefusal } from "../../text/file-problem.ts";

// writeFileAtomic would otherwise add and remove its signal handlers for each file that it writes.
onExit(() => {});

/** The hidden part of a grading folder. */
export const STORE = ".candycan";

/** A virus scanner holds a new file for a moment, and Windows refuses to rename it meanwhile. */
const RETRY_AFTER_MS = [10, 30, 100, 300];

export function readIfThere(file: string): Buffer | undefined {
  return existsSync(file) ? readFileSync(file) : undefined;
}

/** macOS may spell a name's accents in another way than it was given. */
export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => name.normalize("NFC")) : [];
}

/** Undefined for what a kill or a full disk has cut short. */
export function parseIfWhole<Value>(json: string | Buffer = ""): Value | undefined {
  try {
    return JSON.parse(json.toString());
  } catch {
    return undefined;
  }
}

/** A reader, or a kill, finds the old file or the new one and never half of either. */
export function writeAtomic(file: string, content: string | Uint8Array, tries = 0): void {
  const isDevice = statSync(file, { throwIfNoEntry: false })?.isFile() === false;
  // The new file is empty already, and ext4 flushes one that is emptied again.
  const fill = (path: string): void => appendFileSync(path, content);
  try {
    // The library writes only once, and would not notice that a full disk took just a part.
    if (isDevice) fill(file);
    else writeFileAtomic.sync(file, "", { fsync: false, tmpfileCreated: fill });
  } catch (error) {
    if (!isRefusal(error) || tries === RETRY_AFTER_MS.length) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_AFTER_MS[tries]);
    writeAtomic(file, content, tries + 1);
  }
}

/** For what cannot be made again: it also outlasts a power cut. */
export function writeDurably(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeAtomic(file, content);
  for (const path of [file, dirname(file)]) syncToDisk(path);
}

/** Windows and some shared drives cannot sync a folder. The data is written all the same. */
export function syncToDisk(path: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, statSync(path).isFile() ? "r+" : "r");
    fsyncSync(descriptor);
  } catch (error) {
    if (isDiskTrouble(error)) throw error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
