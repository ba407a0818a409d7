// Both games under any rule and from any start, in the lab programs' own dialogue.
import type { CandyLab } from "../labs/candy.ts";
import type { Limits } from "../labs/candy-settings.ts";
import { type BeanRule, turnsUnder } from "../rules/bean-rules.ts";
import type { Can } from "../rules/beans.ts";
import { allEqual, type Piles } from "../rules/candy.ts";
import { type Cycle, rowsUnder } from "../rules/candy-rules.ts";
import type { Random } from "../rules/random.ts";
import { fieldWidth } from "../text/row.ts";
import { Controller } from "./la1/Controller.ts";
import { askForGuess, showTurn, showVerdict, waitForEnter } from "./lab08/lab08game.ts";
import type { Terminal } from "./terminal.ts";

interface CandyOptions {
  /** Each of these three replaces its questions. */
  readonly students?: number;
  readonly limits?: Limits;
  readonly deal?: Piles;
  /** Called before each row. It may show progress, or throw to stop a long game. */
  onMove?(moves: number, piles: Piles): Promise<void>;
}

/** Returns the deal, and the cycle of a game that never ends. */
export async function playCandyLab(
  terminal: Terminal,
  random: Random,
  lab: CandyLab,
  options: CandyOptions = {},
): Promise<{ deal: Piles; cycle?: Cycle }> {
  const deal = options.deal ?? (await askAndDeal(new Controller(terminal, random, lab), options));
  const controller = new Controller(terminal, random, {
    ...lab,
    width: fieldWidth(deal, lab.width),
  });
  controller.showDeal(deal);
  const printEveryMove = await controller.askToPrintEveryMove();

  const rows = rowsUnder(deal, lab.rule);
  let piles = deal;
  let row = rows.next();
  for (let moves = 0; !row.done; moves++, row = rows.next()) {
    piles = row.value;
    await options.onMove?.(moves, piles);
    if (allEqual(piles) || (printEveryMove && moves > 0)) controller.game.printPiles(piles);
  }
  const cycle = row.value;
  if (cycle && !printEveryMove) controller.game.printPiles(piles);
  return { deal, cycle };
}

async function askAndDeal(controller: Controller, given: CandyOptions): Promise<Piles> {
  const students = given.students ?? (await controller.askForStudents());
  const { low, high } = given.limits ?? (await controller.askForLimits());
  return controller.game.distributeCandy(students, low, high);
}

export async function playWithCan(
  terminal: Terminal,
  random: Random,
  start: Can,
  rule: BeanRule,
): Promise<void> {
  const guess = await askForGuess(terminal, start);
  let can = start;
  for (const turn of turnsUnder(start, random, rule)) {
    await waitForEnter(terminal);
    showTurn(terminal, turn.draw, turn.putBack, turn.can);
    can = turn.can;
  }
  showVerdict(terminal, can, guess);
}
