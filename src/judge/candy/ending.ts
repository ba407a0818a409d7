// Where a candy game stops: `ending` when every move is printed, and `quiet-mode` when none is.
import { allEqual, dealCandy, type Piles, topUp } from "../../rules/candy.ts";
import { seededRandom } from "../../rules/random.ts";
import { narrowed } from "../../text/narrow.ts";
import { linesOf, shapeOf, wasStopped } from "../../text/transcript.ts";
import { atEnd } from "../excerpt.ts";
import { FEW_GAMES } from "../games.ts";
import { isSamePrompt } from "../prompts.ts";
import { soleCause, unlessUnread } from "../rules-of-evidence.ts";
import {
  error,
  fail,
  fails,
  firstFailure,
  firstOf,
  PASS,
  passes,
  passIf,
  type Verdict,
} from "../verdict.ts";
import type { CandyRun } from "./evidence.ts";
import type { List } from "./lists.ts";
import { allEven, type Move, rowsAfter, same } from "./moves.ts";
import type { Passing } from "./passing.ts";
import { type CandyGame, LOOK_AHEAD, mayHoldCommentary } from "./rows.ts";
import type { EndTest } from "./sentences.ts";
import { atRow } from "./width.ts";

/** Whether all piles but one are equal. An end test that skips that student stops too soon here. */
export function differsOnlyAt(piles: Piles, seat: number): boolean {
  return !allEqual(piles) && allEqual(piles.toSpliced(seat, 1));
}

/** The usual wrong end tests. */
const END_TESTS: Record<EndTest, (piles: Piles) => boolean> = {
  forgetsLast: (piles) => allEqual(piles.slice(0, -1)),
  forgetsFirst: (piles) => allEqual(piles.slice(1)),
  anyPair: (piles) => piles.some((pile, seat) => pile === piles[seat + 1]),
  anyLikeFirst: (piles) => piles.lastIndexOf(piles[0] as number) > 0,
  firstPair: (piles) => piles[0] === piles[1],
  lastPair: (piles) => piles.at(-1) === piles.at(-2),
  firstAndLast: (piles) => piles[0] === piles.at(-1),
  reversed: (piles) => !allEqual(piles),
};

/** More repeats of the equal row than any program prints on purpose. */
const ENDLESS = 10;
/** A wrong rule may never even out, and a program may give up after so many moves. */
const GIVES_UP = 100;
/** So few games may even out by luck. */
const LUCKY_GAMES = 10;
/** One statement prints every move, so the first few show how. */
const SAMPLED_ROWS = 4;
/** Fixed, so that what a move does to them does not depend on how the program's games fell. */
const TEST_DEALS = Array.from({ length: 10 }, (_, seed) =>
  dealCandy(20, 6, 40, seededRandom(seed)),
);
/** Enough games to tell the wrong end tests apart. */
const MOST_REPLAYED = 500;
/** The deal, the final row, and a summary or two that look like rows. */
const MOST_QUIET_ROWS = 4;

const lastOf = (game: CandyGame): List => game.rows.at(-1) as List;

/** Whether it stopped of its own accord, and not to wait for something between two moves. */
function hasStopped({ run, rows }: CandyGame): boolean {
  return (
    run.end === "exited" ||
    (run.end === "waiting" && rows.length > 2 && rows[1]?.step === rows.at(-1)?.step)
  );
}

/** Whether it waits at a question that neither ends a game nor starts one, such as "Keep printing?". */
function asksMidGame({ run }: CandyGame, games: readonly CandyGame[]): boolean {
  const finished = games.find((game) => allEqual(lastOf(game).piles));
  if (run.end !== "waiting" || !finished) return false;
  const betweenGames = [finished.run.outputs.at(-1), run.outputs[0]];
  return !betweenGames.some((output) => isSamePrompt(output, run.outputs.at(-1)));
}

/** Whether the program's own move leads to equal piles as a rule, and not only by luck. */
function evensOut({ verdict, move }: Passing): boolean {
  if (!fails(verdict) || !move) return !fails(verdict);
  return TEST_DEALS.every((deal) => rowsAfter(deal, move).length > 0);
}

