// Finding compilers and interpreters on this machine.

import { spawnSync } from "node:child_process";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import memoize from "memoize";
import which from "which";
import { quote } from "../../text/error.ts";
import { EnvironmentError } from "../errors.ts";
import { allCommandsOf, KINDS, type ToolKind } from "./tool-kinds.ts";

export interface Tool {
  readonly path: string;
  /** Its name and version, as a report gives them: "javac 17.0.15". */
  readonly version: string;
  /** Where it is installed, for a sandbox to show. */
  readonly toolchain: readonly string[];
}

const ASKING_MS = 30_000;

export class Tools {
  /** A tool, or why there is none. */
  private readonly lookUp = memoize((kind: ToolKind) => this.search(kind));
  private readonly newestOf = memoize((kind: ToolKind, usual: Tool) =>
    this.searchNewest(kind, usual),
  );

  /** No sandbox is shown any of `secrets` as part of a toolchain. */
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly secrets: readonly string[],
  ) {}

  /** The first on PATH, unless the newest is wanted. */
  find(kind: keyof typeof KINDS, wantsNewest = false): Tool {
    const tool = this.lookUp(KINDS[kind]);
    if (typeof tool === "string") throw new EnvironmentError(tool);
    return wantsNewest ? this.newestOf(KINDS[kind], tool) : tool;
  }

  node(): Tool {
    const path = process.execPath;
    return { path, version: `Node ${process.versions.node}`, toolchain: this.installationOf(path) };
  }

  /** Whether a tool of this `version` is still one that would be used. */
  isCurrent(version: string): boolean {
    const name = version.toLowerCase().split(" ")[0] as string;
    const kind = Object.values(KINDS).find(({ names }) => names.includes(name));
    const tool = kind ? this.lookUp(kind) : this.node();
    if (typeof tool === "string") return false;
    return tool.version === version || (!!kind && this.newestOf(kind, tool).version === version);
  }

  onPath(name: string): string | undefined {
    const options = { path: this.env.PATH, pathExt: ".exe", all: true, nothrow: true } as const;
    // The current folder may be a student's, and Windows looks there first.
    const isInstalled = (path: string): boolean =>
      isAbsolute(path) && dirname(path) !== process.cwd();
    return which.sync(name, options)?.find(isInstalled);
  }

  /** As much of what surrounds a file, and what it links to, as holds nothing secret. */
  installationOf(file: string): string[] {
    if (process.platform === "win32") return [];
    const widest = (path: string): string => {
      const folder = dirname(path);
      const around = /^(bin|shims|dist)$/.test(basename(folder))
        ? [dirname(folder), folder]
        : [folder];
      return (
        around.find((candidate) => !this.secrets.some((secret) => contains(candidate, secret))) ??
        path
      );
    };
    const paths = new Set([widest(file), widest(realpathSync(file))]);
    return [...paths].filter((path) => !/^\/(usr|s?bin)(\/|$)/.test(path));
  }

  /** A Mac without a JDK, and Windows without Python, still have the command. It only fails. */
  private search(kind: ToolKind): Tool | string {
    const { names, install } = kind;
    let problem: string | undefined;
    for (const name of names) {
      // The Microsoft Store's Python can be started by its name, but no search finds its file.
      const isInStore = name === "python3" && process.platform === "win32";
      const found = this.onPath(name) ?? (isInStore ? name : undefined);
      if (!found) continue;
      const tool = this.identify(kind, name, found);
      if (typeof tool !== "string") return tool;
      if (found !== name)
        problem ??= `${name} does not work on this machine${tool && `: ${quote(tool, 200)}`}.`;
    }
    return `${problem ?? `${names[0]} was not found on this machine.`} Install ${install}, and check again.`;
  }

  /** This starts every version, so it waits until a program needs it. */
  private searchNewest(kind: ToolKind, usual: Tool): Tool {
    let newest = usual;
    const commands = allCommandsOf(kind, this.env.PATH).filter(isFile);
    for (const command of new Map(commands.map((path) => [realpathSync(path), path])).values()) {
      const tool = this.identify(kind, kind.names[0] as string, command);
      if (typeof tool !== "string" && isLater(tool, newest)) newest = tool;
    }
    return newest;
  }

  /** The tool that `command` starts, or else what it said. */
  private identify({ ask, title }: ToolKind, name: string, command: string): Tool | string {
    const { works, said } = jdkRelease(name, command) ?? this.ask(command, ask);
    const [first = "", ...rest] = said.split(/\r?\n/);
    const [path, about] = title ? [first, rest.join()] : (jdkBehind(said) ?? [command, said]);
    const number = /(?:^|\s)(\d+(?:\.\d+)*)(?=[\s_+,a-z-]|$)/m.exec(
      about.replace(/\(.*?\)/g, ""),
    )?.[1];
    if (!works || (title && !number)) return said;
    const called =
      title ?? (/clang/.test(about) ? (name.endsWith("++") ? "clang++" : "clang") : name);
    const version = `${called} ${number ?? "of unknown version"}`;
    return { path, version, toolchain: this.installationOf(path) };
  }

  private ask(path: string, args: readonly string[]): Reply {
    const options = {
      encoding: "utf8",
      cwd: homedir(),
      env: this.env,
      timeout: ASKING_MS,
      windowsHide: true,
    } as const;
    const { status, stdout, stderr } = spawnSync(path, args, options);
    return { works: status === 0, said: `${stdout ?? ""}${stderr ?? ""}`.trim() };
  }
}

interface Reply {
  readonly works: boolean;
  readonly said: string;
}

/** Asking javac for its version would start a JVM. */
function jdkRelease(name: string, path: string): Reply | undefined {
  const file = name === "javac" ? join(realpathSync(path), "../../release") : "";
  const said = isFile(file) && /^JAVA_VERSION="(.+)"/m.exec(readFileSync(file, "utf8"))?.[1];
  return said ? { works: true, said } : undefined;
}

/**
 * The javac of macOS, like a version manager's, only passes the work on to some JDK. A sandbox must
 * show that one, so this reads its javac and its version from its settings.
 */
function jdkBehind(settings: string): [path: string, version: string] | undefined {
  const setting = (name: string): string | undefined =>
    new RegExp(`^ *java\\.${name} = (.+)`, "m").exec(settings)?.[1];
  const [home, version] = [setting("home"), setting("version")];
  if (!home || !version) return undefined;
  const javac = process.platform === "win32" ? "javac.exe" : "javac";
  // Java 8 gives the folder of its runtime, within the JDK.
  const path = [home, dirname(home)].map((jdk) => join(jdk, "bin", javac)).find(isFile);
  return path ? [path, version] : undefined;
}

function isLater(tool: Tool, other: Tool): boolean {
  const numberOf = ({ version }: Tool): string => /[\d.]+$/.exec(version)?.[0] ?? "";
  return numberOf(tool).localeCompare(numberOf(other), "en", { numeric: true }) > 0;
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
