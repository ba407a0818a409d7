// Whether legal answers are accepted and illegal ones asked again.
import { fail, firstFault, pass, skip, type Verdict, type Verdicts } from "../../checks.ts";
import { shapeOf, wasStopped } from "../../transcript.ts";
import { atAnswer, atEnd } from "../excerpt.ts";
import {
  type CandyEvidence,
  type CandyRun,
  gameOf,
  type Probe,
  printedRows,
  QUESTIONS,
  type Question,
  rowsAfterChoice,
  wasAccepted,
} from "./evidence.ts";

export const CHECK_OF = {
  students: "students-range",
  lower: "lower-range",
  upper: "upper-range",
  choice: "print-choice",
} as const;

const NAMES: Record<Question, string> = {
  students: "the number of students",
  lower: "the lower limit",
  upper: "the upper limit",
  choice: "the choice to print every move",
};

export const LETTERS = "abc";

export function judgeQuestions(evidence: CandyEvidence): Verdicts {
  const verdicts: Verdicts = {};
  const numeric = evidence.probes.filter((probe) => !probe.illegal.includes(LETTERS));
  for (const question of QUESTIONS) {
    const probes = numeric.filter((probe) => probe.question === question);
    verdicts[CHECK_OF[question]] =
      legalFault(question, evidence) ??
      firstFault(probes, (probe) => probeFault(probe, evidence.games)) ??
      pass(`For ${NAMES[question]}, legal answers are accepted and others are asked again.`);
  }
  const letters = evidence.probes.find((probe) => probe.illegal.includes(LETTERS));
  const fault = letters && probeFault(letters, evidence.games);
  // With no check of the range, letters that are read as 0 get through by the same mistake.
  const isConsequence =
    letters?.end !== "crashed" &&
    numeric.some(
      (it) => it.question === "students" && it.corrected && probeFault(it, evidence.games),
    );
  if (!fault) verdicts["non-numeric"] = pass("Letters are asked again.");
  else
    verdicts["non-numeric"] =
      isConsequence && letters && !wasStopped(letters) ? skip("students-range") : fault;
  return verdicts;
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
    `It refused ${run.answers[step]} for ${NAMES[question]}${withLower(question, run)}, which is legal.`,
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

function probeFault(probe: Probe, games: readonly CandyRun[]): Verdict | undefined {
  const { question, illegal } = probe;
  const firstStep = probe.asked.indexOf(question);
  const lastStep = probe.asked.lastIndexOf(question);
  if (firstStep < 0 || probe.end === "abandoned") return undefined;
  const typed = `${illegal.join(" and then ")} for ${NAMES[question]}${withLower(question, probe)}`;
  const shown = (note: string, step = lastStep): string => atAnswer(probe, step, note);
  const lastIllegal = Math.min(firstStep + illegal.length - 1, lastStep);
  const hasStarted =
    question === "choice" ? rowsAfterChoice(probe).length > 0 : printedRows(probe).length > 0;

  if (!probe.corrected && hasStarted) {
    const cause =
      illegal.length > 1
        ? "the second answer is not fully checked (if for while)"
        : causeOfAccepting(probe);
    return fail(`It accepted ${typed}.`, shown("this should be asked again"), cause);
  }
  if (
    probe.end !== "waiting" &&
    probe.answers.length - 1 <= (probe.corrected ? lastIllegal : lastStep)
  ) {
    const what = wasStopped(probe)
      ? "ran on without end"
      : probe.end === "crashed"
        ? "crashed"
        : "ended";
    const cause = illegal.includes(LETTERS)
      ? "the answer is read as a number before it is checked"
      : undefined;
    return fail(
      `After ${typed}, it ${what} instead of asking again.`,
      shown("this should be asked again", lastIllegal),
      cause,
    );
  }
  if (!probe.corrected) return undefined;

  // Compare with the plain games, so that a fault of theirs is not laid at this question's door.
  const plain = games.filter((game) => game.legal.choice === "yes");
  const isTroubled = (run: CandyRun): boolean => !wasAccepted(run) && !wasStopped(run);
  if (isTroubled(probe) && !plain.some(isTroubled)) {
    return fail(
      `After ${typed}, a legal answer no longer starts the game.`,
      shown("this should be accepted"),
    );
  }
  if (ignoresAnswers(probe) && !plain.some(ignoresAnswers)) {
    return fail(
      `After ${typed}, it asks again but does not use the new answer.`,
      shown("the game below does not follow this answer"),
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

function causeOfAccepting({ question, illegal: [answer] }: Probe): string {
  const mustBeEven = question === "lower" || question === "upper";
  return mustBeEven && Number(answer) % 2 === 1
    ? "odd numbers are not refused"
    : "a limit is not tested, or is the wrong number";
}

function withLower(question: Question, run: CandyRun): string {
  return question === "upper" ? ` (the lower limit was ${run.legal.lower})` : "";
}
