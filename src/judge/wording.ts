// The one place where a verdict becomes words. No code reads them back.
import type { CheckId, Lab } from "../labs/lab.ts";
import { requirementOf } from "../labs/requirements.ts";
import { crashSite, type SourceLine } from "../text/crash.ts";
import { errorLines, excerpt } from "./excerpt.ts";
import { type Endings, SENTENCES, type Sentence } from "./sentences.ts";
import type { Verdict, Verdicts } from "./verdict.ts";

/** A verdict in words, as reports show it and as it is stored. */
export interface Finding {
  /** `skip`: an earlier failure kept it from being tried. `error`: the autograder could not judge. */
  readonly status: Verdict["status"];
  readonly message: string;
  /** The mistake in a few words that are the same for all who make it, where it is known. */
  readonly cause?: string;
  /** Where to look in the source, if that is sure. */
  readonly site?: SourceLine;
  readonly symptom?: string;
  /** For a grader to say which is the win. */
  readonly endings?: Endings;
  readonly transcript?: string;
  /** For a `skip`: the check to fix first. */
  readonly blockedBy?: CheckId;
}

/** A check that does not apply is left out. */
export type Findings = Partial<Record<CheckId, Finding>>;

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
  const crash = place?.run.end === "crashed" ? crashSite(place.run.errors) : undefined;
  const { message, note, cause, errors, ...details }: Sentence = SENTENCES[code](values as never);
  return {
    status,
    message: cause ? `${message} Likely cause: ${cause}.` : message,
    cause: cause || undefined,
    site: crash ?? verdict.site,
    ...details,
    transcript: place ? excerpt(place, note) : errors && errorLines(errors),
  };
}