/** `loud` were asked to print every move, and `quiet` were not. */
export function judgeEnding(
  loud: readonly CandyGame[],
  quiet: readonly CandyGame[],
  passing: Passing,
): Verdict | undefined {
  const { gap, move } = passing;
  if (gap && move) return fail("missingMoves", {}, atRow(gap.game, gap.to, move(gap.from)));
  if (!move && loud.some(mayHoldCommentary)) return undefined;
  const listsPerMove = Math.max(1, ...loud.map(listsPerMoveIn));
  const endless = firstOf(loud, (game) => goesOn(game, listsPerMove));
  if (endless) return endless;

  const isRight = !fails(passing.verdict);
  // A last row that lacks only its top-up shows the mistake in passing once more.
  const stopsEarly = (game: CandyGame): boolean =>
    hasStopped(game) &&
    !asksMidGame(game, loud) &&
    !allEqual(isRight ? lastOf(game).piles : topUp(lastOf(game).piles)) &&
    (isRight || game.printed.length <= GIVES_UP);
  // Both modes share the end test, and one that is seldom wrong may show in either.
  const shown = [...loud, ...quiet.filter(({ rows }) => rows.length === 2)].filter(hasStopped);
  const test = move && shown.some(stopsEarly) ? endTestOf(shown, move) : undefined;
  const [early] = narrowed((test ? shown : loud).filter(stopsEarly), [
    (game) => !/\d/.test(unreadAfterRows(game)),
  ]);
  if (!early) {
    const hasEnded = (game: CandyGame): boolean =>
      allEqual(lastOf(game).piles) && !wasStopped(game.run);
    if (!isRight && !move) return passIf(loud.length > LUCKY_GAMES && loud.every(hasEnded));
    return passIf(evensOut(passing) && loud.some(hasEnded));
  }
  const stopped = loud.filter(stopsEarly);
  const isOneShort =
    !!move &&
    stopped.length === loud.length &&
    stopped.every((game) => allEqual(move(lastOf(game).piles)));
  const cap =
    stopped.length > 2 &&
    loud.every(({ rows }) => rows.length <= early.rows.length) &&
    allEqual(stopped.map(({ rows }) => rows.length));
  const values = { test, isOneShort, cap: cap ? early.rows.length - 1 : undefined };
  const { piles } = lastOf(early);
  const place = atRow(early, lastOf(early), undefined, piles.indexOf(Math.min(...piles)));
  const failure = firstFailure(test ? shown : loud, (game) =>
    stopsEarly(game) ? fail("stopsEarly", values, place) : undefined,
  );
  return failure && unlessUnread(failure, unreadAfterRows(early), piles.length);
}

/** The wrong end test that stops every game just where it stopped, tried before or after the first move. */
function endTestOf(games: readonly CandyGame[], move: Move): EndTest | undefined {
  const played = games.slice(0, MOST_REPLAYED).map((game) => {
    const [{ piles }] = game.rows;
    return { rows: [piles, ...rowsAfter(piles, move)], last: lastOf(game).piles };
  });
  const replays = (test: EndTest, from: number): boolean =>
    played.every(({ rows, last }) => same(rows.slice(from).find(END_TESTS[test]) ?? [], last));
  const tests = (Object.keys(END_TESTS) as EndTest[]).filter(
    (test) => replays(test, 0) || replays(test, 1),
  );
  // With `if` for `while`, every game stops after one move, whatever its end test.
  return games.every(({ rows }) => rows.length === 2) && games.length === 1
    ? undefined
    : soleCause(tests);
}

/** The most lists that a move prints, its row included. In the last move, they may all be equal. */
function listsPerMoveIn({ printed, rows }: CandyGame): number {
  const places = rows.slice(0, SAMPLED_ROWS).map((row) => printed.indexOf(row));
  return Math.max(1, ...places.slice(1).map((place, at) => place - (places[at] as number)));
}

