// Finding out how a candy program wants its game typed. Only the effect of what is typed decides.
import type { CandyLab } from "../../labs/candy.ts";
import { type Playable, shapeOf, wasStopped } from "../../text/transcript.ts";
import { anyWordFor, plain } from "../languages.ts";
import { choicesIn, firstKeyIn, promptIn, type YesNo, yesNoIn, yesNoKeysIn } from "../prompts.ts";
import {
  type Answers,
  type CandyRun,
  NUMBER_QUESTIONS,
  QUESTIONS,
  type Question,
} from "./evidence.ts";
import { readGames } from "./read.ts";
import { playScript, type Script, type Step } from "./script.ts";

export interface Way {
  readonly script: Script;
  /** The run that showed that the script works. */
  readonly run: CandyRun;
  readonly stuck?: CandyRun;
  readonly reversed?: CandyRun;
}

const HANDOUT_WORDS: YesNo = { yes: "1", no: "0" };
const OTHER_WORDS: readonly YesNo[] = [
  HANDOUT_WORDS,
  ...["y n", "yes no", "Y N", "true false", "1 2"].map((pair) => {
    const [yes = "", no = ""] = pair.split(" ");
    return { yes, no };
  }),
];
const HANDOUT_STEPS: readonly Step[] = QUESTIONS.map((question) => ({ question }));
const SHOW_EVERY = anyWordFor("showEvery", "m");

/** Tries the handout's way first, then other legal answers, and then other orders. */
export async function findWay(lab: CandyLab, program: Playable): Promise<Way> {
  const [ordinary, ...others] = ordinaryAnswers(lab) as [Answers, ...Answers[]];
  const finder = new WayFinder(lab, program);
  const first = await finder.attempt(HANDOUT_STEPS, ordinary);
  const isHopeless = first.run.answers.length === 0 || wasStopped(first.run);
  const attempts: [readonly Step[], Answers][] = [
    ...others.map((answers): [readonly Step[], Answers] => [HANDOUT_STEPS, answers]),
    ...otherOrders(firstKeyIn(first.run.outputs[0])).map((steps): [readonly Step[], Answers] => [
      steps,
      ordinary,
    ]),
  ];
  let best = first;
  for (const [steps, answers] of isHopeless ? [] : attempts) {
    if (best.progress >= PLAYS || (best.progress >= DEALS && steps === HANDOUT_STEPS)) continue;
    const next = await finder.attempt(steps, answers);
    if (next.progress > best.progress && isBorneOut(lab, next)) best = next;
    if (wasStopped(next.run)) break;
  }
  return best.progress >= DEALS ? finder.settle(best) : finder.withoutDeal(first.run);
}

/** Other steps than the handout's may also work by chance, with each answer going to the wrong question. */
function isBorneOut(lab: CandyLab, { script: { steps }, run }: Way): boolean {
  if (steps === HANDOUT_STEPS) return true;
  const { students, lower, upper } = run.legal;
  const deal = readGames(lab, [run])[0]?.rows[0].piles ?? [];
  const promptsFor = (question: Question): string[] =>
    run.asked.flatMap((it, step) => (it === question ? promptIn(run.outputs[step]) : []));
  const isInOrder = [...new Set(run.asked.filter(Boolean))].every((it, at) => it === QUESTIONS[at]);
  return (
    Math.abs(deal.length - students) <= 1 &&
    QUESTIONS.every((question) => new Set(promptsFor(question)).size <= 1) &&
    (isInOrder || deal.every((pile) => lower <= pile && pile <= upper + 2))
  );
}

/** How far an attempt got. */
const [NOWHERE, DEALS, PLAYS, SHOWS_MOVES] = [0, 1, 2, 3];

interface Attempt extends Way {
  readonly progress: number;
}

class WayFinder {
  constructor(
    private readonly lab: CandyLab,
    private readonly program: Playable,
  ) {}

