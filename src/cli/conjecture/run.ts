import { drawIn, testBeanIdea } from "../../conjecture/beans.ts";
import { testCandyIdea } from "../../conjecture/candy.ts";
import { type Example, type Finding, telling } from "../../conjecture/finding.ts";
import { beanToPutBack, type Can, inWords } from "../../rules/beans.ts";
import { type Piles, passHalves } from "../../rules/candy.ts";
import { printable, quote, UserError } from "../../text/error.ts";
import { fieldWidth, formatRow } from "../../text/row.ts";
import { didYouMean, nameOfDraw } from "../../text/words.ts";
import { colors, wrap } from "../layout.ts";
import { SEE_HELP } from "../options.ts";
import { json, print } from "../output.ts";
import { Progress } from "../progress.ts";

interface Options {
  readonly json?: boolean;
}

export async function conjectureCandy(words: string[], options: Options): Promise<void> {
  const source = expressionIn(words, ["--json"]);
  const finding = await new Progress("moves tried").follow(testCandyIdea(source));
  report(source, finding, options, showMove);
}

export async function conjectureBeans(
  words: string[],
  options: Options & { upTo: number },
): Promise<void> {
  const source = expressionIn(words, ["--json", "--up-to"]);
  const finding = await new Progress("beans", options.upTo).follow(
    testBeanIdea(source, options.upTo),
  );
  report(source, finding, options, showTurn);
}

/** "-white" is an expression, so the command lets unknown options through, to be caught here. */
function expressionIn(words: readonly string[], known: readonly string[]): string {
  const option = words.find((word) => /^--[a-z][a-z-]*(=|$)/.test(word));
  if (!option) return words.join(" ");
  throw new UserError(`Unknown option ${quote(option)}.${didYouMean(option, known)}\n${SEE_HELP}`);
}

function report<State>(
  source: string,
  finding: Finding<State>,
  options: Options,
  show: (example: Example<State>) => string[],
): void {
  const { behaviour, states, examples } = finding;
  if (options.json) {
    const moves = Object.entries(examples).map(([change, example]) => [
      change,
      example && { before: example.before, after: example.after },
    ]);
    print(json({ behaviour, states, ...Object.fromEntries(moves) }));
    return;
  }
  print(printable(source.trim()));
  print(colors.bold(finding.headline));
  print(wrap(finding.use));
  for (const { title, example } of telling(examples)) {
    print(`\n${title}:`);
    for (const line of show(example)) print(`  ${line}`);
  }
  print(`\n${wrap(finding.evidence)}`);
}

function showMove({ before, after }: Example<Piles>): string[] {
  const row = (piles: Piles): string => formatRow(piles, fieldWidth(before));
  return [
    `before        ${row(before)}`,
    `pass half     ${row(passHalves(before))}`,
    `top up the odd${row(after)}`,
  ];
}

function showTurn(example: Example<Can>): string[] {
  const { before, after } = example;
  const draw = drawIn(example);
  return [
    `before  ${inWords(before)}`,
    `draw    ${nameOfDraw(draw)}, and put back a ${beanToPutBack(draw)} bean`,
    `after   ${inWords(after)}`,
  ];
}
