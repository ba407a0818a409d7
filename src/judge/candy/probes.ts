// What went wrong, if anything, when illegal answers were typed.

import { wasStopped } from "../../text/transcript.ts";
import { atAnswer } from "../excerpt.ts";
import { fail, type Verdict } from "../verdict.ts";
import {
  type CandyRun,
  describe,
  gameOf,
  type Probe,
  printedRows,
  rowsAfterChoice,
  wasAccepted,
} from "./evidence.ts";

export const LETTERS = "abc";

/** `games` had legal answers only. */
export function probeFault(probe: Probe, games: readonly CandyRun[]): Verdict | undefined {
  if (!probe.asked.includes(probe.question) || probe.end === "abandoned") return undefined;
  if (probe.corrected) return gaveUp(probe) ?? lostTheNewAnswer(probe, games);
  return accepted(probe) ?? gaveUp(probe);
}

function accepted(probe: Probe): Verdict | undefined {
  const rows = probe.question === "choice" ? rowsAfterChoice(probe) : printedRows(probe);
  if (rows.length === 0) return undefined;
  return fail(
    `It accepted ${typed(probe)}.`,
    atAnswer(probe, lastStep(probe), "this should be asked again"),
    causeOfAccepting(probe),
  );
}

function causeOfAccepting({ question, illegal }: Probe): string {
  if (illegal.length > 1) return "the second answer is not fully checked (if for while)";
  const mustBeEven = question === "lower" || question === "upper";
  return mustBeEven && Number(illegal[0]) % 2 === 1
    ? "odd numbers are not refused"
    : "a limit is not tested, or is the wrong number";
}

/** It read nothing more after an illegal answer. */
function gaveUp(probe: Probe): Verdict | undefined {
  const step = probe.answers.length - 1;
  const lastIllegal = probe.asked.indexOf(probe.question) + probe.illegal.length - 1;
  if (probe.end === "waiting" || step > (probe.corrected ? lastIllegal : lastStep(probe)))
    return undefined;
  const how = probe.end === "crashed" ? "crashed" : "ended";
  return fail(
    `After ${typed(probe)}, it ${wasStopped(probe) ? "ran on without end" : how} instead of asking again.`,
    atAnswer(probe, Math.min(step, lastIllegal), "this should be asked again"),
    probe.illegal.includes(LETTERS)
      ? "the answer is read as a number before it is checked"
      : undefined,
  );
}

/** Compares with the plain games, so that a fault of theirs is not laid at this question's door. */
function lostTheNewAnswer(probe: Probe, games: readonly CandyRun[]): Verdict | undefined {
  const plain = games.filter((game) => game.legal.choice === "yes");
  const neverStarts = (run: CandyRun): boolean => !wasAccepted(run) && !wasStopped(run);
  if (neverStarts(probe) && !plain.some(neverStarts)) {
    return fail(
      `After ${typed(probe)}, a legal answer no longer starts the game.`,
      atAnswer(probe, lastStep(probe), "this should be accepted"),
    );
  }
  if (ignoresAnswers(probe) && !plain.some(ignoresAnswers)) {
    return fail(
      `After ${typed(probe)}, it asks again but does not use the new answer.`,
      atAnswer(probe, lastStep(probe), "the game below does not follow this answer"),
      "the result of asking again is not returned or stored",
    );
  }
  return undefined;
}

function ignoresAnswers(run: CandyRun): boolean {
  const rows = gameOf(run)?.rows;
  if (!rows) return false;
  const { students, lower, upper } = run.legal;
  const { piles } = rows[0];
  // A deal that strays just past a limit does so by chance, and is a matter for deal-range.
  const strays = piles.filter((pile) => pile < lower - 2 || pile > upper + 2).length;
  return piles.length !== students || strays > students / 4;
}

function typed(probe: Probe): string {
  return `${probe.illegal.join(" and then ")} for ${describe(probe.question, probe)}`;
}

/** The last answer to the question that is probed. */
function lastStep({ asked, question }: Probe): number {
  return asked.lastIndexOf(question);
}
