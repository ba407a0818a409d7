import { crashSite, mayBeOwnMessage } from "../text/crash.ts";
import { RUN } from "../text/run-limits.ts";
import { neverStarted, type Transcript, wasStopped } from "../text/transcript.ts";
import { atEnd } from "./excerpt.ts";
import {
  error,
  fail,
  firstFailure,
  firstOf,
  type Problem,
  passIf,
  type Verdict,
} from "./verdict.ts";

/** One game may be four times as long as another, so past this a long one may reach the limit. */
const WORDY_BYTES = RUN.outputBytes / 4;

/** Judges runs that were given only valid input, and whose end no other failure explains. */
export function judgeRuns(runs: readonly Transcript[]): Verdict | undefined {
  // A program that dawdles is silent for long, too, when it has nothing to print.
  const slow = runs.find((run) => run.end === "slow");
  if (slow) return error("slow", {}, { run: slow });
  const cut = runs.find((run) => run.end === "tooMuchOutput");
  const isWordy = (run: Transcript): boolean =>
    !wasStopped(run) && run.outputs.join("").length > WORDY_BYTES;
  const excused = cut && runs.some(isWordy) ? error("wordy", {}, atEnd(cut)) : undefined;
  const games = runs
    .filter(({ end }) => !excused || end !== "tooMuchOutput")
    .map((run) => ({ run }));
  return (
    firstFailure(games, problemIn) ??
    excused ??
    firstOf(games, problemIn) ??
    passIf(runs.every(({ end }) => end !== "abandoned"))
  );
}

function problemIn({ run }: { readonly run: Transcript }): Problem | undefined {
  const { end, errors } = run;
  if (end === "exited" || end === "waiting" || end === "abandoned") return undefined;
  if (end !== "crashed") return fail(end, {}, atEnd(run));
  if (neverStarted(run))
    return fail(
      "crashesAtOnce",
      { isSyntax: /(syntax|indentation) ?error/i.test(errors) },
      { run },
    );
  if (mayBeOwnMessage(errors)) return error("mayHaveCrashed", {}, atEnd(run));
  return fail("crashed", { site: crashSite(errors) }, atEnd(run));
}
