// Whether legal answers are accepted, and illegal ones asked again.
import type { CandyLab } from "../../labs/candy.ts";
import { allEqual } from "../../rules/candy.ts";
import { shapeOf, wasStopped } from "../../text/transcript.ts";
import { atAnswer, atEnd } from "../excerpt.ts";
import { promptIn, questionIn } from "../prompts.ts";
import { error, fail, fails, firstOf, passIf, type Verdict, type Verdicts } from "../verdict.ts";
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
import { lettersOf } from "./lists.ts";
import { isNear, same } from "./moves.ts";
import type { CandyGame } from "./rows.ts";

const CHECK_OF = {
  students: "students-range",
  lower: "lower-range",
  upper: "upper-range",
  choice: "print-choice",
} as const;

/** The game of a run or of a probe, if it shows one. */
export type GamesByRun = ReadonlyMap<CandyRun, CandyGame>;

export function judgeQuestions(
  lab: CandyLab,
  evidence: CandyEvidence,
  games: GamesByRun,
): Verdicts {
  const { runs, probes, deals, stuck } = evidence;
  const hasLetters = ({ illegal }: Probe): boolean => illegal.includes(LETTERS);
  const judge = (own: readonly Probe[], legalAnswerFailure?: Verdict): Verdict | undefined => {
    const failure = legalAnswerFailure ?? firstOf(own, (probe) => probeFailure(probe, runs, games));
    // With no deal to go by, a reply can clear a question but not accuse it.
    return failure && deals
      ? failure
      : passIf(!failure && own.some((probe) => probe.corrected?.end !== "abandoned"));
  };
  const verdicts: Verdicts = {};
  for (const question of QUESTIONS) {
    const own = probes.filter((probe) => probe.question === question && !hasLetters(probe));
    verdicts[CHECK_OF[question]] =
      stuck?.asked.at(-1) === question
        ? fail("refusesAll", { question }, atAnswer(stuck, stuck.asked.indexOf(question)))
        : judge(own, legalAnswerFailure(lab, question, runs, games, own));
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

/** False if the answer was typed at words that this question never had where the game went on. */
function wasAsked(question: Question, run: CandyRun, plain: readonly CandyRun[]): boolean {
  const wordsBefore = ({ outputs, asked }: CandyRun): string =>
    lettersOf(questionIn(outputs[asked.indexOf(question)]));
  const taken = plain.filter(({ gotThrough }) => gotThrough);
  return taken.length === 0 || taken.some((other) => wordsBefore(other) === wordsBefore(run));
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
  const replyTo = (question: Question, run: CandyRun): string =>
    shapeOf(run.outputs[run.asked.indexOf(question) + 1] ?? "");
  const deviates = (question: Question): boolean =>
    !taken.some((other) => replyTo(question, other) === replyTo(question, run));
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

/** Whether it shows no row after the choice, and waits at another question than after a whole game. */
function isLeftAtChoice(run: CandyRun, games: GamesByRun): boolean {
  const choice = run.asked.indexOf("choice");
  if (run.end !== "waiting" || choice < 0 || run.wasLeft) return false;
  // An equal deal has no row to follow it.
  const deal = games.get(run)?.rows[0].piles;
  if (playsOn(run, games) || (deal && allEqual(deal))) return false;
  const lastPrompt = ({ outputs }: CandyRun): string => shapeOf(promptIn(outputs.at(-1)));
  const [whole] = games.values();
  return !(
    whole?.run.end === "waiting" &&
    whole.rows.length > 2 &&
    lastPrompt(whole.run) === lastPrompt(run)
  );
}

function playsOn(run: CandyRun, games: GamesByRun): boolean {
  return (games.get(run)?.rows.length ?? 0) > 1;
}

function probeFailure(
  probe: Probe,
  plain: readonly CandyRun[],
  games: GamesByRun,
): Verdict | undefined {
  const { question, illegal, short } = probe;
  const run = (short ?? probe.corrected) as CandyRun;
  const first = run.asked.indexOf(question);
  if (first < 0 || run.end === "abandoned" || !wasAsked(question, run, plain)) return undefined;
  const values = { question, illegal, lower: run.legal.lower };
  const last = run.asked.findIndex(
    (_, step) =>
      step >= first &&
      run.asked.slice(first, step + 1).filter((other) => other === question).length ===
        illegal.length,
  );
  const place = atAnswer(run, last < 0 ? run.answers.length - 1 : last);

  const starts =
    playsOn(run, games) || (question !== "choice" && run.gotThrough && run.end !== "waiting");
  if (short && starts) return fail("accepts", values, place);
  const readsOn = run.end === "waiting" || (last >= 0 && run.asked.slice(last + 1).some(Boolean));
  if (!readsOn) return fail("givesUp", { ...values, end: run.end }, place);
  if (short) return undefined;

  // What also goes wrong with legal answers alone is not this question's failure.
  const isTaken = (run: CandyRun): boolean => run.gotThrough && !isLeftAtChoice(run, games);
  const alike = plain.filter((other) => other.legal.choice === run.legal.choice);
  const again = atAnswer(run, run.asked.lastIndexOf(question));
  if (!isTaken(run)) return alike.every(isTaken) ? fail("neverRecovers", values, again) : undefined;
  const isOff = (run: CandyRun): boolean => ignoresAnswers(games.get(run), question);
  return isOff(run) && !alike.some(isOff) ? fail("keepsOldAnswer", values, again) : undefined;
}

function ignoresAnswers(game: CandyGame | undefined, question: Question): boolean {
  if (!game) return false;
  const { students, lower, upper, choice } = game.run.legal;
  const [{ piles }, next, more] = game.rows;
  // If one move may be all there was, both choices print the same.
  const isQuiet =
    !!next &&
    !isNear(game.move(piles), next.piles) &&
    game.printed.every(
      (list) =>
        list.line <= game.rows[0].line || [piles, next.piles].some((row) => same(row, list.piles)),
    );
  if (question === "choice") return choice === "yes" ? isQuiet : !!more;
  // A deal that strays just past a limit does so by chance, and is a matter for deal-range.
  return piles.length !== students || piles.some((pile) => pile < lower - 2 || pile > upper + 2);
}
