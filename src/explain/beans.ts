import { beanToPutBack, type Can, countBeans, DRAWS, exchange, lastBean } from "../rules/beans.ts";
import { count, grouped } from "../text/numbers.ts";
import { nameOfDraw } from "../text/words.ts";
import type { Explanation } from "./explanation.ts";

/** Why a game from `can` ends with the bean it does, whatever is drawn. */
export function explainBeans(can: Can): Explanation {
  const last = lastBean(can);
  const parity = last === "white" ? "odd" : "even";
  const rows = Object.values(DRAWS).map((draw) => {
    const putBack = beanToPutBack(draw);
    const lost = can.white - exchange(can, draw, putBack).white;
    return [nameOfDraw(draw), putBack, lost === 0 ? "stay the same" : `fall by ${lost}`];
  });
  return {
    title: `Why the last bean had to be ${last}`,
    parts: [
      { headings: ["you draw", "you put back", "so the whites"], rows },
      "1. The game ends. Each turn takes two beans out and puts one back, so a can of " +
        `${count(countBeans(can), "bean")} has one left after ${count(countBeans(can) - 1, "turn")}.`,
      `2. The whites stay ${parity}. They start at ${grouped(can.white)}, and can only stay the ` +
        `same or fall by 2. Whatever is drawn, their count is one of: ${countdown(can.white)}. ` +
        "A fact that no turn can change is called an invariant.",
      `3. With one bean left, the whites number 0 or 1. Only ${can.white % 2} is ${parity}, so ` +
        `the last bean is ${last}.`,
      "So the guess can be certain: say white if the whites start odd, and black if they start " +
        "even. The black beans and the luck of the draw make no difference.",
    ],
  };
}

function countdown(whites: number): string {
  const byTwos = (from: number, length: number): number[] =>
    Array.from({ length }, (_, step) => from - 2 * step);
  const length = Math.floor(whites / 2) + 1;
  if (length <= 6) return byTwos(whites, length).join(", ");
  return [...byTwos(whites, 3), "...", ...byTwos(2 + (whites % 2), 2)].join(", ");
}
