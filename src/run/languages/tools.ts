// Finding compilers and interpreters on this machine, and the launchers that we ship.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { MissingTool } from "../unjudgeable.ts";
import type { Workspace } from "../workspace.ts";

export interface Tool {
  readonly path: string;
  /** Where it is installed, for a sandbox to show. */
  readonly toolchain: readonly string[];
}

export class Tools {
  private readonly found = new Map<string, Tool | undefined>();
  private readonly secrets: readonly string[];

  /** No sandbox is shown any of `secrets` as part of a toolchain. */
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    secrets: readonly string[],
  ) {
    const real = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
    this.secrets = [homedir(), tmpdir(), ...secrets.map(real)];
  }

  /** The first of `names` on PATH. `install` says how to get one. */
  find(names: readonly string[], install: string, locate?: readonly string[]): Tool {
    for (const name of names) {
      if (!this.found.has(name)) this.found.set(name, this.lookUp(name, locate));
      const tool = this.found.get(name);
      if (tool) return tool;
    }
    throw new MissingTool(
      `${names[0]} was not found on this machine. Install ${install}, and check again.`,
    );
  }

  onPath(name: string): string | undefined {
    const endings = process.platform === "win32" ? [".exe"] : [""];
    return (this.env.PATH ?? "")
      .split(delimiter)
      .filter((folder) => isAbsolute(folder))
      .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
      .find(isFile);
  }

  /** As much of what surrounds a file, and what it links to, as holds nothing secret. */
  installationOf(file: string): string[] {
    const widest = (path: string): string => {
      const folder = dirname(path);
      const around = /^(bin|shims|dist)$/.test(basename(folder))
        ? [dirname(folder), folder]
        : [folder];
      return around.find((it) => !this.secrets.some((secret) => contains(it, secret))) ?? path;
    };
    const paths = new Set([widest(file), widest(realpathSync(file))]);
    return [...paths].filter((path) => !/^\/(usr|s?bin)(\/|$)/.test(path));
  }

  /** A version manager puts a slow script on PATH. With `locate`, the tool prints where it really is. */
  private lookUp(name: string, locate?: readonly string[]): Tool | undefined {
    let path = this.onPath(name);
    if (path && locate) {
      const { status, stdout } = spawnSync(path, locate, { encoding: "utf8" });
      path = status === 0 ? stdout.trim() : undefined;
    }
    return path ? { path, toolchain: this.installationOf(path) } : undefined;
  }
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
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
