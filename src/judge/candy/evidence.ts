// What the candy player hands to the judges, and the first things that can be read from it.
import { allEqual, candyRows, type Piles, passHalves, topUp } from "../../rules/candy.ts";
import type { Transcript } from "../../text/transcript.ts";
import { type Row, rowsIn } from "./rows.ts";

export const QUESTIONS = ["students", "lower", "upper", "choice"] as const;

export type Question = (typeof QUESTIONS)[number];

export const NAMES: Record<Question, string> = {
  students: "the number of students",
  lower: "the lower limit",
  upper: "the upper limit",
  choice: "the choice to print every move",
};

export interface Answers {
  readonly students: number;
  readonly lower: number;
  readonly upper: number;
  readonly choice: "yes" | "no";
}

export interface CandyRun extends Transcript {
  /** The legal answers that were meant. */
  readonly legal: Answers;
  /** The question that each typed line was meant for. Undefined for a mere Enter. */
  readonly asked: readonly (Question | undefined)[];
}

/** A run with illegal answers at one question. */
export interface Probe extends CandyRun {
  readonly question: Question;
  readonly illegal: readonly string[];
  /**
   * Whether the legal answer followed. If it did not, the program is one answer short, so a game
   * that starts anyway proves, in any wording, that an illegal answer was accepted.
   */
  readonly corrected: boolean;
}

export interface CandyEvidence {
  /** Runs with legal answers only. The first is the one that found the way through, if any did. */
  readonly games: readonly CandyRun[];
  readonly probes: readonly Probe[];
  /** A question that no legal answer got past. */
  readonly stuckAt?: Question;
  readonly askedTwice?: Question;
}

export interface Game {
  readonly run: CandyRun;
  /** Every row that was printed. */
  readonly printed: readonly Row[];
  /** The deal and then one row a move: without repeats, or rows shown before their top-up. */
  readonly rows: readonly [Row, ...Row[]];
}

/** A question's name, with what its legal answers depended on in this run. */
export function describe(question: Question, { legal }: CandyRun): string {
  return NAMES[question] + (question === "upper" ? ` (the lower limit was ${legal.lower})` : "");
}

const cache = new WeakMap<CandyRun, Row[]>();

export function printedRows(run: CandyRun): Row[] {
  const rows = cache.get(run) ?? rowsIn(run, run.legal.students);
  cache.set(run, rows);
  return rows;
}

export function rowsAfterChoice(run: CandyRun): Row[] {
  const choice = run.asked.lastIndexOf("choice");
  return choice < 0 ? [] : printedRows(run).filter((row) => row.step > choice);
}

/** Whether the program took every answer and went on to its game. */
export function wasAccepted(run: CandyRun): boolean {
  const rows = printedRows(run);
  return (
    rows.length > 0 && (run.end !== "waiting" || rowsAfterChoice(run).length > 0 || rows.length > 2)
  );
}

export function gameOf(run: CandyRun): Game | undefined {
  const printed = printedRows(run);
  const [deal, ...rest] = withoutSpareSeat(printed, run.legal.students);
  if (!deal) return undefined;
  const rows: [Row, ...Row[]] = [deal];
  for (const [at, row] of rest.entries()) {
    const last = (rows.at(-1) as Row).piles;
    const isRepeat = same(row.piles, last) || same(row.piles, deal.piles);
    const toppedUp = topUp(row.piles);
    const isHalfway =
      !same(toppedUp, row.piles) &&
      same(row.piles, passHalves(last)) &&
      same(toppedUp, rest[at + 1]?.piles ?? []);
    if (!isRepeat && !isHalfway) rows.push(row);
  }
  return { run, printed, rows };
}

/** An array with one place too many shows a 0 that takes no part in the game. */
function withoutSpareSeat(rows: readonly Row[], students: number): readonly Row[] {
  const spare = [0, students].find((seat) =>
    rows.every(({ piles }) => piles.length === students + 1 && piles[seat] === 0),
  );
  if (spare === undefined) return rows;
  return rows.map((row) => ({
    ...row,
    piles: row.piles.toSpliced(spare, 1),
    columns: row.columns.toSpliced(spare, 1),
  }));
}

export function same(a: Piles, b: Piles): boolean {
  return a.length === b.length && a.every((pile, student) => pile === b[student]);
}

/** Whether the real rule can be played from here, and soon be done. */
export function isPlayable(piles: Piles): boolean {
  return piles.length <= 100 && piles.every((pile) => pile >= 0 && pile <= 1e9 && pile % 2 === 0);
}

/** The rows that the real rule gives after `piles`. */
export function rightRowsAfter(piles: Piles): Piles[] {
  return [...candyRows(piles)].slice(1);
}

/** Whether all piles but one are equal. An end test that skips that student stops too soon here. */
export function differsOnlyAt(piles: Piles, student: number): boolean {
  return !allEqual(piles) && allEqual(piles.toSpliced(student, 1));
}
