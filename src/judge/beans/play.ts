// Playing bean games: a guess, then Enter until the end.
import { type Color, countBeans } from "../../rules/beans.ts";
import { type Dialogue, neverStarted, type Playable, wasStopped } from "../../text/transcript.ts";
import { isPause, menuKeys, promptOf } from "../prompts.ts";
import { judgeBeans } from "./judge.ts";
import { type BeanRun, countsIn } from "./reading.ts";
import { saysWhoWon } from "./verdict.ts";

type Words = Readonly<Record<Color, string>>;

const GAMES = { usual: 40, thorough: 600 };
/** How often to wait for the clock, if that seems to be the program's seed. */
const WAITS = { usual: 8, thorough: 40 };
const MOST_QUESTIONS = 4;

const PLAIN: Words = { black: "black", white: "white" };
const WORDS: readonly Words[] = [
  "black white",
  "b w",
  "Black White",
  "B W",
  "BLACK WHITE",
  "1 2",
  "0 1",
].map((pair) => {
  const [black = "", white = ""] = pair.split(" ");
  return { black, white };
});

export async function playBeans(program: Playable, thorough: boolean): Promise<BeanRun[]> {
  const mode = thorough ? "thorough" : "usual";
  const offered: Words[] = [];
  const runs = await playGames(program, offered, 0, GAMES[mode], WAITS[mode]);
  // A prompt may offer several spellings and mean only one. Try the others before accusing it.
  const isAccused = (games: readonly BeanRun[]): boolean =>
    judgeBeans(games).verdict?.status === "fail";
  for (let choice = 1; choice < offered.length && isAccused(runs); choice++) {
    const others = await playGames(program, offered, choice, GAMES.usual, WAITS.usual);
    if (!isAccused(others)) return others;
  }
  return runs;
}

async function playGames(
  program: Playable,
  offered: Words[],
  choice: number,
  games: number,
  waits: number,
): Promise<BeanRun[]> {
  const runs: BeanRun[] = [];
  let waited = 0;
  // A can of one bean or none may crash a good program now and then, but not five times running.
  const neverStarts = (): boolean =>
    runs.length === 5 && runs.every((it) => neverStarted(it) && !countsIn(it.outputs));
  while (runs.length < games && runs.filter(wasStopped).length < 3 && !neverStarts()) {
    const guess = runs.length % 2 === 0 ? "black" : "white";
    runs.push(await program.run((dialogue) => playGame(dialogue, guess, offered, choice)));
    const openings = runs
      .slice(-3)
      .map((it) => it.outputs.slice(0, (it.guessStep ?? 0) + 1).join());
    const isRepeating = runs.length % 3 === 0 && new Set(openings).size === 1 && countsIn(openings);
    if (isRepeating && waited++ < waits) await program.nextSecond();
  }
  return runs;
}

/** `offered` is filled from the first prompt for a guess, and `choice` picks from it. */
async function playGame(
  dialogue: Dialogue,
  guess: Color,
  offered: Words[],
  choice: number,
): Promise<Pick<BeanRun, "guess" | "guessStep">> {
  for (
    let asked = 0;
    asked < MOST_QUESTIONS && dialogue.waiting && !asksForGuess(dialogue);
    asked++
  ) {
    await dialogue.type(isPause(promptOf(dialogue)) ? "" : "5");
  }
  const start = countsIn(dialogue.outputs);
  let guessStep: number | undefined;
  if (dialogue.waiting && asksForGuess(dialogue)) {
    if (offered.length === 0) offered.push(...wordsIn(promptOf(dialogue, 5)));
    for (const words of [offered[choice] as Words, ...WORDS]) {
      guessStep = dialogue.outputs.length - 1;
      const question = promptOf(dialogue);
      await dialogue.type(words[guess]);
      if (dialogue.waiting && isRefusal(dialogue, question)) continue;
      offered[choice] = words;
      break;
    }
  }
  // A can of fewer than two beans is not judged, so there is no point in risking a hang over it.
  if (start && countBeans(start) < 2) return { guess, guessStep };

  const beans = Math.min(start ? countBeans(start) : 0, 2000);
  for (let pauses = 0; pauses < 3 * beans + 70 && dialogue.waiting && !isOver(dialogue); pauses++) {
    // While turns are due, the same words again may only be the same draw again.
    if (pauses >= beans && isStuck(dialogue)) break;
    // Reading a word, as Scanner.next does, passes over an empty line in silence.
    await dialogue.type(
      dialogue.outputs.slice(-2).join("") === "" || (dialogue.outputs.at(-1) === "" && pauses > 0)
        ? "y"
        : "",
    );
  }
  await dialogue.hangUp();
  return { guess, guessStep };
}

function asksForGuess(dialogue: Dialogue): boolean {
  const prompt = promptOf(dialogue);
  if (isPause(prompt) || /how many|your name|\bready\b/i.test(prompt)) return false;
  return (
    countsIn(dialogue.outputs) !== undefined ||
    /guess|colou?r|predict|black|white|last/i.test(promptOf(dialogue, 3))
  );
}

/** It wants another guess if it repeats its question, or names both colours and no more. */
function isRefusal(dialogue: Dialogue, question: string): boolean {
  const reply = dialogue.outputs.at(-1) ?? "";
  if (isPause(promptOf(dialogue)) || countsIn([reply])) return false;
  const asksAgain = question !== "" && promptOf(dialogue) === question && /\p{L}/u.test(question);
  return (
    asksAgain ||
    /invalid|try again|re-?enter|not (a )?valid|\b(black|b|1)\W+or\W+(white|w|2)\b|\b(white|w)\W+or\W+(black|b)\b/i.test(
      reply,
    )
  );
}

function isStuck({ outputs }: Dialogue): boolean {
  return outputs.length > 6 && new Set(outputs.slice(-4)).size === 1;
}

function isOver(dialogue: Dialogue): boolean {
  const reply = dialogue.outputs.at(-1) ?? "";
  return (
    dialogue.outputs.length > 2 &&
    saysWhoWon(reply) &&
    /last|final|left|remain/i.test(reply) &&
    !isPause(promptOf(dialogue))
  );
}

/** The spellings of a guess that the prompt offers, likeliest first. */
function wordsIn(prompt: string): Words[] {
  const [black, white] =
    menuKeys(
      prompt.replace(/^.*\d+ (black|white).*\d+ (black|white).*$/gim, ""),
      "black",
      "white",
    ) ?? [];
  const offers = (words: Words): boolean =>
    Object.values(words).every((word) => new RegExp(`(?<![\\w'])${word}\\b`).test(prompt));
  const letters = WORDS.filter(
    (words) => words.black.length === 1 && !/\d/.test(words.black) && offers(words),
  );
  const names = WORDS.filter(
    (words) => words.black.length > 1 && words.black !== PLAIN.black && offers(words),
  );
  return [...(black && white ? [{ black, white }] : []), ...letters, PLAIN, ...names];
}
