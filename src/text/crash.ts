// What a runtime prints when a program crashes.

/** A line of the student's own source. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
  /** Its bare name. Top-level code has none. */
  readonly method?: string;
}

/** The first line of a crash report, as a console shows it among the program's own output. */
export const CRASH_REPORT =
  /^Exception in thread|^Traceback \(most recent|\.rb:\d+:in [`']|^\w*Error: |Segmentation fault|\(core dumped\)/;

/** `at method (file:line)` in Java and JavaScript, and as the runner writes it for C and C++. */
const AT_FRAME =
  /^\s*at (?:(?<label>[^(/\\]*|\S+?) ?\((?![^:]*?\)\S*\.\w+:\d+(?::\d+)?$))?(?:.*[/\\])?(?<file>[^/\\:]+\.(?:java|[cm]?[jt]s|[ch](?:c|h|pp|xx|\+\+)?|in[cl]|[it]pp)):(?<line>\d+)/i;
const PYTHON_FRAME = /(?<file>[^/\\"]+\.py)", line (?<line>\d+)(?:, in (?<label>\S+))?/;
const RUBY_FRAME =
  /^(?:\s*(?:\d+: )?from )?(?:.*?[/\\])??(?<file>[^/\\:]+\.rb):(?<line>\d+):in [`'](?<label>[^']*)'/;
/** A place with no trace, as for a syntax error or a failed `assert`. */
const PLACE = /(?<file>[^\s/\\():"']+\.(?:java|rb|[cm]?[jt]s|c|cc|cpp|h)):(?<line>\d+)/;
/** A program may print a line of any length, and these patterns would be slow on it. */
const LONGEST_FRAME = 500;
const WARNING = /:\d+: warning: /;
const IN_A_LIBRARY = /at (java|jdk|sun)[./]|node:|node_modules|[/\\]lib[/\\]|candycan|launcher/i;

/** A runtime names the kind of error, or a place in a file. */
const RUNTIME_REPORT = /\w(Error|Exception)\b|^Traceback|\.[a-z]+:\d|\bline \d/m;
/** A line that opens so may be a runtime's, or the program's own. */
const COMPLAINT = /^\W*(\w+ ){0,2}([Ee]rror|[Ee]xception|panic)\b/m;

interface Frame {
  readonly file: string;
  readonly line: number;
  /** The method, as the runtime spells it. */
  readonly label: string;
}

/** The innermost place in the student's own code that a stack trace names. */
export function crashSite(errors: string): SourceLine | undefined {
  const lines = errors
    .split("\n")
    .map((text) => text.slice(0, LONGEST_FRAME))
    .filter((text) => !IN_A_LIBRARY.test(text) && !WARNING.test(text));
  // Node puts a syntax error's place above the trace, which shows only what loaded the file.
  const isUnparsed = /\.[cm]?js:\d+\n.*\n.*\n+SyntaxError/.test(errors);
  const frames = isUnparsed ? [] : framesIn(lines, [AT_FRAME, PYTHON_FRAME, RUBY_FRAME]);
  // Python puts the innermost frame last, and so does Ruby 2 on a terminal.
  if (frames[0]?.file.endsWith(".py") || /^\s*\d+: from /m.test(errors)) frames.reverse();
  const innermost = frames[0] ?? framesIn(lines, [PLACE])[0];
  if (!innermost) return undefined;
  const { file, line } = innermost;
  const method = methodOf(innermost, frames.slice(1));
  return method && /^[\p{L}_$~][\p{L}\d_$]*[?!=]?$/u.test(method)
    ? { file, line, method }
    : { file, line };
}

function framesIn(lines: readonly string[], patterns: readonly RegExp[]): Frame[] {
  return lines.flatMap((text) => {
    const found = patterns.map((pattern) => pattern.exec(text)).find(Boolean);
    const { file, line, label = "" } = found?.groups ?? {};
    // Node gives a module's file as a URL.
    return file ? { file: file.replaceAll("%20", " "), line: Number(line), label } : [];
  });
}

/** It may give what is no name, such as `<main>`. */
function methodOf(frame: Frame, callers: readonly Frame[]): string | undefined {
  const { file, line, label } = frame;
  if (file.endsWith(".java")) return javaMethod(label);
  if (file.endsWith(".py")) {
    // A comprehension is called where it is written. A lambda or a generator may not be.
    return [frame, ...callers].find((it) => !/^<\w+comp>$/.test(it.label))?.label;
  }
  if (file.endsWith(".rb")) {
    // A built-in method, such as `/` or `each`, is listed at the line of its caller.
    const elsewhere = callers.findIndex((it) => it.file !== file || it.line !== line);
    const own = (elsewhere < 0 ? callers : callers.slice(0, elsewhere)).at(-1) ?? frame;
    return own.label.split(/[ #.]/).at(-1);
  }
  // Node names a callback after the timer that holds it, and a bundled module after its file.
  if (/\._on(Timeout|Immediate)\b|\.[cm]?[jt]s\s*$/.test(label)) return undefined;
  return label
    .replace(/\[as .*/, "")
    .trim()
    .split(/[ .#]/)
    .at(-1);
}

function javaMethod(label: string): string | undefined {
  const [method = "", owner = ""] = label.split(/[./]/).reverse();
  const name = /^lambda\$(.+?)\$/.exec(method)?.[1] ?? method;
  if (name === "<init>" || name === "new") return owner.split("$").at(-1);
  return name === "static" || name === "null" ? undefined : name;
}

/** A program may leave with a message of its own, as by `exit("You lost!")`. That is no crash. */
export function isCrashReport(errors: string): boolean {
  const said = withoutWarnings(errors);
  return RUNTIME_REPORT.test(said) || COMPLAINT.test(said);
}

/** As with `exit("Error: wrong guess")`, which reads just like a crash that was caught. */
export function mayBeOwnMessage(errors: string): boolean {
  const said = withoutWarnings(errors);
  return COMPLAINT.test(said) && !RUNTIME_REPORT.test(said);
}

/** A warning names a line, as a crash does, but the program goes on. */
export function withoutWarnings(errors: string): string {
  return errors
    .split("\n")
    .filter((line) => !WARNING.test(line))
    .join("\n");
}

/** As in "passCandy, CandyGame.java:50". */
export function siteInWords({ method, file, line }: SourceLine): string {
  return `${method ? `${method}, ` : ""}${file}:${line}`;
}
