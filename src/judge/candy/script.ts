// Typing one candy game, and finding out how a program wants it typed.
import { allEqual } from "../../rules/candy.ts";
import { type Dialogue, type Run, shapeOf, wasStopped } from "../../text/transcript.ts";
import { isPause, menuKeys, promptOf } from "../prompts.ts";
import {
  type Answers,
  type CandyRun,
  gameOf,
  printedRows,
  QUESTIONS,
  type Question,
  wasAccepted,
} from "./evidence.ts";
import { rowsIn } from "./rows.ts";

type Words = Readonly<Record<"yes" | "no", string>>;

export interface Script {
  /** What is typed, in order: the answer to a question, or a fixed line for a read of its own. */
  readonly slots: readonly (Question | { readonly line: string })[];
  /** Left out, they are taken from the prompt. */
  readonly words?: Words;
  /** If the deal comes before the choice, no deal there means that an answer was refused. */
  readonly dealsFirst?: boolean;
}

export interface Way {
  readonly script: Script;
  /** The game that showed that the script works, or else the plainest attempt. */
  readonly game: CandyRun;
  readonly stuckAt?: Question;
}

const ORDINARY: readonly Answers[] = [
  { students: 20, lower: 6, upper: 24, choice: "yes" },
  { students: 16, lower: 8, upper: 40, choice: "yes" },
  { students: 25, lower: 4, upper: 10, choice: "yes" },
  { students: 15, lower: 10, upper: 60, choice: "yes" },
];

const WORDS: readonly Words[] = ["1 0", "y n", "yes no", "Y N", "Yes No", "true false"].map(
  (pair) => {
    const [yes = "", no = ""] = pair.split(" ");
    return { yes, no };
  },
);

const MOST_PAUSES = 1000;

/** Plays one game. `instead` replaces what is typed for a question. */
export function playScript(
  run: Run,
  script: Script,
  legal: Answers,
  instead: Partial<Record<Question, readonly string[]>> = {},
  stopAtDeal = false,
): Promise<CandyRun> {
  return run(async (dialogue) => {
    const asked: (Question | undefined)[] = [];
    const type = async (line: string, question?: Question): Promise<void> => {
      if (!dialogue.waiting) return;
      asked.push(question);
      await dialogue.type(line);
    };
    const rowsOf = (outputs: readonly string[]): ReturnType<typeof rowsIn> =>
      rowsIn({ outputs, answers: [] }, legal.students);
    const pressEnter = async (isAwaited: () => boolean): Promise<void> => {
      while (dialogue.waiting && asked.length < MOST_PAUSES && isAwaited()) await type("");
    };
    const atPause = (): boolean => isPause(promptOf(dialogue)) && !isRepeating(dialogue);

    for (const slot of script.slots) {
      await pressEnter(atPause);
      if (typeof slot !== "string") {
        await type(slot.line);
        continue;
      }
      if (
        slot === "choice" &&
        script.dealsFirst &&
        (stopAtDeal || rowsOf(dialogue.outputs).length === 0)
      ) {
        return { legal, asked };
      }
      const answer =
        slot === "choice" ? (script.words ?? wordsIn(dialogue))[legal.choice] : String(legal[slot]);
      for (const line of instead[slot] ?? [answer]) await type(line, slot);
    }
    // Some programs pause after each move.
    await pressEnter(
      () =>
        atPause() ||
        rowsOf(dialogue.outputs.slice(-1))
          .slice(-1)
          .some((row) => !allEqual(row.piles) && !isRepeating(dialogue)),
    );
    if (rowsOf(dialogue.outputs).length > 1) await dialogue.hangUp();
    return { legal, asked };
  });
}

function isRepeating({ outputs }: Dialogue): boolean {
  return outputs.length > 3 && new Set(outputs.slice(-3)).size === 1;
}

