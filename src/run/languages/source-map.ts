// From places in a TypeScript program's bundle to lines of its source. Node's --enable-source-maps
// would slow every run, and this waits for a crash.
import { closeSync, constants, openSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, resolve } from "node:path";
import type { Locator } from "../launches.ts";
import type { Workspace } from "../workspace.ts";
import { mentions, type Program } from "./language.ts";

/** In a frame a column follows. Above the trace, the code follows with a caret under it. */
const IN_BUNDLE = /(?:file:\/+)?\bprogram\.js:(\d+)(?::(\d+)|(?=\n.*\n([ \t]*)\^))?/g;
/** esbuild numbers a function whose name is taken. */
const NUMBERED = /(?<=[ .])([A-Za-z_]\w{0,80}?)\d+(?= \(.{1,200}\.[cm]?ts:\d+\)$)/gm;

export function bundleLocator(bundle: string, program: Program, workspace: Workspace): Locator {
  let map: SourceMap | undefined;
  const placeOf = (line: number, column: number): string => {
    map ??= readMap(`${bundle}.map`);
    const entry = map?.findEntry(line, column);
    // The nearest entry is on another line for code that esbuild added.
    if (!entry || !("originalSource" in entry) || entry.generatedLine !== line)
      return "<generated>";
    const file = workspace.withoutPaths(resolve(dirname(bundle), entry.originalSource));
    return `${file}:${entry.originalLine + 1}`;
  };
  return (errors) =>
    errors
      .replace(IN_BUNDLE, (_, line: string, column?: string, indent = "") =>
        placeOf(Number(line) - 1, column ? Number(column) - 1 : indent.length),
      )
      .replace(NUMBERED, (name, bare: string) =>
        mentions(program, new RegExp(`\\b${name}\\b`)) ? name : bare,
      );
}

/** The program may have removed the map, or put a link or a pipe in its place. */
function readMap(path: string): SourceMap | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const { version, sources, mappings } = JSON.parse(readFileSync(file, "utf8"));
    const rest = { file: "", sourceRoot: "", names: [], sourcesContent: [] };
    return new SourceMap({ ...rest, version, mappings, sources: sources.map(String) });
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
