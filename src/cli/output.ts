import { printable } from "../text/error.ts";

let pending = "";
let lastYield = 0;
let clearOverlay: (() => void) | undefined;

/** A progress bar must go before anything else is shown. `clear` takes it away. */
export function setOverlay(clear?: () => void): void {
  clearOverlay?.();
  clearOverlay = clear;
}

/** Lines are gathered until the program next waits: a write for each would be the slowest part. */
export function print(line = ""): void {
  if (pending === "") setImmediate(flush);
  pending += `${line}\n`;
  if (pending.length > 2 ** 12) flush();
}

export function flush(): void {
  if (pending === "") return;
  if (process.stdout.isTTY) setOverlay();
  process.stdout.write(pending);
  pending = "";
}

export function note(line: string): void {
  flush();
  setOverlay();
  process.stderr.write(`${printable(line)}\n`);
}

/** JSON on one line. `stringify` escapes only some of the characters that can steer a terminal. */
export function json(value: unknown): string {
  return printable(JSON.stringify(value));
}

/** Long work awaits this often: it lets Ctrl-C through, and a slow reader of stdout catch up. */
export async function yieldToEventLoop(): Promise<void> {
  if (process.stdout.writableNeedDrain) {
    await new Promise((resume) => process.stdout.once("drain", resume));
  }
  if (Date.now() - lastYield < 20) return;
  await new Promise((resume) => setImmediate(resume));
  lastYield = Date.now();
}
