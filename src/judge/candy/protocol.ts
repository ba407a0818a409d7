// Finding out how a candy program wants its game typed. Only the effect of what is typed decides.
import { CANDY_LAB, type CandyLab } from "../../labs/candy.ts";
import { type Playable, shapeOf, wasStopped } from "../../text/transcript.ts";
import { choicesIn, PROMPT_LINES, playKeyIn, promptIn, yesNoIn } from "../prompts.ts";
import {
  type Answers,
  type CandyEvidence,
  type CandyRun,
  NUMBER_QUESTIONS,
  ordinaryAnswers,
  QUESTIONS,
  type Question,
} from "./evidence.ts";
import { type CandyScript, HANDOUT, hasOtherLines, type Input, playScript } from "./script.ts";
import { PROGRESS, type Trial, tryAnyWords, tryScript } from "./trial.ts";

interface InputProtocol extends Omit<CandyEvidence, "runs" | "probes" | "deals"> {
  readonly script: CandyScript;
  /** The run that showed that the script works. */
  readonly run: CandyRun;
}

/** Tries the handout's way first, then other legal answers, and then more steps or another order. */
export async function findProtocol(lab: CandyLab, program: Playable): Promise<InputProtocol> {
  const [ordinary] = ordinaryAnswers(lab) as [Answers];
  const first = await tryAnyWords(lab, program, HANDOUT.steps, ordinary);
  let isHopeless = first.run.answers.length === 0 || wasStopped(first.run);
  let best = first;
  for (const answers of isHopeless ? [] : otherAnswers(lab)) {
    if (best.progress < PROGRESS.deals)
      best = await tryAnyWords(lab, program, HANDOUT.steps, answers);
  }
  let playsOtherwise = false;
  async function tryUntil(
    isDone: (trial: Trial) => boolean,
    all: readonly Input[][],
  ): Promise<void> {
    for (const steps of all) {
      if (isHopeless || isDone(best)) return;
      const next = await tryAnyWords(lab, program, steps, ordinary);
      if (isBetter(next, best) && isConfirmed(next)) best = next;
      playsOtherwise ||= next.progress >= PROGRESS.plays;
      isHopeless = wasStopped(next.run);
    }
  }
  const menuKey = playKeyIn(first.run.outputs[0]);
  await tryUntil(isSettled, withOneMore(HANDOUT.steps, menuKey));
  await tryUntil(({ progress }) => progress >= PROGRESS.deals, withWordFirst(first.run));
  await tryUntil(isPlayed, otherSteps());
  // One question of its own may have hidden a second.
  if (best.script.steps !== HANDOUT.steps)
    await tryUntil(isSettled, withOneMore(best.script.steps, menuKey));
  // It has a game, behind questions that are not the lab's. Whatever it refused was our guess.
  if (best.progress < PROGRESS.deals && playsOtherwise)
    return { script: { ...HANDOUT, steps: [], lastReply: "" }, run: first.run };
  if (best.progress < PROGRESS.deals) return protocolWithoutDeal(lab, program, first.run);
  const shortest = await withoutIdleSteps(lab, program, best);
  return {
    script: settled(shortest),
    run: shortest.run,
    reversed: best.reversal && { kind: best.reversal, run: best.run },
    isChoiceDoubtful: best.isDoubtful,
  };
}

/** The default lab's come last: a solution of that lab may take no answer that is legal in this one. */
function otherAnswers(lab: CandyLab): Answers[] {
  const [ordinary, ...others] = ordinaryAnswers(lab) as [Answers, ...Answers[]];
  const [usual] = ordinaryAnswers(CANDY_LAB) as [Answers];
  return [
    ...others,
    { ...ordinary, students: usual.students },
    { ...usual, students: ordinary.students },
    usual,
  ];
}

function isPlayed(trial: Trial): boolean {
  return trial.progress >= PROGRESS.plays && !mayHideChoice(trial);
}

function isSettled(trial: Trial): boolean {
  // A line of our own may be what keeps the moves from being made or shown.
  const mayHideMoves = hasOtherLines(trial.script.steps) && trial.progress < PROGRESS.showsMoves;
  return isPlayed(trial) && !mayHideMoves && !trial.asksMore && !trial.isDoubtful;
}

function isBetter(next: Trial, best: Trial): boolean {
  if (next.hasEffect || next.progress > best.progress) return true;
  return (
    next.progress === best.progress && mayHideChoice(best) && next.run.asked.includes("choice")
  );
}

/** Whether a line of our own may have answered the print question, which then seems never to come. */
function mayHideChoice({ script, run }: Trial): boolean {
  return hasOtherLines(script.steps) && !run.asked.includes("choice");
}

/** The steps with one more: for a question of the program's own, or for one that it puts twice. */
function withOneMore(steps: readonly Input[], menuKey: string): Input[][] {
  const places = [...new Set([0, steps.length - 1, steps.length, ...steps.keys()])];
  const lines = [...new Set(["", "y", "1", menuKey])].map((line) => ({ line }));
  return [
    ...[...lines, { offered: 0 }, { offered: 1 }].flatMap((input) =>
      places.map((at) => steps.toSpliced(at, 0, input)),
    ),
    ...steps.map((step, at) => steps.toSpliced(at, 0, { ...step })),
  ];
}

