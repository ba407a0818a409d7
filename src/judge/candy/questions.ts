// Whether legal answers are accepted and illegal ones asked again.

import { shapeOf, wasStopped } from "../../text/transcript.ts";
import { atAnswer, atEnd } from "../excerpt.ts";
import { fail, firstFault, pass, skip, type Verdict, type Verdicts } from "../verdict.ts";
import {
  type CandyEvidence,
  type CandyRun,
  describe,
  NAMES,
  type Probe,
  QUESTIONS,
  type Question,
  wasAccepted,
} from "./evidence.ts";
import { LETTERS, probeFault } from "./probes.ts";

export const CHECK_OF = {
  students: "students-range",
  lower: "lower-range",
  upper: "upper-range",
  choice: "print-choice",
} as const;

export function judgeQuestions(evidence: CandyEvidence): Verdicts {
  const verdicts: Verdicts = { "non-numeric": judgeLetters(evidence) };
  for (const question of QUESTIONS) {
    const probes = evidence.probes.filter((it) => it.question === question && !hasLetters(it));
    verdicts[CHECK_OF[question]] =
      legalFault(question, evidence) ??
      firstFault(probes, (probe) => probeFault(probe, evidence.games)) ??
      pass(`For ${NAMES[question]}, legal answers are accepted and others are asked again.`);
  }
  return verdicts;
}

function judgeLetters({ probes, games }: CandyEvidence): Verdict {
  const letters = probes.find(hasLetters);
  const fault = letters && probeFault(letters, games);
  if (!fault) return pass("Letters are asked again.");
  if (letters.end === "crashed" || wasStopped(letters)) return fault;
  // With no check of the range, letters that are read as 0 get through by the same mistake.
  const isConsequence = probes.some(
    (it) => it !== letters && it.question === "students" && it.corrected && probeFault(it, games),
  );
  return isConsequence ? skip("students-range") : fault;
}

function hasLetters(probe: Probe): boolean {
  return probe.illegal.includes(LETTERS);
}

export function refusesEverything(question: Question, run: CandyRun): Verdict {
  return fail(
    `It refused every legal answer for ${NAMES[question]}.`,
    atAnswer(run, run.asked.indexOf(question), "this is legal"),
    "the test of the answer is the wrong way round, or has the wrong limits",
  );
}

function legalFault(question: Question, { games, askedTwice }: CandyEvidence): Verdict | undefined {
  const first = games[0] as CandyRun;
  if (!first.asked.includes(question)) {
    return fail(`It never asks for ${NAMES[question]}.`, atEnd(first, "it had not asked by here"));
  }
  if (askedTwice === question) {
    return fail(
      `It asks for ${NAMES[question]} twice, although the first answer is legal.`,
      atAnswer(first, first.asked.lastIndexOf(question), "the same answer again"),
      "the method that asks is called twice",
    );
  }
  const run = games.find((game) => refusedQuestion(game, games) === question);
  if (!run) return undefined;
  const step = run.asked.indexOf(question);
  return fail(
    `It refused ${run.answers[step]} for ${describe(question, run)}, which is legal.`,
    atAnswer(run, step, "this should be accepted"),
    question === "choice" ? undefined : "a limit is left out (< for <=), or is the wrong number",
  );
}

/** The question at which a run with only legal answers was turned back, if it was. */
export function refusedQuestion(run: CandyRun, games: readonly CandyRun[]): Question | undefined {
  if (wasAccepted(run) || wasStopped(run)) return undefined;
  const accepted = games.filter(wasAccepted);
  const asked = QUESTIONS.filter((question) => run.asked.includes(question));
  const replyTo = (question: Question, it: CandyRun): string =>
    shapeOf(it.outputs[it.asked.indexOf(question) + 1] ?? "");
  const deviates = (question: Question): boolean =>
    !accepted.some((game) => replyTo(question, game) === replyTo(question, run));
  if (run.end === "crashed" && !asked.slice(0, -1).some(deviates)) return undefined;

  // If no reply stands out, suspect the answer that no other game got through with.
  const isProven = (question: Question): boolean =>
    accepted.some(
      ({ legal }) =>
        legal[question] === run.legal[question] &&
        (question !== "upper" || legal.lower === run.legal.lower),
    );
  return asked.find(deviates) ?? asked.find((question) => !isProven(question));
}
