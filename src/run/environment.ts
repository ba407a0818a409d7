// Telling the machine's trouble from the student's, by what a compiler or a runtime said.
import { tmpdir } from "node:os";
import { distance } from "fastest-levenshtein";
import { quote } from "../text/error.ts";
import { EnvironmentError, NeedsManualGrading } from "./errors.ts";

const NO_SPACE =
  /ENOSPC|EDQUOT|No space left on device|quota exceeded|not enough space on the disk/i;

/** The first group is the library's name. A path is one of the student's own files. */
const MISSING_LIBRARY = [
  /ModuleNotFoundError: No module named '([^']+)'/,
  /cannot load such file -- (?![/.]|\w:)(\S+)/,
  /Cannot find (?:module|package) '(?![/.]|\w:)([^']+)'/,
  /(?:No such file or directory|file not found)\n[^\n]*#\s*include\s*<([^>]+)>/,
  /package ((?:javafx|lombok|acm|org\.(?:junit|apache|jetbrains)|com\.google|edu\.princeton)\S*) does not exist/,
  /error while loading shared libraries: ([^:]+)/,
];

/** The standard libraries that these labs use. A name one slip away from one is a typo. */
const STANDARD =
  "random secrets time math string typing collections itertools dataclasses datetime securerandom readline process crypto stdio.h stdlib.h stdbool.h string.h time.h math.h ctype.h iostream iomanip cstdlib cstdio ctime vector algorithm limits".split(
    " ",
  );

/** Crashes that a person at a keyboard would not see. */
const NO_TERMINAL =
  /HeadlessException|java\.io\.Console|System\.console|Inappropriate ioctl|ENOTTY|setRawMode|\/dev\/(tty|stdin)|TclError|\b(clearLine|cursorTo|moveCursor) is not a function/;

/** C functions that Windows or macOS has, or that were once in the standard. */
const FOREIGN_FUNCTION =
  /(?:s?scanf|s?printf|gets|str\w+|fopen|localtime)_s|_?(?:getche?|kbhit|strlwr|strupr|stricmp|itoa)|Sleep|fpurge|gets/;

/** Complaints about code that works elsewhere. Only a list tells these names from a slip of the pen. */
const OTHER_SYSTEM = [
  new RegExp(
    `(?:undefined reference to|of function|undeclared \\w+|error:) [\`‘'](?:${FOREIGN_FUNCTION.source})[’']`,
  ),
  // Visual C++ has these headers, allows `void main`, and leaves these names to the program.
  /\b(?:stdafx|pch|windows|conio)\.h(?:: No such file|' file not found)/i,
  /main[’'] must return [‘']int[’']/,
  /\b(?:random|index)[’'] redeclared as different kind/,
  // A browser, Python on Windows, and other versions of Python and Ruby.
  /ReferenceError: (?:prompt|alert|confirm|document|window) is not defined/,
  /module 'ctypes' has no attribute 'windll'/,
  /The only supported seed types/,
  /uninitialized constant (?:\w+::)*Set\b/,
];

const OUT_OF_RESOURCES =
  /^(?:bwrap: .*|It could not be started.*|Error occurred during initialization of VM|.*insufficient memory for the Java Runtime.*|.*fork.*(?:Cannot allocate memory|Resource temporarily unavailable).*|It was ended by (?:SIGKILL|fault 0xc0000(?:135|142)).)$/m;

/** Throws if `errors`, from a build or a run that failed, show that the machine was the cause. */
export function throwIfEnvironmentError(errors: string): void {
  throwIfDiskIsFull(errors);
  const library = MISSING_LIBRARY.map((sign) => sign.exec(errors)?.[1]).find(Boolean);
  if (library && !isTypo(library, errors.includes("ModuleNotFoundError"))) {
    throw new EnvironmentError(
      `It needs ${quote(library)}, which this machine does not have. If that is a library that the lab allows, install it. Otherwise grade it by hand.`,
    );
  }
  const [terminal] = NO_TERMINAL.exec(errors) ?? [];
  if (terminal) {
    throw new NeedsManualGrading(
      `It needs a window or a real terminal (${terminal}), and the autograder has neither. Play it by hand.`,
    );
  }
  const foreign = OTHER_SYSTEM.map((sign) => sign.exec(errors)?.[0]).find(Boolean);
  if (foreign) {
    throw new NeedsManualGrading(
      `It may work on the student's computer, but not here: ${quote(foreign, 120)}. Fix that in a copy, or play it by hand.`,
    );
  }
  const [line] = OUT_OF_RESOURCES.exec(errors) ?? [];
  if (line) {
    throw new EnvironmentError(
      `This machine could not run it: ${quote(line, 200)}. Check again when it is less busy.`,
    );
  }
}

/** Another letter case works on most students' computers, but in Python on none (PEP 235). */
function isTypo(library: string, isPython: boolean): boolean {
  const name = library.toLowerCase();
  const letters = (word: string): string => [...word].sort().join("");
  const isClose = (known: string): boolean =>
    distance(name, known) === 1 || letters(name) === letters(known);
  return !STANDARD.includes(isPython ? library : name) && STANDARD.some(isClose);
}

export function throwIfDiskIsFull(errors: string): void {
  if (!NO_SPACE.test(errors)) return;
  throw new EnvironmentError(
    `The temporary folder, ${tmpdir()}, is full. Make room there, and check again.`,
  );
}
