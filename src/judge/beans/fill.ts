import { BEAN_LAB, type BeanLab } from "../../labs/beans.ts";
import { BEYOND_CHANCE } from "../games.ts";
import { error, fail, firstOf, PASS, type Verdict } from "../verdict.ts";
import type { Seen } from "./counts.ts";
import type { Game } from "./read.ts";
import { COLORS } from "./tokens.ts";

/** The chance that a count comes again, if a program picks among only four. */
const AGAIN = 1 / 4;

type Started = Game & { readonly start: Seen };

export function judgeFill(lab: BeanLab, all: readonly Game[]): Verdict | undefined {
  const openingOf = ({ run }: Game): string =>
    run.outputs.slice(0, (run.guessStep ?? 0) + 1).join("");
  const games = all.filter(
    (it): it is Started => !!it.start && it.start.step <= (it.run.guessStep ?? Infinity),
  );
  const [first] = games;
  if (!first) {
    // An opening that is the same before different games cannot have shown them.
    const played = all.filter(({ turns }) => turns.length > 0);
    const isBlind =
      new Set(played.map(openingOf)).size === 1 && new Set(played.map(textOf)).size > 1;
    return isBlind ? fail("hiddenStart", {}, { run: (played[0] as Game).run, line: 0 }) : undefined;
  }
  const place = { run: first.run, line: first.start.line };
  const fixed = COLORS.filter((color) =>
    games.every((it) => it.start.beans[color] === first.start.beans[color]),
  );
  if (fixed.length === 0) return judgeRange(lab, games);
  if (fixed.length === 2 && new Set(all.map(openingOf)).size > games.length / 2 + 1)
    return undefined;
  // With a clock for a seed, games of one second are one game.
  const fresh = Math.max(
    new Set(games.map(({ run }) => run.second)).size,
    new Set(games.map(textOf)).size,
  );
  if (AGAIN ** (fixed.length * (fresh - 1)) > BEYOND_CHANCE) return error("fewGames", {}, place);
  return fail("fixedStart", { can: first.start.beans, fixed, isNamed: first.start.isNamed }, place);
}

/** The handout's own limit is only advice. One that an instructor has changed is meant. */
function judgeRange({ max }: BeanLab, games: readonly Started[]): Verdict {
  if (max === BEAN_LAB.max) return PASS;
  const mostOf = ({ start: { beans } }: Started): number => Math.max(beans.black, beans.white);
  const at = ({ run, start }: Started) => ({ run, line: start.line });
  const over = firstOf(games, (it) =>
    mostOf(it) > max ? fail("overfilled", { most: mostOf(it), max }, at(it)) : undefined,
  );
  const fullest = games.reduce((most, it) => (mostOf(it) > mostOf(most) ? it : most));
  const most = mostOf(fullest);
  const fresh = new Set(games.map(textOf)).size;
  const isShort = ((most + 1) / (max + 1)) ** (2 * fresh) < BEYOND_CHANCE;
  if (over || most === max) return over ?? PASS;
  return isShort
    ? fail("underfilled", { most, max }, at(fullest))
    : error("fewGames", {}, at(fullest));
}

function textOf({ run }: Game): string {
  return run.outputs.slice(0, -1).join("") || run.outputs.join("");
}
