// The three checks of the deal.
import { allEqual, type Piles } from "../../rules/candy.ts";
import { groupBy } from "../../text/group.ts";
import { mean } from "../../text/numbers.ts";
import { BEYOND_CHANCE } from "../games.ts";
import {
  error,
  fail,
  firstFailure,
  firstOf,
  type Place,
  passIf,
  type Verdict,
} from "../verdict.ts";
import { columnsOf } from "./lists.ts";
import type { CandyGame } from "./rows.ts";

/** An uneven deal is no failure, so one pile may be this many times as likely as in an even one. */
const UNEVEN = 3;
/** So few deals may have equal piles, or be the same, by chance. */
const FEW_DEALS = { equal: 8, same: 3 };
/** Piles two seats apart differ as much as neighbors do in a deal, and 1.4 times as much after a move. */
const CLOSE_NEIGHBORS = 1.2;

const dealOf = (game: CandyGame): Piles => game.rows[0].piles;
const limitsOf = ({ run: { legal } }: CandyGame): string => `${legal.lower} ${legal.upper}`;

function atDeal({ run, rows: [deal] }: CandyGame, seat?: number): Place {
  return { run, line: deal.line, column: seat === undefined ? 0 : columnsOf(deal).at(seat)?.[0] };
}

export function judgeDealSize(games: readonly CandyGame[]): Verdict | undefined {
  // A 0 beside the deal is a spare seat, unless it goes on to rise with the moves.
  const long = games.filter(({ run, rows }) => run.legal.choice === "yes" && rows.length > 2);
  const counts =
    long.length > 0 && long.every(({ rows }) => Number(rows[1]?.extra) < Number(rows[2]?.extra));
  const sizeOf = ({ rows }: CandyGame): number =>
    rows[0].piles.length + Number(!counts && rows.every(({ extra }) => extra === 0));
  const wrong = games.find((game) => sizeOf(game) !== game.run.legal.students);
  if (!wrong) return passIf(games.length > 0);
  const [size, students] = [sizeOf(wrong), wrong.run.legal.students];
  const hasVaried = games.some(({ run }) => run.legal.students !== students);
  const isFixed = hasVaried && games.every((game) => sizeOf(game) === size);
  return fail("dealSize", { students, size, isFixed }, atDeal(wrong));
}

export function judgeDealRange(games: readonly CandyGame[]): Verdict | undefined {
  const failure = firstFailure(games, (game) => {
    const { lower, upper } = game.run.legal;
    const seat = dealOf(game).findIndex((pile) => pile % 2 !== 0 || pile < lower || pile > upper);
    const pile = dealOf(game)[seat];
    return pile === undefined
      ? undefined
      : fail("dealRange", { student: seat + 1, pile, lower, upper }, atDeal(game, seat));
  });
  return failure ?? passIf(games.length > 0);
}

/** If piles stray from the limits, a fixed pile or a missed limit may be that same mistake. */
export function judgeDealRandom(
  games: readonly CandyGame[],
  isInRange: boolean,
): Verdict | undefined {
  const wide = games.filter(({ run: { legal } }) => legal.upper - legal.lower > 2);
  const [first] = wide;
  if (first && wide.length > FEW_DEALS.equal && wide.every((game) => allEqual(dealOf(game))))
    return fail("onePile", {}, atDeal(first));
  const fixed = sameDealAgain(games);
  if (fixed) return fixed;
  const partly = fixedSeat(games) ?? firstOf(groupBy(games, limitsOf), missedLimit(games));
  if (partly) return isInRange ? partly : undefined;
  return passIf(games.length > 1);
}

/**
 * A game whose first row is no deal. After a move, neighbors each hold half of the same old pile. So
 * they are closer than other piles are, and never further apart than about half the range.
 */
export function startsWithMove(games: readonly CandyGame[]): CandyGame | undefined {
  const mayFollowMove = (game: CandyGame): boolean => {
    const { lower, upper } = game.run.legal;
    // Evening out one of the two piles may add one.
    return gapsIn(game, 1).every((gap) => gap <= (upper - lower) / 2 + 1);
  };
  const meanGap = (seatsApart: number): number =>
    mean(games.flatMap((game) => gapsIn(game, seatsApart)));
  const areNeighborsClose = meanGap(2) > CLOSE_NEIGHBORS * meanGap(1);
  return areNeighborsClose && games.every(mayFollowMove) ? games[0] : undefined;
}

