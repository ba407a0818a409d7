import { allEqual, dealCandy, measure, type Piles, totalCandy } from "../../../rules/candy.ts";
import { type CandyRule, rowsUnder } from "../../../rules/candy-rules.ts";
import { seededRandom } from "../../../rules/random.ts";
import { candyRuleInWords } from "../../../text/rules.ts";
import { type FillIn, firstThat, type Sheet } from "./sheet.ts";

/** The moves that each table has room for. Spare rows keep it from telling how long a game is. */
const ROOM = { first: 6, second: 5 };

export type CandyQuestion = "first" | "second" | "total" | "bounds" | "holders" | "end" | "whatIf";

export interface CandyGames {
  readonly rule: CandyRule;
  /** Passes one way if `rule` passes both ways, and both ways if not. */
  readonly whatIf: CandyRule;
  /** Five students, whose game ends. */
  readonly first: Piles;
  /** Four students, whose game ends only if they pass one way. */
  readonly second: Piles;
}

export function pickCandyGames(seed: number, rule: CandyRule): CandyGames {
  const random = seededRandom(seed);
  const whatIf: CandyRule = { ...rule, pass: rule.pass === "both" ? "right" : "both" };
  const first = firstThat(
    () => dealCandy(5, 2, 16, random),
    (deal) => isInstructive([...rowsUnder(deal, rule)], rule),
  );
  const second = firstThat(
    () => dealCandy(4, 2, 16, random),
    (deal) =>
      [rule, whatIf].every((each) => {
        const rows = [...rowsUnder(deal, each)];
        const ends = allEqual(rows.at(-1) as Piles);
        return lasts(rows, 3, ROOM.second) && ends === (each.pass !== "both");
      }),
  );
  return { rule, whatIf, first, second };
}

/** Short, and with something to see in every column that the questions ask about. */
function isInstructive(rows: readonly Piles[], rule: CandyRule): boolean {
  if (!lasts(rows, 4, ROOM.first)) return false;
  const [deal, next, last] = [rows[0], rows[1], rows.at(-1)] as [Piles, Piles, Piles];
  const [start, end] = [measure(deal), measure(last)];
  const closesIn = start.min < end.min && end.max < start.max;
  const holdersLinger = watched(deal, rule).pile === watched(next, rule).pile;
  return closesIn && holdersLinger && totalCandy(deal) !== totalCandy(last);
}

function lasts(rows: readonly Piles[], fewestMoves: number, mostMoves: number): boolean {
  return fewestMoves < rows.length && rows.length <= mostMoves + 1;
}

/** The pile whose holders are counted. Eating is the mirror image of topping up. */
export function watched(
  piles: Piles,
  { odd }: CandyRule,
): { name: string; pile: number; holders: number } {
  const { max, min, atMax, atMin } = measure(piles);
  return odd === "eat"
    ? { name: "largest", pile: max, holders: atMax }
    : { name: "smallest", pile: min, holders: atMin };
}

export function candySheet(games: CandyGames): Sheet<CandyQuestion> {
  const { rule, whatIf, first } = games;
  const { max, min } = measure(first);
  const { name, pile } = watched(first, rule);
  const tables = candyTables(games, (deal) => [deal]);
  return {
    title: "The Candy Game",
    rule: [
      "Students sit in a circle, each with a pile of candy. Student 2 is on the right of student 1, and so on round to student 1, who is on the right of the last.",
      ...candyRuleInWords(rule),
      "All that follows one whistle is a move.",
    ],
    questions: {
      first: {
        text: "Guess how many pieces each student will end with. Then play, and write a row after each move. You may not need every row.",
        tables: [tables.first],
        lines: 1,
      },
      second: {
        text: "Play again with four students. Stop when the piles are equal, or when a row comes again. Which happens?",
        tables: [tables.second],
        lines: 1,
      },
      total: {
        text: "An invariant is something that no move can change. Is the total an invariant? If not, what changes it?",
        lines: 2,
      },
      bounds: {
        text: `In game 1, could a pile ever be larger than ${max}, or smaller than ${min}? Argue from the rule, not from your table.`,
        lines: 3,
      },
      holders: {
        text: `The ${name} pile in game 1 starts at ${pile}. What must be so before a move for you to hold ${pile} after it? What does that do to the number who hold ${pile}?`,
        lines: 3,
      },
      end: {
        text: "Must every game end, whatever the deal and the size of the class? Use your last two answers.",
        lines: 4,
      },
      whatIf: {
        text: `What if everyone passed half ${whatIf.pass === "both" ? "to each neighbor, and kept none" : "to the right, and kept the rest"}? Play game 2 that way. What happens, and which of your answers changes?`,
        tables: [tables.whatIf],
        lines: 3,
      },
    },
  };
}

/** The three tables, with the rows that `show` gives for each game. */
export function candyTables(
  { rule, whatIf, first, second }: CandyGames,
  show: (deal: Piles, rule: CandyRule) => Piles[],
): Record<"first" | "second" | "whatIf", FillIn> {
  return {
    first: table("Game 1", show(first, rule), ROOM.first, rule),
    second: table("Game 2", show(second, rule), ROOM.second, rule),
    whatIf: table("Game 2, with the other rule", show(second, whatIf), ROOM.second, whatIf),
  };
}

function table(caption: string, shown: readonly Piles[], room: number, rule: CandyRule): FillIn {
  const deal = shown[0] as Piles;
  const students = deal.map((_, seat) => `student ${seat + 1}`);
  const holding = `how many hold the ${watched(deal, rule).name}`;
  const columns = [...students, "total", "largest pile", "smallest pile", holding];
  const cellsOf = (piles: Piles): number[] => {
    const { max, min } = measure(piles);
    return [...piles, totalCandy(piles), max, min, watched(piles, rule).holders];
  };
  const rows = Array.from({ length: room + 1 }, (_, move) => {
    const piles = shown[move];
    return [move === 0 ? "deal" : move, ...(piles ? cellsOf(piles) : columns.map(() => ""))];
  });
  return { caption, headings: ["move", ...columns], rows };
}
