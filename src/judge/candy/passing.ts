// Replaying the printed rows through the lab's rule.
import type { Piles } from "../../rules/candy.ts";
import { type CandyRule, makeMove } from "../../rules/candy-rules.ts";
import { soleCause } from "../rules-of-evidence.ts";
import { fail, firstFailure, passIf, type Verdict } from "../verdict.ts";
import type { List } from "./lists.ts";
import { isPlayable, type Move, type MoveVariant, moveVariants, rowsAfter, same } from "./moves.ts";
import type { CandyGame } from "./rows.ts";
import { atRow } from "./width.ts";

interface PrintedMove {
  readonly game: CandyGame;
  readonly from: Piles;
  readonly to: List;
}

export interface Passing {
  readonly verdict?: Verdict;
  /** The program's own move, right or wrong, if it is known. */
  readonly move?: Move;
  /** A step that leaves out moves, but is right otherwise. */
  readonly gap?: PrintedMove;
}

/** Enough steps to tell one mistake from another. Later ones may hold piles that have run together. */
const STEPS_FOR_A_CAUSE = 4;
/** More repeats of one row than any program prints on purpose. */
const STALLED = 10;
/** With no move shown, nearly every game is one gap, and only the rare game of one move is none. */
const FEWEST_MOVES_PER_GAP = 1 / 2;
/** A cause must give nearly all these steps: a wrong row may have been taken for commentary. */
const CAUSE = { steps: 100, share: 0.95 };

/** `games` were asked to print every move. */
export function judgePassing(games: readonly CandyGame[], rule: CandyRule): Passing {
  const right: Move = (piles) => makeMove(piles, rule);
  const steps = games.flatMap((game) =>
    game.rows.slice(1).map((to, at) => ({ game, from: (game.rows[at] as List).piles, to })),
  );
  const playable = steps.filter(({ from }) => isPlayable(from, rule));
  const odd = playable.filter(({ from, to }) => !same(right(from), to.piles));
  const skipsRows = ({ from, to }: PrintedMove): boolean =>
    rowsAfter(from, right).some((row) => same(row, to.piles));
  const wrong = odd.find((step) => !skipsRows(step));
  if (!wrong) {
    // Only now, since a wrong rule may leave some deals as they are, too.
    const repeatsIn = ({ rows, printed }: CandyGame): List[] =>
      printed.filter(({ piles }) => same(piles, rows[0].piles));
    const stalled = games.find(
      (game) => game.rows.length === 1 && repeatsIn(game).length > STALLED,
    );
    if (stalled)
      return {
        verdict: fail(
          "noChange",
          {},
          atRow(stalled, repeatsIn(stalled)[2] as List, right(stalled.rows[0].piles)),
        ),
      };
    // A program that shows only its last row seems to show a move, if the game has just one.
    const showsMoves = playable.length - odd.length > odd.length * FEWEST_MOVES_PER_GAP;
    return { verdict: passIf(showsMoves), move: right, gap: odd[0] };
  }
  const hiding = odd.filter((step) => hasHiddenStudent(step, right));
  if (2 * hiding.length > odd.length) return {};

  const early = steps
    .filter((step) => step.game.rows.indexOf(step.to) <= STEPS_FOR_A_CAUSE)
    .slice(0, CAUSE.steps);
  const gives = ({ move }: MoveVariant, step: PrintedMove): boolean =>
    same(move(step.from), step.to.piles);
  const fitting = moveVariants(rule)
    .filter((variant) => gives(variant, wrong))
    .filter(
      (variant) =>
        early.filter((step) => gives(variant, step)).length >= CAUSE.share * early.length,
    );
  const causes = fitting.map(({ mistake, rule }) => mistake ?? JSON.stringify(rule));
  const variant = soleCause(causes) ? fitting[0] : undefined;
  const { game, from, to } = wrong;
  const expected = right(from);
  if (expected.length !== to.piles.length) {
    return {
      verdict: fail(
        "rowSize",
        { from: from.length, to: to.piles.length },
        atRow(game, to, expected),
      ),
    };
  }
  const seat = expected.findIndex((pile, at) => pile !== to.piles[at]);
  const values = {
    from,
    seat,
    has: to.piles[seat] as number,
    rule,
    mistake: variant?.mistake,
    follows: variant?.rule,
  };
  const failure = fail("wrongPile", values, atRow(game, to, expected, seat));
  const showing = new Set(odd.map((step) => step.game));
  const verdict = firstFailure(games, (each) => (showing.has(each) ? failure : undefined));
  return { verdict, move: fitting[0]?.move };
}

/** If a student is not printed, only a pile at the end of the row looks wrong. */
function hasHiddenStudent({ game, from, to }: PrintedMove, right: Move): boolean {
  return (
    from.length < game.run.legal.students && same(to.piles.slice(1, -1), right(from).slice(1, -1))
  );
}