function goesOn(game: CandyGame, listsPerMove: number): Verdict | undefined {
  const { run, printed } = game;
  const last = lastOf(game);
  if (!allEqual(last.piles)) return undefined;
  const opening = shapeOf(run.outputs[0] ?? "");
  const startsOver =
    run.end === "waiting" &&
    run.asked[0] === "students" &&
    opening !== "" &&
    shapeOf(run.outputs.at(-1) ?? "").endsWith(opening);
  const repeats = printed.filter(
    (list) => list.line >= last.line && same(list.piles, last.piles),
  ).length;
  if (!startsOver && repeats < ENDLESS + listsPerMove) return undefined;
  // What we typed after the last row may have asked for another game.
  if (startsOver && last.step < run.answers.length) return error("playsAgain", {}, atEnd(run));
  return fail("doesNotEnd", { startsOver }, atRow(game, last));
}

export function judgeQuietMode(
  games: readonly CandyGame[],
  passing: Passing,
  ending: Verdict | undefined,
): Verdict | undefined {
  const verdictOn = (game: CandyGame): Verdict | undefined => quietVerdict(game, passing, ending);
  return (
    firstFailure(games, verdictOn) ??
    commentsOnMoves(games, passing) ??
    passIf(games.map(verdictOn).some(passes) && evensOut(passing))
  );
}

/** Unlike a table that is printed once, lists about the moves keep pace with every quiet game. */
function commentsOnMoves(games: readonly CandyGame[], { move }: Passing): Verdict | undefined {
  const afterNo = ({ run, printed, rows }: CandyGame): List[] =>
    printed.filter(({ line, step }) => line > rows[0].line && step > run.asked.indexOf("choice"));
  const long = games.find((game) => afterNo(game).length > LOOK_AHEAD.near);
  if (!long || !move) return undefined;
  const keepsPace = (game: CandyGame): boolean =>
    afterNo(game).length >= rowsAfter(game.rows[0].piles, move).length;
  if (!games.every(keepsPace)) return undefined;
  const verdict = games.length > FEW_GAMES ? fail : error;
  return verdict("notQuiet", {}, atRow(long, afterNo(long)[0] as List));
}

export function silentAfterNo(run: CandyRun): Verdict | undefined {
  const after = run.outputs.slice(run.asked.indexOf("choice") + 1).join("");
  return unlessUnread(fail("noFinalRow", {}, atEnd(run)), after, run.legal.students);
}

/** The longest line after the last row that is not a list: a last row might stand there. */
function unreadAfterRows({ run, printed }: CandyGame): string {
  const from = printed.at(-1)?.line ?? 0;
  return linesOf(run)
    .slice(from + 1)
    .reduce((longest, { text }) => (text.length > longest.length ? text : longest), "");
}

function quietVerdict(
  game: CandyGame,
  { verdict, move }: Passing,
  ending: Verdict | undefined,
): Verdict | undefined {
  const { run, printed, rows } = game;
  const [deal, shown] = rows;
  if (!move && fails(verdict) && verdict.code === "rowSize") return undefined;
  const expected = move && allEven(deal.piles) ? rowsAfter(deal.piles, move) : [];
  const moves = expected.slice(0, -1);
  const isMove = ({ piles }: List): boolean => moves.some((row) => same(row, piles));
  const last = lastOf(game);
  const extra = printed.find((list) => isMove(list) && !same(list.piles, last.piles));
  if (shown && (extra || rows.length > MOST_QUIET_ROWS))
    return fail("notQuiet", {}, atRow(game, extra ?? shown));
  if (run.end !== "exited" && run.end !== "waiting") return undefined;

  const final = expected.at(-1);
  if (!printed.some(({ step }) => step > run.asked.indexOf("choice"))) return silentAfterNo(run);
  if (final && same(final, last.piles)) return PASS;
  // To stop too soon is the same failure as when every move is printed.
  if (fails(ending) && !allEqual(last.piles))
    return passIf(isMove(last) || (last === deal && passes(verdict)));
  return (
    final && fail("wrongFinalRow", {}, atRow(game, shown ? last : (printed.at(-1) as List), final))
  );
}
