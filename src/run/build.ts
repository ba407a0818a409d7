// From a program's source, or the instructor's command, to something that can be played.
import { quote } from "../text/error.ts";
import type { Program } from "./languages/language.ts";
import { shellCommand } from "./languages/scripts.ts";
import { compile, Runner } from "./runner.ts";
import { MissingTool } from "./unjudgeable.ts";
import type { Workspace } from "./workspace.ts";

export type Built = { readonly runner: Runner } | { readonly complaint: string };

/** Each run may take `seconds`. */
export async function build(
  program: Program,
  workspace: Workspace,
  seconds: number,
): Promise<Built> {
  const commands = program.language.prepare(program, workspace);
  workspace.machine.sandbox.handOver(workspace);
  const complaint = commands.compile && (await compile(commands.compile, workspace));
  if (complaint) return { complaint };
  const runner = new Runner(commands.run, workspace, seconds);
  await runner.meet();
  return { runner };
}

/** For --run: `text` is started by the shell, in `cwd`. */
export async function buildCommand(
  text: string,
  cwd: string,
  workspace: Workspace,
  seconds: number,
): Promise<Built> {
  const runner = new Runner(shellCommand(text, cwd, workspace), workspace, seconds);
  workspace.machine.sandbox.handOver(workspace);
  const status = await runner.meet();
  if (status === 126 || status === 127) {
    throw new MissingTool(
      `The command ${quote(text, 80)} could not be started in a copy of the submission.`,
    );
  }
  return { runner };
}
