// The Bean Can game: guess the color of the last bean, and then watch the can empty.
import { BEAN_LAB } from "../../labs/beans.ts";
import type { Random } from "../../rules/random.ts";
import type { Terminal } from "../terminal.ts";

type Color = "black" | "white";

/** A count of each color: the beans in the can, or the two in a draw. */
interface Beans {
  black: number;
  white: number;
}

/** Plays one game, from filling the can to the verdict. */
export async function playBeanCan(terminal: Terminal, random: Random): Promise<void> {
  const can = fillCan(BEAN_LAB.max, random);
  const guess = await askForGuess(terminal, can);

  while (can.black + can.white > 1) {
    // Invariant: neither count is negative, and the whites are odd if they began odd.
    // Each turn leaves one bean fewer, so the loop ends.
    await waitForEnter(terminal);
    const draw = drawBeans(can, random);
    const putBack = beanToPutBack(draw);
    can.black -= draw.black;
    can.white -= draw.white;
    can[putBack] += 1;
    showTurn(terminal, draw, putBack, can);
  }

  showVerdict(terminal, can, guess);
}

/** Puts in 0 to `max` beans of each color. An empty can has no last bean, so it is filled again. */
function fillCan(max: number, random: Random): Beans {
  while (true) {
    const black = random(0, max);
    const white = random(0, max);
    if (black + white > 0) return { black, white };
  }
}

/**
 * Draws two beans in proportion to what the can holds. Picture the beans in a line, whites first,
 * and pick a place in it. Then pick again from the line that is one bean shorter. A color that has
 * run out has no place in the line, so it needs no special case.
 */
function drawBeans(can: Beans, random: Random): Beans {
  const total = can.black + can.white;
  let whites = 0;
  if (random(1, total) <= can.white) whites += 1;
  if (random(1, total - 1) <= can.white - whites) whites += 1;
  return { black: 2 - whites, white: whites };
}

/** The rule: two beans of the same color put back a black bean, and one of each a white bean. */
function beanToPutBack(draw: Beans): Color {
  const isSameColor = draw.black === 2 || draw.white === 2;
  return isSameColor ? "black" : "white";
}

/** Tells the player what the can holds, and asks until the answer is a color. */
export async function askForGuess(terminal: Terminal, can: Beans): Promise<Color> {
  terminal.print(`There are ${can.black} black bean(s) and ${can.white} white bean(s).`);
  terminal.print("What color bean do you think will be drawn last?");
  while (true) {
    const answer = (await terminal.readLine()).trim().toLowerCase();
    if (answer === "black" || answer === "b") return "black";
    if (answer === "white" || answer === "w") return "white";
    terminal.print("Must be black or white! Re-enter:");
  }
}

/** Pauses, so that the player can follow the game. */
export async function waitForEnter(terminal: Terminal): Promise<void> {
  terminal.print("Hit enter to draw out two beans!");
  await terminal.readLine();
}

/** Prints what was drawn, what was put back, and what is left. */
export function showTurn(terminal: Terminal, draw: Beans, putBack: Color, can: Beans): void {
  terminal.print(`Grabbed ${draw.black} black and ${draw.white} white beans.`);
  terminal.print(`Putting back a ${putBack} bean`);
  terminal.print(`${can.black} black bean(s) and ${can.white} white bean(s) left.`);
  terminal.print();
}

/** Names the one bean left in the can, and says whether the player guessed it. */
export function showVerdict(terminal: Terminal, can: Beans, guess: Color): void {
  const last = can.white === 1 ? "white" : "black";
  const verdict = guess === last ? "WON" : "LOST";
  terminal.print(`The last bean is ${last} -- you ${verdict}!`);
}
