// Whether a bean game stops at one bean, and names it.
import { type Color, countBeans } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import { linesOf, shapeOf } from "../../text/transcript.ts";
import { atEnd } from "../excerpt.ts";
import { FEW_GAMES } from "../games.ts";
import { isPause, promptIn } from "../prompts.ts";
import { error, fail, firstFailure, firstOf, passIf, type Verdict } from "../verdict.ts";
import { unaccented } from "../vocabulary.ts";
import {
  ANY_COLOR,
  blanked,
  colorsIn,
  type Finished,
  finishedIn,
  onlyDenies,
  winLossClaims,
} from "./closing.ts";
import { isColor, type LocatedMention, usesOf } from "./mentions.ts";
import type { BeanGame } from "./read.ts";
import type { Replay } from "./replay.ts";
import { colorOf } from "./turns.ts";

/** `isWorded` tells whether the program names colors in words that the autograder knows. */
export function judgeEnding(replays: readonly Replay[], isWorded: boolean): Verdict | undefined {
  const games = withoutConstantColors(finishedIn(replays));
  const stopsEarly = replays.filter(
    (game) =>
      game.left &&
      countBeans(game.left) > 1 + unreadTurns(game, games.length > 0) &&
      game.run.end === "exited",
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
  const unnamed = games.filter((game) => !namesLastBean(game, games));
  const denying = games.find(onlyDenies);
  if (denying) return error("deniedColor", { last: denying.last }, atEnd(denying.run));
  const doubled = namedTwice(games);
  if (doubled)
    return error("notFollowed", { expected: "one color for the last bean" }, atEnd(doubled.run));
  if (unnamed.length === 0) return passIf(games.length > 0);
  if (!isWorded) return undefined;
  const lost = games.filter((game) => game.run.guess !== game.last);
  // Words that differ with the last bean may be its name.
  const isTelling = replays.length <= 2 && lost.some((game) => colorsIn(game).length > 0);
  const mayDiffer = !isTelling && !groupBy(lost, closingWords).some(showsBoth);
  // Beside such words, a color that is the same whatever the last bean is no name for it.
  const isBystander = (mention: LocatedMention): boolean =>
    mayDiffer &&
    showsBoth(games.filter((game) => colorsAt(mention.slotKey, game).includes(colorOf(mention))));
  const misnamed = firstFailure(games, (game) => {
    const { run, last } = game;
    // A lone letter may be anything, like the n of "y/n" beside "negro".
    const names = unnamed.includes(game) ? namesIn(game, games) : [];
    const name = names.find((each) => each.slots.some(({ word }) => word) && !isBystander(each));
    return name && fail("wrongLastBean", { last }, { run, line: name.line });
  });
  const { run, last } = unnamed[0] as Finished;
  const neverNames =
    !mayDiffer &&
    lost.every((game) => unnamed.includes(game)) &&
    !games.every(endsLikeDraw) &&
    !lost.every((game) => mayEndUnseen(game, games));
  return misnamed ?? (neverNames ? fail("unnamedLastBean", { last }, atEnd(run)) : undefined);
}

/** Whether it closes just as a won game does, at a question of its own that may hold back the result. */
function mayEndUnseen(lost: Finished, games: readonly Finished[]): boolean {
  const { run, closing } = lost;
  return (
    winLossClaims(closingWords(lost)).length === 0 &&
    closing.some(
      ({ step }) => step < run.answers.length && !isPause(promptIn(run.outputs[step])),
    ) &&
    games.some((game) => game.run.guess === game.last && closingWords(game) === closingWords(lost))
  );
}

function showsBoth(games: readonly Finished[]): boolean {
  return new Set(games.map((game) => game.last)).size > 1;
}

/** A title or a tally may show both colors, the same in every closing. Those colors tell nothing. */
function withoutConstantColors(games: Finished[]): Finished[] {
  if (games.length <= FEW_GAMES || !showsBoth(games)) return games;
  const isConstant = ({ slotKey }: LocatedMention): boolean =>
    new Set(games.map((game) => String(colorsAt(slotKey, game)))).size === 1;
  const constant = colorsIn(games[0] as Finished).filter(isConstant);
  if (new Set(constant.map(colorOf)).size < 2) return games;
  // One token may have several mentions, such as with its heading and without.
  const without = (seen: readonly LocatedMention[]): LocatedMention[] => {
    const tokens = constant
      .flatMap(({ slotKey }) => usesOf(slotKey, seen))
      .flatMap(({ slots }) => slots);
    return seen.filter(({ slots }) => !slots.some((token) => tokens.includes(token)));
  };
  return games.map((game) => ({
    ...game,
    closing: game.closing.map((line) => ({ ...line, seen: without(line.seen) })),
  }));
}

/** As with a missing `else`, one sentence names both colors after one of them, and is right after the other. */
function namedTwice(games: readonly Finished[]): Finished | undefined {
  const keys = new Set(games.flatMap(colorsIn).map(({ slotKey }) => slotKey));
  return firstOf([...keys], (slotKey) => {
    const saying = games.filter((game) => colorsAt(slotKey, game).length > 0);
    const wrong = saying.filter((game) => String(colorsAt(slotKey, game)) !== game.last);
    const hasBoth = (game: Finished): boolean => new Set(colorsAt(slotKey, game)).size > 1;
    const isForOneColor = wrong.length > FEW_GAMES && showsBoth(saying) && !showsBoth(wrong);
    return isForOneColor && wrong.every(hasBoth) ? wrong[0] : undefined;
  });
}

function colorsAt(slotKey: string, game: Finished): Color[] {
  return usesOf(slotKey, colorsIn(game)).map(colorOf);
}

/** Whether it may name the last bean just as it names a drawn one. The closing leaves such lines out. */
function endsLikeDraw({ seen, turns, last }: Finished): boolean {
  const { draw, after } = turns.at(-1) ?? {};
  const colors = seen.filter(isColor);
  const drawn = colors.filter(({ line }) => line === draw?.line).map(({ slotKey }) => slotKey);
  return colors.some(
    (mention) =>
      mention.line > (after?.line ?? Infinity) &&
      drawn.includes(mention.slotKey) &&
      colorOf(mention) === last,
  );
}

/** How many turns may follow the last one that was read. A last turn may be worded unlike the others. */
function unreadTurns({ run, turns }: BeanGame, othersFinish: boolean): number {
  const { after, putBack, draw } = turns.at(-1) ?? {};
  const last = after ?? putBack ?? draw;
  if (!last) return 1;
  if (run.answers.length > 0) {
    const [prompt, earlier] = [
      promptIn(run.outputs[last.step]),
      promptIn(run.outputs[last.step - 1]),
    ];
    // Before a silent pause stand the counts, whose numbers differ from turn to turn.
    const pausesAgain = othersFinish ? shapeOf(prompt) === shapeOf(earlier) : prompt === earlier;
    return Number(turns.length < 2 || (run.answers.length > last.step && pausesAgain));
  }
  // A paste does not show its pauses. One color is the last bean, and any other may be a turn.
  const rest = linesOf(run).slice(last.line + 1);
  const colors = unaccented(rest.map(({ text }) => text).join("\n")).match(ANY_COLOR) ?? [];
  return Math.max(colors.length - 1, Number(turns.length < 2));
}

function closingWords({ closing }: BeanGame): string {
  return closing.map(({ text }) => blanked(text)).join("\n");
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
