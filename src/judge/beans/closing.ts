// How a bean game ends: whether it stops at one bean and names it, and whether it says who won.
import { type Color, countBeans } from "../../rules/beans.ts";
import { printable } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import { sum } from "../../text/numbers.ts";
import { linesOf } from "../../text/transcript.ts";
import { atEnd } from "../excerpt.ts";
import { FEW_GAMES } from "../games.ts";
import { LONGEST_PROMPT, promptIn } from "../prompts.ts";
import { ANSWERED_NO, CLAUSE_END, certainClaimOf } from "../rules-of-evidence.ts";
import { error, fail, firstFailure, passes, passIf, type Verdict } from "../verdict.ts";
import { anyWordFor, unaccented } from "../vocabulary.ts";
import { isColor, type LocatedMention } from "./mentions.ts";
import type { BeanGame, BeanRun } from "./read.ts";
import type { Replay } from "./replay.ts";
import { colorOf } from "./turns.ts";

interface Finished extends BeanGame {
  readonly last: Color;
}

const WON = anyWordFor("won");
const LOST = anyWordFor("lost");
const NOT = anyWordFor("not");
const OTHER = anyWordFor("other");
const ANSWERED_YES = new RegExp(`\\? *${anyWordFor("yes").source}(?= *([.!]|$))`, "gm");
const COLOR = new RegExp(
  `${anyWordFor("black").source}|${anyWordFor("white").source}|[⚫⚪]|\\b[bw]\\b`,
  "g",
);

/** `isWorded` tells whether the program names colors in words that the autograder knows. */
export function judgeEnding(replays: readonly Replay[], isWorded: boolean): Verdict | undefined {
  const stopsEarly = replays.filter(
    (game) =>
      game.left && countBeans(game.left) > 1 + unreadTurns(game) && game.run.end === "exited",
  );
  const [early] = stopsEarly;
  if (early?.left) {
    const every = (test: (left: NonNullable<Replay["left"]>) => boolean): boolean =>
      stopsEarly.length > FEW_GAMES && stopsEarly.every(({ left }) => left && test(left));
    const atTwo = every((left) => countBeans(left) === 2);
    const atOneColor = every((left) => left.black * left.white === 0);
    return fail(
      "stopsWithBeans",
      { left: early.left, atTwo: atTwo && !atOneColor, atOneColor: atOneColor && !atTwo },
      { ...atEnd(early.run), isOccasional: stopsEarly.length < replays.length },
    );
  }
  const games = finishedIn(replays);
  const unnamed = games.filter((game) => !namesLastBean(game, games));
  if (unnamed.length === 0) return passIf(games.length > 0);
  if (!isWorded) return undefined;
  const misnamed = firstFailure(games, (game) => {
    const { run, last } = game;
    // A lone letter may be anything, like the n of "y/n" beside "negro".
    const names = unnamed.includes(game) ? namesIn(game, games) : [];
    const name = names.find(({ slots }) => slots.some(({ word }) => word));
    return name && fail("wrongLastBean", { last }, { run, line: name.line });
  });
  const { run, last } = unnamed[0] as Finished;
  const lost = games.filter((game) => game.run.guess !== game.last);
  // Words that differ with the last bean may be its name.
  const showsBoth = (some: Finished[]): boolean => new Set(some.map((game) => game.last)).size > 1;
  const isTelling = replays.length <= 2 && lost.some((game) => colorsIn(game).length > 0);
  const mayDiffer = !isTelling && !groupBy(lost, closingWords).some(showsBoth);
  const neverNames = !mayDiffer && lost.every((game) => unnamed.includes(game));
  return misnamed ?? (neverNames ? fail("unnamedLastBean", { last }, atEnd(run)) : undefined);
}

/** How many turns may follow the last one that was read. A last turn may be worded unlike the others. */
function unreadTurns({ run, turns }: BeanGame): number {
  const { after, putBack, draw } = turns.at(-1) ?? {};
  const last = after ?? putBack ?? draw;
  if (!last) return 1;
  if (run.answers.length > 0) {
    const [prompt, earlier] = [last.step, last.step - 1].map((step) => promptIn(run.outputs[step]));
    return Number(turns.length < 2 || (run.answers.length > last.step && prompt === earlier));
  }
  // A paste does not show its pauses. One color is the last bean, and any other may be a turn.
  const rest = linesOf(run).slice(last.line + 1);
  const colors = unaccented(rest.map(({ text }) => text).join("\n")).match(COLOR) ?? [];
  return Math.max(colors.length - 1, Number(turns.length < 2));
}

