// The one place where a verdict becomes words. No code reads them back.
import type { CheckId, Lab } from "../labs/lab.ts";
import { requirementOf } from "../labs/requirements.ts";
import { RUN } from "../text/run-limits.ts";
import { BEAN_SENTENCES } from "./beans/sentences.ts";
import { CANDY_SENTENCES } from "./candy/sentences.ts";
import { errorLines, excerpt } from "./excerpt.ts";
import type { Verdict, Verdicts } from "./verdict.ts";

/** A verdict in words, as reports show it and as it is stored. */
export interface Finding {
  /** `skip`: an earlier fault kept it from being tried. `error`: the checker could not judge. */
  readonly status: Verdict["status"];
  readonly message: string;
  /** The mistake in a few words that are the same for all who make it, where it is known. */
  readonly cause?: string;
  readonly transcript?: string;
  /** For a `skip`: the check to mend first. */
  readonly blockedBy?: CheckId;
}

/** A check that does not apply is left out. */
export type Findings = Partial<Record<CheckId, Finding>>;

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

const SENTENCES = {
  ...CANDY_SENTENCES,
  ...BEAN_SENTENCES,

  obstacle: ({ reason }: { reason: string }) => ({ message: reason }),
  unreadable: () => ({ message: `The checker could not follow this program's output. ${BY_HAND}` }),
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
  flood: () => ({
    message: `It printed more than ${RUN.outputBytes / MB} MB, the limit.`,
    note: "and so on",
  }),
  memory: () => ({ message: `It used more than ${RUN.memoryMB} MB of memory, the limit.` }),
  disk: () => ({
    message: `It wrote more to files than the limit allows (${RUN.diskBytes / MB} MB in all).`,
  }),
  processes: () => ({ message: `It started more than ${RUN.processes} processes, the limit.` }),
  needsTerminal: () => ({
    message: `It needs a real terminal or a window, which the checker does not give. ${BY_HAND}`,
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

export function inFindings(lab: Lab, verdicts: Verdicts): Findings {
  const decided = Object.entries(verdicts).filter(([, verdict]) => verdict);
  return Object.fromEntries(
    decided.map(([id, verdict]) => [id, findingOf(verdict, requirementOf(lab, id as CheckId))]),
  );
}

export function findingOf(verdict: Verdict, requirement: string): Finding {
  if (verdict.status === "pass") return { ...verdict, message: requirement };
  if (verdict.status === "skip") {
    return { ...verdict, message: `Not tried. Fix ${verdict.blockedBy} first.` };
  }
  const { status, code, values, place } = verdict;
  const { message, note, cause, errors }: Sentence = SENTENCES[code](values as never);
  return {
    status,
    message: cause ? `${message} Likely cause: ${cause}.` : message,
    cause: cause || undefined,
    transcript: place ? excerpt(place, note) : errors && errorLines(errors),
  };
}
