import { Option } from "commander";
import type { Can } from "../rules/beans.ts";
import { UserError } from "../text/error.ts";
import { BEANS, DEALT_PILE, GAMES, MOVES, SEED, STUDENTS } from "../text/limits.ts";
import { type Range, readInteger } from "../text/numbers.ts";

export const SEE_HELP = "Add --help to see what is accepted.";

export function required(option: Option): Option {
  option.description += " (required)";
  return option.makeOptionMandatory();
}

export function integerOption(flag: string, range: Range, description: string): Option {
  return new Option(`${flag} <N>`, description).argParser((text) => readInteger(text, range, flag));
}

/** Options that several commands share, so that they read the same in each. */
export const option = {
  students: (): Option => integerOption("--students", STUDENTS, "students in the circle"),
  low: (): Option => integerOption("--low", DEALT_PILE, "smallest pile to deal (even)"),
  high: (): Option => integerOption("--high", DEALT_PILE, "largest pile to deal (even)"),
  black: (range: Range = BEANS): Option =>
    integerOption("--black", range, "black beans in the can"),
  white: (range: Range = BEANS): Option =>
    integerOption("--white", range, "white beans in the can"),
  seed: (): Option => integerOption("--seed", SEED, "repeat the same random choices"),
  games: (): Option => integerOption("--games", GAMES, "how many games to play"),
  explain: (): Option => new Option("--explain", "show afterward why the game had to end that way"),
  json: (): Option => new Option("--json", "print JSON").conflicts(["csv", "explain", "trace"]),
  csv: (): Option => new Option("--csv", "print CSV").conflicts(["explain", "trace"]),
  maxMoves: (): Option =>
    integerOption(
      "--max-moves",
      MOVES,
      "give up after N moves (default: 1,000,000,000 / students)",
    ),
};

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  candycan ${line}`.trimEnd()).join("\n")}`;
}

export function checkLimits(low: number, high: number): void {
  if (low > high) throw new UserError(`--low is ${low}, but must be at most --high, ${high}.`);
}

export function checkCanNotEmpty({ black, white }: Partial<Can>): void {
  if (black === 0 && white === 0) {
    throw new UserError("--black and --white are both 0, but the can must not be empty.");
  }
}

/** Options as they would be typed again. Those with no value are left out. */
export function asFlags(options: Record<string, unknown>): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const word = (text: string): string => (/^[\w,./:\\-]+$/.test(text) ? text : `"${text}"`);
  return given.map(([name, value]) => `--${name} ${word(String(value))}`).join(" ");
}
