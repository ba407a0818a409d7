// What a program may rely on at the student's computer: file names in any letter case, paths from the
// project's root, libraries in jars, and the console of Windows.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { quote } from "../text/error.ts";
import { NeedsManualGrading } from "./errors.ts";
import { walk } from "./folders.ts";
import { mentions, type Program } from "./languages/language.ts";
import { contains } from "./languages/tools.ts";
import type { Workspace } from "./workspace.ts";

const PATH_LITERAL = /["']([\p{L}\d_.][\p{L}\d_./\\ -]{0,200})["']/gu;
/** Ruby's `require` names a file without its extension. */
const IMPLIED_EXTENSIONS = ["", ".rb"];
const NOT_FOUND =
  /No such file|NoSuchFile|FileNotFound|ENOENT|cannot load such file|Cannot find module/i;
const UNKNOWN_CLASS = /symbol: +(?:class|variable) ([A-Z]\w*)/;
const UNKNOWN_PACKAGE = /package (\S+) does not exist/;
const SKIPS_INPUT = /\b(fflush|rewind|setbuf|fseek) *\( *stdin\b[^)]*\)|\bcin\.sync\(\)/;
/** The shell of macOS has options for this that others lack. */
const SHELL_READ = /\bsystem *\( *"read\b[^"]*" *\)/;

/** `pause` says that it waits, as a launcher would. */
const CONSOLE_COMMANDS = {
  cmd: 'shift; eval "$*"',
  "cmd.exe": 'shift; eval "$*"',
  pause: "printf 'Press any key to continue . . . \\001\\002candycan\\003'; read -r key; exit 0",
  ...{ cls: "", chcp: "", color: "", title: "", mode: "" },
};

/** Copies each submitted file that the source names to the place where this machine will look for it. */
export function placeNamedFiles({ sources }: Program, cwd: string, workspace: Workspace): void {
  const files = filesIn(workspace);
  for (const { path, text } of sources) {
    const literals = [...text.matchAll(PATH_LITERAL)].map(([, literal]) => literal as string);
    const names = literals.flatMap((literal) =>
      IMPLIED_EXTENSIONS.map((extension) => literal.replaceAll("\\\\", "\\") + extension),
    );
    for (const name of new Set(names.filter(extname))) {
      const file = onlyMatch(name, files);
      for (const folder of file ? [cwd, dirname(join(workspace.files, path))] : []) {
        const wanted = resolve(folder, name);
        if (!contains(workspace.files, wanted) || !isFree(wanted)) continue;
        mkdirSync(dirname(wanted), { recursive: true });
        copyFileSync(file as string, wanted);
      }
    }
  }
}

/** Throws if a program could not find a file that it does have, as when it computes the path. */
export function throwIfFileIsElsewhere(errors: string, workspace: Workspace): void {
  const said = errors.split("\n").find((line) => NOT_FOUND.test(line)) ?? "";
  // Ruby starts the line with the file that asked.
  const missing = said.replace(/^.*?:\d+:(in |\d+:)/, "").match(/[\p{L}\d_-]+\.\w+/gu) ?? [];
  const names = missing.map((name) => name.toLowerCase());
  const file = filesIn(workspace).find((path) => names.includes(basename(path).toLowerCase()));
  if (!file) return;
  throw new NeedsManualGrading(
    `It looks for ${quote(workspace.withoutPaths(file))} in another folder or letter case, which may work on the student's computer: ${quote(said, 200)}. Fix the path in a copy, or play it by hand.`,
  );
}

/** Throws if Java lacks a class that a submitted jar has. A jar may hold stale code, so none is used. */
export function throwIfClassIsInJar(errors: string, workspace: Workspace): void {
  const [name, inPackage] = [UNKNOWN_CLASS, UNKNOWN_PACKAGE].map((sign) => sign.exec(errors)?.[1]);
  const entry = inPackage ? `${inPackage.replaceAll(".", "/")}/` : name && `${name}.class`;
  if (!entry) return;
  // A zip does not compress the names of its files.
  const jar = filesIn(workspace).find(
    (path) => /\.jar$/i.test(path) && readFileSync(path).includes(entry),
  );
  if (!jar) return;
  throw new NeedsManualGrading(
    `It needs a class from ${quote(workspace.withoutPaths(jar))}. Give a command that uses it with --run, or play it by hand.`,
  );
}

/** Throws if the program has a call that skips typed input elsewhere, or waits for it, but does nothing here. */
export function throwIfInputIsUnportable({ language, sources }: Program): void {
  const [call] = sources.flatMap(
    ({ text }) => (SKIPS_INPUT.exec(language.code(text)) ?? SHELL_READ.exec(text))?.[0] ?? [],
  );
  if (!call) return;
  throw new NeedsManualGrading(
    `It reads its input wrongly here, but ${quote(call)} may work on the student's computer. Fix that in a copy, or play it by hand.`,
  );
}

/** Throws if the program asks for the console. It gets none here, and may hide that or stop in its own words. */
export function throwIfConsoleIsNeeded(program: Program): void {
  if (!mentions(program, /\b(System|IO)\.console\b/)) return;
  throw new NeedsManualGrading(
    "It asks for a real terminal, and the autograder has none. Play it by hand.",
  );
}

export function installConsoleCommands(workspace: Workspace): void {
  if (process.platform === "win32") return;
  for (const [name, script] of Object.entries(CONSOLE_COMMANDS)) {
    const capitalized = name.replace(/^./, (first) => first.toUpperCase());
    for (const spelling of [name, capitalized, name.toUpperCase()])
      writeFileSync(join(workspace.commands, spelling), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
}

function filesIn(workspace: Workspace): string[] {
  return [...walk(workspace.files)].filter((path) =>
    statSync(path, { throwIfNoEntry: false })?.isFile(),
  );
}

/** The one file whose path ends most like `name`, in any letter case. */
function onlyMatch(name: string, files: readonly string[]): string | undefined {
  const partsOf = (path: string): string[] => path.toLowerCase().split(/[\\/]/).reverse();
  let matches = files;
  for (const [at, part] of partsOf(name).entries()) {
    const closer = matches.filter((file) => partsOf(file)[at] === part);
    if (closer.length === 0 && at > 0) break;
    matches = closer;
  }
  return matches.length === 1 ? matches[0] : undefined;
}

/** Whether nothing is there, and no file stands where one of its folders should. */
function isFree(path: string): boolean {
  if (existsSync(path)) return false;
  const parent = dirname(path);
  return existsSync(parent) ? statSync(parent).isDirectory() : isFree(parent);
}
