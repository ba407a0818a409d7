import { BEAN_LAB, type BeanLab } from "../../labs/beans.ts";
import { BEYOND_CHANCE } from "../games.ts";
import { error, fail, firstOf, PASS, type Verdict } from "../verdict.ts";
import type { LocatedMention } from "./mentions.ts";
import type { BeanGame } from "./read.ts";
import { COLORS } from "./tokens.ts";

/** The chance that a count comes again, if a program picks among only four. */
const AGAIN = 1 / 4;

/** A program that picks its opening words at random has no more to pick from. */
const MOST_GREETINGS = 20;

type GameWithStart = BeanGame & { readonly start: LocatedMention };

export function judgeFill(lab: BeanLab, all: readonly BeanGame[]): Verdict | undefined {
  const openingOf = ({ run }: BeanGame): string =>
    run.outputs.slice(0, (run.guessStep ?? 0) + 1).join("");
  const games = all.filter(
    (game): game is GameWithStart =>
      !!game.start && game.start.step <= (game.run.guessStep ?? Infinity),
  );
  const [first] = games;
  if (!first) {
    // An opening that is the same before different games cannot have shown them.
    const played = all.filter(({ turns }) => turns.length > 0);
    const isBlind =
      new Set(played.map(openingOf)).size === 1 && new Set(played.map(textOf)).size > 1;
    return isBlind
      ? fail("hiddenStart", {}, { run: (played[0] as BeanGame).run, line: 0 })
      : undefined;
  }
  const place = { run: first.run, line: first.start.line };
  const fixed = COLORS.filter((color) =>
    games.every((game) => game.start.beans[color] === first.start.beans[color]),
  );
  const areEqual = games.every(({ start: { beans } }) => beans.black === beans.white);
  if (fixed.length === 0)
    return areEqual ? error("equalCounts", {}, place) : judgeRange(lab, games);
  // What was read may be an example, with the real can somewhere else in the opening.
  const openings = new Set(all.map(openingOf)).size;
  if (fixed.length === 2 && openings > Math.min(games.length / 2 + 1, MOST_GREETINGS))
    return undefined;
  // With a clock for a seed, games of one second are one game.
  const fresh = Math.max(
    new Set(games.map(({ run }) => run.second)).size,
    new Set(games.map(textOf)).size,
  );
  if (AGAIN ** (fixed.length * (fresh - 1)) > BEYOND_CHANCE) return error("fewGames", {}, place);
  return fail(
    "fixedStart",
    { can: first.start.beans, fixed, hasColorLabels: first.start.hasColorLabels },
    place,
  );
}

/** The handout's own limit is only advice. One that an instructor has changed is meant. */
function judgeRange({ max }: BeanLab, games: readonly GameWithStart[]): Verdict {
  if (max === BEAN_LAB.max) return PASS;
  const mostOf = ({ start: { beans } }: GameWithStart): number =>
    Math.max(beans.black, beans.white);
  const at = ({ run, start }: GameWithStart) => ({ run, line: start.line });
  const over = firstOf(games, (game) =>
    mostOf(game) > max ? fail("overfilled", { most: mostOf(game), max }, at(game)) : undefined,
  );
  const fullest = games.reduce((most, game) => (mostOf(game) > mostOf(most) ? game : most));
  const most = mostOf(fullest);
  const fresh = new Set(games.map(textOf)).size;
  const isShort = ((most + 1) / (max + 1)) ** (2 * fresh) < BEYOND_CHANCE;
  if (over || most === max) return over ?? PASS;
  return isShort
    ? fail("underfilled", { most, max }, at(fullest))
    : error("fewGames", {}, at(fullest));
}

function textOf({ run }: BeanGame): string {
  return run.outputs.slice(0, -1).join("") || run.outputs.join("");
}
