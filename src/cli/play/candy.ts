// The steps of Controller.main, with what only the command line needs: options that replace
// questions, piles of any size, and games that are very long or never end.
import type { CandyLab } from "../../labs/candy.ts";
import type { Limits } from "../../labs/candy-settings.ts";
import { Controller } from "../../play/la1/Controller.ts";
import { allEqual, type Piles } from "../../rules/candy.ts";
import { rowsUnder } from "../../rules/candy-rules.ts";
import type { Random } from "../../rules/random.ts";
import { defaultMaxMoves, tooManyMoves } from "../../text/limits.ts";
import { fieldWidth } from "../../text/row.ts";
import { cycleInWords } from "../../text/rules.ts";
import { wrap } from "../layout.ts";
import { print } from "../output.ts";
import { Progress } from "../progress.ts";
import { terminal } from "./terminal.ts";

export async function askAndDeal(
  lab: CandyLab,
  random: Random,
  given: { readonly students?: number; readonly limits?: Limits },
): Promise<Piles> {
  const controller = new Controller(terminal, random, lab);
  const students = given.students ?? (await controller.askForStudents());
  const { low, high } = given.limits ?? (await controller.askForLimits());
  return controller.game.distributeCandy(students, low, high);
}

export async function playDeal(
  lab: CandyLab,
  random: Random,
  deal: Piles,
  maxMoves: number = defaultMaxMoves(deal.length),
): Promise<void> {
  const width = fieldWidth(deal, lab.width);
  const controller = new Controller(terminal, random, { ...lab, width });
  controller.showDeal(deal);
  const printEveryMove = await controller.askToPrintEveryMove();

  const progress = new Progress("moves");
  const rows = rowsUnder(deal, lab.rule);
  let piles = deal;
  let row = rows.next();
  for (let moves = 0; !row.done; moves++, row = rows.next()) {
    if (moves > maxMoves) throw tooManyMoves(maxMoves);
    piles = row.value;
    if (allEqual(piles) || (printEveryMove && moves > 0)) controller.game.printPiles(piles);
    await progress.show(moves);
  }
  if (!row.value) return;
  if (!printEveryMove) controller.game.printPiles(piles);
  print(wrap(cycleInWords(row.value)));
}
