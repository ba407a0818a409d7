import { shapeOf } from "../../text/transcript.ts";
import { atAnswer } from "../excerpt.ts";
import { COLOR, isPause, offersChoice, promptIn } from "../prompts.ts";
import { error, fail, firstOf, type Problem, passIf, type Verdict } from "../verdict.ts";
import { unaccented } from "../vocabulary.ts";
import type { LocatedMention } from "./mentions.ts";
import type { BeanGame } from "./read.ts";
import { firstMentionOf, type ShownTurn } from "./turns.ts";

/** Whether the program read a line before its first turn, other than at one of its pauses. */
export function asksForGuess({ run, turns: [first, second] }: BeanGame): boolean {
  const stepOf = (turn: ShownTurn): number => firstMentionOf(turn).step;
  const prompts = run.outputs.map((output) => promptIn(output));
  const pause =
    second && stepOf(second) > stepOf(first as ShownTurn) ? prompts[stepOf(second) - 1] : "";
  const early = prompts.slice(0, first ? stepOf(first) : run.answers.length);
  const isOnlyPause = (prompt: string): boolean =>
    isPause(prompt) || (early.length === 1 && !!pause && shapeOf(prompt) === shapeOf(pause));
  return !early.every(isOnlyPause);
}

export function isGuessLate(games: readonly BeanGame[]): boolean {
  const lateness = games.flatMap(({ run, turns: [first] }) =>
    first ? firstMentionOf(first).step <= (run.guessStep ?? Infinity) : [],
  );
  return lateness.length > 0 && lateness.every(Boolean);
}

/** Every game is left at one question about the colors, whatever its can. That is no draw. */
export function refusedGuessIn(games: readonly BeanGame[]): Problem | undefined {
  const runs = games.map(({ run }) => run);
  const replies = runs.flatMap(({ outputs, guessStep = 0 }) => outputs.slice(guessStep + 1));
  const [reply, other] = new Set(replies);
  const isStuck =
    other === undefined &&
    replies.length > runs.length &&
    runs.every(({ end }) => end === "waiting");
  const [run] = runs;
  if (!run || !isStuck || !COLOR.test(unaccented(promptIn(reply)))) return undefined;
  const step = run.guessStep ?? 0;
  return error("asksAgain", { typed: run.answers[step] as string }, atAnswer(run, step));
}

/** `isGuessUsed` is true if the guess was seen to decide the verdict, whatever the prompt says. */
export function judgePauses(games: readonly BeanGame[], isGuessUsed: boolean): Verdict | undefined {
  const long = games.filter(({ turns }) => turns.length > 2);
  const [first] = long;
  if (first && !isGuessUsed && !long.some(asksForGuess)) {
    const place = { run: first.run, line: firstMentionOf(first.turns[0] as ShownTurn).line };
    return fail("noGuess", { readsNothing: first.run.answers.length === 0 }, place);
  }
  return firstOf(games, hurriedTurn) ?? firstOf(long, swallowedPause) ?? passIf(long.length > 0);
}

/** The pause may come anywhere in a turn, but two turns may not share one. */
function hurriedTurn({ run, turns }: BeanGame): Verdict | undefined {
  const together = (one?: LocatedMention, other?: LocatedMention): boolean =>
    !one || !other || one.step === other.step;
  const hurried = turns.find((turn, at) => {
    const earlier = turns[at - 1];
    // Cans from two statements may be the one before a turn and the one after it.
    const isComparable =
      (turn.after && turn.after.slotKey === earlier?.after?.slotKey) ||
      (turn.draw && earlier?.draw);
    return (
      isComparable && together(turn.after, earlier?.after) && together(turn.draw, earlier?.draw)
    );
  });
  if (!hurried) return undefined;
  const { line, step } = firstMentionOf(hurried);
  const choice = run.outputs
    .slice(0, step)
    .findIndex((output, at) => at !== run.guessStep && offersChoice(output));
  return choice < 0
    ? fail("noPause", {}, { run, line })
    : error("mayPauseOtherwise", {}, atAnswer(run, choice));
}

/** A guess that is read as a word leaves its line ending behind, and the first pause swallows that. */
function swallowedPause({ run, turns }: BeanGame): Verdict | undefined {
  const [first, second] = turns.map((turn) => firstMentionOf(turn).step) as [number, number];
  const prompt = promptIn(run.outputs[first]);
  if (first - 1 !== run.guessStep || !isPause(prompt) || second !== first + 1) return undefined;
  const times = (step: number): number =>
    shapeOf(run.outputs[step] ?? "").split(shapeOf(prompt)).length;
  const isSwallowed = times(first) > times(second) && times(second) > 1;
  return isSwallowed ? fail("swallowedPause", {}, atAnswer(run, first - 1)) : undefined;
}
