import { allEqual, measure, type Piles, totalCandy } from "../../../rules/candy.ts";
import { type CandyRule, rowsUnder } from "../../../rules/candy-rules.ts";
import { count } from "../../../text/numbers.ts";
import { cycleInWords } from "../../../text/rules.ts";
import { type CandyGames, type CandyQuestion, candyTables, watched } from "./candy.ts";
import type { Key } from "./sheet.ts";

export function candyKey(games: CandyGames): Key<CandyQuestion> {
  const { rule, whatIf, first, second } = games;
  const tables = candyTables(games, play);
  const moral = `So ${whatIf.pass === "both" ? "an even class may play for ever" : "every game ends"}.`;
  return {
    first: { text: outcome(first, rule), tables: [tables.first] },
    second: { text: outcome(second, rule), tables: [tables.second] },
    total: { text: aboutTotal(first, rule) },
    bounds: { text: aboutBounds(first, rule) },
    holders: { text: aboutHolders(first, rule) },
    end: { text: aboutEnd(first, rule) },
    whatIf: {
      text: `${outcome(second, whatIf)} The piles still keep within their bounds, but the last two answers change. ${aboutHolders(second, whatIf)} ${moral}`,
      tables: [tables.whatIf],
    },
  };
}

function play(deal: Piles, rule: CandyRule): Piles[] {
  return [...rowsUnder(deal, rule)];
}

function outcome(deal: Piles, rule: CandyRule): string {
  const rows = play(deal, rule);
  const [moves, last] = [rows.length - 1, rows.at(-1) as Piles];
  if (!allEqual(last)) return cycleInWords({ start: moves - 2, length: 2 });
  return `After ${count(moves, "move")} the piles are equal, at ${last[0]} each.`;
}

function aboutTotal(deal: Piles, rule: CandyRule): string {
  const totals = play(deal, rule).map(totalCandy);
  const cause = rule.odd === "eat" ? "piece eaten lowers" : "piece from the teacher raises";
  return `No. Passing only moves candy round, but each ${cause} the total. In game 1 it goes from ${totals[0]} to ${totals.at(-1)}.`;
}

function aboutBounds(deal: Piles, { odd }: CandyRule): string {
  const { max, min } = measure(deal);
  const oddPile =
    odd === "eat"
      ? `An odd pile is at least ${min + 1}, so eating a piece leaves ${min} or more.`
      : `An odd pile is at most ${max - 1}, so one more piece makes ${max} or less.`;
  return `No. A new pile is two halves of piles from ${min} to ${max}, so it is from ${min} to ${max} too. ${oddPile} “Every pile is from ${min} to ${max}” is an invariant.`;
}

function aboutHolders(deal: Piles, rule: CandyRule): string {
  const { pile } = watched(deal, rule);
  const other = rule.odd === "eat" ? "less" : "more";
  return rule.pass === "both"
    ? `To hold ${pile} after a move, both your neighbors must have held ${pile}. So the number who hold it never rises. It falls, unless the holders are everyone or exactly every second student round the circle.`
    : `To hold ${pile} after a move, you and the neighbor who passes to you must both have held ${pile}. So nobody new comes to hold it. Until all are equal, some holder receives from a neighbor with ${other}, so the number who hold it falls at every move.`;
}

function aboutEnd(deal: Piles, rule: CandyRule): string {
  const { name } = watched(deal, rule);
  const [moves, limit] = rule.odd === "eat" ? ["fallen", "smallest"] : ["risen", "largest"];
  const proof = `While the piles differ, the number who hold the ${name} pile runs down to none, and then the ${name} pile has ${moves}. That cannot go on for ever, because it cannot pass the deal's ${limit} pile. So the piles become equal.`;
  if (rule.pass !== "both") return `Yes. ${proof}`;
  return `No: game 2 never ends. In an even class, every second student can hold the ${name} pile, and just swap it with the others. An odd class cannot be split like that, so its game ends. ${proof}`;
}
