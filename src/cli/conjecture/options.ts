import type { Command } from "commander";
import { UP_TO } from "../../text/limits.ts";
import { examples, integerOption, option } from "../options.ts";

// No example gives away a game's secret.
const CANDY = ["conjecture candy total", 'conjecture candy "[max, atMax]"'];
const BEAN = ['conjecture beans "black - white"', 'conjecture beans "odd(total)" --up-to 500'];

const SYNTAX = `
An expression has numbers, names, + - * / % mod, = != < <= > >=, and, or, not,
abs(), odd() and even(). True is 1 and false is 0. A list like [a, b] is compared
from the left.`;

export function declareConjecture(conjecture: Command): void {
  conjecture
    .description("test an idea for an invariant on every small game")
    .addHelpText("after", examples(...CANDY, ...BEAN));
  const declare = (game: string, names: string, shown: string[]): Command =>
    conjecture
      .command(game)
      .description("tell whether an expression stays constant, only falls or only rises")
      .argument("<EXPRESSION...>", `in quotes, using ${names}`)
      .addOption(option.json())
      .allowUnknownOption()
      .addHelpText("after", `${SYNTAX}\n${examples(...shown)}`);

  declare("candy", "total, max, min, atMax, atMin and students", CANDY).action(
    async (words, options) => (await import("./run.ts")).conjectureCandy(words, options),
  );
  declare("beans", "black, white and total", BEAN)
    .addOption(integerOption("--up-to", UP_TO, "most beans in a can").default(100))
    .action(async (words, options) => (await import("./run.ts")).conjectureBeans(words, options));
}
