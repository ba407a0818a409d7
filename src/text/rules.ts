// A rule in words, and a rule as an option, a link or a lab file gives it.
import type { BeanRule } from "../rules/bean-rules.ts";
import { type Color, DRAWS } from "../rules/beans.ts";
import { type CandyRule, type Cycle, ODDS, PASSES } from "../rules/candy-rules.ts";
import { quote, UserError } from "./error.ts";
import { grouped } from "./numbers.ts";
import { listed, nameOfDraw } from "./words.ts";

/** Each choice in a few words, as a menu would list it. */
export const PASS_LABELS: Record<CandyRule["pass"], string> = {
  right: "Half to the right",
  left: "Half to the left",
  both: "Half to each neighbor",
};

export const ODD_LABELS: Record<CandyRule["odd"], string> = {
  add: "Gets one more, after passing",
  eat: "Loses one, after passing",
  "add-first": "Gets one more, before passing",
};

/** A move and the end of the game, a sentence for each step. */
export function candyRuleInWords({ pass, odd }: CandyRule): string[] {
  const passes = `everyone passes half of their candy ${
    pass === "both" ? "to each neighbor, and keeps none" : `to the neighbor on their ${pass}`
  }, all at the same moment`;
  const adds = "the teacher gives one more piece to everyone whose pile is odd";
  const [first, second] = {
    add: [passes, adds],
    eat: [passes, "everyone whose pile is odd eats one piece"],
    "add-first": [adds, passes],
  }[odd];
  return [
    `At the whistle, ${first}.`,
    `Then ${second}.`,
    "The game ends when all piles are equal.",
  ];
}

/** A turn and the end of the game, a sentence for each step. */
export function beanRuleInWords({ putBack }: BeanRule): string[] {
  const cases = [...new Set(putBack)].map((color) => {
    const draws = Object.values(DRAWS).filter((draw) => putBack[draw.white] === color);
    const when = draws.length === 3 ? "any draw" : listed(draws.map(nameOfDraw), "or");
    return `After ${when}, put back a ${color} bean.`;
  });
  return ["Draw two beans at random.", ...cases, "The game ends when one bean is left."];
}

export function cycleInWords({ start, length }: Cycle): string {
  const first = start === 0 ? "the deal" : `the row after move ${grouped(start)}`;
  return `The game never ends: move ${grouped(start + length)} brings back ${first}, and two rows take turns for ever.`;
}

/** `where` names the option or the field, here and below. */
export function readPass(text: string, where: string): CandyRule["pass"] {
  return readChoice(text, PASSES, where);
}

export function readOdd(text: string, where: string): CandyRule["odd"] {
  return readChoice(text, ODDS, where);
}

export function readPutBack(text: string, where: string): BeanRule["putBack"] {
  const putBack = parsePutBack(text);
  if (putBack) return putBack;
  throw new UserError(
    `${where} is ${quote(text)}, but must be three colors, like black,white,black: ` +
      "the bean put back after two black, one of each, and two white.",
  );
}

/** "black,white,black", or "b w b". */
export function parsePutBack(text: string): BeanRule["putBack"] | undefined {
  const colors = text
    .trim()
    .split(/[\s,;]+/)
    .map(parseColor);
  const [twoBlack, mixed, twoWhite] = colors;
  const isWhole = twoBlack && mixed && twoWhite && colors.length === 3;
  return isWhole ? [twoBlack, mixed, twoWhite] : undefined;
}

/** "black", "white", "b" or "w", in any letter case. */
function parseColor(text: string): Color | undefined {
  const word = text.trim().toLowerCase();
  return (["black", "white"] as const).find((color) => word === color || word === color[0]);
}

/** Letter case, spaces and dashes make no difference. */
export function parseChoice<Choice extends string>(
  text: string,
  choices: readonly Choice[],
): Choice | undefined {
  const letters = (word: string): string => word.toLowerCase().replace(/[\s_\u2010-\u2015-]/g, "");
  return choices.find((choice) => letters(choice) === letters(text));
}

function readChoice<Choice extends string>(
  text: string,
  choices: readonly Choice[],
  where: string,
): Choice {
  const choice = parseChoice(text, choices);
  if (choice) return choice;
  throw new UserError(`${where} is ${quote(text)}, but must be ${listed(choices, "or")}.`);
}
