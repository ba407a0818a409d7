// Choosing how to play a bean program, and playing it enough.
import type { BeanLab } from "../../labs/beans.ts";
import { type Playable, wasStopped } from "../../text/transcript.ts";
import { atAnswer, atEnd } from "../excerpt.ts";
import { BATCH, type Effort, playMany, SMALL_BATCH } from "../games.ts";
import { answersOfferedIn, promptIn } from "../prompts.ts";
import type { Reading } from "../rules-of-evidence.ts";
import { error, fail, fails, passes, type Verdict, type Verdicts } from "../verdict.ts";
import { isPlainlyAsked } from "./guess.ts";
import { type BeanReading, judgeBeans } from "./judge.ts";
import type { BeanRun } from "./read.ts";
import { type BeanScript, playScript, scriptsFor } from "./script.ts";

/** Enough to tell whether a script suits the program. */
const TRIAL_GAMES = 8;
/** How many seconds to wait for, if the clock seems to be the program's seed. */
const MOST_WAITS = 13;
/** At most so many games, while it is open how the can is filled, or how a game without a failure ends. */
const MOST_TO_SETTLE = { fill: 1000, ending: 200 };
/** A few games may all be won, or all lost. */
const GAMES_FOR_BOTH_ENDINGS = 32;

interface Series {
  readonly script: BeanScript;
  readonly runs: BeanRun[];
  verdicts: Verdicts;
  reading?: BeanReading;
}

/** A prompt may offer several spellings and mean one, so all are tried before a program is accused. */
export async function playBeans(lab: BeanLab, program: Playable, effort: Effort): Promise<Reading> {
  let best: Series | undefined;
  let spelling: string | undefined;
  const taken: Series[] = [];
  for await (const script of scriptsFor(program)) {
    const getsThrough = best?.verdicts["draws-possible"] !== undefined;
    const isExtra = getsThrough && !script.isOffered;
    if (isExtra && !ignoresGuess(best?.verdicts.verdict)) continue;
    const series: Series = { script, runs: [], verdicts: {} };
    await playUpTo(TRIAL_GAMES, series);
    // A few small games may be too little to read, though the program took what was typed.
    const hasEnded = series.runs.every(({ end, guess }) => end === "exited" || !guess);
    const isPlayed = showsTurns(series) || (script.isOffered && hasEnded);
    const wasTaken = isPlayed && !series.reading?.isGuessLate;
    if (wasTaken && script.isOffered) taken.push(series);
    if (wasTaken && !series.verdicts.verdict) await playUpTo(GAMES_FOR_BOTH_ENDINGS, series);
    if (isExtra && comparesGuess(series.verdicts.verdict)) spelling = script.words.black;
    if (spelling) break;
    if (isExtra) continue;
    if (passes(series.verdicts.verdict)) await playUpTo(effort.games, series);
    // Only the right script makes the ending follow the guess, however little else was read.
    const suits = passes(series.verdicts.verdict);
    if (!best || suits || score(series) > score(best)) best = series;
    const isSettled = suits || series.runs.every((run) => run.answers.length === 0);
    if (isSettled || series.runs.filter(wasStopped).length > 1) break;
  }
  const series = best as Series;
  await playUpTo(effort.games, series);
  for (let games = 2 * effort.games; isOpen(series.verdicts, games); games *= 2)
    await playUpTo(games, series);
  const verdicts = { ...series.verdicts, ...allowingForOurGuess(series, taken, spelling) };
  return { ...(series.reading as Reading), verdicts };

  async function playUpTo(games: number, series: Series): Promise<void> {
    const { script, runs } = series;
    const before = runs.length;
    while (runs.length < games && effort.allowsMore(runs)) {
      const latest = runs.slice(-BATCH);
      const distinct = new Set(
        latest.map(({ outputs }) => outputs.slice(0, -1).join() || outputs.join()),
      );
      // Only games of one second can owe their likeness to the clock.
      const sharesSeconds = new Set(latest.map((run) => run.second)).size < latest.length;
      const repeats = sharesSeconds && 2 * distinct.size <= latest.length;
      const seconds = repeats ? new Set(runs.map((run) => run.second)).size : 0;
      if (runs.length >= TRIAL_GAMES && seconds > (games < effort.games ? 1 : MOST_WAITS)) break;
      if (repeats) await program.nextSecond();
      const batch = Math.min(
        repeats || runs.length < TRIAL_GAMES ? SMALL_BATCH : BATCH,
        games - runs.length,
      );
      runs.push(
        ...(await playMany(batch, (game) =>
          playScript(program, script, game % 2 ? "white" : "black"),
        )),
      );
    }
    if (runs.length === before) return;
    series.reading = judgeBeans(lab, runs);
    series.verdicts = series.reading.verdicts;
  }
}

