import { createProgram } from "./commands/program.ts";
import { runCommand } from "./process.ts";

void runCommand(async () => {
  const hasArguments = process.argv.length > 2;
  if (hasArguments) await createProgram().parseAsync();
  else await (await import("./play.ts")).chooseAndPlay();
});
