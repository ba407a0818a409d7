// What the assignment says of a lab.
import type { BeanLab } from "../../../labs/beans.ts";
import type { CandyLab } from "../../../labs/candy.ts";
import { LANGUAGES } from "../../../labs/grading.ts";
import type { Lab } from "../../../labs/lab.ts";
import { PSEUDOCODE } from "../../../labs/pseudocode.ts";
import type { Piles } from "../../../rules/candy.ts";
import { stepsOfMove } from "../../../rules/candy-rules.ts";
import { count, grouped } from "../../../text/numbers.ts";
import { sumPoints } from "../../../text/points.ts";
import { beanRuleInWords, candyRuleInWords } from "../../../text/rules.ts";
import { listed } from "../../../text/words.ts";
import { isGraded, JAVA_CHECKS } from "./points.ts";

interface Brief {
  /** Paragraphs. */
  readonly game: readonly string[];
  /** What the program does, in order. */
  readonly steps: readonly string[];
  /** Paragraphs. */
  readonly notes: readonly string[];
  /** What goes into the zip. */
  readonly submit: readonly string[];
}

type GameBrief = Omit<Brief, "submit">;

export function briefOf(lab: Lab): Brief {
  const brief = lab.game === "candy" ? candyBrief(lab) : beanBrief(lab);
  return { ...brief, notes: [languageInWords(lab), ...brief.notes], submit: whatToSubmit(lab) };
}

function languageInWords({ language }: Lab): string {
  const names = language ? [LANGUAGES[language]] : Object.values(LANGUAGES);
  return `Write it in ${listed(
    names.map(({ name }) => name),
    "or",
  )}.`;
}

function whatToSubmit({ files = [], byHand }: Lab): string[] {
  const named = files.length > 0 ? `, which must include ${listed(files, "and")}` : "";
  const points = sumPoints(
    Object.entries(byHand).flatMap(([part, worth]) => (PSEUDOCODE.test(part) ? worth : [])),
  );
  const pseudocode = `Detailed pseudocode for the main program and for every method, worth ${count(points, "point")}. Write it before the code, in a text, Word or PDF file with "pseudocode" in its name.`;
  return [`Your source files${named}.`, ...(points > 0 ? [pseudocode] : [])];
}

function candyBrief(lab: CandyLab): GameBrief {
  const { rule, students, lower, spread, width } = lab;
  const example = rule.odd === "add-first" ? [3, 10, 4, 7] : [2, 10, 4, 8];
  const [halfway, after] = stepsOfMove(example, rule).map(({ action, piles }) => {
    const step = { pass: "passing", add: "topping up", eat: "eating" }[action];
    return `${inRow(piles)} after ${step}`;
  });
  return {
    game: [
      `A class sits in a circle, and the teacher deals everyone an even pile of candy. ${candyRuleInWords(rule).join(" ")}`,
      `A row lists the piles around the circle. ${SEATING[rule.pass === "left" ? "left" : "right"]} So in one move, the row ${inRow(example)} becomes ${halfway}, and then ${after}.`,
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
      ...(JAVA_CHECKS.some((id) => isGraded(lab, id)) ? javaDesign(lab) : []),
    ],
  };
}

const SEATING = {
  right:
    "Your right-hand neighbor is the next in the row, and the last student passes to the first.",
  left: "Your left-hand neighbor is the one before you in the row, and the first student passes to the last.",
};

/** With spaces that do not break, so that a row stays on one line. */
function inRow(piles: Piles): string {
  return `[${piles.join(",\u00a0")}]`;
}

function javaDesign({ language }: CandyLab): string[] {
  return [
    `${language ? "Write" : "In Java, write"} two classes. Controller has main, which follows the steps above. It leaves the work to a CandyGame, which has a method for each of six jobs: read an integer within limits, read an even integer within limits, deal, print a row, make one move, and tell whether the game is over.`,
    "The methods that read and deal get their limits as parameters, and one method reads both even numbers. Controller says what is being asked, and the method gives the range.",
  ];
}

function beanBrief({ rule, max }: BeanLab): GameBrief {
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
