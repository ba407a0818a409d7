import { allEqual } from "../../rules/candy.ts";
import { groupBy } from "../../text/group.ts";
import { formatRow } from "../../text/row.ts";
import { excerpt } from "../excerpt.ts";
import { error, fail, firstFault, pass, skip, type Verdict } from "../verdict.ts";
import { type Game, same } from "./evidence.ts";
import type { Row } from "./rows.ts";

/** A tenth of the one-in-a-million that a false accusation may have, as there are several tests. */
const BEYOND_CHANCE = 1e-7;

export function judgeDealSize(games: readonly Game[]): Verdict {
  const fault = firstFault(games, ({ run, printed }) => {
    const { piles, line } = printed[0] as Row;
    const { students } = run.legal;
    if (piles.length === students) return undefined;
    return fail(
      `For ${students} students, the deal shows ${piles.length} piles.`,
      excerpt(run, { line, note: `expected ${students} piles` }),
      Math.abs(piles.length - students) === 1
        ? "a loop or an array is off by one"
        : "the answer is not used as the size of the array",
    );
  });
  return fault ?? pass("The deal has one pile for each student.");
}

export function judgeDealRange(games: readonly Game[]): Verdict {
  const fault = firstFault(games, ({ run, rows: [deal] }) => {
    const { lower, upper } = run.legal;
    const student = deal.piles.findIndex((pile) => pile % 2 !== 0 || pile < lower || pile > upper);
    const pile = deal.piles[student];
    if (pile === undefined) return undefined;
    return fail(
      `Student ${student + 1} was dealt ${pile}, but a pile must be even and from ${lower} to ${upper}.`,
      excerpt(run, {
        line: deal.line,
        column: deal.columns[student],
        note: `student ${student + 1}`,
      }),
      pile % 2 !== 0
        ? "the random number is not made even"
        : "the random number has the wrong range",
    );
  });
  return fault ?? pass("Every pile dealt is even and within the limits.");
}

export function judgeDealRandom(games: readonly Game[], isInRange: boolean): Verdict {
  const wide = games.filter(({ run }) => run.legal.upper - run.legal.lower >= 10);
  const fault = onePileForAll(wide) ?? sameDealAgain(wide);
  if (fault) return fault;
  const missed = firstFault(groupBy(games, limitsOf), missedLimit);
  if (missed) return isInRange ? missed : skip("deal-range");
  return pass("Deals differ between runs, and no limit is left out.");
}

function onePileForAll(games: readonly Game[]): Verdict | undefined {
  const [first] = games;
  if (!first || !games.every((game) => allEqual(game.rows[0].piles))) return undefined;
  return fail(
    "Every student is dealt the same pile.",
    atDeal(first, "all alike"),
    "one random number is used for everyone",
  );
}

/** Among the games that were set up like the first. */
function sameDealAgain(games: readonly Game[]): Verdict | undefined {
  const [alike] = groupBy(games, (game) => `${game.run.legal.students} ${limitsOf(game)}`);
  if (!alike || alike.length < 2) return undefined;
  const [first] = alike;
  if (!alike.every((game) => same(game.rows[0].piles, first.rows[0].piles))) return undefined;
  const seconds = alike.map((game) => game.run.second);
  if (Math.max(...seconds) - Math.min(...seconds) < 2)
    return error("The deal repeats, but it may follow the clock.");
  return fail(
    "The deal is the same every time.",
    atDeal(first, "the same seconds later"),
    "the random numbers have a fixed seed, or none",
  );
}

function limitsOf({ run: { legal } }: Game): string {
  return `${legal.lower} ${legal.upper}`;
}

function atDeal({ run, rows: [deal] }: Game, note: string): string {
  return excerpt(run, { line: deal.line, note });
}

/** For games with the same limits. */
function missedLimit(games: readonly [Game, ...Game[]]): Verdict | undefined {
  const [first] = games;
  const { lower, upper } = first.run.legal;
  // A program seeded by the clock repeats its deals, or the start of them. Each counts once.
  const deals = new Map(games.map(({ rows: [{ piles }] }) => [piles.slice(0, 14).join(), piles]));
  const isMonotone = deals.size === 1 && allEqual(first.rows[0].piles);
  const piles = isMonotone ? oncePerSecond(games) : [...deals.values()].flat();
  // An uneven deal is no fault, so a limit is allowed half the chance of the other piles.
  const chance = 1 / (upper - lower + 2);
  if ((1 - chance) ** piles.length > BEYOND_CHANCE) return undefined;
  const [name, limit] = piles.includes(upper) ? ["lower", lower] : ["upper", upper];
  if (piles.includes(limit)) return undefined;
  return fail(
    `With limits ${lower} and ${upper}, not one of ${piles.length} piles was ${limit}.`,
    atDeal(first, `never a ${limit}`),
    `the ${name} limit is never dealt, because the random range is one too short`,
  );
}

/** Equal deals look alike even when they are fresh, so only the clock tells them apart. */
function oncePerSecond(games: readonly Game[]): number[] {
  return [...new Map(games.map(({ run, rows }) => [run.second, rows[0].piles])).values()].flat();
}

export function judgeWidth(games: readonly Game[]): Verdict {
  const fault = firstFault(games, ({ run, printed }) => {
    const row = printed.find(
      (it) => !it.isNeat && it.piles.every((pile) => String(pile).length < 4),
    );
    if (!row) return undefined;
    return fail(
      "A row is not on one line in fields of width 4.",
      excerpt(run, { line: row.line, note: "this row", expected: formatRow(row.piles, 4) }),
      "piles are joined by spaces or tabs, not printed with a format like %4d",
    );
  });
  return fault ?? pass("Rows have field width 4.");
}
