import type { Terminal } from "../../play/terminal.ts";
import { UserError } from "../../text/error.ts";
import { readLines } from "../../text/lines.ts";
import { print, yieldToEventLoop } from "../output.ts";

let lines: AsyncIterator<string> | undefined;

/** The real keyboard and screen. One reader serves every question, so no piped line is lost. */
export const terminal: Terminal = {
  print,
  async readLine(): Promise<string> {
    await yieldToEventLoop();
    // Answers that come from a file are read like any other file.
    lines ??= process.stdin.isTTY
      ? (await import("node:readline"))
          .createInterface({ input: process.stdin })
          [Symbol.asyncIterator]()
      : readLines(process.stdin, "The input");
    const line = await lines.next();
    if (line.done) throw new UserError("The input ended before the game was over.");
    return line.value;
  },
};
