// The nine rules that stand between a reading and a verdict. A false failure is the worst outcome,
// and a false pass the next. Whatever the rules leave undecided goes to a person.
import type { CheckId, Game } from "../labs/lab.ts";
import { type Transcript, wasStopped } from "../text/transcript.ts";
import { atEnd } from "./excerpt.ts";
import { settle } from "./prerequisites.ts";
import { error, fails, type Problem, passes, type Verdict, type Verdicts } from "./verdict.ts";
import { anyWordFor, unaccented } from "./vocabulary.ts";

/** What a game's judges make of its runs. */
export interface Reading {
  readonly verdicts: Verdicts;
  /** The runs with valid input. */
  readonly runs: readonly Transcript[];
  /** A failure that was read, although a correct game stands in every output. */
  readonly contradicted?: Problem;
  /** False if nothing ties what was read to the game. */
  readonly isFollowed: boolean;
  /** For a check: a game that could not be followed as far as that check needs. */
  readonly unfollowed?: Verdicts;
  /** For a check: why it rests on our guess at what a question meant. */
  readonly guessed?: Verdicts;
  /** The first place that could not be followed, and what was expected there. */
  readonly lostAt: Problem;
}

/** Gives every check of a played program its verdict. */
export function weigh(game: Game, reading: Reading): Verdicts {
  const rules = [clearBeforeAccusing, passOnlyOnEvidence, ourGuessIsNoFailure, oneBugOneFailure];
  const verdicts = rules.reduce((soFar, rule) => rule(soFar, reading), reading.verdicts);
  const { contradicted, unfollowed, lostAt } = reading;
  return settle(game, verdicts, (id) => contradicted ?? unfollowed?.[id] ?? lostAt);
}

/** 1. If the output holds a correct game, other lines cannot make it wrong. */
export function clearBeforeAccusing(
  verdicts: Verdicts,
  { contradicted }: Pick<Reading, "contradicted">,
): Verdicts {
  if (!contradicted) return verdicts;
  const kept = Object.entries(verdicts).filter(([id, verdict]) => id === "runs" || !fails(verdict));
  // A draw that the counts contradict passes nothing, either.
  return { ...Object.fromEntries(kept), "draws-possible": contradicted };
}

/** 2. Not found is not the same as not there: unread text with `signs` or more may be what is missing. */
export function unlessUnread(missing: Problem, unread: string, signs: number): Problem | undefined {
  return unread.replace(/[\p{L}\s.,:!=*-]/gu, "").length < signs ? missing : undefined;
}

/**
 * 3. Pass only on evidence. Output that is right in no respect was more likely misread, and shows
 * nothing. A bug may be the very reason why one game could not be followed, so the others clear nothing.
 */
function passOnlyOnEvidence(verdicts: Verdicts, { isFollowed, unfollowed }: Reading): Verdicts {
  if (!isFollowed) return { runs: verdicts.runs };
  const doubts = Object.entries(unfollowed ?? {}).filter(
    ([id, doubt]) => doubt && passes(verdicts[id as CheckId]),
  );
  return { ...verdicts, ...Object.fromEntries(doubts) };
}

const [YOU_WON, YOU_LOST] = (["youWon", "youLost"] as const).map(
  (kind) => new RegExp(`^\\W*${anyWordFor(kind).source}\\W*$`),
) as [RegExp, RegExp];

export const CLAUSE_END = /[.,;:!\n]|--|[^.,;:!\n]*\?/;
/** A question that the program answers itself, as in "Did you win? No." or "won: false". */
export const ANSWERED_NO = new RegExp(
  `\\W+false\\b|[?:] *${anyWordFor("no").source}(?= *([.!]|$))`,
  "gm",
);

const CONDITIONAL = new RegExp(`(?<=^|[.!?:]) *${anyWordFor("if").source} [^.!?\\n]*`, "gm");

/** 4. Words may clear, but accuse only as a whole clause from a short list: 1 for a win, -1 for a loss. */
export function certainClaimOf(text: string): number {
  const clauses = unaccented(text)
    .replace(CONDITIONAL, "")
    .replace(ANSWERED_NO, " not")
    .split(CLAUSE_END);
  const says = (claim: RegExp): number => Number(clauses.some((clause) => claim.test(clause)));
  return says(YOU_WON) - says(YOU_LOST);
}

const WANTED_A_NUMBER = /NumberFormat|InputMismatch|invalid literal|for Integer|\bsto[il]\b/;

/** 5. Our own guess is never the student's fault, as when we type a word where a number was wanted. */
function ourGuessIsNoFailure(verdicts: Verdicts, { guessed }: Reading): Verdicts {
  const run = fails(verdicts.runs) ? verdicts.runs.place?.run : undefined;
  const typed = run?.answers.at(-1);
  const wantedNumber =
    run && typed !== undefined && !/^\d+$/.test(typed) && WANTED_A_NUMBER.test(run.errors);
  const runs = wantedNumber ? error("wantedNumber", { typed }, atEnd(run)) : verdicts.runs;
  return { ...verdicts, ...guessed, runs };
}

/** 6. One bug, one failure. Output from a loop that never ends says nothing about the other checks. */
function oneBugOneFailure(verdicts: Verdicts, { runs }: Reading): Verdicts {
  // A loop that is stopped while it prints fails `runs`, or on a busy machine seems merely slow.
  const isEndless = (verdict?: Verdict): boolean =>
    !!verdict && "code" in verdict && !!verdict.place && wasStopped(verdict.place.run);
  if (!isEndless(verdicts.runs)) return verdicts;
  const kept = Object.entries(runs.every(wasStopped) ? {} : verdicts).filter(
    ([, verdict]) => !isEndless(verdict),
  );
  return { ...Object.fromEntries(kept), runs: verdicts.runs };
}

/** 7. Name a cause only if it is the only known mistake that fits. */
export function soleCause<Cause>(fitting: readonly Cause[]): Cause | undefined {
  return new Set(fitting).size === 1 ? fitting[0] : undefined;
}

/** 8. A paste is far less evidence than 400 games: if it can be read as correct, it accuses nothing. */
export function kindestOf<Read extends { readonly verdicts: Verdicts; readonly steps: number }>(
  readings: readonly Read[],
): Read {
  const failuresIn = ({ verdicts }: Read): number => Object.values(verdicts).filter(fails).length;
  return readings.toSorted((a, b) => b.steps - a.steps || failuresIn(a) - failuresIn(b))[0] as Read;
}

// 9. The machine's trouble is never the student's. run/environment.ts throws before a judge sees it.
