import { QuickGame } from "../kernel/quick-candy.ts";
import { measure, type Piles } from "../rules/candy.ts";
import type { Work } from "../rules/work.ts";
import { count } from "../text/numbers.ts";
import { type Explanation, GAP, type Table } from "./explanation.ts";

const FIRST_ROWS = 5;
const LAST_ROWS = 4;

/** Why the game from `deal`, which takes `moves` moves, had to end. */
export function* explainCandy(deal: Piles, moves: number): Work<Explanation> {
  const title = "Why the game had to end";
  const { max, min, atMin } = measure(deal);
  if (moves === 0) {
    return { title, parts: [`Everyone was dealt ${max}, so it was over before the first move.`] };
  }
  const steps = (max - min) / 2;
  const others = deal.length - 1;
  return {
    title,
    parts: [
      yield* tabulate(deal, moves),
      `1. The largest pile never grows. Two halves of at most ${max} make at most ${max}, and the ` +
        `teacher's piece cannot pass ${max}, because that is even. In the same way the smallest ` +
        `pile never shrinks below ${min}.`,
      `2. The smallest pile must rise. After a move you have ${min} only if you and the ` +
        `neighbour who passes to you both had ${min}. Until all are equal, someone with ${min} ` +
        `receives from someone with more, and rises. So the count at ${min}, which starts at ${atMin}, ` +
        "must run down to none, and then the smallest pile is larger by 2 or more.",
      `3. That cannot go on for ever. From ${min} to ${max} there is room for ` +
        `${count(steps, "such rise")}, each within ${count(others, "move")}: at most ` +
        `${count(steps * others, "move")} in all. This game took ${count(moves, "move")}.`,
    ],
  };
}

function* tabulate(deal: Piles, moves: number): Work<Table> {
  const game = new QuickGame(deal);
  const rows: (string | number)[][] = [];
  for (let move = 0; move <= moves; move++) {
    if (move === FIRST_ROWS && moves > FIRST_ROWS + LAST_ROWS) {
      rows.push([GAP, GAP, GAP, GAP]);
      move = moves - LAST_ROWS + 1;
    }
    yield* game.playTo(move);
    const { max, min, atMin } = measure(game.piles);
    rows.push([move === 0 ? "deal" : move, max, min, atMin]);
  }
  return { headings: ["move", "largest", "smallest", "holding the smallest"], rows };
}
