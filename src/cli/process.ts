import { messageOf, UserError } from "../text/error.ts";
import { flush, note, setOverlay } from "./output.ts";

export const EXIT = { done: 0, failed: 1, badInput: 2, unjudged: 3 } as const;

/** Runs a command so that every way of ending has its status, and none shows a stack trace. */
export async function runCommand(command: () => Promise<unknown>): Promise<void> {
  process.on("exit", () => {
    setOverlay();
    flush();
  });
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
  flush();
  // Input that is still open, as from `yes`, must not keep a finished command alive.
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

function report(error: unknown): void {
  const prefix = error instanceof UserError ? "error" : "unexpected error";
  note(`${prefix}: ${messageOf(error)}`);
  process.exitCode = EXIT.badInput;
}