function endingOf({ closing }: BeanGame): string {
  return printable(closing.map(({ text }) => text.slice(0, LONGEST_PROMPT)).join("\n"));
}

function closingWords({ closing }: BeanGame): string {
  return closing.map(({ text }) => blanked(text)).join("\n");
}

function finishedIn(replays: readonly Replay[]): Finished[] {
  return replays.flatMap((game) => {
    const { left, run } = game;
    const hasClosed = run.end === "exited" || run.end === "waiting" || closedBeforeLastRead(game);
    if (!left || countBeans(left) !== 1 || !hasClosed) return [];
    return [{ ...game, last: left.white === 1 ? "white" : "black" }];
  });
}

/** Whatever it asks after the game, the lab does not say what to answer. */
export function closedBeforeLastRead({ closing, run }: BeanGame): boolean {
  return closing.some(
    (statement) =>
      statement.step < run.answers.length &&
      (winLossClaims(statement.text).length > 0 || statement.seen.some(isColor)),
  );
}

function colorsIn({ closing }: BeanGame): LocatedMention[] {
  return closing.flatMap((statement) => statement.seen.filter(isColor));
}

/** The closing's colors, but for those that only repeat the guess. */
function namesIn(game: Finished, games: readonly Finished[]): LocatedMention[] {
  const isEcho = (slotKey: string): boolean => {
    const follows = (color: (game: Finished) => Color | undefined): boolean =>
      games.every((game) =>
        colorsIn(game).every((seen) => seen.slotKey !== slotKey || colorOf(seen) === color(game)),
      );
    return follows((game) => game.run.guess) && !follows((game) => game.last);
  };
  return colorsIn(game).filter(({ slotKey }) => !isEcho(slotKey));
}

function namesLastBean(game: Finished, games: readonly Finished[]): boolean {
  const { run, last, closing } = game;
  const colors = colorsIn(game).map(colorOf);
  if (run.guess !== last) return colors.includes(last) || isToldApart();
  // After a right guess, "you won" names the color too.
  return (
    colors.every((color) => color === last) ||
    namesIn(game, games).some((mention) => colorOf(mention) === last)
  );

  /** In words or signs of its own, a line that comes with this color alone names it. */
  function isToldApart(): boolean {
    if (colors.some((color) => color !== run.guess) || games.every((game) => game.last === last))
      return false;
    const isElsewhere = (template: string): boolean =>
      games.some(
        (game) => game.last !== last && game.closing.some((line) => line.template === template),
      );
    return closing.some(({ template }) => !isElsewhere(template));
  }
}

/** `isSound` is false if an earlier failure may have left the program with another last bean than ours. */
export function judgeVerdict(replays: readonly Replay[], isSound: boolean): Verdict | undefined {
  const guessed = replays.filter(({ run }) => run.guess);
  const verdict = verdictOn(finishedIn(guessed));
  if (isSound || passes(verdict)) return verdict;
  // The bean that it names itself can clear the verdict, but not accuse it.
  const names = guessed.flatMap((game) =>
    colorsIn(game).map((seen) => ({ ...game, slotKey: seen.slotKey, last: colorOf(seen) })),
  );
  const byKey = [names, ...groupBy(names, ({ slotKey }) => slotKey)];
  return passIf(byKey.some((games) => passes(verdictOn(games))));
}

