// The compilers and interpreters that are looked for, and the places to look.
import { readdirSync } from "node:fs";
import { basename, delimiter, isAbsolute, join } from "node:path";

export interface ToolKind {
  /** Its commands, best first. */
  readonly names: readonly string[];
  readonly install: string;
  /** Makes it print its version. */
  readonly ask: readonly string[];
  /** A version manager puts a slow script on PATH, so these first print where they really are. */
  readonly title?: string;
}

export const KINDS = {
  java: {
    names: ["javac"],
    install: "a JDK (on Debian: apt install default-jdk)",
    ask: ["-J-XshowSettings:properties", "-version"],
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

/** Every version of a tool on PATH, as `python3.13` is, or kept by a version manager such as pyenv. */
export function allCommandsOf({ names }: ToolKind, searchPath = ""): string[] {
  // A manager's shims start only the version that is selected. It keeps the others beside them.
  const folders = searchPath
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && folder !== process.cwd())
    .flatMap((folder) =>
      basename(folder) === "shims"
        ? pathsIn(join(folder, "../versions")).map((version) => join(version, "bin"))
        : [folder],
    );
  const withoutVersion = (name: string): string => name.replace(/[\d.]*(\.exe)?$/i, "");
  const wanted = names.map(withoutVersion);
  return folders.flatMap(pathsIn).filter((path) => wanted.includes(withoutVersion(basename(path))));
}

function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}
