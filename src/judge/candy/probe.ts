// Typing illegal answers: just past both ends of every range, and odd ones.
import type { CandyLab } from "../../labs/candy.ts";
import { type Playable, wasStopped } from "../../text/transcript.ts";
import { playMany } from "../games.ts";
import type { AcceptedRanges } from "./evidence.ts";
import { type Answers, type CandyRun, LETTERS, type Probe, type Question } from "./evidence.ts";
import { type CandyScript, type Input, playScript } from "./script.ts";

/** Where runs are cheap, each illegal number is tried so often, because some limits are random. */
const REPEATS = 3;
/** A program that shows only its moves shows nothing of an equal deal, so that is dealt anew. */
const MOST_DEALS = 5;

interface Plan {
  readonly question: Question;
  readonly illegal: readonly (number | string)[];
  readonly changes?: Partial<Answers>;
  /** Whether to go on with a legal answer, too. */
  readonly corrects?: boolean;
}

export async function probeQuestions(
  lab: CandyLab,
  program: Playable,
  script: CandyScript,
  ordinary: Answers,
  accepted: AcceptedRanges,
): Promise<Probe[]> {
  const plans = plansFor(lab, script, ordinary, accepted).filter((plan) =>
    script.steps.some((step) => step.question === plan.question),
  );
  const probes: Probe[] = [];
  const hangsAt = new Set<Question>();
  for (const plan of plans) {
    const { question, changes, corrects } = plan;
    // A hang is slow to find, and one at a question says all there is to say of it.
    if (hangsAt.has(question) && plan.illegal[0] !== LETTERS) continue;
    const illegal = plan.illegal.map(String);
    const play = (steps: readonly Input[], toTheDeal = question !== "choice"): Promise<CandyRun> =>
      playScript(program, { ...script, steps }, { ...ordinary, ...changes }, toTheDeal);
    const at = script.steps.findIndex((step) => step.question === question);
    const wrong = illegal.map((line) => ({ question, line }));
    const short = script.steps.toSpliced(at, 1, ...wrong);
    const times =
      illegal[0] === LETTERS ? 0 : program.sharesProcess && illegal.length === 1 ? REPEATS : 1;
    const [shorts, corrected] = await Promise.all([
      playMany(times, () => play(short, false)),
      corrects ? correct(script.steps, at, wrong, play) : undefined,
    ]);
    if (shorts.some(wasStopped)) hangsAt.add(question);
    probes.push(...shorts.map((run) => ({ question, illegal, run, isCorrected: false })));
    if (corrected) probes.push({ question, illegal, run: corrected, isCorrected: true });
  }
  return probes;
}

/** A program may ask again at once, start over, or take a few more answers and then ask for one or all again. */
async function correct(
  steps: readonly Input[],
  at: number,
  wrong: readonly Input[],
  play: (steps: readonly Input[]) => Promise<CandyRun>,
  deals = MOST_DEALS,
): Promise<CandyRun> {
  const typed = steps.toSpliced(at, 0, ...wrong);
  const plain = await play(typed);
  const showsNoGame =
    !plain.gotThrough && plain.end === "exited" && plain.answers.length >= typed.length;
  if (showsNoGame && deals > 1) return correct(steps, at, wrong, play, deals - 1);
  if (plain.gotThrough || plain.end !== "waiting") return plain;
  const numbers = steps.findLastIndex((step) => step.question && step.question !== "choice") + 1;
  for (let noticed = at + 1; noticed <= numbers; noticed++) {
    const goingBack = Array.from({ length: at + 1 }, (_, back) => steps.slice(at - back));
    const alone = noticed > at + 1 ? [[steps[at] as Input, ...steps.slice(noticed)]] : [];
    for (const rest of [...goingBack, ...alone]) {
      const run = await play([...steps.slice(0, noticed).toSpliced(at, 1, ...wrong), ...rest]);
      if (run.gotThrough) return run;
    }
  }
  return plain;
}

function plansFor(
  { students, lower, spread }: CandyLab,
  { words }: CandyScript,
  ordinary: Answers,
  accepted: AcceptedRanges,
): Plan[] {
  const [least, most] = accepted.lower;
  const [few, many] = [students.low - 1, students.high + 1];
  const [under, over, odd] = [lower.low - 2, lower.high + 2, lower.low + 1];
  const neither = Object.values(words).includes("2") ? 3 : 2;
  const after = (low: number) => ({ lower: low, upper: low + accepted.spread[0] });
  const afterOdd = { upper: Math.max(ordinary.upper, odd + 3) };
  const afterOver = { upper: over + accepted.spread[0] };
  // Two in a row catch a program that checks a rule only once, or each rule in a loop of its own.
  // The upper limit after an illegal lower one must suit it, or its refusal would hide the failure.
  return [
    { question: "students", illegal: [few], corrects: true },
    {
      question: "students",
      illegal: [many],
      changes: { students: accepted.students[0] },
      corrects: true,
    },
    { question: "students", illegal: [few, many] },
    { question: "students", illegal: [many, few] },
    { question: "students", illegal: [LETTERS], corrects: true },
    {
      question: "lower",
      illegal: [under],
      changes: { upper: ordinary.lower + accepted.spread[0] },
    },
    { question: "lower", illegal: [under], changes: after(most), corrects: true },
    {
      question: "lower",
      illegal: [over],
      changes: { upper: over + Math.max(accepted.spread[0], 2) },
    },
    { question: "lower", illegal: [odd], changes: afterOdd },
    { question: "lower", illegal: [odd], changes: after(most), corrects: true },
    { question: "lower", illegal: [odd], changes: after(odd) },
    { question: "lower", illegal: [odd, over], changes: afterOver },
    { question: "lower", illegal: [under, odd], changes: afterOdd },
    { question: "lower", illegal: [odd, odd], changes: afterOdd },
    { question: "lower", illegal: [under, over], changes: afterOver },
    { question: "lower", illegal: [over, under], changes: after(least) },
    { question: "upper", illegal: [least + spread + 2], changes: after(least) },
    { question: "upper", illegal: [least], changes: after(least), corrects: true },
    { question: "upper", illegal: [least + 3], changes: after(least) },
    { question: "upper", illegal: [most + spread - 1], changes: after(most), corrects: true },
    { question: "upper", illegal: [least + 3, least + spread + 2], changes: after(least) },
    { question: "upper", illegal: [most], changes: after(most) },
    { question: "upper", illegal: [most - 2], changes: after(most) },
    { question: "upper", illegal: [most + spread + 2], changes: after(most), corrects: true },
    { question: "upper", illegal: [most + spread + 2, most + 3], changes: after(most) },
    { question: "upper", illegal: [most + 3, most + 3], changes: after(most) },
    { question: "upper", illegal: [most, most + spread + 2], changes: after(most) },
    { question: "upper", illegal: [most + spread + 2, most], changes: after(most) },
    { question: "choice", illegal: [neither], corrects: true },
    { question: "choice", illegal: [-1], changes: { choice: "no" }, corrects: true },
    { question: "choice", illegal: [neither, neither] },
    { question: "choice", illegal: [neither, -1] },
    { question: "choice", illegal: [-1, neither] },
  ];
}
