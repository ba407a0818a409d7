import { drawIn, testBeanIdea } from "../../conjecture/beans.ts";
import { testCandyIdea } from "../../conjecture/candy.ts";
import { type Example, type SearchResult, telling } from "../../conjecture/finding.ts";
import type { CandyLab } from "../../labs/candy.ts";
import { type BeanRule, putBackFor } from "../../rules/bean-rules.ts";
import { type Can, inWords } from "../../rules/beans.ts";
import type { Piles } from "../../rules/candy.ts";
import { stepsOfMove } from "../../rules/candy-rules.ts";
import { printable, quote, UserError } from "../../text/error.ts";
import { fieldWidth, formatRow } from "../../text/row.ts";
import { didYouMean, nameOfDraw } from "../../text/words.ts";
import { type LabOptions, labFor } from "../lab/load.ts";
import { colors } from "../layout.ts";
import { SEE_HELP } from "../options.ts";
import { json, print } from "../output.ts";
import { Progress } from "../progress.ts";
import { wrap } from "../wrap.ts";

interface Options extends LabOptions {
  readonly json?: boolean;
}

export async function conjectureCandy(words: string[], options: Options): Promise<void> {
  const source = expressionIn(words, ["--json", "--pass", "--odd", "--lab"]);
  const lab = await labFor("candy", options);
  const finding = await new Progress("moves tried").follow(testCandyIdea(source, lab.rule));
  report(source, finding, options, (example) => showMove(example, lab));
}

export async function conjectureBeans(
  words: string[],
  options: Options & { upTo: number },
): Promise<void> {
  const source = expressionIn(words, ["--json", "--up-to", "--put-back", "--lab"]);
  const { rule } = await labFor("beans", options);
  const finding = await new Progress("beans", options.upTo).follow(
    testBeanIdea(source, options.upTo, rule),
  );
  report(source, finding, options, (example) => showTurn(example, rule));
}

/** "-white" is an expression, so the command lets unknown options through, to be caught here. */
function expressionIn(words: readonly string[], known: readonly string[]): string {
  const option = words.find((word) => /^--[a-z][a-z-]*(=|$)/.test(word));
  if (!option) return words.join(" ");
  throw new UserError(`Unknown option ${quote(option)}.${didYouMean(option, known)}\n${SEE_HELP}`);
}

function report<State>(
  source: string,
  finding: SearchResult<State>,
  options: Options,
  show: (example: Example<State>) => string[],
): void {
  const { behavior, states, proved, examples, proof } = finding;
  if (options.json) {
    const moves = Object.entries(examples).map(([change, example]) => [
      change,
      example && { before: example.before, after: example.after },
    ]);
    print(json({ behavior, states, ...Object.fromEntries(moves), proved }));
    return;
  }
  print(printable(source.trim()));
  print(colors.bold(finding.headline));
  print(wrap(finding.use));
  if (finding.order) print(`\n${wrap(finding.order)}`);
  for (const { title, example } of telling(examples)) {
    print(`\n${title}:`);
    for (const line of show(example)) print(`  ${line}`);
  }
  if (proved) print("\nThe three draws:");
  for (const line of proof) print(wrap(`- ${line}`, "  "));
  print(`\n${wrap(finding.evidence)}`);
}

function showMove({ before }: Example<Piles>, { rule, width }: CandyLab): string[] {
  const labels = { pass: "pass half", add: "top up the odd", eat: "eat the odd" };
  const line = (label: string, piles: Piles): string =>
    label.padEnd(labels.add.length) + formatRow(piles, fieldWidth(before, width));
  const steps = stepsOfMove(before, rule).map(({ action, piles }) => line(labels[action], piles));
  return [line("before", before), ...steps];
}

function showTurn(example: Example<Can>, rule: BeanRule): string[] {
  const { before, after } = example;
  const draw = drawIn(example, rule);
  return [
    `before  ${inWords(before)}`,
    `draw    ${nameOfDraw(draw)}, and put back a ${putBackFor(draw, rule)} bean`,
    `after   ${inWords(after)}`,
  ];
}
