import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { captures, classesIn, codeOnly, words } from "../../text/code.ts";
import { RUN } from "../../text/run-limits.ts";
import type { Language, Source } from "./language.ts";
import { installLauncher, isFile } from "./tools.ts";

const MAIN = /\bvoid\s+main\s*\(/;
const TYPE = /\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\d_$]*)/gu;
const QUICK_START = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

export const java: Language = {
  name: "Java",
  files: /(?<!module-info|package-info)\.java$/i,
  isEntry: (source) => MAIN.test(codeOnly(source.text)),
  provides: (source) => captures(codeOnly(source.text), TYPE),
  uses: (source) => words(codeOnly(source.text)),

  prepare({ entry, sources }, workspace) {
    const { tools } = workspace.machine;
    const javac = realpathSync(
      tools.find(["javac"], "a JDK (on Debian: apt install default-jdk)").path,
    );
    // The JVM beside the compiler is sure to understand its classes.
    const beside = join(dirname(javac), basename(javac).replace("javac", "java"));
    const jvm = isFile(beside) ? beside : tools.find(["java"], "a JDK").path;
    const common = {
      cwd: workspace.files,
      toolchain: tools.installationOf(javac),
      limitsOwnMemory: true,
    };

    // Fresh copies in UTF-8 get past odd encodings, and file names that a download has changed.
    const files = sources.map((source, index) => {
      const folder = join(workspace.build, `source${index}`);
      const file = join(folder, `${fileNameFor(source)}.java`);
      mkdirSync(folder);
      writeFileSync(file, source.text);
      return file;
    });
    const launcher = installLauncher("CandycanLauncher.java", workspace);
    const classes = ["-cp", workspace.build];
    const options = [
      ...QUICK_START.map((it) => `-J${it}`),
      "-encoding",
      "UTF-8",
      "-proc:none",
      "-nowarn",
    ];
    const settings = [`-Xmx${RUN.memoryMB}m`, "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true"];
    return {
      compile: {
        ...common,
        argv: [javac, ...options, ...classes, "-d", workspace.build, launcher, ...files],
      },
      run: {
        ...common,
        argv: [
          jvm,
          ...QUICK_START,
          ...settings,
          ...classes,
          "candycan.CandycanLauncher",
          mainClass(entry),
        ],
      },
    };
  },
};

function fileNameFor(source: Source): string {
  return (
    classesIn(source.text).find((it) => it.isPublic)?.name ??
    basename(source.path).slice(0, -".java".length)
  );
}

function mainClass(entry: Source): string {
  const inPackage = /\bpackage\s+([^\s;]+)\s*;/.exec(codeOnly(entry.text))?.[1];
  const name = classesIn(entry.text).find((it) => it.hasMain)?.name ?? fileNameFor(entry);
  return inPackage ? `${inPackage}.${name}` : name;
}
