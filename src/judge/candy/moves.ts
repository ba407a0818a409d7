// Replaying the printed rows through the real rule: passing, ending and quiet-mode.

import { CANDY_LAB } from "../../labs/candy.ts";
import type { CheckId } from "../../labs/lab.ts";
import { allEqual, type Piles, passCandy } from "../../rules/candy.ts";
import { fieldWidth, formatRow } from "../../text/row.ts";
import { shapeOf, wasStopped } from "../../text/transcript.ts";
import { atEnd, excerpt } from "../excerpt.ts";
import { fail, firstFault, pass, skip, type Verdict } from "../verdict.ts";
import { differsOnlyAt, type Game, isPlayable, rightRowsAfter, same } from "./evidence.ts";
import { MISTAKES, type Mistake } from "./mistakes.ts";
import type { Row } from "./rows.ts";

interface Move {
  readonly game: Game;
  readonly from: Piles;
  readonly to: Row;
}

/** What the moves showed. `mendFirst` is set if the rows cannot be expected to follow the real rule. */
export interface Passing {
  readonly verdict: Verdict;
  readonly mendFirst?: CheckId;
  readonly mistake?: Mistake;
}

const ENDLESS = "the end test is never true, or its result is not used";
const row = (piles: Piles): string => formatRow(piles, fieldWidth(piles, CANDY_LAB.width));
const lastRow = (game: Game): Row => game.rows.at(-1) as Row;
const isRight = ({ from, to }: Move): boolean => same(to.piles, passCandy(from));
const skipsRows = ({ from, to }: Move): boolean =>
  rightRowsAfter(from)
    .slice(1)
    .some((it) => same(it, to.piles));

/** `games` should print every move. */
export function judgePassing(games: readonly Game[]): Passing {
  const moves = games.flatMap(movesIn);
  const wrong = moves.find((move) => !isRight(move) && !skipsRows(move));
  if (!wrong) {
    // Only now, since a wrong rule may leave some deals as they are, too.
    const stalled = games.find((game) => game.rows.length === 1 && game.printed.length > 10);
    if (stalled) return { verdict: changesNothing(stalled), mendFirst: "passing" };
    if (moves.some(isRight)) return { verdict: pass("Each row follows from the row before.") };
    const isDealtOdd = games.some((game) => game.rows.length > 1) && moves.length === 0;
    return { verdict: skip(isDealtOdd ? "deal-range" : "ending") };
  }
  if (moves.every(hasHiddenStudent)) return { verdict: skip("deal-size"), mendFirst: "deal-size" };

  // A wrong rule can grow a pile until it touches its neighbour, and the two read as one.
  const legible = moves.filter(({ from }) => Math.max(...from) < 500);
  const mistake = MISTAKES.find((it) =>
    [wrong, ...legible].every(({ from, to }) => same(it.move(from), to.piles)),
  );
  const expected = passCandy(wrong.from);
  const student = expected.findIndex((pile, seat) => pile !== wrong.to.piles[seat]);
  const message =
    wrong.to.piles.length === expected.length
      ? `After a move, student ${student + 1} has ${wrong.to.piles[student]} but should have ${expected[student]}: ` +
        `half of their own ${wrong.from[student]} and half of their neighbour's ${wrong.from.at(student - 1)}, topped up if odd.`
      : `A row of ${expected.length} piles is followed by a row of ${wrong.to.piles.length}.`;
  const mark = {
    line: wrong.to.line,
    column: wrong.to.columns[student],
    note: "the first wrong pile",
    expected: row(expected),
  };
  return {
    verdict: fail(message, excerpt(wrong.game.run, mark), mistake?.cause),
    mendFirst: "passing",
    mistake,
  };
}

function changesNothing({ run, printed, rows: [{ piles }] }: Game): Verdict {
  const mark = {
    line: (printed[2] as Row).line,
    note: "unchanged",
    expected: isPlayable(piles) ? row(passCandy(piles)) : undefined,
  };
  return fail(
    "A move changes nothing.",
    excerpt(run, mark),
    "the new piles are worked out but not kept",
  );
}

/** The steps from row to row, where the rule says what should follow. A flood's first rows will do. */
function movesIn(game: Game): Move[] {
  const moves = game.rows
    .slice(1, 200)
    .map((to, at) => ({ game, from: (game.rows[at] as Row).piles, to }));
  return moves.filter((move) => isPlayable(move.from));
}

/** If a student is not printed, only the pile that this student passes to looks wrong. */
function hasHiddenStudent({ game, from, to }: Move): boolean {
  return from.length < game.run.legal.students && same(to.piles.slice(1), passCandy(from).slice(1));
}

/** `games` should print every move. */
export function judgeEnding(games: readonly Game[], passing: Passing): Verdict {
  const fault = firstFault(games, (game) => endingFault(game, passing));
  if (fault) return fault;
  const ended = games.filter((game) => allEqual(lastRow(game).piles) && !wasStopped(game.run));
  return ended.length > 0
    ? pass("It plays on to the first equal row, prints it and exits.")
    : skip(passing.mendFirst ?? "runs");
}

