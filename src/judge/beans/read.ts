// Reading all of a bean program's games together: the start, the turns and the closing of each.
import type { BeanRule } from "../../rules/bean-rules.ts";
import { type Color, countBeans } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import type { Transcript } from "../../text/transcript.ts";
import { findCounts, isSame, type Seen } from "./counts.ts";
import { type Statement, statementReader } from "./statements.ts";
import { dictionariesFor } from "./tokens.ts";
import { fitTurns, type ShownTurn, type Stretch } from "./turns.ts";

export interface BeanRun extends Transcript {
  readonly guess?: Color;
  /** Which answer was the guess, if the program read that far. */
  readonly guessStep?: number;
}

export interface Game {
  readonly run: BeanRun;
  readonly seen: readonly Seen[];
  readonly start?: Seen;
  readonly turns: readonly ShownTurn[];
  /** What it printed at the end and at no turn. */
  readonly closing: readonly Statement[];
}

const CLOSING_LINES = 40;
/** Enough games to meet every line that a turn can print. */
const SAMPLE_GAMES = 40;

/** Which lines tell of the turn between two cans: up to the second, from the first, or after the second. */
const ORDERS: readonly ((cans: number[], turn: number) => [number?, number?])[] = [
  (cans, turn) => [(cans[turn] as number) + 1, (cans[turn + 1] ?? Infinity) + 1],
  (cans, turn) => [cans[turn], cans[turn + 1]],
  (cans, turn) => [cans[turn + 1] ?? Infinity, cans[turn + 2]],
];

/** Every way to read the games, the usual one first. */
export function* readings(runs: readonly BeanRun[], rule: BeanRule): Generator<Game[]> {
  const sample = runs.slice(0, 10).map((run) => run.outputs.join("").slice(0, 5000));
  for (const dictionary of dictionariesFor(sample.join("\n"))) {
    const games = runs.map(statementReader(dictionary));
    const seen = games.map((statements) => statements.flatMap((it) => it.seen));
    const counts = findCounts(seen, rule);
    const showsCounts = counts.some((cans) => cans.length > 1);
    for (const order of showsCounts ? ORDERS : [undefined]) {
      const stretches = counts.flatMap((cans, game) =>
        order
          ? betweenCounts(game, games[game] as Statement[], cans, order)
          : betweenPauses(game, seen[game] as Seen[], cans[0]),
      );
      const turns = groupBy(onlyTurns(fitTurns(stretches, rule)), (it) => String(it.game));
      const byGame = new Map(turns.map((own) => [own[0].game, own]));
      const closings = closingsIn(games, counts, byGame);
      yield runs.map((run, game) => ({
        run,
        seen: seen[game] as Seen[],
        start: counts[game]?.[0],
        turns: byGame.get(game) ?? [],
        closing: closings[game] as Statement[],
      }));
    }
  }
}

function betweenCounts(
  game: number,
  statements: readonly Statement[],
  cans: readonly Seen[],
  order: (typeof ORDERS)[number],
): Stretch[] {
  const lines = cans.map((can) => can.line);
  return cans.flatMap((before, turn) => {
    const after = cans[turn + 1];
    // A program that shows the can before each turn shows none after its last.
    if (!after && countBeans(before.beans) < 2) return [];
    const seen = statements.slice(...order(lines, turn)).flatMap((it) => it.seen);
    return [{ game, before, after, seen }];
  });
}

function betweenPauses(game: number, seen: readonly Seen[], start?: Seen): Stretch[] {
  const later = start ? seen.filter((it) => it.line > start.line && it.step > 0) : [];
  return groupBy(later, (it) => String(it.step)).map((own) => ({ game, seen: own }));
}

/** The can may be shown twice with no turn in between, and a last stretch may be only the closing. */
function onlyTurns(stretches: readonly ShownTurn[]): ShownTurn[] {
  const middle = stretches
    .filter((it, at) => it.after && it.game === stretches[at - 1]?.game)
    .slice(0, 100);
  const usual = new Set(
    middle.flatMap(({ seen }) => seen.filter((it) => it.kind === "color").map((it) => it.way)),
  );
  return stretches.filter(({ before, after, draw, putBack, seen }) => {
    if (draw || !before) return draw;
    return after
      ? !isSame(before.beans, after.beans)
      : putBack || seen.some((it) => usual.has(it.way));
  });
}

function closingsIn(
  games: readonly Statement[][],
  counts: readonly Seen[][],
  turns: ReadonlyMap<number, ShownTurn[]>,
): Statement[][] {
  const ends = counts.map((cans, game) => {
    const { before, after, draw, putBack } = turns.get(game)?.at(-1) ?? {};
    return Math.max(...[cans[0], before, after, draw, putBack].map((it) => it?.line ?? 0));
  });
  const formOf = ({ template, seen }: Statement): string => `${template}|${seen.length > 0}`;
  const usual = new Set<string>();
  for (const [game, statements] of games.slice(0, SAMPLE_GAMES).entries()) {
    const [first, last] = [turns.get(game)?.[0], turns.get(game)?.at(-2)];
    const [from, to] = [first?.draw ?? first?.after, last?.after ?? last?.draw];
    if (from && to)
      for (const it of statements.slice(from.line, to.line + 1)) usual.add(formOf(it));
  }
  return games.map((statements, game) =>
    statements
      .slice(ends[game], (ends[game] as number) + CLOSING_LINES)
      .filter((it) => !it.typed && it.text.trim() !== "" && !usual.has(formOf(it))),
  );
}
