import type { Terminal } from "../../play/terminal.ts";
import { UserError } from "../../text/error.ts";
import { readLines } from "../../text/lines.ts";
import { breathe, print } from "../output.ts";

let lines: AsyncGenerator<string, void> | undefined;

/** The real keyboard and screen. One reader serves every question, so no piped line is lost. */
export const terminal: Terminal = {
  print,
  async readLine(): Promise<string> {
    await breathe();
    lines ??= readLines(process.stdin, "The input");
    const line = await lines.next();
    if (line.done) throw new UserError("The input ended before the game was over.");
    return line.value;
  },
};
