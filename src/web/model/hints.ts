// Steps towards each rule's secret, the gentlest first. Text between backquotes is an expression.
import type { BeanRule } from "../../rules/bean-rules.ts";
import { otherColor, secretOf } from "../../rules/bean-secrets.ts";
import type { Color } from "../../rules/beans.ts";
import type { CandyRule } from "../../rules/candy-rules.ts";

export function candyHints({ pass, odd }: CandyRule): string[] {
  if (pass === "both") {
    return [
      "Try a class of 5, and then a class of 6. Play several deals of each to the end.",
      "Follow student 1's candy. Which seats can it be in after one move? After two? After three?",
      "In an even class, look at the odd seats and the even seats apart. Does their candy ever mix?",
      "Each of those two lots evens out by itself. What happens if they come to different piles?",
      "In an odd class, steps of two seats visit everyone. So there is only one lot, and it evens out.",
    ];
  }
  const end = odd === "eat" ? "largest" : "smallest";
  const idea = {
    add: "[max - min, atMin]",
    eat: "[max - min, atMax]",
    "add-first": "[min, -atMin]",
  }[odd];
  return [
    "Play a game to the end. In each row of the history, find the largest pile and the smallest.",
    "Each new pile is made of two halves. How large can it be, and how small? Test `max` and `min`.",
    `The ${end} pile can stay the same for several moves. While it does, count who holds it.`,
    `Who can hold the ${end} pile after a move? What must they and their neighbor have held before it?`,
    `Put the two together, and test \`${idea}\`. Why can it not go one way for ever?`,
  ];
}

export function beanHints(rule: BeanRule): string[] {
  const secret = secretOf(rule);
  return [
    "Play one can several times: Fill gives it new draws. Is the last bean always the same?",
    "Start small. Play the cans in the grid, and look for a pattern along the rows and down the columns.",
    ...(secret.kind === "luck" ? LUCK : BY_COLOR[secret.kind](secret.color)),
  ];
}

const LUCK = [
  "Take three beans, not all of one color. Write down every order in which the draws can come.",
  "Do all those orders end with the same bean?",
  "Two orders from one can that end differently settle it: no way of guessing is always right.",
];

const BY_COLOR = {
  parity: (color: Color): string[] => [
    `Keep the ${color} beans the same, and change the ${otherColor(color)} ones. Does the last bean change?`,
    `There are only three kinds of draw. What does each do to the number of ${color} beans?`,
    `That number stays the same or falls by 2. What about it never changes? Test \`${color} % 2\`.`,
  ],
  any: (color: Color): string[] => [
    `Find a can that ends with a ${otherColor(color)} bean. What is special about it?`,
    `Picture a can with just one ${color} bean. Can any draw get rid of it?`,
    `What matters is not how many ${color} beans there are, but whether there are any. Test \`${color} > 0\`.`,
  ],
  always: (color: Color): string[] => [
    "Think about the last turn only. Where does the last bean come from?",
    `Every turn puts back a ${color} bean, and the last turn is no different.`,
  ],
};
