import { type BeanRule, turnUnder } from "../rules/bean-rules.ts";
import { certainBean, otherColor, secretOf } from "../rules/bean-secrets.ts";
import { type Can, type Color, countBeans, DRAWS } from "../rules/beans.ts";
import { count, grouped } from "../text/numbers.ts";
import { nameOfDraw } from "../text/words.ts";
import { explainLuck } from "./bean-orders.ts";
import type { Explanation, Table } from "./explanation.ts";

const INVARIANT = "A fact that no turn can change is called an invariant.";

/** Why a game from `can` ends with the bean it does, or why nobody can know. */
export function explainBeans(can: Can, rule: BeanRule): Explanation {
  const secret = secretOf(rule);
  if (secret.kind === "luck") return explainLuck(can, rule);
  const last = certainBean(can, rule) as Color;
  const reason = { parity: byParity, any: byPresence, always: byLastTurn }[secret.kind];
  return {
    title: `Why the last bean had to be ${last}`,
    parts: [
      tabulateDraws(rule, secret.color),
      "1. The game ends. Each turn takes two beans out and puts one back, so a can of " +
        `${count(countBeans(can), "bean")} has one left after ${count(countBeans(can) - 1, "turn")}.`,
      ...reason(can, secret.color, last),
    ],
  };
}

function tabulateDraws(rule: BeanRule, color: Color): Table {
  const rows = Object.values(DRAWS).map((draw) => {
    const { putBack, can } = turnUnder(draw, draw, rule);
    const gain = can[color] - draw[color];
    const change = gain < 0 ? `fall by ${-gain}` : `rise by ${gain}`;
    return [nameOfDraw(draw), putBack, gain === 0 ? "stay the same" : change];
  });
  return { headings: ["you draw", "you put back", `so the ${color}s`], rows };
}

function byParity(can: Can, color: Color, last: Color): string[] {
  const parity = last === color ? "odd" : "even";
  const other = otherColor(color);
  return [
    `2. The ${color}s stay ${parity}. They start at ${grouped(can[color])}, and can only stay the ` +
      `same or fall by 2. Whatever is drawn, their count is one of: ${countdown(can[color])}. ${INVARIANT}`,
    `3. With one bean left, the ${color}s number 0 or 1. Only ${can[color] % 2} is ${parity}, so ` +
      `the last bean is ${last}.`,
    `So the guess can be certain: say ${color} if the ${color}s start odd, and ${other} if they ` +
      `start even. The ${other} beans and the luck of the draw make no difference.`,
  ];
}

function byPresence(can: Can, color: Color, last: Color): string[] {
  const invariant =
    last === color
      ? `The ${color}s never run out. They start at ${grouped(can[color])}, and every draw that ` +
        `takes a ${color} bean puts one back.`
      : `There is never a ${color} bean. The can starts with none, and two ${last} put back a ${last} bean.`;
  return [
    `2. ${invariant} ${INVARIANT}`,
    `3. That still holds with one bean left, so the last bean is ${last}.`,
    `So the guess can be certain: say ${color} if the can has any ${color} bean, and ` +
      `${otherColor(color)} if it has none. The luck of the draw makes no difference.`,
  ];
}

function byLastTurn(can: Can, color: Color, last: Color): string[] {
  return [
    countBeans(can) === 1
      ? `2. With no turn, the last bean is the ${last} one that the can starts with.`
      : `2. The last bean is the one that the last turn puts back, and every turn puts back a ${color} bean.`,
    `So the guess can be certain: say ${color} whenever the can has two beans or more.`,
  ];
}

function countdown(beans: number): string {
  const byTwos = (from: number, length: number): number[] =>
    Array.from({ length }, (_, step) => from - 2 * step);
  const length = Math.floor(beans / 2) + 1;
  if (length <= 6) return byTwos(beans, length).join(", ");
  return [...byTwos(beans, 3), "...", ...byTwos(2 + (beans % 2), 2)].join(", ");
}
