// Python, Ruby, JavaScript and TypeScript.
import { dirname, join, posix } from "node:path";
import { words } from "../../text/code.ts";
import { RUN } from "../../text/run-limits.ts";
import type { Command } from "../command.ts";
import type { Workspace } from "../workspace.ts";
import {
  asHost,
  CAN_FORK,
  habitsOf,
  installLauncher,
  type Language,
  mentions,
  type Program,
  type Source,
  saveAsUtf8,
} from "./language.ts";
import { throwIfPythonIsTooOld, throwIfRubyIsTooOld } from "./script-versions.ts";
import { bundleLocator } from "./source-map.ts";

/** Standard modules that a host loads once for all runs, if the program would load them anyway. */
const PRELOADED = {
  python:
    "random secrets re typing dataclasses enum collections itertools functools math string textwrap datetime argparse copy",
  ruby: "set securerandom ostruct",
};

const asScript = {
  code: (text: string): string => text.replace(/^[ \t]*(#|\/\/|\* ).*/gm, ""),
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
  tool: (tools, program) => tools.find("python", program.needsNewestTool),
  proof: () => ({ path: "proof.py", text: 'import random\nprint("ready")' }),
  throwIfToolIsTooOld: throwIfPythonIsTooOld,
  unknownName: /^(ImportError: cannot import name|AttributeError: (?!'NoneType'))/m,
  prepare(program, workspace) {
    const run = interpret(program, workspace);
    const [interpreter = "", script = ""] = run.argv;
    const host = installLauncher("candycan_host.py", workspace);
    const argv = [interpreter, "-S", host, script, ...hostSettings(program, PRELOADED.python)];
    return {
      run,
      host: CAN_FORK ? { ...run, argv } : undefined,
      ...habitsOf(program, /datetime|\b(localtime|gmtime|ctime|asctime|strftime)\b/),
    };
  },
};

export const ruby: Language = {
  ...asScript,
  name: "Ruby",
  files: /\.rb$/i,
  tool: (tools, program) => tools.find("ruby", program.needsNewestTool),
  proof: () => ({ path: "proof.rb", text: 'puts "ready"' }),
  throwIfToolIsTooOld: throwIfRubyIsTooOld,
  unknownName: /undefined method \S+ for (?!nil)/,
  prepare(program, workspace) {
    const run = interpret(program, workspace);
    // RubyGems doubles what each fork must copy.
    const argv = mentions(program, /\b(require|gem|Gem)\b/)
      ? run.argv
      : run.argv.toSpliced(1, 0, "--disable-gems");
    const host = asHost({ ...run, argv }, hostSettings(program, PRELOADED.ruby).join(" "));
    return {
      run,
      host: CAN_FORK ? host : undefined,
      ...habitsOf(program, /Time\.new|\bDate|CLOCK_REALTIME/),
    };
  },
};

export const javascript: Language = {
  ...asScript,
  name: "JavaScript",
  files: /\.[cm]?js$/i,
  tool: (tools) => tools.node(),
  proof: () => ({ path: "proof.cjs", text: 'console.log("ready");' }),
  prepare: (program, workspace) => ({
    run: { ...interpret(program, workspace), limitsOwnMemory: true },
    ...habitsOf(program),
  }),
};

export const typescript: Language = {
  ...javascript,
  name: "TypeScript",
  files: /(?<!\.d)\.[cm]?ts$/i,
  proof: () => ({ path: "proof.ts", text: 'console.log("ready" as string);' }),
  prepare(program, workspace) {
    const script = interpret(program, workspace);
    const esbuild = require.resolve("esbuild");
    const binary = require.resolve(`@esbuild/${process.platform}-${process.arch}/package.json`, {
      paths: [esbuild],
    });
    const bundler = installLauncher("bundle.cjs", workspace);
    const bundle = join(workspace.build, "program.js");
    const toolchain = [...script.toolchain, dirname(dirname(esbuild)), dirname(binary)];
    const common = { cwd: script.cwd, toolchain, limitsOwnMemory: true };
    const argv = [process.execPath, bundler, esbuild, script.argv[1] as string, bundle];
    return {
      compile: [[{ ...common, argv }]],
      run: { ...common, argv: [process.execPath, bundle], env: script.env },
      locate: bundleLocator(bundle, program, workspace),
      ...habitsOf(program),
    };
  },
};

/** Python and Ruby heed it only in a comment on one of the first two lines. */
const DECLARED_ENCODING = /^((?:[^\n]*\n)??[ \t]*#.*?coding[:=][ \t]*)[\w.-]+/;

function interpret(program: Program, workspace: Workspace): Command {
  const { path, toolchain } = program.language.tool(workspace.machine.tools, program);
  // The text is UTF-8 now, whatever a `coding:` comment says.
  saveAsUtf8(program, workspace, (text) => text.replace(DECLARED_ENCODING, "$1utf-8"));
  const file = join(workspace.files, program.entry.path);
  return { argv: [path, file], cwd: dirname(file), env: launcherSettings(workspace), toolchain };
}

/** How a host's runs end, and what it loads beforehand. Only a tidy end closes files and finalizes objects. */
function hostSettings(program: Program, modules: string): string[] {
  const isQuick = habitsOf(program).keepsToItself && !mentions(program, /__del__|define_finalizer/);
  const used = program.sources.flatMap(asScript.uses);
  return [isQuick ? "quick" : "tidy", ...modules.split(" ").filter((name) => used.includes(name))];
}

/** These load a launcher into each interpreter however it is started, so they serve --run too. */
export function launcherSettings(workspace: Workspace): Record<string, string> {
  installLauncher("sitecustomize.py", workspace);
  installLauncher("candycan_launcher.rb", workspace);
  const forNode = JSON.stringify(installLauncher("launcher.cjs", workspace));
  return {
    PYTHONPATH: workspace.build,
    CANDYCAN_FILES: workspace.files,
    PYTHONUNBUFFERED: "1",
    PYTHONUTF8: "1",
    RUBYLIB: workspace.build,
    RUBYOPT: "-rcandycan_launcher",
    NODE_OPTIONS: `--max-old-space-size=${RUN.memoryMB} --require ${forNode}`,
  };
}
