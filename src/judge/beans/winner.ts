// Whether a bean game says rightly who won.
import memoize from "memoize";
import type { Color } from "../../rules/beans.ts";
import { printable } from "../../text/error.ts";
import { groupBy } from "../../text/group.ts";
import { mean, sum } from "../../text/numbers.ts";
import { linesOf } from "../../text/transcript.ts";
import { atEnd } from "../excerpt.ts";
import { LONGEST_PROMPT } from "../prompts.ts";
import { certainClaimOf } from "../rules-of-evidence.ts";
import { error, fail, passes, passIf, type Verdict } from "../verdict.ts";
import { blanked, colorsIn, type Finished, finishedIn, winLossClaims } from "./closing.ts";
import type { BeanGame, BeanRun } from "./read.ts";
import type { Replay } from "./replay.ts";
import { colorOf } from "./turns.ts";

/** A clause with a number, as in "You won 0 of 1 games". `blanked` writes most numbers as #. */
const SCORE = /[^.,;!\n]*[\d#][^.,;!\n]*/g;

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
  const claimsOf = memoize(winLossClaims);
  const claimsIn = (game: Finished): number[] => claimsOf(wordsOf(game));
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
    const told = sum(winLossClaims(wordsOf(alike).replace(SCORE, "")));
    if (told === 0) return saysRightly(twin.run, twin.last) ? unknown : saysNothing(alike);
    const isConstant = games.every((game) => claim(game) === claim(alike));
    return claims(told > 0 ? twin : alike, isConstant ? "constant" : undefined);
  }
  const says =
    (sign: number) =>
    (game: Finished): boolean =>
      certainClaimOf(wordsOf(game)) === sign;
  const leansTo = (some: Finished[], sign: number): boolean =>
    some.every((game) => Math.sign(claim(game)) === sign);
  if ((wins.every(says(-1)) && leansTo(losses, 1)) || (losses.every(says(1)) && leansTo(wins, -1)))
    return claims(win, "reversed");
  const linesIn = (some: Finished[]): Set<string> =>
    new Set(some.flatMap((game) => said.get(game) as string[]));
  const [winLines, lossLines] = [linesIn(wins), linesIn(losses)];
  if (wins.every((game) => said.get(game)?.every((line) => lossLines.has(line))))
    return saysNothing(win);
  // Right guesses must get more winning words than wrong ones: in the whole closing, or at its end.
  const measures = [claim, (game: Finished): number => claimsIn(game).at(-1) ?? 0];
  const isRight = measures.some(
    (measure) =>
      mean(wins.map(measure)) > mean(losses.map(measure)) &&
      ![wins, losses].some((some) => turnsWithColor(some, measure)),
  );
  // A scoreboard says both after every guess. A missing `else` or a wrong test does after one kind only.
  const saysBoth = (some: Finished[]): boolean => {
    const certain = [...linesIn(some)].map(certainClaimOf);
    return certain.includes(1) && certain.includes(-1);
  };
  const winsLoseToo = leansTo(losses, -1) && [...lossLines].every((line) => winLines.has(line));
  // A branch is missing if one guess is told its result, and the other gets only what all games get.
  const isUntold = (some: Finished[], otherLines: Set<string>): boolean => {
    const isSilent = (game: Finished): boolean =>
      claim(game) === 0 && (said.get(game) as string[]).every((line) => otherLines.has(line));
    return (
      !some.every(isSilent) &&
      groupBy(some, ({ last }) => last).some((alike) => alike.every(isSilent))
    );
  };
  const lacksBranch = isUntold(wins, lossLines) || isUntold(losses, winLines);
  const isMixed = lacksBranch || winsLoseToo || saysBoth(wins) !== saysBoth(losses);
  return isRight && !isMixed && !wins.some(says(-1)) && !losses.some(says(1))
    ? passIf(new Set(games.map(({ run }) => run.guess)).size > 1)
    : unknown;
}

/** Whether one guess gets winning words, and the other losing ones, although both fared alike. */
function turnsWithColor(games: readonly Finished[], measure: (game: Finished) => number): boolean {
  const means = groupBy(games, ({ last }) => last).map((alike) => mean(alike.map(measure)));
  return Math.min(...means) <= -1 && Math.max(...means) >= 1;
}

/** Whether any line gives the right verdict beyond doubt. Other lines cannot make that wrong. */
export function saysRightly(run: BeanRun, last: Color): boolean {
  return linesOf(run).some(({ text }) => certainClaimOf(text) === (run.guess === last ? 1 : -1));
}

function endingOf({ closing }: BeanGame): string {
  return printable(closing.map(({ text }) => text.slice(0, LONGEST_PROMPT)).join("\n"));
}
