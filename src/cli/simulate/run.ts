import { typicalDeal } from "../../labs/candy.ts";
import { type Can, DRAWS } from "../../rules/beans.ts";
import { type CandyRule, isDefaultCandyRule } from "../../rules/candy-rules.ts";
import { pickSeed } from "../../rules/random.ts";
import { BeanSimulation } from "../../simulate/beans.ts";
import {
  type CandyExperiment,
  CandySimulation,
  type CandyStatistics,
} from "../../simulate/candy.ts";
import { type Bar, bars, type Distribution } from "../../simulate/tally.ts";
import { csv } from "../../text/csv.ts";
import { UserError } from "../../text/error.ts";
import { pileStep } from "../../text/limits.ts";
import { count, grouped, percent } from "../../text/numbers.ts";
import { nameOfDraw } from "../../text/words.ts";
import { type LabOptions, labFor } from "../lab/load.ts";
import { colors, table } from "../layout.ts";
import { asFlags, checkLimits } from "../options.ts";
import { json, print } from "../output.ts";
import { Progress } from "../progress.ts";

interface Options extends LabOptions {
  readonly games: number;
  readonly seed?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const MOST_BARS = 16;
const LONGEST_BAR = 40;

export async function simulateCandy(options: Options & Partial<CandyExperiment>): Promise<void> {
  const lab = await labFor("candy", options);
  const experiment = { ...typicalDeal(lab), seed: pickSeed(), ...options, rule: lab.rule };
  const { students, low, high, games, seed } = experiment;
  checkLimits(low, high);
  const result = await new Progress("games", games).follow(new CandySimulation(experiment).run());
  const { moves, final, endless } = result;

  if (options.json) return print(json(result));
  if (options.csv) {
    const rows = Object.entries({ moves, final }).flatMap(([measure, counts]) =>
      Object.entries(counts?.histogram ?? {}).map(([value, times]) => [
        measure,
        Number(value),
        times,
      ]),
    );
    const last = endless === undefined ? [] : [["endless", "", endless]];
    return print(csv([["measure", "value", "games"], ...rows, ...last]));
  }
  print(
    `${count(games, "game")} of ${count(students, "student")}, dealt ${low} to ${high} (--seed ${seed})`,
  );
  printFigures(result, lab.rule);
}

function printFigures(result: CandyStatistics, rule: CandyRule): void {
  const { games, endless, moves, final, added, longest } = result;
  if (endless) {
    const rest = moves ? " The figures below are for the others." : "";
    print(`\nGames that never end: ${grouped(endless)} (${percent(endless / games)}).${rest}`);
  }
  if (!moves) return;
  printDistribution("Moves", moves, 1);
  printDistribution("Final pile", final, pileStep(rule));
  const change = rule.odd === "eat" ? "The students ate" : "The teacher added";
  print(`\n${change} ${Math.abs(added.mean).toFixed(1)} pieces a game on average.`);
  print(`The longest game took ${count(longest.moves, "move")}. To play it:`);
  const flags = isDefaultCandyRule(rule) ? "" : ` ${asFlags({ ...rule })}`;
  print(`  candycan play candy --deal "${longest.deal.join(" ")}"${flags}`);
}

export async function simulateBeans(options: Options & Can): Promise<void> {
  const { rule } = await labFor("beans", options);
  const { black, white, games, seed = pickSeed() } = options;
  if (black + white < 2) {
    throw new UserError(
      `--black and --white make ${count(black + white, "bean")}, but a draw needs 2 or more.`,
    );
  }
  const simulation = new BeanSimulation({ black, white, rule, games, seed });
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
