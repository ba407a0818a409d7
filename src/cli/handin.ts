// The Candy Game as a program of its own, for the zip that the lab asks for.
import { createInterface } from "node:readline";
import { Controller } from "../play/la1/Controller.ts";
import type { Terminal } from "../play/terminal.ts";
import { pickSeed, seededRandom } from "../rules/random.ts";

const keyboard = createInterface({ input: process.stdin });
const lines = keyboard[Symbol.asyncIterator]();

const terminal: Terminal = {
  print: (line = "") => console.log(line),
  async readLine() {
    const line = await lines.next();
    if (line.done) throw new Error("The input ended before the game was over.");
    return line.value;
  },
};

/** A seed after the program's name repeats a game. */
async function start(seed: number): Promise<void> {
  try {
    await new Controller(terminal, seededRandom(seed)).main();
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 2;
  }
  keyboard.close();
}

void start(Number(process.argv[2] ?? pickSeed()));
