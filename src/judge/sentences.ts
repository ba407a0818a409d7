// The words for each verdict. wording.ts applies them.
import type { SourceLine } from "../text/crash.ts";
import { quote } from "../text/error.ts";
import { MB, RUN } from "../text/run-limits.ts";
import type { End } from "../text/transcript.ts";
import { BEAN_SENTENCES } from "./beans/sentences.ts";
import { QUESTION_SENTENCES } from "./candy/question-sentences.ts";
import { CANDY_SENTENCES } from "./candy/sentences.ts";
import { DESIGN_SENTENCES } from "./java/sentences.ts";

export interface Sentence {
  readonly message: string;
  /** Said at the marked place. */
  readonly note?: string;
  /** Only if replaying it gives the output, or nothing else could. */
  readonly cause?: string | false;
  /** What went wrong, in the same few words for all programs, where the check's name does not say. */
  readonly symptom?: string;
  /** Shown in place of a transcript. */
  readonly errors?: string;
  readonly endings?: Endings;
}

/** How a game closed after a right guess, and after a wrong one. */
export interface Endings {
  readonly right: string;
  readonly wrong: string;
}

const BY_HAND = "Play it by hand.";
const HUNG = "That run did not finish in time. ";
const ENDS: Partial<Record<End, string>> = {
  crashed: "That run crashed. ",
  timeout: HUNG,
  abandoned: HUNG,
};

export const SENTENCES = {
  ...QUESTION_SENTENCES,
  ...CANDY_SENTENCES,
  ...BEAN_SENTENCES,
  ...DESIGN_SENTENCES,

  obstacle: ({ reason }: { reason: string }) => ({ message: reason }),
  notFollowed: ({ expected, end }: { expected: string; end?: End }) => ({
    message: `The autograder expected ${expected} here, and could not find it. ${(end && ENDS[end]) ?? ""}${BY_HAND}`,
    note: `expected ${expected}`,
  }),
  wantedNumber: ({ typed }: { typed: string }) => ({
    message: `It crashed when the autograder typed ${quote(typed)} where it wanted a number. ${BY_HAND}`,
  }),
  noMain: () => ({
    message: "No file has a main method or function to start from.",
    symptom: "no main",
  }),
  doesNotCompile: ({ complaint }: { complaint: string }) => ({
    message: "It does not compile.",
    symptom: "does not compile",
    errors: complaint,
  }),
  crashesAtOnce: ({ isSyntax }: { isSyntax: boolean }) => ({
    message: "It crashed before it read any input.",
    symptom: "crashes at the start",
    cause: isSyntax && "a syntax error",
  }),
  crashed: ({ site }: { site?: SourceLine }) => ({
    message: `It crashed${site ? ` in ${site.file}, line ${site.line}` : ""}.`,
    symptom: "crashes",
    note: "it got this far",
  }),
  mayHaveCrashed: () => ({
    message: `It ended with an error, which may be a crash or a message of its own. ${BY_HAND}`,
    note: "it got this far",
  }),
  timeout: () => ({
    message:
      "It never finished: it neither ended nor asked for input within the time limit (--timeout).",
    symptom: "never finishes",
    note: "it got this far",
  }),
  slow: () => ({
    message: "It was still playing at the time limit. Check it again with a longer --timeout.",
    symptom: "too slow",
  }),
  tooMuchOutput: () => ({
    message: `It printed more than ${RUN.outputBytes / MB} MB, the limit.`,
    symptom: "too much output",
    note: "and so on",
  }),
  wordy: () => ({
    message: `It printed more than ${RUN.outputBytes / MB} MB, the limit, but prints much in games that end, too. ${BY_HAND}`,
    note: "and so on",
  }),
  memory: () => ({
    message: `It used more than ${RUN.memoryMB} MB of memory, the limit.`,
    symptom: "too much memory",
  }),
  disk: () => ({
    message: `It wrote more to files than the limit allows (${RUN.diskBytes / MB} MB in all).`,
    symptom: "writes too much",
  }),
  processes: () => ({
    message: `It started more than ${RUN.processes} processes, the limit.`,
    symptom: "too many processes",
  }),
} satisfies Record<string, (values: never) => Sentence>;

export type Code = keyof typeof SENTENCES;

export type ValuesOf<Of extends Code> =
  Parameters<(typeof SENTENCES)[Of]> extends [infer Values extends object]
    ? Values
    : Record<string, never>;
