import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../text/decode.ts";
import type { Command } from "../command.ts";
import { walk } from "../folders.ts";
import type { Launch } from "../launches.ts";
import type { Workspace } from "../workspace.ts";
import type { Tool, Tools } from "./tools.ts";

export interface Source {
  /** Within the submission, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

/** A file with a `main`, and the files that it needs. */
export interface Program {
  readonly language: Language;
  readonly entry: Source;
  /** The entry comes first. */
  readonly sources: readonly Source[];
  /** Set once the usual compiler or interpreter has proved too old for it. */
  readonly needsNewestTool?: boolean;
}

/** One step of a build: the usual command, and others to try if that fails. */
export type Step = readonly [Command, ...Command[]];

export interface Language {
  readonly name: string;
  readonly files: RegExp;
  /** `text` with at least its usual comments left out. */
  code(text: string): string;
  isEntry(source: Source): boolean;
  /** A file needs another if it `uses` a name that the other `provides`. */
  provides(source: Source): readonly string[];
  uses(source: Source): readonly string[];
  /** Whether `name` in `user` can mean what `provider` has. Without this, it always can. */
  canMean?(name: string, user: Source, provider: Source): boolean;
  /** The compiler or interpreter for `program`. */
  tool(tools: Tools, program: Program): Tool;
  /** Readies the workspace, and says how to compile the program and how to start it. */
  prepare(program: Program, workspace: Workspace): Launch & { readonly compile?: readonly Step[] };
  /** A program for the same tool that prints "ready". */
  proof(program: Program): Source;
  /** Throws if a build or a run gave `errors` that a later `version` of the tool would not. */
  throwIfToolIsTooOld?(errors: string, program: Program, version: string): void | Promise<void>;
  /** The crash for a name that a later standard library may have. Only running it there can tell. */
  readonly unknownName?: RegExp;
}

export const LARGEST_SOURCE_BYTES = 2 ** 20;

// These err on the side of finding too much, which costs only speed.
const FILES =
  /open|File|fstream|\bIO\.|Path|pathlib|sqlite|shelve|logging|Logger|PrintWriter|PrintStream|Formatter|WriteStream|[Ss]ocket/;
const PID = /getpid|\bpid\b|\$\$|PROCESS_ID/;

export function mentions({ language, sources }: Program, pattern: RegExp): boolean {
  return sources.some((source) => pattern.test(language.code(source.text)));
}

/** What a program's source says of how it can be run. `otherClocks` are those that no launcher sets. */
export function habitsOf(program: Program, otherClocks?: RegExp): Omit<Launch, "run"> {
  return {
    hasSettableClock: otherClocks && !mentions(program, otherClocks),
    keepsToItself: !mentions(program, FILES),
    readsPid: mentions(program, PID),
  };
}

/** Editors save in encodings that compilers refuse, so the copy's sources all become UTF-8. */
export function saveAsUtf8(
  { language }: Program,
  workspace: Workspace,
  edit = (text: string) => text,
): void {
  for (const path of walk(workspace.files)) {
    const stats = language.files.test(path) ? statSync(path) : undefined;
    if (!stats?.isFile() || stats.size > LARGEST_SOURCE_BYTES) continue;
    const saved = readFileSync(path);
    const plain = Buffer.from(edit(decodeText(saved)));
    if (!plain.equals(saved)) writeFileSync(path, plain);
  }
}

export const launcherPath = (name: string): string => join(__dirname, "launchers", name);

/** Copies a launcher into the workspace, and gives its path there. */
export function installLauncher(name: string, workspace: Workspace): string {
  const path = join(workspace.build, name);
  copyFileSync(launcherPath(name), path);
  return path;
}

/** The same command, with its launcher as a host. */
export function asHost(command: Command, setting = "1"): Command {
  return { ...command, env: { ...command.env, CANDYCAN_HOST: setting } };
}

export const CAN_FORK = process.platform !== "win32";
