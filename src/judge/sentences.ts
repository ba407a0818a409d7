// The words for each verdict. wording.ts applies them.
import { RUN } from "../text/run-limits.ts";
import { BEAN_SENTENCES } from "./beans/sentences.ts";
import { CANDY_SENTENCES } from "./candy/sentences.ts";

export interface Sentence {
  readonly message: string;
  /** Said at the marked place. */
  readonly note?: string;
  /** Only if replaying it gives the output, or nothing else could. */
  readonly cause?: string | false;
  /** Shown in place of a transcript. */
  readonly errors?: string;
}

const MB = 2 ** 20;
const BY_HAND = "Play it by hand.";

export const SENTENCES = {
  ...CANDY_SENTENCES,
  ...BEAN_SENTENCES,

  obstacle: ({ reason }: { reason: string }) => ({ message: reason }),
  unreadable: () => ({
    message: `The autograder could not follow this program's output. ${BY_HAND}`,
  }),
  noMain: () => ({ message: "No file has a main method or function to start from." }),
  doesNotCompile: ({ complaint }: { complaint: string }) => ({
    message: "It does not compile.",
    errors: complaint,
  }),
  crashesAtOnce: ({ isSyntax }: { isSyntax: boolean }) => ({
    message: "It crashed before it read any input.",
    cause: isSyntax && "a syntax error",
  }),
  crashed: () => ({ message: "It crashed on valid input.", note: "it got this far" }),
  crashedInPaste: () => ({
    message: "It crashed. Even a wrong answer should only be asked again.",
    note: "its error message starts here",
  }),
  timeout: () => ({
    message: "It neither ended nor asked for input within the time limit (--timeout).",
    note: "it got this far",
  }),
  slow: () => ({
    message: "It was still playing at the time limit. Check it again with a longer --timeout.",
  }),
  tooMuchOutput: () => ({
    message: `It printed more than ${RUN.outputBytes / MB} MB, the limit.`,
    note: "and so on",
  }),
  memory: () => ({ message: `It used more than ${RUN.memoryMB} MB of memory, the limit.` }),
  disk: () => ({
    message: `It wrote more to files than the limit allows (${RUN.diskBytes / MB} MB in all).`,
  }),
  processes: () => ({ message: `It started more than ${RUN.processes} processes, the limit.` }),
  needsTerminal: () => ({
    message: `It needs a real terminal or a window, which the autograder does not give. ${BY_HAND}`,
  }),
  needsLibrary: () => ({
    message: "It needs a library that is not installed here. Install that, or play it by hand.",
  }),
} satisfies Record<string, (values: never) => Sentence>;

export type Code = keyof typeof SENTENCES;

export type ValuesOf<Of extends Code> =
  Parameters<(typeof SENTENCES)[Of]> extends [infer Values extends object]
    ? Values
    : Record<string, never>;
