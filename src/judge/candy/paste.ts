// The candy checks that a pasted game can show.
import { type CandyLab, upperRange } from "../../labs/candy.ts";
import { makeMove } from "../../rules/candy-rules.ts";
import { groupBy } from "../../text/group.ts";
import { inRange } from "../../text/numbers.ts";
import { linesOf, type Transcript } from "../../text/transcript.ts";
import { answerIn } from "../prompts.ts";
import type { Pasted } from "../verdict.ts";
import { fails } from "../verdict.ts";
import { judgeDealRange, judgeDealSize } from "./deal.ts";
import type { Answers, CandyRun } from "./evidence.ts";
import { judgeMoves } from "./judge.ts";
import { isCommentary, isLongEnough, listsIn } from "./lists.ts";
import { same } from "./moves.ts";
import { type CandyGame, readGames } from "./read.ts";
import { judgeWidth } from "./width.ts";

/** The questions come within so many lines, wrong answers included. */
const OPENING_LINES = 60;

type Numbers = Omit<Answers, "choice">;

export function judgePastedCandy(lab: CandyLab, pieces: readonly Transcript[]): Pasted {
  const typed = new Map<CandyRun, Numbers | undefined>();
  for (const piece of pieces) {
    const { students, numbers } = answersIn(lab, piece);
    const legal = { students, lower: 0, upper: Infinity, ...numbers, choice: "yes" as const };
    typed.set(
      { ...piece, legal, asked: [], dealStep: 0, gotThrough: true, wasLeft: false },
      numbers,
    );
  }
  const read = readGames(lab, [...typed.keys()]);
  // One row is a game that was cut short, or one that hides its deal.
  const games = read.filter(({ printed }) => printed.length > 1);
  const answered = games.filter(({ run }) => typed.get(run));
  const moves = judgeMoves(
    lab,
    games.map((game) => (isQuiet(game, lab) ? asQuiet(game) : game)),
  );
  const range = judgeDealRange(games);
  return {
    games: games.length,
    steps: games.reduce((total, { rows }) => total + rows.length, 0),
    span: [read[0]?.rows[0].line ?? 0, read[0]?.rows.at(-1)?.line ?? 0],
    verdicts: {
      "deal-size": judgeDealSize(answered),
      "deal-range": fails(range) || answered.length > 0 ? range : undefined,
      ...moves,
      width: judgeWidth(games, lab.width),
    },
  };
}

/** The legal answers that suit the deal best, among the numbers that may have been typed before it. */
function answersIn(lab: CandyLab, piece: Transcript): { students: number; numbers?: Numbers } {
  const lines = linesOf(piece);
  const lists = listsIn(lines, lab.students.low).filter(
    (list) => isLongEnough(list, lab.students.low - 1) && !isCommentary(list, list.piles.length),
  );
  const [deal] = lists;
  const [commonest] = groupBy(lists, ({ piles }) => String(piles.length)).sort(
    (a, b) => b.length - a.length,
  );
  const before = lines.slice(0, Math.min(deal?.line ?? Infinity, OPENING_LINES));
  const typed = before.map(({ text }) => Number(answerIn(text))).filter(Number.isInteger);
  const legal = typed.flatMap((students, i) =>
    typed.flatMap((lower, j) =>
      typed.flatMap((upper, k) => {
        const isLegal =
          i < j && j < k && inRange(students, lab.students) && inRange(lower, lab.lower);
        return isLegal && inRange(upper, upperRange(lab, lower))
          ? [{ students, lower, upper }]
          : [];
      }),
    ),
  );
  const misfit = ({ students, lower, upper }: Numbers): number =>
    Number(students !== deal?.piles.length) +
    Number(deal?.piles.some((pile) => pile < lower || pile > upper));
  const [numbers] = legal.sort((a, b) => misfit(a) - misfit(b));
  // A counter before each move makes those rows one longer than the deal.
  const students = Math.min(
    deal?.piles.length ?? lab.students.low,
    commonest?.[0].piles.length ?? Infinity,
  );
  return { students, numbers };
}

/** The deal and one more row, which is not just the first move. */
function isQuiet({ rows: [deal, next, more] }: CandyGame, { rule }: CandyLab): boolean {
  return !!next && !more && !same(next.piles, makeMove(deal.piles, rule));
}

function asQuiet(game: CandyGame): CandyGame {
  const { run, printed, rows } = game;
  // The judges know the choice as the answer that parts the deal from the rest.
  const afterChoice = printed.map((list) => ({ ...list, step: Number(list !== rows[0]) }));
  return {
    rows,
    printed: afterChoice,
    run: { ...run, legal: { ...run.legal, choice: "no" }, asked: ["choice"] },
  };
}
