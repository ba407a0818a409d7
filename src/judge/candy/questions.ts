// Whether legal answers are accepted, and illegal ones asked again.
import type { CandyLab } from "../../labs/candy.ts";
import { shapeOf, wasStopped } from "../../text/transcript.ts";
import { atAnswer, atEnd } from "../excerpt.ts";
import { promptIn, questionIn } from "../prompts.ts";
import { error, fail, fails, passes, passIf, type Verdict, type Verdicts } from "../verdict.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import {
  type Answers,
  type CandyEvidence,
  type CandyRun,
  LETTERS,
  type Probe,
  QUESTIONS,
  type Question,
  rangeOf,
} from "./evidence.ts";
import {
  type GamesByRun,
  isLeftAtChoice,
  offersOtherYes,
  probeFailure,
  wasAsked,
} from "./illegal-answers.ts";
import { showsRange } from "./ranges-shown.ts";

const CHECK_OF = {
  students: "students-range",
  lower: "lower-range",
  upper: "upper-range",
  choice: "print-choice",
} as const;

export function judgeQuestions(
  lab: CandyLab,
  evidence: CandyEvidence,
  games: GamesByRun,
): Verdicts {
  const { runs, probes, deals, stuck } = evidence;
  const hasLetters = ({ illegal }: Probe): boolean => illegal.includes(LETTERS);
  const judge = (own: readonly Probe[], legalAnswerFailure?: Verdict): Verdict | undefined => {
    const problems = own.flatMap((probe) => probeFailure(probe, runs, games) ?? []);
    const failure = legalAnswerFailure ?? problems.find(fails) ?? problems[0];
    // With no deal to go by, a reply can clear a question but not accuse it.
    return failure && deals
      ? failure
      : passIf(
          !failure && own.some(({ run, isCorrected }) => !isCorrected || run.end !== "abandoned"),
        );
  };
  const verdicts: Verdicts = {};
  for (const question of QUESTIONS) {
    const own = probes.filter((probe) => probe.question === question && !hasLetters(probe));
    verdicts[CHECK_OF[question]] =
      question !== "choice" && stuck?.asked.at(-1) === question
        ? judgeStuck(lab, question, stuck)
        : judge(own, legalAnswerFailure(lab, question, runs, games, own));
  }

  // What is legal for the upper limit is unknown, if the program picks the lower one itself.
  const asks = (question: Question): boolean => runs[0].asked.includes(question);
  if (asks("upper") && !asks("lower")) verdicts["upper-range"] = undefined;

  // With no check of the range, letters that are read as 0 get through by that same mistake.
  const letters = probes.filter(hasLetters);
  const isCalm = letters.every(({ run }) => run.end === "waiting" || run.end === "exited");
  const verdict = judge(letters);
  verdicts["non-numeric"] =
    !passes(verdict) && isCalm && fails(verdicts["students-range"]) ? undefined : verdict;
  return verdicts;
}

/** What it asks again and again may be a question of its own, unless its words or its range tell. */
function judgeStuck(lab: CandyLab, question: Exclude<Question, "choice">, run: CandyRun): Verdict {
  const step = run.asked.indexOf(question);
  const namesStudents = anyWordFor("students").test(unaccented(promptIn(run.outputs[step], 2)));
  const isOurs =
    (question === "students" && namesStudents) ||
    showsRange(run.outputs.at(-1) ?? "", rangeOf(lab, question, run.legal));
  return (isOurs ? fail : error)("refusesAll", { question }, atAnswer(run, step));
}

function legalAnswerFailure(
  lab: CandyLab,
  question: Question,
  runs: CandyEvidence["runs"],
  games: GamesByRun,
  probes: readonly Probe[],
): Verdict | undefined {
  const [first] = runs;
  const [step, again] = [first.asked.indexOf(question), first.asked.lastIndexOf(question)];
  if (step < 0) return fail("neverAsks", { question }, atEnd(first));
  if (again > step) {
    return fail("asksTwice", { question }, atAnswer(first, again));
  }
  const run = runs.find(
    (run) => refusedQuestion(run, runs, games) === question && wasAsked(question, run, runs),
  );
  if (!run) return undefined;
  const place = atAnswer(run, run.asked.indexOf(question));
  const typed = run.answers[run.asked.indexOf(question)] as string;
  if (question === "choice") {
    const prompt = questionIn(run.outputs[run.asked.indexOf(question)]);
    if (offersOtherYes(run, run.asked.indexOf(question) + 1, runs))
      return error("ownQuestion", {}, atEnd(run));
    const isOffered = prompt.split(/[^\p{L}\d]+/u).includes(typed);
    return (isOffered ? fail : error)("refusesChoice", { typed }, place);
  }

  const takes = (value: number): boolean =>
    wasTaken(question, { ...run.legal, [question]: value }, runs);
  const [value, range] = [run.legal[question], rangeOf(lab, question, run.legal)];
  const inwards =
    (range.even ? 2 : 1) * (value === range.low ? 1 : value === range.high ? -1 : NaN);
  // A program that also takes illegal answers may have another range altogether.
  const isTight =
    takes(value + inwards) && !probes.some((probe) => probeFailure(probe, runs, games));
  const limit = takes(value) ? "random" : isTight ? "tight" : undefined;
  return fail(
    "refuses",
    { question, typed, lower: run.legal.lower, range, limit },
    { ...place, isOccasional: limit === "random" },
  );
}

/** The question at which a run with only legal answers was turned back, if it was. */
export function refusedQuestion(
  run: CandyRun,
  runs: readonly CandyRun[],
  games: GamesByRun,
): Question | undefined {
  if (wasStopped(run)) return undefined;
  if (run.gotThrough) return isLeftAtChoice(run, games) ? "choice" : undefined;
  const taken = runs.filter((run) => run.gotThrough);
  const asked = QUESTIONS.filter((question) => run.asked.includes(question));
  // Each word counts once, since a deal repeats its commas and labels for each student.
  const replyTo = (question: Question, run: CandyRun): string =>
    [...new Set(shapeOf(run.outputs[run.asked.indexOf(question) + 1] ?? "").split(" "))].join(" ");
  const deviates = (question: Question): boolean => {
    const reply = replyTo(question, run);
    return !taken.some((other) => replyTo(question, other) === reply);
  };
  // A crash at the last answer is no refusal, and neither is an end with nothing more to say.
  if (run.end === "crashed" && !asked.slice(0, -1).some(deviates)) return undefined;
  if (run.end === "exited" && run.asked.at(-1) === "choice") return undefined;

  // The usual replies with a number for each student are a deal, even one that counts upwards.
  const suspect = asked.find(deviates);
  const numbers = run.outputs.at(-1)?.match(/\d+/g) ?? [];
  if (suspect || numbers.length >= run.legal.students) return suspect;

  // If no reply stands out, the suspect is the answer that no other run got through with.
  return asked.find((question) => !wasTaken(question, run.legal, runs));
}

/** Whether some run got through with this answer. An upper limit goes with its lower one. */
function wasTaken(question: Question, answers: Answers, runs: readonly CandyRun[]): boolean {
  return runs.some(
    ({ legal, gotThrough }) =>
      gotThrough &&
      legal[question] === answers[question] &&
      (question !== "upper" || legal.lower === answers.lower),
  );
}
