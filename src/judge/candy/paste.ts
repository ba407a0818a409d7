// The candy checks that a pasted game can show.
import { type CandyLab, upperRange } from "../../labs/candy.ts";
import { makeMove } from "../../rules/candy-rules.ts";
import { groupBy } from "../../text/group.ts";
import { narrowed } from "../../text/narrow.ts";
import { inRange, sum } from "../../text/numbers.ts";
import { linesOf, type Transcript } from "../../text/transcript.ts";
import { answerIn, PROMPT_LINES, statedKeysIn, yesNoIn } from "../prompts.ts";
import type { Pasted } from "../verdict.ts";
import { fail, fails, type Verdicts } from "../verdict.ts";
import { judgeDealRange, judgeDealSize } from "./deal.ts";
import { ANY_LIMITS, withoutUnfinished } from "./dealing.ts";
import { differsOnlyAt } from "./ending.ts";
import { type Answers, type CandyRun, NUMBER_QUESTIONS, rangeOf } from "./evidence.ts";
import { contradictionIn, judgeMoves } from "./judge.ts";
import { isCommentary, isLongEnough, type List, listsIn, MOST_EXTRA } from "./lists.ts";
import { allEven, same } from "./moves.ts";
import { isPlainQuestion } from "./print-question.ts";
import { readGames } from "./read.ts";
import type { CandyGame } from "./rows.ts";
import { judgeWidth } from "./width.ts";

/** The questions come within so many lines, wrong answers included. */
const OPENING_LINES = 60;

/** A word and then a row's number, with no colon to part that from the piles. */
const COUNTER = /^\W*\p{L}+ +[01] /u;

type Numbers = Omit<Answers, "choice">;

/** What a console shows of the answers that were typed. */
interface Typed {
  readonly numbers?: Numbers;
  readonly choice?: Answers["choice"];
  /** For an illegal number that started the game. */
  readonly accepted?: Verdicts;
}

export function judgePastedCandy(lab: CandyLab, pieces: readonly Transcript[]): Pasted {
  const typed = new Map<CandyRun, Typed>();
  for (const piece of pieces) {
    const { students, questionAt, ...answers } = answersIn(lab, piece);
    const legal = {
      students,
      ...ANY_LIMITS,
      ...answers.numbers,
      choice: answers.choice ?? "yes",
    };
    typed.set(
      { ...partedAt(piece, questionAt), legal, dealStep: 0, gotThrough: true, wasLeft: false },
      answers,
    );
  }
  const read = readGames(lab, [...typed.keys()]);
  // One row is a game that was cut short, or one that hides its deal.
  const games = read.filter(({ printed }) => printed.length > 1);
  const answered = games.filter(({ run }) => typed.get(run)?.numbers);
  const played = games.map((game) =>
    (typed.get(game.run)?.choice ?? choiceShownBy(game, lab)) === "no" ? asQuiet(game) : game,
  );
  const accepted = games.map(({ run }) => typed.get(run)?.accepted).find(Boolean);
  const moves = judgeMoves(lab, played);
  const range = judgeDealRange(games);
  return {
    games: games.length,
    steps:
      sum(games.map(({ rows }) => rows.length)) + Number(accepted !== undefined) + answered.length,
    span: [read[0]?.rows[0].line ?? 0, read[0]?.rows.at(-1)?.line ?? 0],
    contradicted: contradictionIn(lab, played, moves),
    verdicts: {
      ...accepted,
      "deal-size": judgeDealSize(answered),
      "deal-range": fails(range) || answered.length > 0 ? range : undefined,
      ...moves,
      width: judgeWidth(played, lab.width),
    },
  };
}

/** As in a run that was played, the lists before the print question are the deal's, and no moves. */
function partedAt(piece: Transcript, question: number): Transcript & Pick<CandyRun, "asked"> {
  if (question < 0) return { ...piece, asked: [] };
  const lines = linesOf(piece).map(({ text }) => `${text}\n`);
  const outputs = [lines.slice(0, question).join(""), lines.slice(question).join("")];
  return { ...piece, outputs, asked: ["choice"] };
}

