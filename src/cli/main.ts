import { runCommand } from "./process.ts";
import { createProgram } from "./program.ts";

void runCommand(async () => {
  const hasArguments = process.argv.length > 2;
  if (hasArguments) await createProgram().parseAsync();
  else await (await import("./play/run.ts")).chooseAndPlay();
});
