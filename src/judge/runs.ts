import { RUN } from "../text/run-limits.ts";
import { type End, neverStarted, type Transcript } from "../text/transcript.ts";
import { atEnd, excerpt } from "./excerpt.ts";
import { error, fail, firstFault, pass, type Verdict } from "./verdict.ts";

const LOOP = "a loop that never ends";

const FAULTS: Partial<Record<End, [string, string?]>> = {
  crashed: ["It crashed on valid input."],
  timeout: ["It neither ended nor asked for input within the time limit (--timeout).", LOOP],
  slow: ["It was still printing when the time limit (--timeout) came.", LOOP],
  flood: ["It printed more than 1 MB, the limit.", LOOP],
  memory: [
    `It used more than ${RUN.memoryMB} MB of memory, the limit.`,
    "a list that grows without end",
  ],
  disk: ["It wrote more than 200 MB of files, the limit.", LOOP],
  processes: [`It started more than ${RUN.processes} processes, the limit.`],
};

/** Crashes that a person at a keyboard, on the student's machine, might never see. */
const NOT_ITS_FAULT: readonly [RegExp, string][] = [
  [
    /HeadlessException|java\.io\.Console|System\.console|Inappropriate ioctl|ENOTTY|setRawMode|\/dev\/(tty|stdin)|TclError/,
    "It needs a real terminal or a window, which the checker does not give. Play it by hand.",
  ],
  [
    /ModuleNotFoundError|cannot load such file -- [^/.]|Cannot find (module|package) '[^/.]/,
    "It needs a library that is not installed here. Install that, or play it by hand.",
  ],
];

/** Judges runs that were given only valid input. */
export function judgeRuns(runs: readonly Transcript[]): Verdict {
  return firstFault(runs, faultIn) ?? pass("It builds, starts and stays within the limits.");
}

/** For a program that was playing correctly, but with long pauses. */
export function tooSlow(run: Transcript): Verdict {
  return error(
    "It was still playing at the time limit. Check it again with a longer --timeout.",
    excerpt(run),
  );
}

function faultIn(run: Transcript): Verdict | undefined {
  const fault = FAULTS[run.end];
  if (!fault) return undefined;
  const excuse = NOT_ITS_FAULT.find(([sign]) => run.end === "crashed" && sign.test(run.errors));
  if (excuse) return error(excuse[1], excerpt(run));
  if (neverStarted(run)) {
    const cause = /(syntax|indentation) ?error/i.test(run.errors) ? "a syntax error" : undefined;
    return fail("It crashed before it read any input.", excerpt(run), cause);
  }
  return fail(fault[0], atEnd(run, "it got this far"), fault[1]);
}