/** The first and last piles are not compared, since many a wrong move mishandles the wrap-around. */
function gapsIn(game: CandyGame, seatsApart: number): number[] {
  const piles = dealOf(game);
  return piles.slice(seatsApart).map((pile, seat) => Math.abs(pile - (piles[seat] as number)));
}

/** Among the games that were set up like the first. */
function sameDealAgain(games: readonly CandyGame[]): Verdict | undefined {
  const [alike] = groupBy(games, (game) => `${game.run.legal.students} ${limitsOf(game)}`);
  if (
    !alike ||
    alike.length < FEW_DEALS.same ||
    new Set(alike.map((game) => String(dealOf(game)))).size > 1
  )
    return undefined;
  const seconds = alike.map(({ run }) => run.second);
  // A run may read the clock a second later than it was started.
  return (Math.max(...seconds) - Math.min(...seconds) < 2 ? error : fail)(
    "sameDeal",
    {},
    atDeal(alike[0]),
  );
}

/** A clock for a seed gives the same deal again, or the start of it. Each counts once. */
function distinct(games: readonly CandyGame[]): CandyGame[] {
  const shortest = Math.min(...games.map((game) => dealOf(game).length));
  return groupBy(games, (game) => String(dealOf(game).slice(0, shortest))).map(([game]) => game);
}

function fixedSeat(games: readonly CandyGame[]): Verdict | undefined {
  const groups = groupBy(games, limitsOf).map(distinct);
  const chanceOf = (alike: readonly CandyGame[]): number => {
    const { lower, upper } = (alike[0] as CandyGame).run.legal;
    return Math.min(1, UNEVEN / ((upper - lower) / 2 + 1)) ** (alike.length - 1);
  };
  const [largest] = games.toSorted((a, b) => dealOf(b).length - dealOf(a).length);
  if (!largest) return undefined;
  const seats = [...dealOf(largest).keys(), -1];
  return firstOf(seats, (seat) => {
    const seated = groups
      .map((alike) => alike.filter((game) => seat < dealOf(game).length))
      .filter((alike) => alike.length > 0);
    const isFixed = seated.every((alike) =>
      allEqual(alike.map((game) => dealOf(game).at(seat) as number)),
    );
    const chance = seated.reduce((product, alike) => product * chanceOf(alike), seats.length);
    if (!isFixed || chance > BEYOND_CHANCE) return undefined;
    const student = (seat < 0 ? dealOf(largest).length : seat + 1) as number;
    return fail(
      "fixedPile",
      { student, pile: dealOf(largest).at(seat) as number },
      atDeal(largest, seat),
    );
  });
}

/** Looks at games with the same limits: a limit is left out, if the pile next to it is dealt again and again. */
function missedLimit(
  all: readonly CandyGame[],
): (games: readonly [CandyGame, ...CandyGame[]]) => Verdict | undefined {
  const uneven = all.filter(
    (game) => !allEqual(dealOf(game)) && game.run.legal.upper - game.run.legal.lower > 2,
  );
  const repeats = groupBy(uneven, limitsOf).some((alike) => distinct(alike).length < alike.length);
  return (games) => {
    const { lower, upper } = games[0].run.legal;
    // Equal deals look alike even when they are fresh, so only the clock tells them apart.
    const equal = games.filter((game) => allEqual(dealOf(game)));
    const fresh = repeats
      ? groupBy(equal, ({ run }) => String(run.second))
          .map(([game]) => game)
          .slice(1)
      : equal;
    const piles = [...distinct(games.filter((game) => !equal.includes(game))), ...fresh].flatMap(
      dealOf,
    );
    const ends = [
      ["upper", upper, Math.max],
      ["lower", lower, Math.min],
    ] as const;
    return firstOf(ends, ([end, limit, outermost]) => {
      const nearest = outermost(...new Set(piles));
      const times = piles.filter((pile) => pile === nearest).length;
      if (
        games.some((game) => dealOf(game).includes(limit)) ||
        (UNEVEN / (UNEVEN + 1)) ** times > BEYOND_CHANCE
      )
        return undefined;
      return fail("missedLimit", { lower, upper, end, piles: piles.length }, atDeal(games[0]));
    });
  };
}
