// Whether legal answers are accepted, and illegal ones asked again.
import type { CandyLab } from "../../labs/candy.ts";
import { shapeOf, wasStopped } from "../../text/transcript.ts";
import { atAnswer, atEnd } from "../excerpt.ts";
import { promptIn } from "../prompts.ts";
import { fail, fails, firstOf, passIf, type Verdict, type Verdicts } from "../verdict.ts";
import {
  type CandyEvidence,
  type CandyRun,
  LETTERS,
  type Probe,
  QUESTIONS,
  type Question,
  rangeOf,
} from "./evidence.ts";
import type { Game } from "./read.ts";

const CHECK_OF = {
  students: "students-range",
  lower: "lower-range",
  upper: "upper-range",
  choice: "print-choice",
} as const;

/** The game of a run or of a probe, if it shows one. */
export type Games = ReadonlyMap<CandyRun, Game>;

export function judgeQuestions(lab: CandyLab, evidence: CandyEvidence, games: Games): Verdicts {
  const { runs, probes, deals, stuck } = evidence;
  const hasLetters = ({ illegal }: Probe): boolean => illegal.includes(LETTERS);
  const judge = (own: readonly Probe[], legalFault?: Verdict): Verdict | undefined => {
    const fault = legalFault ?? firstOf(own, (probe) => probeFault(probe, runs, games));
    // With no deal to go by, a reply can clear a question but not accuse it.
    return fault && deals
      ? fault
      : passIf(!fault && own.some((it) => it.corrected?.end !== "abandoned"));
  };
  const verdicts: Verdicts = {};
  for (const question of QUESTIONS) {
    const own = probes.filter((it) => it.question === question && !hasLetters(it));
    verdicts[CHECK_OF[question]] =
      stuck?.asked.at(-1) === question
        ? fail("refusesAll", { question }, atAnswer(stuck, stuck.asked.indexOf(question)))
        : judge(own, legalFault(lab, question, runs, games));
  }

  // What is legal for the upper limit is unknown, if the program picks the lower one itself.
  const asks = (question: Question): boolean => runs[0].asked.includes(question);
  if (asks("upper") && !asks("lower")) verdicts["upper-range"] = undefined;

  // With no check of the range, letters that are read as 0 get through by that same mistake.
  const letters = probes.filter(hasLetters);
  const isCalm = letters.every(
    ({ corrected }) => corrected?.end === "waiting" || corrected?.end === "exited",
  );
  const verdict = judge(letters);
  verdicts["non-numeric"] =
    fails(verdict) && isCalm && fails(verdicts["students-range"]) ? undefined : verdict;
  return verdicts;
}

function legalFault(
  lab: CandyLab,
  question: Question,
  runs: CandyEvidence["runs"],
  games: Games,
): Verdict | undefined {
  const [first] = runs;
  const [step, again] = [first.asked.indexOf(question), first.asked.lastIndexOf(question)];
  if (step < 0) return fail("neverAsks", { question }, atEnd(first));
  if (again > step) {
    return fail("asksTwice", { question }, atAnswer(first, again));
  }
  const run = runs.find((it) => refusedQuestion(it, runs, games) === question);
  if (!run) return undefined;
  const place = atAnswer(run, run.asked.indexOf(question));
  const typed = run.answers[run.asked.indexOf(question)] as string;
  if (question === "choice") return fail("refusesChoice", { typed }, place);

  const takes = (value: number): boolean =>
    runs.some(
      ({ legal, gotThrough }) =>
        gotThrough &&
        legal[question] === value &&
        (question !== "upper" || legal.lower === run.legal.lower),
    );
  const [value, range] = [run.legal[question], rangeOf(lab, question, run.legal)];
  const inwards =
    (range.even ? 2 : 1) * (value === range.low ? 1 : value === range.high ? -1 : NaN);
  const limit = takes(value) ? "random" : takes(value + inwards) ? "tight" : undefined;
  return fail("refuses", { question, typed, lower: run.legal.lower, range, limit }, place);
}

