// What a runtime prints when a program crashes.

/** A line of the student's own source. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
  readonly method?: string;
}

/** The first line of a crash report, as a console shows it among the program's own output. */
export const CRASH_REPORT =
  /^Exception in thread|^Traceback \(most recent|\.rb:\d+:in [`']|^\w*Error: |Segmentation fault|\(core dumped\)/;

/** A frame of a stack trace in Java, Ruby, JavaScript or C, or else in Python. */
const FRAME =
  /([^\s/\\():"']+\.(?:java|rb|[cm]?[jt]s|c|cc|cpp|h)):(\d+)|([^/\\"]+\.py)", line (\d+)/;
const IN_A_LIBRARY = /at (java|jdk|sun)[./]|node:|node_modules|[/\\]lib[/\\]|candycan|launcher/i;

/** A runtime names the kind of error, or a place in a file. A sentence that says "error" does neither. */
const RUNTIME_REPORT =
  /\w(Error|Exception)\b|^\W*(\w+ ){0,2}([Ee]rror|[Ee]xception|panic)\b|^Traceback|\.[a-z]+:\d|\bline \d/m;

/** The innermost place in the student's own code that a stack trace names. */
export function crashSite(errors: string): SourceLine | undefined {
  const frames = errors.split("\n").flatMap((text) => {
    const [, file, line, pythonFile, pythonLine] =
      (!IN_A_LIBRARY.test(text) && FRAME.exec(text)) || [];
    const name = file ?? pythonFile;
    return name ? { file: name, line: Number(line ?? pythonLine) } : [];
  });
  // Python alone puts the innermost frame last.
  return frames[0]?.file.endsWith(".py") ? frames.at(-1) : frames[0];
}

/** A program may leave with a message of its own, as by `exit("You lost!")`. That is no crash. */
export function isCrashReport(errors: string): boolean {
  return RUNTIME_REPORT.test(errors);
}

/** As in "passCandy, CandyGame.java:50". */
export function siteInWords({ method, file, line }: SourceLine): string {
  return `${method ? `${method}, ` : ""}${file}:${line}`;
}
