// What the candy player hands to the judges.
import { type CandyLab, upperRange } from "../../labs/candy.ts";
import type { Range } from "../../text/numbers.ts";
import type { Transcript } from "../../text/transcript.ts";

export const NUMBER_QUESTIONS = ["students", "lower", "upper"] as const;
export const QUESTIONS = [...NUMBER_QUESTIONS, "choice"] as const;
export const LETTERS = "abc";
/** As in the handout's first example. */
const USUAL_SPREAD = 18 / 50;
/** Between narrower limits, many games end too soon to show what the print question does. */
const TELLING_SPREAD = 6;

export type Question = (typeof QUESTIONS)[number];

export interface Answers {
  readonly students: number;
  readonly lower: number;
  readonly upper: number;
  /** Whether to print every move. */
  readonly choice: "yes" | "no";
}

export interface CandyRun extends Transcript {
  /** The legal answers that were meant. A program that was never told no is taken to print every move. */
  readonly legal: Answers;
  /** The question that each typed line was meant for. Undefined for any other, such as Enter. */
  readonly asked: readonly (Question | undefined)[];
  /** No list is a row that comes before this many answers. */
  readonly dealStep: number;
  /** Whether it took the answers: it dealt when it should, or got as far as it ever does. */
  readonly gotThrough: boolean;
  /** Whether the player left it after the deal, with no game played. */
  readonly wasLeft: boolean;
}

/** Illegal answers at one question. */
export interface Probe {
  readonly question: Question;
  readonly illegal: readonly string[];
  readonly run: CandyRun;
  /** If a legal answer follows, the game must start with it. If none does, it must not start. */
  readonly isCorrected: boolean;
}

/** A run that printed every move, after an answer that its question does not offer for that. */
export interface Reversal {
  readonly kind: "certain" | "likely";
  readonly run: CandyRun;
}

export interface CandyEvidence {
  /** Runs with legal answers only. The first is the one that got furthest at the outset. */
  readonly runs: readonly [CandyRun, ...CandyRun[]];
  readonly probes: readonly Probe[];
  /** Whether it ever deals. If not, the runs answer only the questions that it gets past. */
  readonly deals: boolean;
  /** A run in which no legal answer gets past its last question. */
  readonly stuck?: CandyRun;
  readonly reversed?: Reversal;
  /** Whether another question may have been taken for the one about printing. */
  readonly isChoiceDoubtful?: boolean;
}

/** Legal answers, from the middle of each range outwards: those that differ least come first. */
export function ordinaryAnswers({ students, lower, spread }: CandyLab): Answers[] {
  const even = (number: number): number => 2 * Math.floor(number / 2);
  const counts = [Math.round((2 * students.low + students.high) / 3), students.low, students.high];
  const lowers = [even((lower.low + lower.high) / 2), lower.low, lower.high];
  const spreads = [
    Math.max(Math.min(spread, TELLING_SPREAD), even(USUAL_SPREAD * spread)),
    2,
    spread,
  ];
  const all = counts.flatMap((count, i) =>
    lowers.flatMap((low, j) =>
      spreads.map((width, k) => ({
        answers: { students: count, lower: low, upper: low + width, choice: "yes" as const },
        changes: [i, j, k].filter(Boolean).length,
      })),
    ),
  );
  return all
    .sort((a, b) => a.changes - b.changes)
    .filter((variant) => variant.changes < NUMBER_QUESTIONS.length)
    .map((variant) => variant.answers);
}

/** What the lab accepts for a number. */
export function rangeOf(
  lab: CandyLab,
  question: (typeof NUMBER_QUESTIONS)[number],
  { lower }: Answers,
): Range {
  return question === "upper" ? upperRange(lab, lower) : lab[question];
}

/** The ends of each range as far as this program accepts them. */
export interface AcceptedRanges {
  readonly students: readonly [number, number];
  readonly lower: readonly [number, number];
  readonly spread: readonly [number, number];
}