/** The question at which a run with only legal answers was turned back, if it was. */
export function refusedQuestion(
  run: CandyRun,
  runs: readonly CandyRun[],
  games: Games,
): Question | undefined {
  if (wasStopped(run)) return undefined;
  if (run.gotThrough) return isLeftAtChoice(run, games) ? "choice" : undefined;
  const taken = runs.filter((it) => it.gotThrough);
  const asked = QUESTIONS.filter((question) => run.asked.includes(question));
  const replyTo = (question: Question, it: CandyRun): string =>
    shapeOf(it.outputs[it.asked.indexOf(question) + 1] ?? "");
  const deviates = (question: Question): boolean =>
    !taken.some((it) => replyTo(question, it) === replyTo(question, run));
  // A crash at the last answer is no refusal, and neither is an end with nothing more to say.
  if (run.end === "crashed" && !asked.slice(0, -1).some(deviates)) return undefined;
  if (run.end === "exited" && run.asked.at(-1) === "choice") return undefined;

  // If no reply stands out, the suspect is the answer that no other run got through with.
  const isProven = (question: Question): boolean =>
    taken.some(
      ({ legal }) =>
        legal[question] === run.legal[question] &&
        (question !== "upper" || legal.lower === run.legal.lower),
    );
  return asked.find(deviates) ?? asked.find((question) => !isProven(question));
}

/** Whether it shows no row after the choice, and waits at another question than after a whole game. */
function isLeftAtChoice(run: CandyRun, games: Games): boolean {
  const choice = run.asked.indexOf("choice");
  if (run.end !== "waiting" || choice < 0 || run.wasLeft) return false;
  if (games.get(run)?.printed.some(({ step }) => step > choice)) return false;
  const lastPrompt = ({ outputs }: CandyRun): string => shapeOf(promptIn(outputs.at(-1)));
  const [whole] = games.values();
  return !(
    whole?.run.end === "waiting" &&
    whole.rows.length > 2 &&
    lastPrompt(whole.run) === lastPrompt(run)
  );
}

function playsOn(run: CandyRun, games: Games): boolean {
  return games.get(run)?.rows.some(({ step }) => step > run.asked.indexOf("choice")) ?? false;
}

function probeFault(probe: Probe, plain: readonly CandyRun[], games: Games): Verdict | undefined {
  const { question, illegal, short } = probe;
  const run = (short ?? probe.corrected) as CandyRun;
  const first = run.asked.indexOf(question);
  if (first < 0 || run.end === "abandoned") return undefined;
  const values = { question, illegal, lower: run.legal.lower };
  const last = run.asked.findIndex(
    (_, step) =>
      step >= first &&
      run.asked.slice(first, step + 1).filter((it) => it === question).length === illegal.length,
  );
  const place = atAnswer(run, last < 0 ? run.answers.length - 1 : last);

  // A complaint may list numbers too, but not as many as a deal.
  const [size, usual] = [run, plain[0] as CandyRun].map(
    (it) => games.get(it)?.rows[0].piles.length ?? 0,
  ) as [number, number];
  const starts = question === "choice" ? playsOn(run, games) : run.gotThrough && size >= usual / 2;
  if (short && starts) return fail("accepts", values, place);
  const readsOn = run.end === "waiting" || (last >= 0 && run.asked.slice(last + 1).some(Boolean));
  if (!readsOn) return fail("givesUp", { ...values, end: run.end }, place);
  if (short) return undefined;

  // What also goes wrong with legal answers alone is not this question's fault.
  const isTaken = (it: CandyRun): boolean => it.gotThrough && !isLeftAtChoice(it, games);
  const alike = plain.filter((it) => it.legal.choice === run.legal.choice);
  const again = atAnswer(run, run.asked.lastIndexOf(question));
  if (!isTaken(run)) return alike.every(isTaken) ? fail("neverRecovers", values, again) : undefined;
  const isOff = (it: CandyRun): boolean => ignoresAnswers(games.get(it), question);
  return isOff(run) && !alike.some(isOff) ? fail("keepsOldAnswer", values, again) : undefined;
}

function ignoresAnswers(game: Game | undefined, question: Question): boolean {
  if (!game) return false;
  const { students, lower, upper, choice } = game.run.legal;
  const [{ piles }] = game.rows;
  if (question === "choice")
    return (
      !game.run.wasLeft &&
      game.rows.length > 2 !== (choice === "yes") &&
      Math.max(...piles) - Math.min(...piles) > 4
    );
  // A deal that strays just past a limit does so by chance, and is a matter for deal-range.
  const strays = piles.filter((pile) => pile < lower - 2 || pile > upper + 2).length;
  return piles.length !== students || strays > students / 4;
}
