// Under two of the rules no invariant tells the last bean. Two orders of draws from one can show it.
import { type BeanRule, turnUnder } from "../rules/bean-rules.ts";
import { certainBean } from "../rules/bean-secrets.ts";
import { type Can, canDraw, countBeans, DRAWS, inWords, type Turn } from "../rules/beans.ts";
import { nameOfDraw } from "../text/words.ts";
import { type Explanation, GAP, shownSteps, type Table } from "./explanation.ts";

const SMALLEST_UNCERTAIN: Can = { black: 2, white: 1 };

export function explainLuck(can: Can, rule: BeanRule): Explanation {
  const last = certainBean(can, rule);
  if (!last) return { title: "Why the draws decide the last bean", parts: twoOrders(can, rule) };
  return {
    title: `Why the last bean had to be ${last}`,
    parts: [
      `A can of ${inWords(can)} never offers a choice of draws, so it has only one game. ` +
        "That is rare: under this rule the draws decide the last bean of most cans.",
      ...twoOrders(SMALLEST_UNCERTAIN, rule),
    ],
  };
}

/** The two games go together, keeping the end open, until three beans are left. There they part. */
function twoOrders(start: Can, rule: BeanRule): Explanation["parts"] {
  const shown = shownSteps(1, countBeans(start) - 3);
  const shared = new Map<number, Turn>();
  let can = start;
  for (let number = 1; countBeans(can) > 3; number++) {
    const turn = turnsFrom(can, rule).find((turn) => !certainBean(turn.can, rule)) as Turn;
    if (shown.includes(number)) shared.set(number, turn);
    can = turn.can;
  }
  const beginning = shown.map((number) =>
    number === GAP ? [GAP, GAP, GAP, GAP] : rowOf(number, shared.get(number) as Turn),
  );
  const endings = turnsFrom(can, rule).flatMap((turn, order) => {
    const [final] = turnsFrom(turn.can, rule) as [Turn];
    const rows = [turn, final].map((turn, at) => rowOf(countBeans(start) - 2 + at, turn));
    return [`${order === 0 ? "One" : "The other"} ends with a ${final.putBack} bean:`, table(rows)];
  });
  return [
    `Take two games from the can of ${inWords(start)}.${beginning.length > 0 ? " They begin alike:" : ""}`,
    ...(beginning.length > 0 ? [table(beginning)] : []),
    ...endings,
    "So nothing about the can at the start, and no invariant, can tell its last bean. A guess can only follow the chances.",
  ];
}

function turnsFrom(can: Can, rule: BeanRule): Turn[] {
  const draws = Object.values(DRAWS).filter((draw) => canDraw(can, draw));
  return draws.map((draw) => turnUnder(can, draw, rule));
}

function rowOf(number: number, { draw, putBack, can }: Turn): Table["rows"][number] {
  return [number, nameOfDraw(draw), putBack, inWords(can)];
}

function table(rows: Table["rows"]): Table {
  return { headings: ["turn", "you draw", "you put back", "that leaves"], rows };
}
