// What blocks what. A judge leaves a check undecided, and this says whose doing that is.
import type { BeanCheck } from "../labs/beans.ts";
import type { CandyCheck } from "../labs/candy.ts";
import type { CheckId, Game } from "../labs/lab.ts";
import { fails, type Verdict, type Verdicts } from "./verdict.ts";

type Needs<Check extends CheckId> = Partial<Record<Check, readonly Check[]>>;

/** For each check of a program that is played: those that can keep it from being tried, nearest first. */
const NEEDS: { candy: Needs<CandyCheck>; beans: Needs<BeanCheck> } = {
  candy: {
    runs: [],
    "students-range": ["runs", "ending"],
    "lower-range": ["runs", "students-range"],
    "upper-range": ["runs", "lower-range"],
    "print-choice": ["runs", "upper-range"],
    "non-numeric": ["runs", "students-range"],
    "deal-size": ["runs", "students-range", "upper-range", "ending"],
    "deal-range": ["runs", "lower-range", "upper-range", "ending"],
    "deal-random": ["deal-range"],
    passing: ["deal-size", "ending", "runs", "deal-random"],
    ending: ["passing", "runs", "print-choice"],
    "quiet-mode": ["passing", "deal-size", "ending", "runs", "print-choice"],
    width: ["deal-size", "passing"],
    prompts: ["students-range", "lower-range", "upper-range"],
  },
  beans: {
    runs: [],
    fill: ["runs", "ending"],
    pauses: ["runs", "ending", "fill"],
    "draws-possible": ["counts", "pauses"],
    "put-back": ["counts", "draws-possible"],
    counts: ["runs", "ending", "fill", "draws-possible"],
    ending: ["counts", "draws-possible"],
    verdict: ["pauses", "ending", "counts"],
    "fair-draws": ["draws-possible", "counts"],
  },
};

/**
 * Gives every check a verdict. One that is undecided waits for its nearest prerequisite that failed.
 * If none did, the autograder is to blame, and it is `otherwise`.
 */
export function settle(
  game: Game,
  verdicts: Verdicts,
  otherwise: (id: CheckId) => Verdict,
): Verdicts {
  const needs: Needs<CheckId> = NEEDS[game];
  const settled = (id: CheckId): Verdict => {
    const chain = new Set([id]);
    for (const link of chain) {
      if (fails(verdicts[link])) return { status: "skip", blockedBy: link };
      for (const next of needs[link] ?? []) chain.add(next);
    }
    return verdicts.runs?.status === "error" ? verdicts.runs : otherwise(id);
  };
  const ids = Object.keys(needs) as CheckId[];
  return Object.fromEntries(ids.map((id) => [id, verdicts[id] ?? settled(id)]));
}
