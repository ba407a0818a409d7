import { type BeanRule, turnUnder } from "../../../rules/bean-rules.ts";
import { certainBean, otherColor, secretOf } from "../../../rules/bean-secrets.ts";
import { type Can, countBeans, type Draw } from "../../../rules/beans.ts";
import { type BeanGames, type BeanQuestion, drawTable, gameTables, gridOfCans } from "./beans.ts";
import type { FillIn, Key } from "./sheet.ts";

export function beanKey(picked: BeanGames): Key<BeanQuestion> {
  const { rule, whatIf, can, games, large } = picked;
  const [one, other] = games.map((turns) => turns.at(-1)?.putBack);
  const { lead, invariant, guess } = lessonOf(rule, can);
  const last = certainBean(large, rule) ?? "of either color: the draws decide";
  return {
    play: {
      text: `The last bean is ${one} in game 1, and ${other} in game 2.`,
      tables: gameTables(picked, ({ putBack, can }) => [putBack, can.black, can.white]),
    },
    grid: { text: "", tables: [filledGrid(rule)] },
    draws: {
      text: "Every turn leaves one bean fewer, so the can must come down to one.",
      tables: [drawTable((draw) => changes(draw, rule))],
    },
    lead: { text: lead },
    invariant: { text: `${invariant} ${guess}` },
    large: { text: `It takes ${countBeans(large) - 1} turns. The last bean is ${last}.` },
    whatIf: { text: lessonOf(whatIf, can).guess, tables: [filledGrid(whatIf)] },
  };
}

function filledGrid(rule: BeanRule): FillIn {
  return gridOfCans((can) => certainBean(can, rule)?.charAt(0).toUpperCase() ?? "?");
}

function changes(draw: Draw, rule: BeanRule): string[] {
  const { can } = turnUnder(draw, draw, rule);
  const [black, white] = [can.black - draw.black, can.white - draw.white];
  return [black, white, black + white].map((by) => (by > 0 ? `+${by}` : `${by}`.replace("-", "−")));
}

function lessonOf(rule: BeanRule, can: Can): { lead: string; invariant: string; guess: string } {
  const secret = secretOf(rule);
  if (secret.kind === "luck") {
    return {
      lead: "They end with different colors, so no guess for that can is sure to win.",
      invariant:
        "There can be none. An invariant is the same at the start and the end of both games, so it cannot tell their different last beans apart.",
      guess: "Except for a few small cans, no guess is certain: the draws decide.",
    };
  }
  const [color, other] = [secret.color, otherColor(secret.color)];
  return {
    always: {
      lead: `A ${color} bean, since one has just gone back. The last bean can be ${other} only if it was alone from the start.`,
      invariant: `Yes: from the first turn on, the can holds a ${color} bean, because all three draws put one back.`,
      guess: `Guess ${color} for any can of two beans or more.`,
    },
    parity: {
      lead: `The numbers of ${color} beans are all ${can[color] % 2 === 1 ? "odd" : "even"}, like the ${can[color]} at the start.`,
      invariant: `Yes: whether the number of ${color} beans is odd. Two ${color} lower it by 2, and the other draws leave it alone. At the end it is 1 or 0.`,
      guess: `Guess ${color} if the ${color} beans start odd, and ${other} if they start even.`,
    },
    any: {
      lead: `The only ${color} bean is always put back, but the only ${other} bean can be lost. Neither color comes back once it is gone.`,
      invariant: `Yes: whether the can holds a ${color} bean. The two draws that take ${color} out put ${color} back, and two ${other} put back ${other}.`,
      guess: `Guess ${color} if the can starts with any ${color} bean, and ${other} if it has none.`,
    },
  }[secret.kind];
}