/** The first prompt may name a word that starts the game, as "Type start to begin" does. */
function withWordFirst({ outputs }: CandyRun): Input[][] {
  const words = new Set(promptIn(outputs[0]).match(/\p{L}+/gu));
  return [...words].map((line) => [{ line }, ...HANDOUT.steps]);
}

/** Two questions of its own first, a yes after each number, or another order. */
function otherSteps(): Input[][] {
  const inOrder = (...questions: Question[]): Input[] =>
    questions.map((question) => ({ question }));
  return [
    [{ offered: 0 }, { offered: 0 }, ...HANDOUT.steps],
    [
      ...NUMBER_QUESTIONS.flatMap((question) => [{ question }, { line: "y" }]),
      ...inOrder("choice"),
    ],
    inOrder("choice", "students", "lower", "upper"),
    inOrder("students", "choice", "lower", "upper"),
    inOrder("lower", "upper", "students", "choice"),
    inOrder("students", "upper", "lower", "choice"),
  ];
}

/** Other steps than the handout's may also work by chance, with each answer going to the wrong question. */
function isConfirmed({ run, game, isDoubtful }: Trial): boolean {
  const { students, lower, upper } = run.legal;
  const deal = game?.rows[0].piles ?? [];
  const promptsFor = (question: Question): string[] =>
    run.asked.flatMap((other, step) => (other === question ? promptIn(run.outputs[step]) : []));
  const isInOrder = [...new Set(run.asked.filter(Boolean))].every(
    (question, at) => question === QUESTIONS[at],
  );
  return (
    Math.abs(deal.length - students) <= 1 &&
    QUESTIONS.every((question) => new Set(promptsFor(question)).size <= 1) &&
    (isInOrder || (!isDoubtful && deal.every((pile) => lower <= pile && pile <= upper + 2)))
  );
}

/** An answer that the game does as well without was only being refused: its question is never put. */
async function withoutIdleSteps(lab: CandyLab, program: Playable, found: Trial): Promise<Trial> {
  let best = found;
  for (const step of found.script.steps.toReversed()) {
    const { script, run, progress } = best;
    if (step.question === "choice" || wasStopped(run) || run.answers.length === 0) continue;
    const steps = script.steps.filter((other) => other !== step);
    const next = await tryScript(lab, program, { ...script, steps }, run.legal);
    const isShorter = next.run.answers.length <= Math.min(steps.length, run.answers.length - 1);
    const keepsChoice = next.run.asked.includes("choice") || !run.asked.includes("choice");
    if (isShorter && keepsChoice && next.progress >= Math.max(progress, PROGRESS.plays))
      best = next;
  }
  return best;
}

/** Keeps the questions that were put, and notes where the deal comes if that is before the last. */
function settled({ script, run, game, progress }: Trial): CandyScript {
  const steps = script.steps.filter(({ question }) => !question || run.asked.includes(question));
  const next = run.asked.slice(game?.rows[0].step).find(Boolean);
  const at = steps.findIndex(({ question }) => next && question === next);
  const neverPauses = progress === PROGRESS.showsMoves && run.asked.at(-1) !== undefined;
  return { ...script, steps, neverPauses, afterDeal: at > 0 ? steps.length - at : undefined };
}

/** For a program that never deals: a script for the questions that it does get past. */
async function protocolWithoutDeal(
  lab: CandyLab,
  program: Playable,
  run: CandyRun,
): Promise<InputProtocol> {
  const stuck = run.end === "waiting" ? await findStuck(lab, program, run.legal) : undefined;
  const asked = stuck
    ? stuck.asked.filter((question) => question !== stuck.asked.at(-1))
    : run.asked;
  const isLost = wasStopped(run) || (run.end === "waiting" && !stuck);
  const steps = isLost
    ? []
    : HANDOUT.steps.slice(0, -1).filter((step) => asked.includes(step.question));
  const script = { ...HANDOUT, steps };
  const { outputs } = steps.length > 0 ? await playScript(program, script, run.legal) : run;
  return { script: { ...script, lastReply: shapeOf(outputs.at(-1) ?? "") }, run, stuck };
}

/** The first question that comes again, word for word, after every legal answer. */
async function findStuck(
  lab: CandyLab,
  program: Playable,
  legal: Answers,
): Promise<CandyRun | undefined> {
  for (const [at, question] of NUMBER_QUESTIONS.entries()) {
    const answers = ordinaryAnswers(lab).filter(
      (answers) => question !== "upper" || answers.lower === legal.lower,
    );
    const tries = [...new Set(answers.map((answers) => String(answers[question])))].map((line) => ({
      question,
      line,
    }));
    const steps = [...HANDOUT.steps.slice(0, at), ...tries, ...tries];
    const run = await playScript(program, { ...HANDOUT, steps }, legal);
    const step = run.asked.indexOf(question);
    const replies = run.outputs.slice(step + 1);
    // A reply may repeat the answer, so only the second round of answers must get the very same ones.
    const comesAgain =
      new Set(replies.map(shapeOf)).size === 1 &&
      replies[0] !== "" &&
      String(replies.slice(0, tries.length)) === String(replies.slice(tries.length));
    if (run.end !== "waiting" || !comesAgain) continue;
    // If it offers a choice, it is asking for something else.
    const prompts = [step, -1].map((position) => promptIn(run.outputs.at(position), PROMPT_LINES));
    return prompts.some((prompt) => choicesIn(prompt) ?? yesNoIn(prompt)) ? undefined : run;
  }
  return undefined;
}