  /** Types these steps, with whichever words for yes and no have an effect. */
  async attempt(steps: readonly Step[], legal: Answers): Promise<Attempt> {
    let best = await this.play({ steps, words: HANDOUT_WORDS }, legal);
    const { asked, outputs, end } = best.run;
    if (!asked.includes("choice")) return best;
    const prompt = promptIn(outputs[asked.indexOf("choice")], 4).replace(
      /^.*(\d+\W+){4}\d.*$/gm,
      "",
    );
    const known = [yesNoKeysIn(prompt), yesNoIn(prompt)].flatMap((it) => it ?? []);
    const [yes, no] = choicesIn(prompt) ?? [];
    const offered = yes && no ? [...known, { yes, no }] : known;
    // A program that has not dealt may be waiting for this very answer, but only if it offers some.
    const worthTrying = [
      ...offered,
      ...(best.progress >= DEALS || end === "exited" ? OTHER_WORDS : []),
    ];
    const found: Attempt[] = [];
    for (const words of worthTrying) {
      const loud = await this.play({ steps, words }, legal);
      if (loud.progress === SHOWS_MOVES) return loud;
      const turned = await this.play({ steps, words: { yes: words.no, no: words.yes } }, legal);
      if (turned.progress === SHOWS_MOVES && loud.progress >= PLAYS) {
        // "Only the last row?" turns the answers round rightly. "Print every move?" does not.
        const isPlain = words === known[0] && SHOW_EVERY.test(plain(prompt));
        return { ...turned, reversed: isPlain ? turned.run : undefined };
      }
      found.push(loud, turned.progress > loud.progress ? turned : loud);
      if (wasStopped(loud.run) || (loud.progress >= PLAYS && words === known[0])) break;
    }
    best = [...found, best].reduce((most, it) => (it.progress > most.progress ? it : most));
    return best;
  }

  /** Drops the steps that it does without, and notes where the deal comes. */
  async settle(found: Attempt): Promise<Way> {
    let best = found;
    for (const step of found.script.steps
      .filter(({ question }) => question !== "choice")
      .toReversed()) {
      const steps = best.script.steps.filter((it) => it !== step);
      if (wasStopped(best.run) || best.run.answers.length === 0) break;
      const shorter = await this.play({ ...best.script, steps }, best.run.legal);
      const { answers, asked } = shorter.run;
      const isAsGood =
        shorter.progress >= Math.max(best.progress, PLAYS) &&
        asked.includes("choice") >= best.run.asked.includes("choice");
      if (isAsGood && answers.length < best.run.answers.length && answers.length <= steps.length)
        best = { ...best, ...shorter };
    }
    const { script, run } = best;
    const steps = script.steps.filter(({ question }) => !question || run.asked.includes(question));
    const dealStep = readGames(this.lab, [run])[0]?.printed[0]?.step ?? Infinity;
    const typedAfter = run.asked.slice(dealStep).filter(Boolean).length;
    // A program may show the deal only among its moves, so a choice that comes first must be typed.
    const lastBeforeDeal = steps.filter((it) => it.question).at(-1 - typedAfter);
    const firstAfterDeal =
      typedAfter > 0
        ? steps.indexOf(steps.filter((it) => it.question).at(-typedAfter) as Step)
        : steps.length;
    const afterDeal = lastBeforeDeal && typedAfter > 0 ? steps.length - firstAfterDeal : undefined;
    return { ...best, script: { ...script, steps, afterDeal } };
  }

  /** For a program that never deals: a script for the questions that it does get past. */
  async withoutDeal(first: CandyRun): Promise<Way> {
    const stuck = first.end === "waiting" ? await this.findStuck(first.legal) : undefined;
    const passed = (stuck ?? first).asked.filter(
      (it) => it && it !== stuck?.asked.at(-1) && it !== "choice",
    );
    const steps = first.end === "waiting" && !stuck ? [] : passed.map((question) => ({ question }));
    if (steps.length === 0 || wasStopped(first))
      return { script: { steps: [], words: HANDOUT_WORDS, lastReply: "" }, run: first, stuck };
    const { outputs } = await playScript(
      this.program,
      { steps, words: HANDOUT_WORDS },
      first.legal,
    );
    return {
      script: { steps, words: HANDOUT_WORDS, lastReply: shapeOf(outputs.at(-1) ?? "") },
      run: first,
      stuck,
    };
  }

