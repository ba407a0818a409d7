// The field width of a row, and a row laid out under another.
import type { Piles } from "../../rules/candy.ts";
import { formatRow } from "../../text/row.ts";
import { fail, firstOf, type Place, passIf, type Verdict } from "../verdict.ts";
import { columnsOf, type List } from "./lists.ts";
import { same } from "./moves.ts";
import { type CandyGame, LOOK_AHEAD, mayHoldCommentary } from "./rows.ts";

/** One statement prints all the moves, so the first rows and the last of some games will do. */
const SAMPLE = { games: 60, rows: 3 };

export function judgeWidth(games: readonly CandyGame[], width: number): Verdict | undefined {
  // Where a quiet game prints more than its two rows, any list may be taken for one.
  const isBrief = ({ rows, printed }: CandyGame): boolean =>
    rows.length <= 2 && printed.indexOf(rows.at(-1) as List) < LOOK_AHEAD.near;
  const sample = games
    .filter((game) => game.run.legal.choice === "yes" || isBrief(game))
    .slice(0, SAMPLE.games);
  // All games come from the same print statements, so a doubt about one holds for all.
  const isOnlyDealSure = sample.some(mayHoldCommentary);
  const failure = firstOf(sample, ({ run, rows, printed }) => {
    const fits = ({ piles }: List): boolean => piles.every((pile) => String(pile).length < width);
    const isEverNeat = ({ piles }: List): boolean =>
      printed.some((list) => same(list.piles, piles) && isNeat(list, width));
    // Many lists lead to one final row, so only the moves show which of them is the deal.
    const mayBeMistaken = (list: List): boolean =>
      run.legal.choice === "no" &&
      list === rows[0] &&
      printed.some(({ piles }) => rows.every((row) => !same(row.piles, piles)));
    const sure = isOnlyDealSure ? [rows[0]] : [...rows.slice(0, SAMPLE.rows), ...rows.slice(-1)];
    const row = sure.find((list) => fits(list) && !isEverNeat(list) && !mayBeMistaken(list));
    if (!row) return undefined;
    const label = (row.text ?? "").slice(0, columnsOf(row)[0]?.[0]).trimEnd();
    const expected = " ".repeat(label.length) + formatRow(row.piles, width);
    return fail(
      "width",
      { width, isOneLine: row.text !== undefined },
      { run, line: row.line, expected },
    );
  });
  return failure ?? passIf(sample.length > 0 && !isOnlyDealSure);
}

/** Aligned to the right or to the left. A separator beside each field, as in "%4d ", is no part of it. */
function isNeat(row: List, width: number): boolean {
  const { text = "" } = row;
  const columns = columnsOf(row);
  return [1, 0].some((side) => {
    const [first = NaN, second = first + width, ...rest] = columns.map(
      (column) => column[side] as number,
    );
    const stride = second - first;
    if (!(stride >= width) || rest.some((edge, at) => edge !== second + (at + 1) * stride))
      return false;
    const fieldOf = (edge: number): string =>
      text.slice(...(side ? [Math.max(edge - width, 0), edge] : [edge, edge + width]));
    const isPadded = (edge: number): boolean => /^ *-?[\d.]+[ *+]*$/.test(fieldOf(edge));
    if (stride === width) return [second, ...rest].slice(0, -1).every(isPadded);
    const hasRoom =
      fieldOf(first).length === width && [first, second, ...rest.slice(0, -1)].every(isPadded);
    const isWiderField = side ? first === stride && /^[\d ]*\d$/.test(text) : /^[\d ]*$/.test(text);
    return hasRoom && !isWiderField;
  });
}

/** Marks a row, with `piles` set out under its own. */
export function atRow({ run }: CandyGame, row: List, piles?: Piles, seat?: number): Place {
  const columns = row.text === undefined ? [] : columnsOf(row);
  const expected = piles?.reduce((text, pile, at) => {
    const end = columns[at]?.[1] ?? text.length + 4;
    return (
      text +
      ` ${pile}`
        .slice(text === "" && end <= String(pile).length ? 1 : 0)
        .padStart(end - text.length)
    );
  }, "");
  return {
    run,
    line: row.line,
    column: seat === undefined ? undefined : columns[seat]?.[0],
    expected,
  };
}
