import { dirname, join, posix } from "node:path";
import { captures, codeOnly, words } from "../../text/code.ts";
import type { Language, Source } from "./language.ts";
import { installLauncher } from "./tools.ts";

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"(?:[^"\n]*\/)?([^"\n/]+)"/gm;
/** The name in `int name(...) {` or `Name::method(`, at the start of a line. */
const DEFINITION =
  /^(?:\w[\w:<>,*& \t]{0,80}?[ \t*&])?(\w+)(?:::~?\w+\s*\(|\s*\([^;{}()]*\)\s*\{)/gm;

const isHeader = (source: Source): boolean => /\.h\w*$/i.test(source.path);
const isPlainC = (source: Source): boolean => source.path.endsWith(".c");

export const cFamily: Language = {
  name: "C or C++",
  files: /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp)$/i,
  isEntry: (source) => !isHeader(source) && /\bmain\s*\(/.test(codeOnly(source.text)),
  provides: (source) => [
    posix.basename(source.path),
    ...captures(codeOnly(source.text), DEFINITION),
  ],
  uses: (source) => [...captures(source.text, INCLUDE), ...words(codeOnly(source.text))],

  prepare({ entry, sources }, workspace) {
    const { tools } = workspace.machine;
    const included = sources.flatMap((source) => captures(source.text, INCLUDE));
    const units = sources.filter(
      (it) => !isHeader(it) && !included.includes(posix.basename(it.path)),
    );
    const { path, toolchain } = units.every(isPlainC)
      ? tools.find(["gcc", "clang", "cc"], "a C compiler (on Debian: apt install gcc)")
      : tools.find(["g++", "clang++", "c++"], "a C++ compiler (on Debian: apt install g++)");
    const pathOf = (source: Source): string => join(workspace.files, source.path);
    const program = join(workspace.build, "program.exe");
    const options = [
      ...(units.every(isPlainC) ? [] : ["-std=gnu++2a"]),
      ...sources.filter(isHeader).map((header) => `-I${dirname(pathOf(header))}`),
    ];
    const files = [...units.map(pathOf), installLauncher("launcher.c", workspace)];
    const common = { cwd: dirname(pathOf(entry)), toolchain };
    return {
      compile: { ...common, argv: [path, "-w", ...options, ...files, "-o", program, "-lm"] },
      run: { ...common, argv: [program] },
    };
  },
};
