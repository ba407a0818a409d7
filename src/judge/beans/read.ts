// Reading all of a bean program's games together: the start, the turns and the closing of each.
import type { BeanRule } from "../../rules/bean-rules.ts";
import { type Color, countBeans } from "../../rules/beans.ts";
import { groupBy } from "../../text/group.ts";
import type { Transcript } from "../../text/transcript.ts";
import { FEW_GAMES } from "../games.ts";
import { findCounts } from "./counts.ts";
import { withoutHistories } from "./history.ts";
import { isColor, isSame, type LocatedMention } from "./mentions.ts";
import { withOneStart } from "./opening.ts";
import { type Statement, statementReader } from "./statements.ts";
import { dictionariesFor } from "./tokens.ts";
import { fitTurns, type ShownTurn, type TurnLines } from "./turns.ts";

export interface BeanRun extends Transcript {
  readonly guess?: Color;
  /** Which answer was the guess, if the program read that far. */
  readonly guessStep?: number;
}

export interface BeanGame {
  readonly run: BeanRun;
  readonly seen: readonly LocatedMention[];
  readonly start?: LocatedMention;
  readonly turns: readonly ShownTurn[];
  /** What it printed at the end and at no turn. */
  readonly closing: readonly Statement[];
}

/** More than any closing has, with its art. */
const CLOSING_LINES = 40;
/** Enough to meet every line that a turn can print. */
const SAMPLE = { games: 40, turns: 100, characters: 1500 };

/** Which lines tell of a turn, given the lines of the counts before it, after it, and after the next. */
type Order = (before: number, after: number, next?: number) => [from: number, to?: number];

const ORDERS = {
  drawThenCounts: (before, after) => [before + 1, after + 1],
  oldCountsThenDraw: (before, after) => [before, after],
  newCountsThenDraw: (_, after, next) => [after, next],
} satisfies Record<string, Order>;

/** Every way to read the games, the usual one first. `countsIn` finds the cans that they show. */
export function* readings(
  runs: readonly BeanRun[],
  rule: BeanRule,
  countsIn = findCounts,
): Generator<BeanGame[]> {
  const sample = runs
    .slice(0, SAMPLE.games)
    .map((run) => run.outputs.join("").slice(0, SAMPLE.characters));
  const guessStep = runs.find(({ guess }) => guess)?.guessStep;
  for (const dictionary of dictionariesFor(sample.join("\n"))) {
    const games = withoutHistories(runs.map(statementReader(dictionary)));
    const seen = games.map((statements) => statements.flatMap((statement) => statement.seen));
    const counts = countsIn(withOneStart(seen, guessStep), rule);
    const showsCounts = counts.some((cans) => cans.length > 1);
    for (const order of showsCounts ? Object.values<Order>(ORDERS) : [undefined]) {
      const spans = counts.flatMap((cans, game) =>
        order
          ? betweenCounts(game, games[game] as Statement[], cans, order, runs[game]?.guessStep)
          : betweenPauses(game, seen[game] as LocatedMention[], cans[0]),
      );
      const turns = groupBy(onlyTurns(fitTurns(spans, rule), runs.length), (turn) =>
        String(turn.game),
      );
      const byGame = new Map(turns.map((own) => [own[0].game, own]));
      const closings = closingsIn(games, counts, byGame);
      yield runs.map((run, game) => ({
        run,
        seen: seen[game] as LocatedMention[],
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
  cans: readonly LocatedMention[],
  order: Order,
  guessStep = -1,
): TurnLines[] {
  return cans.flatMap((before, turn) => {
    const after = cans[turn + 1];
    // A program that shows the can before each turn shows none after its last.
    if (!after && countBeans(before.beans) < 2) return [];
    // "Black or white?" is two colors, and no draw.
    const seen = statements
      .slice(...order(before.line, after?.line ?? Infinity, cans[turn + 2]?.line))
      .flatMap(({ seen, step }) => (step === guessStep ? [] : seen));
    return [{ game, before, after, seen }];
  });
}

function betweenPauses(
  game: number,
  seen: readonly LocatedMention[],
  start?: LocatedMention,
): TurnLines[] {
  const later = start
    ? seen.filter((mention) => mention.line > start.line && mention.step > 0)
    : [];
  return groupBy(later, (mention) => String(mention.step)).map((own) => ({ game, seen: own }));
}

/** The can may be shown twice with no turn in between, and a last span may be only the closing. */
function onlyTurns(spans: readonly ShownTurn[], games: number): ShownTurn[] {
  const isMiddle = (turn: ShownTurn, at: number): boolean =>
    !!turn.after && turn.game === spans[at - 1]?.game;
  const middle = spans.filter(isMiddle).slice(0, SAMPLE.turns);
  const usual = new Set(
    middle.flatMap(({ seen }) => seen.filter(isColor).map((mention) => mention.slotKey)),
  );
  // In a few games, a can that comes twice is more likely misread than left as it was.
  const showsEachOnce =
    games > FEW_GAMES &&
    spans.some(
      (turn, at) =>
        isMiddle(turn, at) && changesCan(turn) && changesCan(spans[at - 1] as ShownTurn),
    );
  return spans.filter((turn, at) => {
    const { before, after, draw, putBack, seen } = turn;
    if (draw || !before) return draw;
    const hasUsualColor = seen.some((mention) => usual.has(mention.slotKey));
    if (!after) return putBack || hasUsualColor;
    return changesCan(turn) || (showsEachOnce && isMiddle(turn, at) && hasUsualColor);
  });
}

function changesCan({ before, after }: TurnLines): boolean {
  return !!before && !!after && !isSame(before.beans, after.beans);
}

function closingsIn(
  games: readonly Statement[][],
  counts: readonly LocatedMention[][],
  turns: ReadonlyMap<number, ShownTurn[]>,
): Statement[][] {
  const ends = counts.map((cans, game) => {
    const { before, after, draw, putBack } = turns.get(game)?.at(-1) ?? {};
    // What follows the last can may be the closing, even if it was read as that turn's draw.
    const last = after ? [after] : [cans[0], before, draw, putBack];
    const end = Math.max(...last.map((mention) => mention?.line ?? 0));
    // A last can in words of its own may be a summary's numbers, further down in the closing.
    const isReworded = draw && after && after.slotKey !== before?.slotKey;
    return isReworded ? Math.min(end, Math.max(draw.line, putBack?.line ?? 0) + 1) : end;
  });
  const formOf = ({ template, seen }: Statement): string => `${template}|${seen.length > 0}`;
  const usual = new Set<string>();
  for (const [game, statements] of games.slice(0, SAMPLE.games).entries()) {
    const [first, last] = [turns.get(game)?.[0], turns.get(game)?.at(-2)];
    const [from, to] = [first?.draw ?? first?.after, last?.after ?? last?.draw];
    if (from && to)
      for (const statement of statements.slice(from.line, to.line + 1))
        usual.add(formOf(statement));
  }
  return games.map((statements, game) =>
    statements
      .slice(ends[game], (ends[game] as number) + CLOSING_LINES)
      .filter(
        (statement) =>
          !statement.typed && statement.text.trim() !== "" && !usual.has(formOf(statement)),
      ),
  );
}
