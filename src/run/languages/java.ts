import { existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { captures, codeOnly, words } from "../../text/code.ts";
import { hasMain, parseJava } from "../../text/java.ts";
import { RUN } from "../../text/run-limits.ts";
import type { Workspace } from "../workspace.ts";
import { hasNoClass, throwIfJavaIsTooOld } from "./java-versions.ts";
import {
  asHost,
  habitsOf,
  installLauncher,
  type Language,
  launcherPath,
  mentions,
  type Source,
} from "./language.ts";
import { isFile } from "./tools.ts";

/** The parser knows no `main` outside a class, which Java 25 allows. */
const MAIN = /\bvoid\s+main\s*\(/;
const WHOLE_PACKAGE = /\bimport\s+([\w.]+\.\*)/g;
/** An exercise of another week is often named for the class that it practices. */
const IN_THE_JDK =
  /^(Math|Random|Scanner|Arrays|(Array|Linked)?List|String(Builder)?|Integer|Character|File|System|Thread|Collections|(InputMismatch|NumberFormat|IO)?Exception)$/;
/** What it prints would overtake the output that a shared JVM still holds. */
const PAUSING_PROCESS = /\bpause"[^;]*inheritIO/i;
const QUICK_START = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

/** Verifying javac's own classes takes a tenth of its time. A JVM without the option ignores it. */
const UNVERIFIED = [
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:-BytecodeVerificationRemote",
];

const COMPILING = [
  ...[...QUICK_START, ...UNVERIFIED].map((option) => `-J${option}`),
  ...["-encoding", "UTF-8", "-proc:none", "-nowarn", "-J-Duser.language=en"],
  // From its usual 8 MB, javac stops again and again to collect garbage.
  "-J-Xms128m",
  // Otherwise each `+` of strings is linked anew in every run.
  "-XDstringConcat=inline",
];
const RUNNING = [
  ...QUICK_START,
  ...[`-Xmx${RUN.memoryMB}m`, "-Xms32m", "-Djava.awt.headless=true"],
  ...["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`),
];
const LAUNCHER = ["Launcher.java", "Host.java", "Loader.java"];
const LAUNCHER_CLASSES = "candycan/launcher";

const OTHER_CLOCKS = /\b(Date|Calendar|GregorianCalendar|java\.time)\b/;
/** What belongs to the whole JVM, so that one run would leave it changed for the next. */
const WHOLE_JVM =
  /addShutdownHook|setPropert|setDefaultUncaught|FileDescriptor|ProcessHandle|ManagementFactory|\bconsole\s*\(|java\.util\.logging|identityHashCode/;

export const java: Language = {
  name: "Java",
  files: /(?<!module-info|package-info)\.java$/i,
  code: codeOnly,
  isEntry: (source) => MAIN.test(codeOnly(source.text)),
  provides(source) {
    const { classes, package: inPackage } = parseJava(source);
    return [...classes.map(({ name }) => name), ...(inPackage ? [`${inPackage}.*`] : [])];
  },
  uses({ text }) {
    const code = codeOnly(text);
    return [...words(code), ...captures(code, WHOLE_PACKAGE)];
  },
  canMean(name, user, provider) {
    if (!IN_THE_JDK.test(name) || dirname(user.path) === dirname(provider.path)) return true;
    const inPackage = parseJava(provider).package;
    return inPackage !== undefined && codeOnly(user.text).includes(inPackage);
  },

  tool: (tools, program) => tools.find("java", program.needsNewestTool),
  proof: () => ({
    path: "Proof.java",
    text: 'class Proof { public static void main(String[] a) { System.out.println("ready"); } }',
  }),
  throwIfToolIsTooOld: (errors, { entry }, version) => throwIfJavaIsTooOld(errors, entry, version),

  prepare(program, workspace) {
    const { entry, sources } = program;
    const { tools } = workspace.machine;
    const tool = java.tool(tools, program);
    const javac = realpathSync(tool.path);
    // The JVM beside the compiler is sure to understand its classes.
    const beside = join(dirname(javac), basename(javac).replace("javac", "java"));
    const jvm = isFile(beside) ? beside : (tools.onPath("java") ?? "java");
    const common = { cwd: workspace.files, toolchain: tool.toolchain, limitsOwnMemory: true };

    // Fresh copies in UTF-8 get past odd encodings, and file names that a download has changed.
    const files = sources.map((source, index) => {
      const folder = join(workspace.build, `source${index}`);
      const file = join(folder, `${fileNameFor(source)}.java`);
      mkdirSync(folder);
      writeFileSync(file, source.text);
      return file;
    });
    const launcher = installJavaLauncher(workspace);
    const classes = ["-cp", workspace.build];
    const start = ["candycan.launcher.Launcher", mainClass(entry)];
    const run = { ...common, argv: [jvm, ...RUNNING, ...classes, ...start] };
    const canShare =
      !mentions(program, WHOLE_JVM) &&
      !mentions(program, OTHER_CLOCKS) &&
      !sources.some(({ text }) => PAUSING_PROCESS.test(text));
    return {
      compile: [
        [
          {
            ...common,
            argv: [javac, ...COMPILING, ...classes, "-d", workspace.build, ...launcher, ...files],
          },
        ],
      ],
      run,
      host: canShare ? asHost(run) : undefined,
      // The JVM compiles on one core while it runs on another.
      cores: 2,
      ...habitsOf(program, OTHER_CLOCKS),
    };
  },
};

/** Gives the sources that still need compiling: none, if candycan was built with a JDK at hand. */
function installJavaLauncher(workspace: Workspace): string[] {
  const compiled = launcherPath(LAUNCHER_CLASSES);
  if (!existsSync(compiled)) return LAUNCHER.map((name) => installLauncher(name, workspace));
  mkdirSync(join(workspace.build, LAUNCHER_CLASSES), { recursive: true });
  for (const name of readdirSync(compiled))
    installLauncher(join(LAUNCHER_CLASSES, name), workspace);
  return [];
}

function fileNameFor(source: Source): string {
  // With no class, the file's name becomes the class's, and must be fit for that.
  if (hasNoClass(source))
    return basename(source.path)
      .slice(0, -".java".length)
      .replace(/^\d|\W/g, "_");
  return (
    parseJava(source).classes.find(({ isPublic, node }) => isPublic && node.parent?.type.isTop)
      ?.name ?? basename(source.path).slice(0, -".java".length)
  );
}

/** As the JVM names it. An outer class goes before a nested one, and then the file's own. */
function mainClass(entry: Source): string {
  const file = parseJava(entry);
  const own = fileNameFor(entry);
  const isOther = ([name]: string[]): number => Number(name !== own);
  const [names] = file.classes
    .filter(hasMain)
    .map(({ node }) => file.classesAround(node).map(({ name }) => name))
    .sort((a, b) => a.length - b.length || isOther(a) - isOther(b));
  const name = names?.join("$") ?? own;
  return file.package ? `${file.package}.${name}` : name;
}
