// Python, Ruby, JavaScript and TypeScript, and any command given with --run.
import { writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, posix } from "node:path";
import { words } from "../../text/code.ts";
import { RUN } from "../../text/run-limits.ts";
import type { Command } from "../sandbox.ts";
import type { Workspace } from "../workspace.ts";
import type { Language, Program, Source } from "./language.ts";
import { installLauncher, isFile, type Tool } from "./tools.ts";

const asScript = {
  isEntry: (): boolean => true,
  provides: (source: Source): string[] => [words(posix.parse(source.path).name).join("_")],
  uses: (source: Source): string[] =>
    source.text
      .split("\n")
      .filter((line) => /^\s*(import|from|load)\b|\brequire(_relative)?\b|\bfrom\s*["']/.test(line))
      .flatMap((line) => words(line.replaceAll("-", "_"))),
};

export const python: Language = {
  ...asScript,
  name: "Python",
  files: /\.py$/i,
  prepare(program, workspace) {
    const locate = ["-I", "-c", "import os, sys; print(os.path.realpath(sys.executable))"];
    const tool = workspace.machine.tools.find(
      ["python3", "python", "py"],
      "Python 3 (on Debian: apt install python3)",
      locate,
    );
    return { run: interpret(tool, program, workspace) };
  },
};

export const ruby: Language = {
  ...asScript,
  name: "Ruby",
  files: /\.rb$/i,
  prepare(program, workspace) {
    const locate = ["-e", "print RbConfig.ruby"];
    return {
      run: interpret(
        workspace.machine.tools.find(["ruby"], "Ruby (on Debian: apt install ruby)", locate),
        program,
        workspace,
      ),
    };
  },
};

export const javascript: Language = {
  ...asScript,
  name: "JavaScript",
  files: /\.[cm]?js$/i,
  prepare: (program, workspace) => ({
    run: { ...interpret(node(workspace), program, workspace), limitsOwnMemory: true },
  }),
};

export const typescript: Language = {
  ...asScript,
  name: "TypeScript",
  files: /(?<!\.d)\.[cm]?ts$/i,
  prepare(program, workspace) {
    const script = interpret(node(workspace), program, workspace);
    const esbuild = require.resolve("esbuild");
    const binary = require.resolve(`@esbuild/${process.platform}-${process.arch}/package.json`, {
      paths: [esbuild],
    });
    const bundler = installLauncher("bundle.cjs", workspace);
    const bundle = join(workspace.build, "program.js");
    const toolchain = [...script.toolchain, dirname(dirname(esbuild)), dirname(binary)];
    const common = { cwd: script.cwd, toolchain, limitsOwnMemory: true };
    return {
      compile: {
        ...common,
        argv: [process.execPath, bundler, esbuild, script.argv[1] as string, bundle],
      },
      run: { ...common, argv: [process.execPath, bundle], env: script.env },
    };
  },
};

/** The instructor's own command, run by the shell in the submission's folder. */
export function shellCommand(text: string, cwd: string, workspace: Workspace): Command {
  const { tools } = workspace.machine;
  const named = (text.match(/"[^"]*"|'[^']*'|[^\s;&|()<>]+/g) ?? [])
    .map((word) => word.replace(/^["']|["']$/g, ""))
    .map((word) => (isAbsolute(word) ? word : tools.onPath(word)))
    .filter((path): path is string => path !== undefined && isFile(path));
  // On a pipe, C and its kin would hold back their prompts.
  const unbuffered = tools.onPath("stdbuf") ? ["stdbuf", "-o0"] : [];
  return {
    argv:
      process.platform === "win32"
        ? ["cmd.exe", "/d", "/s", "/c", `"${text}"`]
        : [...unbuffered, "/bin/sh", "-c", text],
    cwd,
    env: launcherSettings(workspace),
    toolchain: [...new Set([process.execPath, ...named].flatMap((it) => tools.installationOf(it)))],
    limitsOwnMemory: true,
  };
}

function node({ machine }: Workspace): Tool {
  return { path: process.execPath, toolchain: machine.tools.installationOf(process.execPath) };
}

function interpret(
  { path, toolchain }: Tool,
  { entry, sources }: Program,
  workspace: Workspace,
): Command {
  for (const source of sources) {
    // The text is UTF-8 now, whatever a `coding:` comment says.
    const text = source.text.replace(/^(#.*coding[:=]\s*)[\w.-]+/m, "$1utf-8");
    writeFileSync(join(workspace.files, source.path), text);
  }
  const file = join(workspace.files, entry.path);
  return { argv: [path, file], cwd: dirname(file), env: launcherSettings(workspace), toolchain };
}

/** These load a launcher into each interpreter however it is started, so they serve --run too. */
function launcherSettings(workspace: Workspace): Record<string, string> {
  installLauncher("sitecustomize.py", workspace);
  installLauncher("candycan_launcher.rb", workspace);
  const forNode = JSON.stringify(installLauncher("launcher.cjs", workspace));
  return {
    PYTHONPATH: workspace.build,
    PYTHONUNBUFFERED: "1",
    PYTHONUTF8: "1",
    RUBYLIB: workspace.build,
    RUBYOPT: "-rcandycan_launcher",
    NODE_OPTIONS: `--max-old-space-size=${RUN.memoryMB} --require ${forNode}`,
  };
}
