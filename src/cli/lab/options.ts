import { type Command, Option } from "commander";
import type { Game } from "../../labs/lab.ts";
import { readOdd, readPass, readPutBack } from "../../text/rules.ts";
import { examples } from "../options.ts";

export function declareLab(lab: Command): void {
  lab
    .description("print the default lab as a file, to make your own from")
    .addHelpText("after", examples("lab candy > lab.json", "play candy --lab lab.json"));
  for (const game of ["candy", "beans"] as const) {
    lab
      .command(game)
      .description(`print the ${game} lab, with a comment on each field`)
      .addHelpText("after", examples(`lab ${game} > lab.json`, `play ${game} --lab lab.json`))
      .action(async () => (await import("./run.ts")).printLab(game));
  }
}

export function labOption(): Option {
  return new Option("--lab <FILE>", "use a lab file, or a page that was saved with one");
}

/** Adds the options that change the rule to both of a verb's games. `labFor` reads them. */
export function addRuleOptions(verb: Command): void {
  const putBack = "after two black, one of each, two white; usually black,white,black";
  const ofRule: Record<Game, Option[]> = {
    candy: [
      ruleOption("--pass", "WAY", readPass, "right, left, or both (half to each neighbor)"),
      ruleOption("--odd", "WHAT", readOdd, "add, eat, or add-first (top up, then pass)"),
    ],
    beans: [ruleOption("--put-back", "COLORS", readPutBack, putBack)],
  };
  for (const game of verb.commands) {
    for (const option of [...ofRule[game.name() as Game], labOption()]) {
      game.addOption(option.helpGroup("Other rules:"));
    }
  }
}

function ruleOption(
  flag: string,
  value: string,
  read: (text: string, where: string) => unknown,
  description: string,
): Option {
  return new Option(`${flag} <${value}>`, description).argParser((text) => read(text, flag));
}
