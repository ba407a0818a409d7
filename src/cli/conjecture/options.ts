import type { Command } from "commander";
import { BEAN_TERMS, CANDY_TERMS } from "../../conjecture/terms.ts";
import type { Game } from "../../labs/lab.ts";
import { UP_TO } from "../../text/limits.ts";
import { addRuleOptions } from "../lab/options.ts";
import { examples, integerOption, option } from "../options.ts";

// No example gives away a game's secret.
const CANDY = ["conjecture candy total", 'conjecture candy "max - min"'];
const BEAN = ['conjecture beans "black - white"', 'conjecture beans "odd(total)" --up-to 500'];

type Terms = typeof CANDY_TERMS | typeof BEAN_TERMS;

const SYNTAX = `
An expression has numbers, names, + - * / % mod, = != < <= > >=, and, or, not,
abs(), odd() and even(). True is 1 and false is 0. A list like [a, b] is compared
like words in a dictionary: the first item that differs decides.`;

export function declareConjecture(conjecture: Command): void {
  conjecture
    .description("test an idea for an invariant on every small game")
    .addHelpText("after", examples(...CANDY, ...BEAN));
  const declare = (game: Game, terms: Terms, shown: string[]): Command =>
    conjecture
      .command(game)
      .description("tell whether an expression stays constant, only falls or only rises")
      .argument("<EXPRESSION...>", "in quotes, using the names below")
      .addOption(option.json())
      .allowUnknownOption()
      .addHelpText("after", `${define(terms)}\n${SYNTAX}\n${examples(...shown)}`);

  declare("candy", CANDY_TERMS, CANDY).action(async (words, options) =>
    (await import("./run.ts")).conjectureCandy(words, options),
  );
  declare("beans", BEAN_TERMS, BEAN)
    .addOption(integerOption("--up-to", UP_TO, "most beans in a can").default(100))
    .action(async (words, options) => (await import("./run.ts")).conjectureBeans(words, options));
  addRuleOptions(conjecture);
}

function define({ invariant, ...names }: Terms): string {
  const lines = Object.entries(names).map(([name, meaning]) => `  ${name.padEnd(10)}${meaning}`);
  return `\nAn invariant is ${invariant}.\n\nNames:\n${lines.join("\n")}`;
}
