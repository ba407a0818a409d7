import { neverStarted, type Transcript } from "../text/transcript.ts";
import { atEnd } from "./excerpt.ts";
import { error, fail, firstOf, PASS, type Verdict } from "./verdict.ts";

// Crashes that a person at a keyboard, on the student's machine, might never see.
const NO_TERMINAL =
  /HeadlessException|java\.io\.Console|System\.console|Inappropriate ioctl|ENOTTY|setRawMode|\/dev\/(tty|stdin)|TclError/;
const NO_LIBRARY =
  /ModuleNotFoundError|cannot load such file -- [^/.]|Cannot find (module|package) '[^/.]/;

/** Judges runs that were given only valid input, and whose end no other failure explains. */
export function judgeRuns(runs: readonly Transcript[]): Verdict {
  // A program that dawdles is silent for long, too, when it has nothing to print.
  const slow = runs.find((run) => run.end === "slow");
  return slow ? error("slow", {}, { run: slow }) : (firstOf(runs, failureIn) ?? PASS);
}

function failureIn(run: Transcript): Verdict | undefined {
  const { end, errors } = run;
  if (end === "exited" || end === "waiting" || end === "abandoned") return undefined;
  if (end !== "crashed") return fail(end, {}, atEnd(run));
  if (NO_TERMINAL.test(errors)) return error("needsTerminal", {}, { run });
  if (NO_LIBRARY.test(errors)) return error("needsLibrary", {}, { run });
  if (!neverStarted(run)) return fail("crashed", {}, atEnd(run));
  return fail("crashesAtOnce", { isSyntax: /(syntax|indentation) ?error/i.test(errors) }, { run });
}