function endingFault(game: Game, { mendFirst }: Passing): Verdict | undefined {
  const { run } = game;
  const gap = mendFirst ? undefined : movesIn(game).find((move) => !isRight(move));
  if (gap) {
    return fail(
      "Moves are missing, although every move was asked for.",
      excerpt(run, {
        line: gap.to.line,
        note: "rows are missing above",
        expected: row(passCandy(gap.from)),
      }),
      "the row is not printed inside the loop, once for each move",
    );
  }
  const last = lastRow(game);
  if (allEqual(last.piles)) {
    const opening = shapeOf(run.outputs[0] ?? "");
    const startsOver =
      run.end === "waiting" &&
      opening !== "" &&
      shapeOf(run.outputs.at(-1) ?? "").endsWith(opening);
    if (!startsOver && !["flood", "timeout", "slow"].includes(run.end)) return undefined;
    if (run.end === "slow" && game.printed.length < game.rows.length + 3) return undefined;
    return fail(
      "All piles are equal, but it does not end.",
      excerpt(run, { line: last.line, note: "it should stop here" }),
      startsOver ? "it starts another game unasked" : ENDLESS,
    );
  }
  if (run.end !== "exited" && run.end !== "waiting") return undefined;
  // A wrong rule may never even out, and a program may then give up.
  if (mendFirst && game.rows.length > 100) return undefined;
  return stopsEarly(game, !mendFirst);
}

export function stopsEarly(game: Game, followsTheRule: boolean): Verdict {
  const { piles, line } = lastRow(game);
  const next = followsTheRule && isPlayable(piles) ? passCandy(piles) : undefined;
  const causes: [boolean, string][] = [
    [game.rows.length === 1, "the moves are never made, or never printed"],
    [differsOnlyAt(piles, -1), "the end test forgets the last student"],
    [differsOnlyAt(piles, 0), "the end test forgets the first student"],
    [next !== undefined && allEqual(next), "the final row is not printed"],
    [true, "the end test does not compare all the piles"],
  ];
  return fail(
    "It stops before it has printed an equal row.",
    excerpt(game.run, {
      line,
      note: "the last row, but not all equal",
      expected: next && row(next),
    }),
    causes.find(([applies]) => applies)?.[1],
  );
}

/** `games` were told not to print every move. */
export function judgeQuietMode(games: readonly Game[], passing: Passing, ending: Verdict): Verdict {
  const verdicts = games.map((game) => quietVerdict(game, passing, ending));
  const withStatus = (status: string): Verdict | undefined =>
    verdicts.find((it) => it.status === status);
  // A wrong rule lands on the right final row now and then, which shows nothing.
  const order = passing.mendFirst ? ["fail", "skip", "pass"] : ["fail", "pass", "skip"];
  return order.map(withStatus).find(Boolean) ?? skip("print-choice");
}

function quietVerdict(game: Game, passing: Passing, ending: Verdict): Verdict {
  const { run, rows } = game;
  const [deal, shown, another] = rows;
  if (shown && another) {
    return fail(
      "After no, it still prints every move.",
      excerpt(run, { line: shown.line, note: "only the final row should be printed" }),
      "the answer is ignored, or tested the wrong way round",
    );
  }
  if (wasStopped(run) || run.end === "crashed")
    return skip(ending.status === "fail" ? "ending" : (passing.mendFirst ?? "runs"));
  const final = finalRow(deal.piles, passing);
  if (!shown) {
    if (ending.status === "fail" && ending.cause?.includes("never made")) return skip("ending");
    const cause = "the final row is printed only when every move is";
    return fail(
      "After no, the final row is missing.",
      atEnd(run, "it ends here", final && row(final)),
      cause,
    );
  }
  if (final && same(final, shown.piles))
    return pass("After no, it prints the right final row and no other.");
  if (!allEqual(shown.piles) && ending.status === "fail") return skip("ending");
  if (!final) return skip(passing.mendFirst ?? "deal-range");
  return fail(
    "After no, the final row is wrong.",
    excerpt(run, { line: shown.line, note: "the final row", expected: row(final) }),
  );
}

/** Where the program's own way of passing leads, if that is known. */
function finalRow(deal: Piles, { mendFirst, mistake }: Passing): Piles | undefined {
  if (!isPlayable(deal) || (mendFirst && !mistake)) return undefined;
  if (!mistake) return rightRowsAfter(deal).at(-1);
  let piles = deal;
  for (let moves = 0; moves < 10_000 && !allEqual(piles); moves++) piles = mistake.move(piles);
  return allEqual(piles) && piles.every((pile) => Number.isSafeInteger(pile) && pile % 2 === 0)
    ? piles
    : undefined;
}
