// The Candy Game as a program of its own, for the zip that the lab asks for.
import { Controller } from "../play/la1/Controller.ts";
import { pickSeed, seededRandom } from "../rules/random.ts";
import { SEED } from "../text/limits.ts";
import { readInteger } from "../text/numbers.ts";
import { terminal } from "./play/terminal.ts";
import { runCommand } from "./process.ts";

void runCommand(async () => {
  const typedSeed = process.argv[2];
  const seed = typedSeed === undefined ? pickSeed() : readInteger(typedSeed, SEED, "The seed");
  await new Controller(terminal, seededRandom(seed)).main();
});
