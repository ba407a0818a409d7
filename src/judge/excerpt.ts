// The evidence for a verdict: a short, safe piece of a transcript with one place marked.
import { printable } from "../text/error.ts";
import { type Line, linesOf, type Transcript } from "../text/transcript.ts";
import type { Place } from "./verdict.ts";

/** Together these fit one screen of a terminal. */
const OPENING_LINES = 2;
const FIRST_ANSWERS = 8;
const LINES_BEFORE = 6;
const LINES_AFTER = 1;
const ERROR_LINES = 8;
const WIDEST = 200;
const LABEL = "expected:";

export function atEnd(run: Transcript): Place {
  return { run, line: linesOf(run).length - 1 };
}

export function atAnswer(run: Transcript, step: number): Place {
  const line = linesOf(run).findIndex((line) => line.typed && line.step === step);
  return line < 0 ? atEnd(run) : { run, line };
}

/** The first line that was printed after so many answers. */
export function afterAnswers(run: Transcript, answers: number): Place {
  const line = linesOf(run).findIndex(({ typed, step, text }) => !typed && step >= answers && text);
  return line < 0 ? atEnd(run) : { run, line };
}

export function excerpt(place: Place, note?: string): string {
  const { run, column = 0, expected = "" } = place;
  const lines = linesOf(run);
  const at = place.line ?? lines.length - 1;
  // Everything moves right, if the expected row leaves no room for its label.
  const room = expected.search(/\S/) + 2;
  const margin = expected ? Math.max(2, 2 + LABEL.length + 1 - room) : 2;
  const shown: string[] = [];
  for (const [number, { text, typed }] of lines.entries()) {
    if (isWorthShowing(lines, number, at)) {
      shown.push(`${(typed ? ">" : "").padEnd(margin)}${cut(text)}`.trimEnd());
    } else if (text.trim() !== "" && shown.at(-1)?.trim() !== "...") {
      shown.push(`${" ".repeat(margin)}...`);
    }
    if (number !== at) continue;
    if (expected) shown.push(LABEL + `${" ".repeat(margin)}${expected}`.slice(LABEL.length));
    if (note) shown.push(pointer(margin + Math.min(column, WIDEST), note));
  }
  return [...shown, errorLines(run.errors), legend(place)].filter(Boolean).join("\n");
}

function isWorthShowing(lines: readonly Line[], number: number, marked: number): boolean {
  const isAnswer = (line?: Line): boolean =>
    line?.typed === true && line.text !== "" && line.step < FIRST_ANSWERS;
  if (number > marked + LINES_AFTER) return false;
  if (number < OPENING_LINES || number >= marked - LINES_BEFORE) return true;
  return isAnswer(lines[number]) || isAnswer(lines[number + 1]);
}

/** The note stays at the left, where a narrow screen shows it, and a line leads to the place. */
function pointer(column: number, note: string): string {
  if (column < note.length + 4) return `${" ".repeat(column)}^^^ ${note}`;
  return `${`${note} `.padEnd(column, "-")}^^^`;
}

function legend({ run: { answers, errors }, isOccasional }: Place): string {
  const typed = answers.slice(0, answers.findLastIndex((line) => line !== "") + 1);
  const keys = typed.slice(0, FIRST_ANSWERS).map((line) => printable(line) || "Enter");
  const then = typed.length < answers.length ? ["then Enter"] : [];
  return [
    answers.length > 0 && "\nLines with > are what was typed.",
    errors.trim() !== "" && "Lines with ! are its error message.",
    answers.length > 0 && `To see this, type: ${[...keys, ...then].join(", ")}`,
    answers.length > 0 && isOccasional && "Games differ, so it may take a few.",
  ]
    .filter(Boolean)
    .join("\n");
}

/** Compilers and Java put the cause first, and Python puts it last. */
export function errorLines(errors: string): string {
  const isOurs = /candycan.?launcher|sitecustomize|launcher\.cjs|\breflect\b|node:internal/i;
  const lines = errors.split("\n").filter((line) => line.trim() !== "" && !isOurs.test(line));
  const kept =
    lines.length > ERROR_LINES + 4
      ? [...lines.slice(0, ERROR_LINES), "...", ...lines.slice(-3)]
      : lines;
  return kept.map((line) => `! ${cut(line)}`).join("\n");
}

function cut(text: string): string {
  return printable(text.length > WIDEST ? `${text.slice(0, WIDEST)}...` : text);
}