/** The closings must fall into two kinds, by whether the guess was right. Words tell which is the win. */
function verdictOn(games: readonly Finished[]): Verdict | undefined {
  const [wins, losses] = [true, false].map((isWin) =>
    games.filter(({ run, last }) => (run.guess === last) === isWin),
  ) as [Finished[], Finished[]];
  const [win, loss] = [wins[0], losses[0]];
  if (!win || !loss) return undefined;
  const said = new Map(games.map((game) => [game, game.closing.map(({ text }) => blanked(text))]));
  const wordsOf = (game: Finished): string => (said.get(game) as string[]).join("\n");
  const claimsByWords = new Map(
    [...new Set(games.map(wordsOf))].map((words) => [words, winLossClaims(words)]),
  );
  const claimsIn = (game: Finished): number[] => claimsByWords.get(wordsOf(game)) as number[];
  const claim = (game: Finished): number => sum(claimsIn(game));
  const endings = { right: endingOf(win), wrong: endingOf(loss) };
  const unknown = error("unknownVerdict", endings, atEnd(win.run));
  const claims = ({ run, last }: Finished, flaw?: "constant" | "reversed"): Verdict => {
    const place = { ...atEnd(run), isOccasional: flaw !== "reversed" };
    const values = { guess: run.guess as Color, last, flaw };
    return saysRightly(run, last) ? unknown : fail("wrongVerdict", values, place);
  };
  const saysNothing = ({ run, last }: Finished): Verdict =>
    saysRightly(run, last) ? unknown : fail("noVerdict", {}, atEnd(run));

  const lossWords = new Set(losses.map(wordsOf));
  const alike = wins.find((game) => lossWords.has(wordsOf(game)));
  if (alike) {
    const twin = losses.find((game) => wordsOf(game) === wordsOf(alike)) as Finished;
    if (claim(alike) === 0) return saysNothing(alike);
    const isConstant = games.every((game) => claim(game) === claim(alike));
    return claims(claim(alike) > 0 ? twin : alike, isConstant ? "constant" : undefined);
  }
  const allSay = (some: Finished[], sign: number): boolean =>
    some.every((game) => certainClaimOf(wordsOf(game)) === sign);
  const leansTo = (some: Finished[], sign: number): boolean =>
    some.every((game) => Math.sign(claim(game)) === sign);
  if ((allSay(wins, -1) && leansTo(losses, 1)) || (allSay(losses, 1) && leansTo(wins, -1)))
    return claims(win, "reversed");
  const lossLines = new Set(losses.flatMap((game) => said.get(game) as string[]));
  if (wins.every((game) => said.get(game)?.every((line) => lossLines.has(line))))
    return saysNothing(win);
  // The verdict is in the drift of the words, or else in the last of them.
  const measures = [claim, (game: Finished): number => claimsIn(game).at(-1) ?? 0];
  const isRight = measures.some(
    (measure) => sum(wins.map(measure)) / wins.length > sum(losses.map(measure)) / losses.length,
  );
  // A scoreboard says both in every game. A missing `else` says both in one kind only.
  const saysBoth = (game: Finished): boolean => {
    const certain = (said.get(game) as string[]).map(certainClaimOf);
    return certain.includes(1) && certain.includes(-1);
  };
  const isMixed = wins.some(saysBoth) !== losses.some(saysBoth);
  return isRight && !isMixed
    ? passIf(new Set(games.map(({ run }) => run.guess)).size > 1)
    : unknown;
}

/** Whether any line gives the right verdict beyond doubt. Other lines cannot make that wrong. */
export function saysRightly(run: BeanRun, last: Color): boolean {
  return linesOf(run).some(({ text }) => certainClaimOf(text) === (run.guess === last ? 1 : -1));
}

/** A line without its colors, and without any number that could not stand for yes or no. */
function blanked(text: string): string {
  return unaccented(text)
    .replace(COLOR, "_")
    .replace(/\d\d+|[2-9]/g, "#")
    .trim();
}

/** For each clause that tells: 1 for "you won", and -1 for "you lost", "you did not win" or "I win". */
export function winLossClaims(text: string): number[] {
  const clauses = unaccented(text)
    .replace(ANSWERED_NO, " not")
    .replace(ANSWERED_YES, "")
    .split(CLAUSE_END);
  return clauses.flatMap(partedAtNegation).flatMap((clause) => {
    const claim = Number(WON.test(clause)) - Number(LOST.test(clause));
    const [subject = ""] = clause.split(claim > 0 ? WON : LOST, 1);
    const isTurned = NOT.test(clause.replace(LOST, "").replace(WON, "")) || OTHER.test(subject);
    return claim === 0 ? [] : isTurned ? -claim : claim;
  });
}

/** "Sorry you did not win" says the same thing twice, and not two things that cancel. */
function partedAtNegation(clause: string): string[] {
  const at = clause.search(NOT);
  const parts = [clause.slice(0, at), clause.slice(at)] as [string, string];
  return at > 0 && LOST.test(parts[0]) && WON.test(parts[1]) ? parts : [clause];
}
