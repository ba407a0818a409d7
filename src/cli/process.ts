import { messageOf, printable, UserError } from "../text/error.ts";

export const EXIT = { done: 0, fault: 1, badInput: 2, unjudged: 3 } as const;

/** Runs a command so that every way of ending has its status, and none shows a stack trace. */
export async function runCommand(command: () => Promise<unknown>): Promise<void> {
  // Exiting, not dying of the signal, lets "exit" listeners clean up.
  process.on("SIGINT", () => process.exit(130));
  process.on("SIGTERM", () => process.exit(143));
  process.on("SIGHUP", () => process.exit(129));
  process.on("uncaughtException", (error) => {
    report(error);
    process.exit();
  });
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") report(new UserError(`Cannot write the output: ${error.message}`));
    process.exit();
  });
  process.stderr.on("error", () => {}); // There is nowhere left to say so.

  await command().catch(report);
  // Input that is still open, as from `yes`, must not keep a finished command alive.
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

function report(error: unknown): void {
  const prefix = error instanceof UserError ? "error" : "unexpected error";
  note(`${prefix}: ${messageOf(error)}`);
  process.exitCode = EXIT.badInput;
}

export function print(line = ""): void {
  process.stdout.write(`${line}\n`);
}

export function note(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

let lastBreath = 0;

/** Long work awaits this often: it lets Ctrl-C through, and a slow reader of stdout catch up. */
export async function breathe(): Promise<void> {
  if (process.stdout.writableNeedDrain) {
    await new Promise((resume) => process.stdout.once("drain", resume));
  }
  if (Date.now() - lastBreath < 20) return;
  await new Promise((resume) => setImmediate(resume));
  lastBreath = Date.now();
}
