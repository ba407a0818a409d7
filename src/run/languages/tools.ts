// Finding compilers and interpreters on this machine.
import { spawnSync } from "node:child_process";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import which from "which";
import { quote } from "../../text/error.ts";
import { EnvironmentError } from "../errors.ts";

export interface Tool {
  readonly path: string;
  /** Its name and version, as a report gives them: "javac 17.0.15". */
  readonly version: string;
  /** Where it is installed, for a sandbox to show. */
  readonly toolchain: readonly string[];
}

interface ToolKind {
  /** Its commands, best first. */
  readonly names: readonly string[];
  readonly install: string;
  /** Makes it print its version. */
  readonly ask: readonly string[];
  /** A version manager puts a slow script on PATH, so these first print where they really are. */
  readonly title?: string;
}

const KINDS = {
  java: {
    names: ["javac"],
    install: "a JDK (on Debian: apt install default-jdk)",
    ask: ["-version"],
  },
  c: {
    names: ["gcc", "clang", "cc"],
    install: "a C compiler (on Debian: apt install gcc)",
    ask: ["--version"],
  },
  cpp: {
    names: ["g++", "clang++", "c++"],
    install: "a C++ compiler (on Debian: apt install g++)",
    ask: ["--version"],
  },
  python: {
    names: ["python3", "python", "py"],
    install: "Python 3 (on Debian: apt install python3)",
    ask: [
      "-I",
      "-S",
      "-c",
      "import sys; sys.stdout.buffer.write(f'{sys.executable}\\n{sys.version}'.encode())",
    ],
    title: "Python",
  },
  ruby: {
    names: ["ruby"],
    install: "Ruby (on Debian: apt install ruby)",
    ask: ["--disable-gems", "-rrbconfig", "-e", "puts RbConfig.ruby, RUBY_VERSION"],
    title: "Ruby",
  },
} satisfies Record<string, ToolKind>;

const ASKING_MS = 30_000;

export class Tools {
  /** A tool, or why there is none. */
  private readonly found = new Map<ToolKind, Tool | string>();

  /** No sandbox is shown any of `secrets` as part of a toolchain. */
  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly secrets: readonly string[],
  ) {}

  find(kind: keyof typeof KINDS): Tool {
    const tool = this.lookUp(KINDS[kind]);
    if (typeof tool === "string") throw new EnvironmentError(tool);
    return tool;
  }

  node(): Tool {
    const path = process.execPath;
    return { path, version: `Node ${process.versions.node}`, toolchain: this.installationOf(path) };
  }

  /** Whether a tool of this `version` is still the one that would be used. */
  isCurrent(version: string): boolean {
    const name = version.toLowerCase().split(" ")[0] as string;
    const kind = Object.values(KINDS).find(({ names }) => names.includes(name));
    const tool = kind ? this.lookUp(kind) : this.node();
    return typeof tool !== "string" && tool.version === version;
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

  private lookUp(kind: ToolKind): Tool | string {
    const tool = this.found.get(kind) ?? this.search(kind);
    this.found.set(kind, tool);
    return tool;
  }

  /** A Mac without a JDK, and Windows without Python, still have the command. It only fails. */
  private search({ names, install, ask, title }: ToolKind): Tool | string {
    let problem: string | undefined;
    for (const name of names) {
      // The Microsoft Store's Python can be started by its name, but no search finds its file.
      const isInStore = name === "python3" && process.platform === "win32";
      const found = this.onPath(name) ?? (isInStore ? name : undefined);
      if (!found) continue;
      const { works, said } = jdkRelease(name, found) ?? this.ask(found, ask);
      const [first = "", ...rest] = said.split(/\r?\n/);
      const [path, about] = title ? [first, rest.join()] : [found, said];
      const number = /(?:^|\s)(\d+(?:\.\d+)*)(?=[\s_+,a-z-]|$)/m.exec(
        about.replace(/\(.*?\)/g, ""),
      )?.[1];
      if (works && (number || !title)) {
        const called =
          title ?? (/clang/.test(about) ? (name.endsWith("++") ? "clang++" : "clang") : name);
        const version = `${called} ${number ?? "of unknown version"}`;
        return { path, version, toolchain: this.installationOf(path) };
      }
      if (found !== name)
        problem ??= `${name} does not work on this machine${said && `: ${quote(said, 200)}`}.`;
    }
    return `${problem ?? `${names[0]} was not found on this machine.`} Install ${install}, and check again.`;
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
    return { works: status === 0, said: (stdout || stderr || "").trim() };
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
