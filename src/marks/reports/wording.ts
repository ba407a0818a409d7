// Sentences that the terminal, the pages and Gradescope share.

import { waitsFor } from "../../judge/verdict.ts";
import type { CheckId, Game } from "../../labs/lab.ts";
import { groupBy } from "../../text/group.ts";
import { count } from "../../text/numbers.ts";
import type { Check, Result } from "../result.ts";

export const TITLES: Record<Game, string> = { candy: "Candy Game", beans: "Bean Can game" };

export const LEFT_TO_A_PERSON: Record<Game, string> = {
  candy:
    "A person must still mark the pseudocode (40% of the lab's mark), the methods and the coding style.",
  beans: "A person must still mark the coding style.",
};

export const CHECK_LABELS = { pass: "pass", fail: "FAIL", skip: "not tried", error: "not judged" };

export function statusOf(result: Result): string {
  return result.openByHand ? "open by hand" : result.status;
}

/** Why the checker could not judge, if it could not. */
export function obstacleOf(result: Result): string | undefined {
  return result.checks.find((check) => check.status === "error")?.message;
}

export function summaryOf(result: Result): string {
  if (result.score === null)
    return "It could not be judged, which says nothing against it. A person must look at it.";
  const unjudged =
    result.unjudged > 0 ? `, and ${result.unjudged} more for a person to decide` : "";
  const games = result.games > 0 ? ` Checked in ${count(result.games, "game")}.` : "";
  return `${result.score} of ${result.maxScore} points${unjudged}.${games}`;
}

/** The faults in the order to mend them: by their own points, and those of the checks they hold up. */
export function faultsOf({ checks }: Result): Check[] {
  const atStake = (fault: Check): number =>
    checks.reduce((sum, it) => sum + (it === fault || waitsFor(it, fault.id) ? it.points : 0), 0);
  return checks
    .filter((check) => check.status === "fail")
    .sort((a, b) => Number(b.required) - Number(a.required) || atStake(b) - atStake(a));
}

/** The checks that say something of their own: one obstacle often stops them all. */
export function detailsOf(result: Result): Check[] {
  const errors = result.checks.filter((check) => check.status === "error");
  return [
    ...faultsOf(result),
    ...errors.filter((it, at) => errors.findIndex((other) => other.message === it.message) === at),
  ];
}

export interface CommonMistake {
  readonly id: CheckId;
  readonly students: number;
  readonly causes: readonly (readonly [string, number])[];
}

/** Commonest first. */
export function commonMistakes(results: readonly Result[]): CommonMistake[] {
  const tally = <Key extends string>(keys: readonly Key[]): [Key, number][] =>
    groupBy(keys, (key) => key)
      .sort((a, b) => b.length - a.length)
      .map((alike) => [alike[0], alike.length]);
  const faults = results.flatMap(faultsOf);
  return tally(faults.map((check) => check.id)).map(([id, students]) => ({
    id,
    students,
    causes: tally(faults.flatMap((check) => (check.id === id && check.cause) || [])),
  }));
}

export function overviewOf(results: readonly Result[]): string {
  const having = (status: Result["status"]): number =>
    results.filter((it) => it.status === status).length;
  const partly = results.filter((it) => it.status === "fail" && it.unjudged > 0).length;
  const undecided = partly > 0 ? ` (${partly} with points for a person to decide)` : "";
  return `${count(results.length, "submission")}: ${having("pass")} passed, ${having("fail")} with faults${undecided}, ${having("error")} to look at by hand.`;
}