  /** The first question that comes again, word for word, after every legal answer. */
  private async findStuck(legal: Answers): Promise<CandyRun | undefined> {
    for (const [at, question] of NUMBER_QUESTIONS.entries()) {
      const answers = ordinaryAnswers(this.lab).filter(
        (it) => question !== "upper" || it.lower === legal.lower,
      );
      const lines = [...new Set(answers.map((it) => String(it[question])))];
      const steps = [
        ...HANDOUT_STEPS.slice(0, at),
        ...[...lines, ...lines].map((line) => ({ question, line })),
      ];
      const run = await playScript(this.program, { steps, words: HANDOUT_WORDS }, legal);
      const step = run.asked.indexOf(question);
      const replies = run.outputs
        .slice(step + 1)
        .map((it, turn) => it.replace(run.answers[step + turn] ?? "", "").replace(/\d+/g, ""));
      const isSame =
        new Set(replies).size === 1 &&
        new Set(run.outputs.slice(step + 1).slice(0, lines.length + 1)).size <= lines.length;
      // If it offers a choice, it may be asking for something else altogether.
      if (run.end === "waiting" && isSame && replies[0] !== "")
        return choicesIn(promptIn(run.outputs[step], 4)) ? undefined : run;
    }
    return undefined;
  }

  private async play(script: Script, legal: Answers): Promise<Attempt> {
    const run = await playScript(this.program, script, legal);
    const [game] = run.gotThrough ? readGames(this.lab, [run]) : [];
    if (!game) return { script, run, progress: NOWHERE };
    const choice = run.asked.indexOf("choice");
    const hasPlayed =
      game.rows.length > 1 ||
      (run.end !== "waiting" &&
        run.end !== "crashed" &&
        (choice < 0 || run.answers.length === choice + 1));
    return {
      script,
      run,
      progress: game.rows.length > 3 ? SHOWS_MOVES : hasPlayed ? PLAYS : DEALS,
    };
  }
}

/** Legal answers, from the middle of each range outwards: those that differ least come first. */
function ordinaryAnswers({ students, lower, spread }: CandyLab): Answers[] {
  const even = (number: number): number => 2 * Math.floor(number / 2);
  const counts = [Math.round((2 * students.low + students.high) / 3), students.low, students.high];
  const lowers = [even((lower.low + lower.high) / 2), lower.low, lower.high];
  const spreads = [Math.max(2, even(0.36 * spread)), 2, spread];
  const all = counts.flatMap((count, i) =>
    lowers.flatMap((low, j) =>
      spreads.map((width, k) => ({
        answers: { students: count, lower: low, upper: low + width, choice: "yes" as const },
        changes: [i, j, k].filter(Boolean).length,
      })),
    ),
  );
  return all
    .sort((a, b) => a.changes - b.changes)
    .filter((it) => it.changes < 3)
    .map((it) => it.answers);
}

/** The handout's steps with one more line, with one question twice, or in another order. */
function otherOrders(menuKey: string): Step[][] {
  const inOrder = (...questions: Question[]): Step[] => questions.map((question) => ({ question }));
  return [
    ...[...new Set(["", "y", "1", menuKey])].flatMap((line) =>
      [0, 3, 4, 1, 2].map((at) => HANDOUT_STEPS.toSpliced(at, 0, { line })),
    ),
    ...QUESTIONS.map((question, at) => HANDOUT_STEPS.toSpliced(at, 0, { question })),
    inOrder("choice", "students", "lower", "upper"),
    inOrder("students", "choice", "lower", "upper"),
    inOrder("lower", "upper", "students", "choice"),
    inOrder("students", "upper", "lower", "choice"),
  ];
}
