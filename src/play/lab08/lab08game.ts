import type { BeanLab } from "../../labs/beans.ts";
import { type BeanRule, turnUnder } from "../../rules/bean-rules.ts";
import { type Can, type Color, countBeans, drawBeans, fillCan } from "../../rules/beans.ts";
import type { Random } from "../../rules/random.ts";
import type { Terminal } from "../terminal.ts";

/** Plays one Bean Can game, with up to `lab.max` beans of each colour. */
export function playBeanCan(terminal: Terminal, random: Random, lab: BeanLab): Promise<void> {
  return playWithCan(terminal, random, fillCan(lab.max, random), lab.rule);
}

export async function playWithCan(
  terminal: Terminal,
  random: Random,
  start: Can,
  rule: BeanRule,
): Promise<void> {
  terminal.print(`There are ${describe(start)}.`);
  const guess = await askForGuess(terminal);

  let can = start;
  while (countBeans(can) > 1) {
    can = await playTurn(terminal, random, can, rule);
  }

  const last: Color = can.white === 1 ? "white" : "black";
  terminal.print(`The last bean is ${last} -- you ${guess === last ? "WON" : "LOST"}!`);
}

async function askForGuess(terminal: Terminal): Promise<Color> {
  terminal.print("What color bean do you think will be drawn last?");
  while (true) {
    const answer = (await terminal.readLine()).trim().toLowerCase();
    if (answer === "black" || answer === "b") return "black";
    if (answer === "white" || answer === "w") return "white";
    terminal.print("Must be black or white! Re-enter:");
  }
}

async function playTurn(
  terminal: Terminal,
  random: Random,
  before: Can,
  rule: BeanRule,
): Promise<Can> {
  terminal.print("Hit enter to draw out two beans!");
  await terminal.readLine();

  const { draw, putBack, can } = turnUnder(before, drawBeans(before, random), rule);
  terminal.print(`Grabbed ${draw.black} black and ${draw.white} white beans.`);
  terminal.print(`Putting back a ${putBack} bean`);
  terminal.print(`${describe(can)} left.`);
  terminal.print();
  return can;
}

function describe(can: Can): string {
  return `${can.black} black bean(s) and ${can.white} white bean(s)`;
}