function wordsIn(dialogue: Pick<Dialogue, "outputs">): Words {
  const prompt = promptOf(dialogue, 4).replace(/(\d+\W+){7,}\d+/g, "");
  const [yes, no] = menuKeys(prompt, "yes", "no") ?? [];
  if (yes && no) return { yes, no };
  const offers = (words: Words): boolean =>
    [words.yes, words.no].every((word) => new RegExp(`\\b${word}\\b`).test(prompt));
  const lenient = /\by(es)?\W+(or )?no?\b/i.test(prompt) ? WORDS[1] : WORDS[0];
  return WORDS.find(offers) ?? (lenient as Words);
}

/** Tries the handout's order first, and then the ways in which programs are known to differ. */
export async function findWay(run: Run): Promise<Way> {
  const [ordinary, ...others] = ORDINARY as [Answers, ...Answers[]];
  const plain: Script = { slots: QUESTIONS };
  const first = await playScript(run, plain, ordinary);
  const isGood = (game: CandyRun): boolean =>
    wasAccepted(game) && (gameOf(game)?.rows.length ?? 0) > 2;
  if (isGood(first) || wasStopped(first)) return settle(plain, first);

  const attempts: [Script, Answers][] = [
    ...WORDS.map((words): [Script, Answers] => [{ ...plain, words }, ordinary]),
    ...others.map((answers): [Script, Answers] => [plain, answers]),
    ...unusualOrders().map((slots): [Script, Answers] => [{ slots }, ordinary]),
  ];
  let best = wasAccepted(first) ? settle(plain, first) : undefined;
  for (const [script, answers] of attempts) {
    // A program that took the plain answers and printed no move may only have wanted another word.
    if (best && !script.words && best.game === first) break;
    const game = await playScript(run, script, answers);
    if (isGood(game)) return settle(script, game);
    if (wasAccepted(game) && game.end !== "crashed") best ??= settle(script, game);
    if (wasStopped(game)) break;
  }
  return best ?? { script: plain, game: first, stuckAt: await findStuck(run, first) };
}

/** Fixes what a working game showed, so that every later run types the same. */
function settle(script: Script, game: CandyRun): Way {
  const choice = game.asked.indexOf("choice");
  const dealStep = printedRows(game)[0]?.step ?? Infinity;
  const words = script.words ?? wordsIn({ outputs: game.outputs.slice(0, choice + 1) });
  return { script: { ...script, words, dealsFirst: choice < 0 || dealStep <= choice }, game };
}

function unusualOrders(): Script["slots"][] {
  const base: Script["slots"] = QUESTIONS;
  return [
    ...["", "y"].flatMap((line) => [0, 3, 4, 1, 2].map((at) => base.toSpliced(at, 0, { line }))),
    ...QUESTIONS.map((question, at) => base.toSpliced(at, 0, question)),
    [{ line: "1" }, ...base],
    ["choice", "students", "lower", "upper"],
    ["students", "choice", "lower", "upper"],
    ["lower", "upper", "students", "choice"],
  ];
}

/** The first question that answers two legal numbers and an absurd one all alike, and keeps asking. */
async function findStuck(run: Run, first: CandyRun): Promise<Question | undefined> {
  if (first.end !== "waiting") return undefined;
  for (const [at, question] of QUESTIONS.entries()) {
    const replies = async (lines: string[]): Promise<string[]> => {
      const { outputs, end } = await playScript(
        run,
        { slots: QUESTIONS.slice(0, at + 1) },
        first.legal,
        { [question]: lines },
      );
      return end === "waiting" ? outputs.slice(-lines.length).map(shapeOf) : [];
    };
    const legal =
      question === "choice" ? ["1", "0"] : ORDINARY.slice(0, 2).map((it) => String(it[question]));
    const all = [...(await replies(legal)), ...(await replies(["998"]))];
    const complains = /invalid|again|must|error|wrong|sorry|re-?enter/i.test(all[0] ?? "");
    const isAlike =
      all.length === 3 &&
      all[0] !== "" &&
      all[0] === all[1] &&
      (all[0] === all[2] || (complains && at === 0));
    if (isAlike) return question;
  }
  return undefined;
}
