// Whether a correct game stands among the numbers that a run printed, whatever else it says.
import type { Piles } from "../../rules/candy.ts";
import { type CandyRule, makeMove } from "../../rules/candy-rules.ts";
import { linesOf } from "../../text/transcript.ts";
import { isLegalDeal } from "./dealing.ts";
import { rowsAfter } from "./moves.ts";
import type { CandyGame } from "./rows.ts";

/** A legal deal, and then every row that the rule leads to, in order. */
export function holdsCorrectGame({ run, rows: [first] }: CandyGame, rule: CandyRule): boolean {
  const { students } = run.legal;
  const lines = linesOf(run).map(({ text }) => text.match(/\d+/g)?.map(Number) ?? []);
  const isPlayedOut = (deal: Piles, line: number): boolean => {
    const due = rowsAfter(deal, (piles) => makeMove(piles, rule));
    return due.length > 0 && standInOrder(due, lines.slice(line + 1));
  };
  // It must start no later than the game that was read, since a wrong game's last moves are often right.
  return lines
    .slice(0, first.line + 1)
    .some((numbers, line) =>
      numbers
        .map((_, at) => numbers.slice(at, at + students))
        .some((piles) => isLegalDeal(piles, run.legal) && isPlayedOut(piles, line)),
    );
}

/** Whether each row stands within a line, after the row before. */
function standInOrder(rows: readonly Piles[], lines: readonly Piles[]): boolean {
  const spaced = (numbers: Piles): string => ` ${numbers.join(" ")} `;
  let found = 0;
  for (const numbers of lines) {
    const row = rows[found];
    if (row && spaced(numbers).includes(spaced(row))) found++;
  }
  return found === rows.length;
}
