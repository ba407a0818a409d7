// What a judge finds, as data. wording.ts alone turns it into sentences.
import type { CheckId } from "../labs/lab.ts";
import type { SourceLine } from "../text/crash.ts";
import type { Transcript } from "../text/transcript.ts";
import type { Code, ValuesOf } from "./sentences.ts";

/** Where in which game something shows. */
export interface Place {
  readonly run: Transcript;
  /** An index into `linesOf(run)`. With none, the end is shown. */
  readonly line?: number;
  readonly column?: number;
  /** What the line should have been, in the same columns. */
  readonly expected?: string;
  /** Whether another game with the same answers may not show it. */
  readonly isOccasional?: boolean;
}

/** `fail` needs proof. `error` says only that the autograder could not tell. */
export interface Problem {
  readonly status: "fail" | "error";
  readonly code: Code;
  readonly values: object;
  readonly place?: Place;
  /** Where to look in the source. */
  readonly site?: SourceLine;
}

export type Verdict =
  { readonly status: "pass" } | { readonly status: "skip"; readonly blockedBy: CheckId } | Problem;

/** A check with no evidence either way is undefined. Its prerequisites then tell why. */
export type Verdicts = Partial<Record<CheckId, Verdict>>;

export const PASS: Verdict = { status: "pass" };

export function fail<Of extends Code>(code: Of, values: ValuesOf<Of>, place?: Place): Problem {
  return { status: "fail", code, values, place };
}

export function error<Of extends Code>(code: Of, values: ValuesOf<Of>, place?: Place): Problem {
  return { status: "error", code, values, place };
}

export function passIf(hasEvidence: boolean): Verdict | undefined {
  return hasEvidence ? PASS : undefined;
}

export function fails(verdict: Verdict | undefined): verdict is Problem & { status: "fail" } {
  return verdict?.status === "fail";
}

export function passes(verdict: Verdict | undefined): boolean {
  return verdict?.status === "pass";
}

/** The first thing that `look` finds. */
export function firstOf<Item, Found>(
  items: Iterable<Item>,
  look: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = look(item);
    if (found) return found;
  }
  return undefined;
}

/** Even a bug in every move may be hidden by luck in one small game of 20. */
const NEARLY_ALWAYS = 0.95;

/** The first failure that `look` finds, with whether games like that one always show it. */
export function firstFailure<Game extends { readonly run: Transcript }>(
  games: readonly Game[],
  look: (game: Game) => Verdict | undefined,
): Problem | undefined {
  const first = games.find((game) => fails(look(game)));
  if (!first) return undefined;
  const typedIn = ({ run }: Game): string => run.answers.filter(Boolean).join();
  const twins = games.filter((game) => typedIn(game) === typedIn(first));
  const others = twins.length > 1 ? twins : games;
  const times = others.filter((game) => fails(look(game))).length;
  const problem = look(first) as Problem;
  const isOccasional = times < NEARLY_ALWAYS * others.length;
  return { ...problem, place: problem.place && { ...problem.place, isOccasional } };
}

/** What pieces of a paste show, if each is one game. */
export interface Pasted {
  readonly games: number;
  readonly verdicts: Verdicts;
  /** A failure that was read, although a correct game stands in every piece. */
  readonly contradicted?: Problem;
  /** How many rows, turns and sets of typed answers could be read. */
  readonly steps: number;
  /** The first and the last line of the first game's rows or turns. */
  readonly span: readonly [number, number];
}
