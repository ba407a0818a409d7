import { crashSite } from "../text/crash.ts";
import { neverStarted, type Transcript } from "../text/transcript.ts";
import { atEnd } from "./excerpt.ts";
import { error, fail, firstFailure, type Problem, passIf, type Verdict } from "./verdict.ts";

/** Judges runs that were given only valid input, and whose end no other failure explains. */
export function judgeRuns(runs: readonly Transcript[]): Verdict | undefined {
  // A program that dawdles is silent for long, too, when it has nothing to print.
  const slow = runs.find((run) => run.end === "slow");
  if (slow) return error("slow", {}, { run: slow });
  const games = runs.map((run) => ({ run }));
  return firstFailure(games, failureIn) ?? passIf(runs.every(({ end }) => end !== "abandoned"));
}

function failureIn({ run }: { readonly run: Transcript }): Problem | undefined {
  const { end, errors } = run;
  if (end === "exited" || end === "waiting" || end === "abandoned") return undefined;
  if (end !== "crashed") return fail(end, {}, atEnd(run));
  if (!neverStarted(run)) return fail("crashed", { site: crashSite(errors) }, atEnd(run));
  return fail("crashesAtOnce", { isSyntax: /(syntax|indentation) ?error/i.test(errors) }, { run });
}
