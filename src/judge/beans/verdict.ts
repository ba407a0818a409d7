// Whether "won" and "lost" match the guess.
import type { Color } from "../../rules/beans.ts";
import { atEnd, excerpt } from "../excerpt.ts";
import { error, fail, pass, skip, type Verdict } from "../verdict.ts";
import { templateOf } from "./mentions.ts";
import type { Reading } from "./reading.ts";

const LOST =
  /\b(lost|los[et]s?|loser|wrong(ly)?|incorrect(ly)?|sorry|nope|unlucky|missed|fail(ed)?|defeat(ed)?|(better|bad|hard|tough|no) luck|too bad|(i|computer|house|can) (win|wins|won))\b|(n['’]t|\bnot|\bno)( \w+){0,2} (win|won|right|correct(ly)?|match|guess it|get it|it)\b/;
const WON =
  /\b(won(?!['’]t)|wins?|winner|victory|congrat\w*|well done|(good|great|nice) (guess|job|call)|(got|nailed|called|guessed) it|(right|correct(ly)?)(?! (answer|colou?r|bean|one)))\b/;

export interface Finished {
  readonly reading: Reading;
  /** The last bean as the program has it, right or not: that is for `ending` to judge. */
  readonly last: Color;
}

export function saysWhoWon(text: string): boolean {
  return LOST.test(text.toLowerCase()) || WON.test(text.toLowerCase());
}

export function judgeVerdict(games: readonly Finished[]): Verdict {
  const isWin = ({ reading, last }: Finished): boolean => reading.run.guess === last;
  const [first] = games;
  if (!first) return skip("ending");
  const hasBoth = games.some(isWin) && !games.every(isWin);

  // What is printed win or lose, like "Let's see if you won", tells nothing. Unless it is all there is.
  const templates = games.map((game) => new Set(game.reading.closing.map(templateOf)));
  const isAlways = (sentence: string): boolean =>
    hasBoth && templates.every((it) => it.has(templateOf(sentence)));
  const varying = (game: Finished): string[] => game.reading.closing.filter((it) => !isAlways(it));
  const useAll = !games.some((game) => claimIn(varying(game)) !== undefined);
  const claim = (game: Finished): boolean | undefined =>
    claimIn(useAll ? game.reading.closing : varying(game));

  const wordsOf = (game: Finished): string => varying(game).map(templateOf).join();
  const winning = new Set(games.filter(isWin).map(wordsOf));
  const differs = hasBoth && games.every((game) => isWin(game) || !winning.has(wordsOf(game)));
  if (useAll && differs) {
    return error(
      "It ends differently on a win and a loss, in words that the checker does not know.",
      excerpt(first.reading.run),
    );
  }
  const wrong = games.find((game) => claim(game) === !isWin(game));
  if (wrong) {
    const { run } = wrong.reading;
    const claims = new Set(games.map(claim));
    const cause =
      claims.size === 1
        ? "the guess is never really compared, or still has its line ending"
        : "the comparison is the wrong way round for a colour";
    return fail(
      `The guess was ${run.guess} and the last bean ${wrong.last}, but it says that you ${isWin(wrong) ? "lost" : "won"}.`,
      atEnd(run, `expected: you ${isWin(wrong) ? "won" : "lost"}`),
      cause,
    );
  }
  if (!hasBoth)
    return error("No game could be both won and lost, so the verdict was not fully tried.");
  const silent = games.find((game) => claim(game) === undefined && (isWin(game) || !differs));
  if (!silent || (differs && wordsOf(silent) !== "")) return pass("Won and lost match the guess.");
  return fail(
    "It does not say whether you won.",
    atEnd(silent.reading.run, `expected: you ${isWin(silent) ? "won" : "lost"}`),
  );
}

/** True for "you won", false for "you lost". A score like "Wins: 0" is neither. */
function claimIn(sentences: readonly string[]): boolean | undefined {
  const text = sentences
    .join(". ")
    .replace(/\b(wins?|won|loss(es)?|lost|score)\s*[:=]\s*\d+|\d+ (wins?|loss(es)?)/g, "");
  if (/\b(won|win|right|correct)\W+(false|no)\b/.test(text)) return false;
  return LOST.test(text) ? false : WON.test(text) || undefined;
}
