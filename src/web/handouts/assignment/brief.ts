// What the assignment says of a lab.
import type { BeanLab } from "../../../labs/beans.ts";
import type { CandyLab } from "../../../labs/candy.ts";
import { LANGUAGES, type Lateness } from "../../../labs/grading.ts";
import type { CheckId, Lab } from "../../../labs/lab.ts";
import type { Piles } from "../../../rules/candy.ts";
import { stepsOfMove } from "../../../rules/candy-rules.ts";
import { count, grouped } from "../../../text/numbers.ts";
import { sumPoints } from "../../../text/points.ts";
import { beanRuleInWords, candyRuleInWords } from "../../../text/rules.ts";
import { listed } from "../../../text/words.ts";

interface Brief {
  /** Paragraphs. */
  readonly game: readonly string[];
  /** What the program does, in order. */
  readonly steps: readonly string[];
  /** Paragraphs. */
  readonly notes: readonly string[];
}

export function briefOf(lab: Lab): Brief {
  const brief = lab.game === "candy" ? candyBrief(lab) : beanBrief(lab);
  const required = [
    lab.language ? `Write it in ${LANGUAGES[lab.language].name}.` : [],
    lab.files?.length ? `Submit ${listed(lab.files, "and")}.` : [],
  ];
  return { ...brief, notes: [...brief.notes, ...required.flat()] };
}

function candyBrief({ rule, students, lower, spread, width, points }: CandyLab): Brief {
  const example = rule.odd === "add-first" ? [3, 10, 4, 7] : [2, 10, 4, 8];
  const [halfway, after] = stepsOfMove(example, rule).map(({ action, piles }) => {
    const step = { pass: "passing", add: "topping up", eat: "eating" }[action];
    return `${inRow(piles)} after ${step}`;
  });
  return {
    game: [
      `A class sits in a circle, and the teacher deals everyone an even pile of candy. ${candyRuleInWords(rule).join(" ")}`,
      `A row lists the piles round the circle. The next in the row sits on your right, and the first sits on the right of the last. So in one move, the row ${inRow(example)} becomes ${halfway}, and then ${after}.`,
    ],
    steps: [
      `Asks for the number of students, from ${students.low} to ${students.high}.`,
      `Asks for the lower limit of a pile, an even number from ${lower.low} to ${lower.high}.`,
      `Asks for the upper limit, an even number above the lower one by at most ${spread}.`,
      "Deals each student a random even pile within the limits, both included, and prints the deal.",
      "Asks whether to print the row after every move: 1 for yes, 0 for no.",
      "Plays until the piles are equal, and prints that final row whatever the answer was.",
    ],
    notes: [
      `Each question says what it accepts, and is asked again until it gets that. A row is one line, with each pile right-aligned in ${count(width, "column")}.`,
      ...(points.structure > 0 ? [JAVA_STRUCTURE] : []),
    ],
  };
}

/** With spaces that do not break, so that a row stays on one line. */
function inRow(piles: Piles): string {
  return `[${piles.join(",\u00a0")}]`;
}

const JAVA_STRUCTURE =
  "In Java, write two classes. Controller has main, which follows the steps above. It leaves the work to a CandyGame, which has a method for each of six jobs: read an integer within limits, read an even integer within limits, deal, print a row, make one move, and tell whether the game is over.";

function beanBrief({ rule, max }: BeanLab): Brief {
  return {
    game: [
      "A can holds black and white beans, and there are plenty of spare beans beside it. You are told the counts, and guess the color of the bean that will be left last. Then the turns begin.",
      `${beanRuleInWords(rule).join(" ")} You win if it has the color that you guessed.`,
    ],
    steps: [
      `Fills the can at random, with 0 to ${grouped(max)} beans of each color, and prints both counts.`,
      "Asks for the player's guess, black or white.",
      "At each turn, waits for Enter and draws two beans that the can holds. Then it prints the draw, the bean put back and the new counts.",
      "Stops at one bean, names its color, and says whether the player won.",
    ],
    notes: [
      "Decide what your program does if the can starts with one bean, or none. In a fair draw, every pair of beans in the can is as likely as any other.",
    ],
  };
}

export function bonusInWords({ bonus }: Lab, id: CheckId): string {
  const points = (bonus as Partial<Record<CheckId, number>> | undefined)?.[id];
  return points ? ` It earns a bonus of ${count(points, "point")}.` : "";
}

export function fullMarkOf({ points, byHand }: Lab): number {
  return sumPoints([...Object.values(points), ...Object.values(byHand)]);
}

/** Empty where the language makes no difference to the full grade. */
export function otherLanguagesInWords(lab: Lab): string {
  if (lab.game !== "candy" || lab.language || lab.points.structure + lab.points.parameters === 0)
    return "";
  const outOf = fullMarkOf({ ...lab, points: { ...lab.points, structure: 0, parameters: 0 } });
  return `A program that is not in Java has no structure check, and is graded out of ${outOf}.`;
}

export function latenessInWords({ percentPerDay, mostDays }: Lateness): string {
  if (mostDays === 0) return "Late work gets 0.";
  const daily = `Each day begun after the due time costs ${percentPerDay}% of the full grade.`;
  const cutOff = mostDays && `Work that is more than ${count(mostDays, "day")} late gets 0.`;
  return [percentPerDay > 0 && daily, cutOff].filter(Boolean).join(" ");
}
