import { QuickGame } from "../kernel/quick-candy.ts";
import { measure, type Piles, topUp } from "../rules/candy.ts";
import { type CandyRule, type Cycle, makeMove } from "../rules/candy-rules.ts";
import type { Work } from "../rules/work.ts";
import { count } from "../text/numbers.ts";
import { type Cell, type Explanation, GAP, shownSteps } from "./explanation.ts";

interface PlayedGame {
  readonly deal: Piles;
  readonly rule: CandyRule;
  /** Up to the equal row, or to the first that comes again. */
  readonly moves: number;
  readonly last: Piles;
  readonly cycle?: Cycle;
}

const TOPPED_UP =
  "Under this rule a row can hold odd piles, so from one row to the next the largest pile can " +
  "rise: a 3 is topped up to 4. Look instead at the piles just after each top-up, as the table " +
  "does. From one top-up to the next, everyone passes and then the odd piles are topped up.";

/** Why the game from `deal` ends as it does. Yields the moves played. */
export function* explainCandy(deal: Piles, rule: CandyRule): Work<Explanation> {
  const played = new QuickGame(deal, rule);
  yield* played.playTo(Infinity);
  const { moves, piles: last, outcome } = played;
  if (moves === 0) {
    const parts = [`Everyone was dealt ${deal[0]}, so it was over before the first move.`];
    return { title: "Why the game had to end", parts };
  }
  const game = { deal, rule, moves, last, ...outcome };
  const hasTeams = rule.pass === "both" && deal.length % 2 === 0;
  return yield* hasTeams ? explainTeams(game) : explainSqueeze(game);
}

/** One end of the range stands firm, and the other must come to meet it. */
function* explainSqueeze(game: PlayedGame): Work<Explanation> {
  const { deal, rule, moves } = game;
  const { max, min, atMax, atMin } = measure(topUp(deal));
  const eats = rule.odd === "eat";
  const [end, pile, holders] = eats ? ["largest", max, atMax] : ["smallest", min, atMin];
  const [rise, more, larger] = eats ? ["fall", "less", "smaller"] : ["rise", "more", "larger"];

  const addsFirst = rule.odd === "add-first";
  const largest = addsFirst ? "From one top-up to the next, the largest" : "The largest";
  const bounds = eats
    ? `The smallest pile never shrinks. Two halves of at least ${min} make at least ${min}, and ` +
      `eating an odd piece cannot go below ${min}, because that is even. In the same way the ` +
      `largest pile never grows above ${max}.`
    : `${largest} pile never grows. Two halves of at most ${max} make at most ${max}, and the ` +
      `teacher's piece cannot pass ${max}, because that is even. In the same way the smallest ` +
      `pile never shrinks below ${min}.`;
  const mixing =
    rule.pass === "both"
      ? `both your neighbors had ${pile}. They sit two seats apart, and steps of two seats visit ` +
        `everyone in a circle of ${deal.length}, because that is odd. So until all are equal, ` +
        `fewer students sit between two piles of ${pile} than hold one.`
      : `you and the neighbor who passes to you both had ${pile}. Until all are equal, someone ` +
        `with ${pile} receives from someone with ${more}, and ${rise}s.`;
  const steps = (max - min) / 2;
  const others = deal.length - 1;
  const lastMove = addsFirst ? ", and one more if the last top-up is still to come" : "";

  const headings = ["move", "largest", "smallest", `holding the ${end}`];
  const rows = yield* tabulate(game, (piles) => {
    const now = measure(piles);
    return [now.max, now.min, eats ? now.atMax : now.atMin];
  });
  const proof =
    steps === 0
      ? [`The first top-up gives everyone ${max}, and passing leaves equal piles equal.`]
      : [
          `1. ${bounds}`,
          `2. The ${end} pile must ${rise}. After a move you have ${pile} only if ${mixing} So ` +
            `the count at ${pile}, which starts at ${holders}, must run down to none, and then ` +
            `the ${end} pile is ${larger} by 2 or more.`,
          `3. That cannot go on for ever. From ${min} to ${max} there is room for ` +
            `${count(steps, `such ${rise}`)}, each within ${count(others, "move")}: at most ` +
            `${count(steps * others, "move")} in all${lastMove}. This game took ${count(moves, "move")}.`,
        ];
  const parts = [{ headings, rows }, ...(addsFirst ? [TOPPED_UP] : []), ...proof];
  return { title: "Why the game had to end", parts };
}

/** Passing both ways parts an even class into two games that never meet. */
function* explainTeams(game: PlayedGame): Work<Explanation> {
  const { rule, moves, last, cycle } = game;
  const rows = yield* tabulate(game, (piles) => [0, 1].map((team) => rangeOfTeam(piles, team)));
  const squeeze = rule.odd === "eat" ? "largest must fall" : "smallest must rise";
  const parts = [
    { headings: ["move", "the odd seats", "the even seats"], rows },
    ...(rule.odd === "add-first" ? [TOPPED_UP] : []),
    "1. The candy is in two lots that never mix. Number the seats from 1. In an even circle, the odd seats pass only to " +
      "the even seats, and the even seats only to the odd. So the two lots change places at every move.",
    "2. Each lot evens out by itself. Every new pile is two halves from the same lot, so until " +
      `the lot's piles are equal none leaves their range, and the ${squeeze}.`,
  ];
  if (!cycle) {
    const ending =
      `3. Here both lots came to the same pile, so the game ended after ${count(moves, "move")} ` +
      `with ${last[0]} each. Nothing forces that: lots that come to different piles swap for ever.`;
    return { title: "Why this game ended, though not every one does", parts: [...parts, ending] };
  }
  const turns = [last, makeMove(last, rule)].map((piles, later) => [
    `${[0, 2, 4].map((round) => cycle.start + later + round).join(", ")}, ...`,
    ...piles.slice(0, 2),
  ]);
  return {
    title: "Why the game never ends",
    parts: [
      ...parts,
      `3. Here one lot came to ${last[0]} each and the other to ${last[1]}. From then on they ` +
        "only change places, so these two rows take turns for ever:",
      { headings: ["after moves", "every odd seat", "every even seat"], rows: turns },
    ],
  };
}

function rangeOfTeam(piles: Piles, team: number): string {
  const { min, max } = measure(piles.filter((_, seat) => seat % 2 === team));
  return min === max ? `${min}` : `${min} to ${max}`;
}

/** A row for each of the first and last moves, from the piles as they are when all are even. */
function* tabulate(
  { deal, rule, moves }: PlayedGame,
  cells: (piles: Piles) => Cell[],
): Work<Cell[][]> {
  const game = new QuickGame(deal, rule);
  const rows: Cell[][] = [];
  for (const move of shownSteps(0, moves)) {
    if (move !== GAP) yield* game.playTo(move);
    const row = [move === 0 ? "deal" : move, ...cells(topUp(game.piles))];
    rows.push(move === GAP ? row.fill(GAP) : row);
  }
  return rows;
}
