import { DRAWS } from "../../rules/beans.ts";
import { pickSeed } from "../../rules/random.ts";
import { type BeanExperiment, BeanSimulation } from "../../simulate/beans.ts";
import { type CandyExperiment, CandySimulation } from "../../simulate/candy.ts";
import { type Bar, bars, type Distribution } from "../../simulate/tally.ts";
import { csv } from "../../text/csv.ts";
import { UserError } from "../../text/error.ts";
import { count, grouped, percent } from "../../text/numbers.ts";
import { nameOfDraw } from "../../text/words.ts";
import { colors, table } from "../layout.ts";
import { checkLimits } from "../options.ts";
import { json, print } from "../output.ts";
import { Progress } from "../progress.ts";

type Options<Experiment> = Omit<Experiment, "seed"> & {
  readonly seed?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
};

const MOST_BARS = 16;
const LONGEST_BAR = 40;

export async function simulateCandy(options: Options<CandyExperiment>): Promise<void> {
  const { students, low, high, games, seed = pickSeed() } = options;
  checkLimits(low, high);
  const simulation = new CandySimulation({ ...options, seed });
  const result = await new Progress("games", games).follow(simulation.run());
  const { moves, final, added, longest } = result;

  if (options.json) return print(json(result));
  if (options.csv) {
    const rows = Object.entries({ moves, final }).flatMap(([measure, { histogram }]) =>
      Object.entries(histogram).map(([value, times]) => [measure, Number(value), times]),
    );
    return print(csv([["measure", "value", "games"], ...rows]));
  }
  print(
    `${count(games, "game")} of ${count(students, "student")}, dealt ${low} to ${high} (--seed ${seed})`,
  );
  printDistribution("Moves", moves, 1);
  printDistribution("Final pile", final, 2);
  print(`\nThe teacher added ${added.mean.toFixed(1)} pieces a game on average.`);
  print(`The longest game took ${count(longest.moves, "move")}. To play it:`);
  print(`  candycan play candy --deal "${longest.deal.join(" ")}"`);
}

export async function simulateBeans(options: Options<BeanExperiment>): Promise<void> {
  const { black, white, games, seed = pickSeed() } = options;
  if (black + white < 2) {
    throw new UserError(
      `--black and --white make ${count(black + white, "bean")}, but a draw needs 2 or more.`,
    );
  }
  const simulation = new BeanSimulation({ ...options, seed });
  const result = await new Progress("games", games).follow(simulation.run());
  const last = Object.entries(result.last);
  const draws = Object.entries(DRAWS).map(([key, draw]) => ({
    key,
    name: nameOfDraw(draw),
    ...result.firstDraw[key as keyof typeof DRAWS],
  }));

  if (options.json) return print(json(result));
  if (options.csv) {
    return print(
      csv([
        ["measure", "value", "games", "exact"],
        ...last.map(([color, times]) => ["last", color, times, ""]),
        ...draws.map(({ key, seen, exact }) => ["firstDraw", key, seen, exact]),
      ]),
    );
  }
  print(`${count(games, "game")} from ${black} black and ${white} white (--seed ${seed})`);
  print(`\n${colors.bold("Last bean")}`);
  printBars(last.map(([label, times]) => ({ label, games: times })));
  print(`\n${colors.bold("First draw")}`);
  const rows = draws.map(({ name, seen, exact }) => [
    name,
    grouped(seen),
    percent(seen / games),
    percent(exact),
  ]);
  print(table([["", "games", "seen", "exact"], ...rows]));
}

function printDistribution(title: string, distribution: Distribution, step: number): void {
  const { mean, min, max } = distribution;
  print(`\n${colors.bold(title)}: mean ${mean.toFixed(2)}, from ${min} to ${max}`);
  printBars(bars(distribution, step, MOST_BARS));
}

function printBars(all: readonly Bar[]): void {
  const most = Math.max(...all.map((bar) => bar.games));
  const labels = table(all.map((bar) => [bar.label, grouped(bar.games)])).split("\n");
  for (const [index, { games }] of all.entries()) {
    const length = Math.round((LONGEST_BAR * games) / most);
    const bar = length > 0 ? "█".repeat(length) : "▏";
    print(games > 0 ? `${labels[index]} ${colors.cyan(bar)}` : labels[index]);
  }
}
