import { writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { captures, codeOnly, words } from "../../text/code.ts";
import type { Command } from "../command.ts";
import { addressLocator } from "./addresses.ts";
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

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"(?:[^"\n]*\/)?([^"\n/]+)"/gm;
const CAPITALIZED_HEADER = /^[ \t]*#[ \t]*include[ \t]*<(\w*[A-Z][\w.]*)>/gm;
/** The name in `int name(...) {` or `Name::method(`, at the start of a line. */
const DEFINITION =
  /^(?:\w[\w:<>,*& \t]{0,80}?[ \t*&])?(\w+)(?:::~?\w+\s*\(|\s*\([^;{}()]*\)\s*\{)/gm;

const OTHER_CLOCKS = /system_clock|gettimeofday|CLOCK_REALTIME|timespec_get|ftime\b/;
/** These do not work on the stream that the launcher puts in stdin's place. */
const NEEDS_REAL_STDIN = /\b(wcin|wscanf|getwchar|fgetws|freopen)\b/;

const including = (headers: string): string[] =>
  headers.split(" ").flatMap((header) => ["-include", header]);

/** Which standard headers come along with others differs from one C++ library to the next. */
const USUAL_HEADERS = including("algorithm climits cstdint cstdlib ctime limits string vector");

/** The usual flags, and then what older and newer compilers accept. Any that builds the program will do. */
const DIALECTS = {
  c: [
    [],
    ["-std=gnu17", "-fpermissive", "-fcommon"],
    // Clang has no -fpermissive for C, but is as lenient with C89.
    ["-std=gnu89", "-fcommon", "-Wno-int-conversion", "-Wno-incompatible-pointer-types"],
    ["-std=gnu2x", ...including("stdbool.h stdlib.h time.h")],
    // Standard C leaves names such as `random` and `index` to the program.
    ["-std=c11"],
  ],
  cpp: [
    ["-std=gnu++2a"],
    ["-std=gnu++14", ...USUAL_HEADERS],
    ["-std=gnu++2b", ...USUAL_HEADERS],
    // These come last, because they take names such as `round` and `index`.
    ["-std=gnu++2b", ...USUAL_HEADERS, ...including("cmath cstring")],
  ],
};

const isHeader = (source: Source): boolean => !/\.(c|cc|cpp|cxx|c\+\+)$/i.test(source.path);
/** A game.cpp whose definitions may not all be found goes with a file beside it that includes game.h. */
const unitNear = ({ path }: Source, name = path): string =>
  posix.join(posix.dirname(path), `${posix.parse(name).name}.*`);
const isPlainC = (source: Source): boolean => source.path.endsWith(".c");

export const cFamily: Language = {
  name: "C or C++",
  files: /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inc|inl|ipp|tpp)$/i,
  code: codeOnly,
  isEntry: (source) => !isHeader(source) && /\bmain\s*\(/.test(codeOnly(source.text)),
  provides(source) {
    const code = codeOnly(source.text);
    const defined = captures(code, DEFINITION);
    const mayHaveMore = !isHeader(source) && (defined.length === 0 || /^namespace \w/m.test(code));
    return [posix.basename(source.path), ...defined, ...(mayHaveMore ? [unitNear(source)] : [])];
  },
  uses(source) {
    const included = captures(source.text, INCLUDE);
    const units = included.map((header) => unitNear(source, header));
    return [...included, ...words(codeOnly(source.text)), ...units];
  },

  tool: (tools, program) => tools.find(unitsOf(program).every(isPlainC) ? "c" : "cpp"),
  proof: (program) => ({
    path: unitsOf(program).every(isPlainC) ? "proof.c" : "proof.cpp",
    text: '#include <stdio.h>\nint main(void) { puts("ready"); return 0; }\n',
  }),

  prepare(program, workspace) {
    const { path, toolchain } = cFamily.tool(workspace.machine.tools, program);
    const units = unitsOf(program);
    const isCpp = !units.every(isPlainC);
    const needsRealStdin = mentions(program, NEEDS_REAL_STDIN);
    saveAsUtf8(program, workspace);

    if (process.platform === "linux") forwardCapitalizedHeaders(program, workspace.build);

    const pathOf = (source: Source): string => join(workspace.files, source.path);
    const built = join(workspace.build, "program.exe");
    const object = join(workspace.build, "launcher.o");
    installLauncher("candycan_trace.h", workspace);
    const launcher = [
      ...["-x", "c", "-c", installLauncher("launcher.c", workspace), "-o", object],
      ...(needsRealStdin ? ["-DNEEDS_REAL_STDIN"] : []),
    ];
    const whole = [
      // Line tables, which leave the code as it is. Only on Linux does the launcher trace a crash.
      ...(process.platform === "linux" ? ["-g1"] : []),
      ...program.sources.filter(isHeader).map((header) => `-I${dirname(pathOf(header))}`),
      ...["-idirafter", workspace.build, object],
      ...(isCpp && !needsRealStdin ? [installLauncher("launcher.cpp", workspace)] : []),
      ...[...units.map(pathOf), "-o", built, "-lm"],
    ];
    const common = { cwd: dirname(pathOf(program.entry)), toolchain };
    const compiler = (args: string[]): Command => ({ ...common, argv: [path, "-w", ...args] });
    const [usual = [], ...others] = DIALECTS[isCpp ? "cpp" : "c"];
    const run = { ...common, argv: [built] };
    return {
      compile: [
        [compiler(launcher)],
        [compiler([...usual, ...whole]), ...others.map((flags) => compiler([...flags, ...whole]))],
      ],
      run,
      host: CAN_FORK ? asHost(run) : undefined,
      locate: addressLocator(built, workspace),
      ...habitsOf(program, CAN_FORK ? OTHER_CLOCKS : undefined),
    };
  },
};

/** Windows and macOS find `<Stdio.h>`, because their file names ignore letter case. */
function forwardCapitalizedHeaders({ sources }: Program, folder: string): void {
  for (const name of sources.flatMap(({ text }) => captures(text, CAPITALIZED_HEADER)))
    writeFileSync(join(folder, name), `#include <${name.toLowerCase()}>\n`);
}

/** The files that are compiled, and not only included. */
function unitsOf({ sources }: Program): Source[] {
  const included = sources.flatMap((source) => captures(source.text, INCLUDE));
  return sources.filter(
    (source) => !isHeader(source) && !included.includes(posix.basename(source.path)),
  );
}