/**
 * The two checks that depend on how the guess was typed. `taken` are the offered ways that
 * the program played with, and `spelling` is one that it does not offer, but seems to want.
 */
function allowingForOurGuess(
  { script, runs, verdicts: { fill, verdict } }: Series,
  taken: readonly Series[],
  spelling?: string,
): Verdicts {
  const run = runs.find(({ guess }) => guess === "black") ?? (runs[0] as BeanRun);
  const place = atAnswer(run, run.guessStep ?? 0);
  const unsure = error("unsureGuess", { typed: script.words.black }, place);
  const isPlain = isPlainlyAsked(script, runs);
  // While another offered way may be the right one, this one is only our guess.
  const isRight =
    script.isOffered && isPlain && taken.every((each) => fails(each.verdicts.verdict));
  // What was taken for the guess may have been a menu, and the counts may follow it.
  const isTooEarly = fails(fill) && fill.code === "hiddenStart" && !passes(verdict) && !isPlain;

  const own: Verdicts = {};
  if (fails(verdict) && !isRight) own.verdict = unsure;
  // Typed the wrong way around, a verdict that is always wrong looks right.
  if (passes(verdict) && script.isReversible)
    own.verdict = error("eitherColor", script.words, place);
  if (spelling) own.verdict = error("otherSpelling", { spelling }, atEnd(runs[0] as BeanRun));
  const [ignored] = taken.find(ignoresOwnKeys)?.runs ?? [];
  if (passes(verdict) && ignored)
    own.verdict = error("otherSpelling", { spelling: script.words.black }, atEnd(ignored));
  if (isTooEarly) own.fill = unsure;
  if (script.countsAsked && !passes(fill)) own.fill = fail("asksForCounts", {}, script.countsAsked);
  return own;
}

/** As when it asks for b or w, and compares that with "black". */
function ignoresOwnKeys({ script, runs, verdicts }: Series): boolean {
  const { outputs, guessStep = 0 } = runs[0] as BeanRun;
  const { black } = script.words;
  const isKey =
    black.length === 1 && answersOfferedIn(promptIn(outputs[guessStep])).includes(black);
  return isKey && ignoresGuess(verdicts.verdict) && isPlainlyAsked(script, runs);
}

function ignoresGuess(verdict?: Verdict): boolean {
  return fails(verdict) && verdict.code === "wrongVerdict" && !comparesGuess(verdict);
}

/** Whether right and wrong guesses end differently. Which spelling means black is a guess of ours. */
function comparesGuess(verdict?: Verdict): boolean {
  return fails(verdict)
    ? "flaw" in verdict.values && verdict.values.flaw === "reversed"
    : verdict !== undefined;
}

function isOpen(
  { fill, ending, counts, "draws-possible": draws }: Verdicts,
  games: number,
): boolean {
  if (fill?.status === "error" && fill.code === "fewGames") return games <= MOST_TO_SETTLE.fill;
  return [draws, counts].some(fails) && !ending && games <= MOST_TO_SETTLE.ending;
}

function showsTurns({ verdicts }: Series): boolean {
  return verdicts["draws-possible"] !== undefined || fails(verdicts.counts);
}

/** Counts only what a script that does not suit a program would spoil, and luck would not. */
function score({ script, runs, verdicts, reading }: Series): number {
  const { fill, pauses, verdict, counts } = verdicts;
  const balance = [fill, pauses].filter(passes).length - [fill, pauses].filter(fails).length;
  const signs = [
    passes(counts) || fails(counts),
    !reading?.isGuessLate,
    // Two endings show that the guess was understood, even if their words are unknown.
    verdict?.status === "error",
    balance,
    comparesGuess(verdict),
    isPlainlyAsked(script, runs),
  ];
  // Each weighs more than all that follow it.
  return signs.reduce((total: number, sign) => 10 * total + Number(sign), 0);
}