/** The legal answers that suit the deal best, among the numbers that may have been typed before it. */
function answersIn(
  lab: CandyLab,
  piece: Transcript,
): Typed & { students: number; questionAt: number } {
  const lines = linesOf(piece);
  const long = listsIn(lines, lab.students.low).filter(
    (list) => isLongEnough(list, lab.students.low) && !isCommentary(list, list.piles.length),
  );
  const lists = withoutUnfinished(withoutStrays(long, lab), ANY_LIMITS);
  const [deal] = lists;
  const alike = lists.filter(({ piles }) => piles.length >= (deal?.piles.length ?? 0) - MOST_EXTRA);
  const [commonest] = groupBy(alike, ({ piles }) => String(piles.length)).sort(
    (a, b) => b.length - a.length,
  );
  const before = lines.slice(0, Math.min(deal?.line ?? Infinity, OPENING_LINES));
  const typedAt = [...before.keys()].filter((at) =>
    /^\d+$/.test(answerIn(lines[at]?.text ?? "") ?? ""),
  );
  const typed = typedAt.map((at) => Number(answerIn(lines[at]?.text ?? "")));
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
    deal ? sizeOf(deal, lists.at(-1) as List, lab) : lab.students.low,
    commonest?.[0].piles.length ?? Infinity,
  );
  const [count = 0, lower = 0, upper = 0] = typed.slice(-3);
  const isPlayed = !numbers && typed.length >= 3 && misfit({ students: count, lower, upper }) === 0;
  const played = { students: count, lower, upper, choice: "yes" } as const;
  const question = NUMBER_QUESTIONS.find(
    (each) => isPlayed && !inRange(played[each], rangeOf(lab, each, played)),
  );
  const accepted = question && {
    [`${question}-range`]: fail(
      "accepts",
      { question, illegal: [String(played[question])], lower },
      { run: piece, line: typedAt.slice(-3)[NUMBER_QUESTIONS.indexOf(question)] },
    ),
  };
  // A question after the last row belongs to the next game.
  const asking = lines.slice(0, lists.at(-1)?.line).map(({ text }) => text);
  const questionAt = asking.findIndex(isPlainQuestion);
  return { students, numbers, accepted, questionAt, choice: choiceIn(asking, questionAt) };
}

/** A list of another length than the rows may be a date, or what was rolled. It stays if it could be a deal. */
function withoutStrays(lists: readonly List[], { students }: CandyLab): readonly List[] {
  const byLength = groupBy(lists, ({ piles }) => String(piles.length));
  const rows = new Set(byLength.filter(({ length }) => length > 1).flat());
  const mayBeDeal = ({ piles }: List): boolean => allEven(piles) && piles.length >= students.low;
  return narrowed(lists, [(list) => rows.has(list) || mayBeDeal(list)]);
}

/** How many piles a deal has, without a count as in "Move 0" before them, or their total after them. */
function sizeOf({ piles, text = "" }: List, last: List, { lower, spread }: CandyLab): number {
  const hasCounter = COUNTER.test(text) || differsOnlyAt(last.piles, 0);
  const from = Number(hasCounter && (piles[0] as number) <= 1);
  const total = sum(piles.slice(from, -1));
  return piles.length - from - Number(total === piles.at(-1) && total > lower.high + spread);
}

/** The answer to a plain question about printing every move, if it stands right after that. */
function choiceIn(lines: readonly string[], at: number): Typed["choice"] {
  const question = lines[at] ?? "";
  const words = statedKeysIn(question) ?? yesNoIn(question);
  const answers = lines.slice(at, at + PROMPT_LINES).map(answerIn);
  const [choice, other] = (["yes", "no"] as const).filter(
    (each) => words && answers.includes(words[each]),
  );
  return other ? undefined : choice;
}

/** A quiet game is the deal and one more row, which is not just the first move. */
function choiceShownBy(
  { rows: [deal, next, more] }: CandyGame,
  { rule }: CandyLab,
): Typed["choice"] {
  return next && !more && !same(next.piles, makeMove(deal.piles, rule)) ? "no" : "yes";
}

function asQuiet(game: CandyGame): CandyGame {
  const { run, printed, rows } = game;
  // The judges know the choice as the answer that parts the deal from the rest.
  const afterChoice = printed.map((list) => ({ ...list, step: Number(list !== rows[0]) }));
  return {
    ...game,
    printed: afterChoice,
    run: { ...run, legal: { ...run.legal, choice: "no" }, asked: ["choice"] },
  };
}
