// Finding compilers and interpreters on this machine, and the launchers that we ship.
import { spawnSync } from "node:child_process";
import { copyFileSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, relative } from "node:path";
import { MissingTool } from "../unjudgeable.ts";
import type { Workspace } from "../workspace.ts";

export interface Tool {
  readonly path: string;
  /** Where it is installed, for a sandbox to show. */
  readonly toolchain: readonly string[];
}

const found = new Map<string, Tool | undefined>();
const secrets = [homedir(), tmpdir()];

/** No sandbox may be shown this path as part of a toolchain. */
export function keepSecret(path: string): void {
  secrets.push(realpathSync(path));
}

/** The first of `names` on PATH. `install` says how to get one. */
export function findTool(
  names: readonly string[],
  install: string,
  locate?: readonly string[],
): Tool {
  for (const name of names) {
    if (!found.has(name)) found.set(name, lookUp(name, locate));
    const tool = found.get(name);
    if (tool) return tool;
  }
  throw new MissingTool(
    `${names[0]} was not found on this machine. Install ${install}, and check again.`,
  );
}

/** A version manager puts a slow script on PATH. With `locate`, the tool prints where it really is. */
function lookUp(name: string, locate?: readonly string[]): Tool | undefined {
  let path = onPath(name);
  if (path && locate) {
    const { status, stdout } = spawnSync(path, locate, { encoding: "utf8" });
    path = status === 0 ? stdout.trim() : undefined;
  }
  return path ? { path, toolchain: installationOf(path) } : undefined;
}

export function onPath(name: string): string | undefined {
  const endings = process.platform === "win32" ? [".exe"] : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(isFile);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** As much of what surrounds a file, and what it links to, as holds nothing secret. */
export function installationOf(file: string): string[] {
  const widest = (path: string): string => {
    const folder = dirname(path);
    const around = /^(bin|shims|dist)$/.test(basename(folder))
      ? [dirname(folder), folder]
      : [folder];
    return around.find((it) => !secrets.some((secret) => contains(it, secret))) ?? path;
  };
  const paths = new Set([widest(file), widest(realpathSync(file))]);
  return [...paths].filter((path) => !/^\/(usr|s?bin)(\/|$)/.test(path));
}

export function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !/^\.\.([\\/]|$)/.test(way) && !isAbsolute(way);
}

/** Copies a launcher into the workspace, and gives its path there. */
export function installLauncher(name: string, workspace: Workspace): string {
  const path = join(workspace.build, name);
  copyFileSync(join(__dirname, "launchers", name), path);
  return path;
}
