import { printable } from "../text/error.ts";
import { type Line, linesOf, type Transcript } from "../text/transcript.ts";

const OPENING_LINES = 2;
const LINES_BEFORE = 7;
const LINES_AFTER = 1;
const ERROR_LINES = 8;
const WIDEST = 160;

/** A place in a transcript: the number of a line in `linesOf`, and what to say under it. */
export interface Mark {
  readonly line: number;
  readonly note: string;
  /** Where in the line it goes wrong. */
  readonly column?: number;
  readonly expected?: string;
}

/** A short, safe piece of a transcript. Typed lines start with ">". With no mark, it shows the end. */
export function excerpt(transcript: Transcript, mark?: Mark): string {
  const lines = linesOf(transcript);
  const at = mark?.line ?? lines.length - 1;
  const shown: string[] = [];
  for (const [number, { text, typed, step }] of lines.entries()) {
    const isNear = at - LINES_BEFORE <= number && number <= at + LINES_AFTER;
    const isAnswer = (line?: Line): boolean => line?.typed === true && line.text !== "";
    const isFirstAnswer =
      step < 8 && number < at && (isAnswer(lines[number]) || isAnswer(lines[number + 1]));
    if (isNear || isFirstAnswer || number < OPENING_LINES)
      shown.push(`${typed ? ">" : " "} ${cut(text)}`.trimEnd());
    else if (text.trim() !== "" && shown.at(-1) !== "  ...") shown.push("  ...");
    if (mark && number === at) {
      shown.push(`  ${" ".repeat(Math.min(mark.column ?? 0, WIDEST))}^^^ ${mark.note}`);
      if (mark.expected) shown.push(`  ${mark.expected}   (expected)`);
    }
  }
  if (transcript.errors.trim() !== "") shown.push(errorLines(transcript.errors));
  return shown.join("\n");
}

/** Marks the last line. */
export function atEnd(transcript: Transcript, note: string, expected?: string): string {
  return excerpt(transcript, { line: linesOf(transcript).length - 1, note, expected });
}

/** Marks one of the typed answers. */
export function atAnswer(transcript: Transcript, step: number, note: string): string {
  const line = linesOf(transcript).findIndex((it) => it.typed && it.step === step);
  return line < 0 ? atEnd(transcript, note) : excerpt(transcript, { line, note });
}

/** Compilers and Java put the cause first, and Python puts it last. */
export function errorLines(errors: string): string {
  const lines = errors
    .split("\n")
    .filter(
      (line) =>
        line.trim() !== "" &&
        !/candycan.?launcher|sitecustomize|launcher\.cjs|\breflect\b|node:internal/i.test(line),
    );
  const kept =
    lines.length > ERROR_LINES + 4
      ? [...lines.slice(0, ERROR_LINES), "...", ...lines.slice(-3)]
      : lines;
  return kept.map((line) => `! ${cut(line)}`).join("\n");
}

function cut(text: string): string {
  return printable(text.length > WIDEST ? `${text.slice(0, WIDEST)}...` : text);
}
