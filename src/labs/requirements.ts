// What each check asks of a program, in a lab's own numbers.
import type { BeanCheck } from "./beans.ts";
import type { CandyCheck, CandyLab } from "./candy.ts";
import type { CheckId, Lab } from "./lab.ts";

const RUNS = "It builds, and valid input neither crashes it nor takes it past a limit.";

export function requirementOf(lab: Lab, id: CheckId): string {
  const all: Partial<Record<CheckId, string>> = lab.game === "candy" ? forCandy(lab) : FOR_BEANS;
  return all[id] ?? "";
}

function forCandy({ students, lower, spread, width }: CandyLab): Record<CandyCheck, string> {
  return {
    runs: RUNS,
    "students-range": `It takes ${students.low} to ${students.high} students, and asks again after any other number.`,
    "lower-range": `It takes an even lower limit from ${lower.low} to ${lower.high}, and asks again after any other number.`,
    "upper-range": `It takes an even upper limit from 2 to ${spread} above the lower one, and asks again after any other number.`,
    "print-choice":
      "It asks whether to print every move, takes yes and no, and asks again after 2 or -1.",
    "non-numeric": "It asks again after letters at the first question.",
    "deal-size": "The deal has one pile for each student.",
    "deal-range": "Every pile dealt is even and within the limits.",
    "deal-random": "Every student's pile changes from run to run, and both limits get dealt.",
    passing: "Each row is one move on from the row before.",
    ending: "It plays on to the first equal row, prints it and exits.",
    "quiet-mode": "After no, it prints the right final row and no other.",
    width: `A row is one line, with each pile in a field ${width} wide.`,
    structure:
      "Java only: the class Controller has main, and uses a class CandyGame with six methods or more that have a body and are called.",
    prompts: "Each of the three number questions, and its retry, shows the range that is allowed.",
    parameters:
      "Java only: the methods that read and deal get their limits as parameters, and one method reads both even numbers.",
  };
}

const FOR_BEANS: Record<BeanCheck, string> = {
  runs: RUNS,
  fill: "It shows the starting counts, and each changes from run to run.",
  pauses: "It waits for the guess, and for Enter at each turn.",
  "draws-possible": "Each draw is two beans that the can holds, picked at random.",
  "put-back": "The bean put back is the one that the rule gives.",
  counts: "The counts shown follow from the draw and the bean put back.",
  ending: "It stops at one bean and names its color.",
  verdict: "It says rightly whether you won, for either guess.",
  "fair-draws": "The extra challenge: no bias shows against the can's proportions.",
};
