import {
  type Can,
  type Color,
  countBeans,
  drawBeans,
  fillCan,
  takeTurn,
} from "../../rules/beans.ts";
import type { Random } from "../../rules/random.ts";
import type { Terminal } from "../terminal.ts";

/** A random can has 0 to this many beans of each colour. Change it for a longer game. */
export const MOST_OF_A_COLOR = 10;

/** A colour that is not given is filled at random, with up to `max` beans. */
export interface BeanSetup extends Partial<Can> {
  readonly max?: number;
}

/** Plays one Bean Can game, and returns the can that it began with. */
export async function playBeanCan(
  terminal: Terminal,
  random: Random,
  setup: BeanSetup = {},
): Promise<Can> {
  const start = fillCan(setup.max ?? MOST_OF_A_COLOR, random, setup);
  terminal.print(`There are ${describe(start)}.`);
  const guess = await askForGuess(terminal);

  let can = start;
  while (countBeans(can) > 1) {
    can = await playTurn(terminal, random, can);
  }

  const last: Color = can.white === 1 ? "white" : "black";
  terminal.print(`The last bean is ${last} -- you ${guess === last ? "WON" : "LOST"}!`);
  return start;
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

async function playTurn(terminal: Terminal, random: Random, before: Can): Promise<Can> {
  terminal.print("Hit enter to draw out two beans!");
  await terminal.readLine();

  const { draw, putBack, can } = takeTurn(before, drawBeans(before, random));
  terminal.print(`Grabbed ${draw.black} black and ${draw.white} white beans.`);
  terminal.print(`Putting back a ${putBack} bean`);
  terminal.print(`${describe(can)} left.`);
  terminal.print();
  return can;
}

function describe(can: Can): string {
  return `${can.black} black bean(s) and ${can.white} white bean(s)`;
}
