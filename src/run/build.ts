// From a program's source, or the instructor's command, to something that can be played.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import memoize from "memoize";
import { quote } from "../text/error.ts";
import { BUILD, RUN } from "../text/run-limits.ts";
import { isOutOfTime, shapeOf } from "../text/transcript.ts";
import { Child } from "./child.ts";
import type { Command } from "./command.ts";
import { clean, startOf } from "./conversation.ts";
import { throwIfDiskIsFull, throwIfEnvironmentError } from "./environment.ts";
import { EnvironmentError, ToolTooOld } from "./errors.ts";
import { Execution } from "./execution.ts";
import { isMistyped, shellCommand } from "./languages/command.ts";
import type { Program, Step } from "./languages/language.ts";
import { type Launch, Launches } from "./launches.ts";
import type { Machine } from "./machine.ts";
import { type Calibration, calibrate } from "./mode.ts";
import {
  installConsoleCommands,
  placeNamedFiles,
  throwIfClassIsInJar,
  throwIfFileIsElsewhere,
} from "./portability.ts";
import { Runner } from "./runner.ts";
import { type Workspace, withWorkspace } from "./workspace.ts";

type Started = Pick<Calibration, "first"> & { readonly runner: Runner };

/** A program that can be played, or else what its compiler complained of. */
export type Built = Started | { readonly complaint: string };

/** Each run may take `seconds`. Throws if the machine is why it does not build or start. */
export async function build(
  program: Program,
  workspace: Workspace,
  seconds: number,
): Promise<Built> {
  const built = await compile(program, workspace, seconds);
  if ("complaint" in built) {
    await proveToolchain(program, workspace.machine);
    await diagnosis(workspace, program)(built.complaint);
  } else if (built.first.end !== "waiting") {
    await proveToolchain(program, workspace.machine);
  }
  return built;
}

/** For --run: `text` is started by the shell, in `cwd`. */
export async function buildCommand(
  text: string,
  cwd: string,
  workspace: Workspace,
  seconds: number,
): Promise<Built> {
  const launch = { run: shellCommand(text, cwd, workspace), readsPid: true };
  installConsoleCommands(workspace);
  workspace.machine.sandbox.handOver(workspace.root);
  const { runner, first } = await start(launch, workspace, seconds);
  if (isMistyped(text, first, cwd, workspace)) {
    const said = first.errors.trim() && ` (${quote(first.errors.trim(), 160)})`;
    throw new EnvironmentError(
      `The command ${quote(text, 80)} could not be started in a copy of the submission${said}.`,
    );
  }
  return { runner, first };
}

/** Whether this machine has a later version of the tool that `program` is now built with. */
export function hasNewerTool(program: Program, { tools }: Machine): boolean {
  const { language } = program;
  const newest = language.tool(tools, { ...program, needsNewestTool: true });
  return newest.version !== language.tool(tools, program).version;
}

async function compile(program: Program, workspace: Workspace, seconds: number): Promise<Built> {
  const recipe = program.language.prepare(program, workspace);
  placeNamedFiles(program, recipe.run.cwd, workspace);
  installConsoleCommands(workspace);
  workspace.machine.sandbox.handOver(workspace.root);
  for (const step of recipe.compile ?? []) {
    const complaint = await runStep(step, workspace);
    if (complaint) return { complaint };
  }
  return start(recipe, workspace, seconds, program);
}

/** Gives a function that throws if the cause of some errors is not the program. It looks at each kind once. */
function diagnosis(workspace: Workspace, program?: Program): (errors: string) => Promise<void> {
  const diagnose = async (errors: string): Promise<void> => {
    throwIfFileIsElsewhere(errors, workspace);
    throwIfEnvironmentError(errors);
    throwIfClassIsInJar(errors, workspace);
    if (!program) return;
    const { language } = program;
    const { version } = language.tool(workspace.machine.tools, program);
    await language.throwIfToolIsTooOld?.(errors, program, version);
    if (language.unknownName?.test(errors) && hasNewerTool(program, workspace.machine))
      throw new ToolTooOld(`It uses a name that ${version} does not know.`);
  };
  return memoize(diagnose, { cacheKey: ([errors]) => shapeOf(errors) });
}

async function start(
  launch: Launch,
  workspace: Workspace,
  seconds: number,
  program?: Program,
): Promise<Started> {
  const launches = new Launches(launch, workspace, seconds);
  const { mode, first } = await workspace.machine.sideBySide(() => calibrate(launches));
  return { runner: new Runner(launches, mode, diagnosis(workspace, program)), first };
}

/** Gives the complaint about the usual way, if no way works. */
async function runStep(
  [usual, ...others]: Step,
  workspace: Workspace,
): Promise<string | undefined> {
  const complaint = await runCompiler(usual, workspace);
  for (const other of complaint ? others : []) {
    if ((await runCompiler(other, workspace)) === undefined) return undefined;
  }
  return complaint;
}

/** Gives what it complained of, or undefined if all went well. */
async function runCompiler(command: Command, workspace: Workspace): Promise<string | undefined> {
  const { machine } = workspace;
  const attempt = async (): Promise<Execution> => {
    const execution = new Execution(new Child(command, workspace, BUILD), BUILD.seconds);
    execution.closeInput();
    await execution.gone;
    return execution;
  };
  let compiler = await machine.sideBySide(attempt);
  if (isOutOfTime(compiler)) compiler = await machine.alone(attempt);
  if (compiler.end === "exited" && compiler.status === 0) return undefined;
  if (isOutOfTime(compiler)) {
    throw new EnvironmentError(
      `The compiler did not finish in ${BUILD.seconds} seconds, twice. Check it again on a quiet machine.`,
    );
  }
  const said = workspace.withoutPaths(clean(startOf(compiler.stdout + compiler.stderr)));
  return said || "The compiler stopped without a word, or passed a limit.";
}

/** Nobody is blamed until a program of our own has been built and run in the same way. */
function proveToolchain(program: Program, machine: Machine): Promise<void> {
  const { language } = program;
  const entry = language.proof(program);
  return withWorkspace(machine, async (workspace) => {
    writeFileSync(join(workspace.files, entry.path), entry.text);
    const built = await compile({ ...program, entry, sources: [entry] }, workspace, RUN.seconds);
    const run = "runner" in built ? built.first : undefined;
    if (run?.outputs[0]?.trim() === "ready") return;
    const said = ("complaint" in built ? built.complaint : run?.errors)?.trim() || "no output";
    throwIfDiskIsFull(said);
    const { version } = language.tool(machine.tools, program);
    const withoutSandbox = machine.sandbox.isOn
      ? " If it works outside the autograder, set CANDYCAN_NO_SANDBOX=1."
      : "";
    throw new EnvironmentError(
      `${version} does not work on this machine, even for a program of the autograder's own: ${quote(said, 200)}. Fix it, and check again.${withoutSandbox}`,
    );
  });
}
