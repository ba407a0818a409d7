import { closeSync, createReadStream, openSync, readSync, statSync } from "node:fs";
import { explainBeans } from "../../explain/beans.ts";
import { explainCandy } from "../../explain/candy.ts";
import type { CandyLab } from "../../labs/candy.ts";
import type { Can } from "../../rules/beans.ts";
import type { Piles } from "../../rules/candy.ts";
import { rowsUnder } from "../../rules/candy-rules.ts";
import { type BeanResult, solveBeans } from "../../solve/beans.ts";
import { BulkSolver, type CandyResult, solveCandy } from "../../solve/candy.ts";
import { type Deal, readDeals } from "../../solve/deal-file.ts";
import { readContest } from "../../solve/icpc.ts";
import { csv } from "../../text/csv.ts";
import { readDeal } from "../../text/deal.ts";
import { messageOf, printable, quote, UserError } from "../../text/error.ts";
import { fileProblem } from "../../text/file-problem.ts";
import { solvedPile } from "../../text/limits.ts";
import type { Bytes } from "../../text/lines.ts";
import { count, grouped, percent } from "../../text/numbers.ts";
import { fieldWidth, formatRow } from "../../text/row.ts";
import { cycleInWords } from "../../text/rules.ts";
import { type LabOptions, labFor } from "../lab/load.ts";
import { printExplanation } from "../layout.ts";
import { checkCanNotEmpty } from "../options.ts";
import { json, note, print, yieldToEventLoop } from "../output.ts";
import { Progress } from "../progress.ts";

interface Options extends LabOptions {
  readonly explain?: boolean;
  readonly json?: boolean;
}

interface CandyOptions extends Options {
  readonly file?: string;
  readonly icpc?: boolean;
  readonly trace?: boolean;
  readonly csv?: boolean;
  readonly maxMoves?: number;
}

export async function solveCandyCommand(piles: string[], options: CandyOptions): Promise<void> {
  const file = options.file ?? (options.icpc && piles.length === 0 ? "-" : undefined);
  if ((file === undefined) === (piles.length === 0)) {
    throw new UserError("Give either the piles, as in: solve candy 8 20 16, or --file PATH.");
  }
  const lab = await labFor("candy", options);
  const pile = solvedPile(lab.rule);
  const solver = new Solver(lab, options);
  if (file === undefined) {
    await solver.solve([{ line: 1, piles: readDeal(piles.join(" "), pile, "The deal") }]);
    return;
  }
  const source = file === "-" ? "The input" : file;
  const bytes = read(file);
  if (options.icpc) {
    for await (const deals of readContest(bytes, source, pile)) await solver.solve(deals, source);
  } else {
    for await (const deal of readDeals(bytes, source, pile, note))
      await solver.solve([deal], source);
  }
}

export async function solveBeansCommand(options: Options & Can): Promise<void> {
  const { rule } = await labFor("beans", options);
  checkCanNotEmpty(options);
  const result = solveBeans(options, rule);
  print(options.json ? json(result) : beansInWords(result));
  if (options.explain) printExplanation(explainBeans(options, rule));
}

function beansInWords(result: BeanResult): string {
  const turns = count(result.turns, "turn");
  if (result.last) return `The last bean is ${result.last}, after ${turns}.`;
  const { black, white } = result.chance;
  return `The draws decide the last bean, after ${turns}: ${percent(black)} black, ${percent(white)} white.`;
}

async function* read(file: string): Bytes {
  try {
    if (file === "-") yield* process.stdin;
    else yield* statSync(file).isFile() ? readFromDisk(file) : createReadStream(file);
  } catch (error) {
    throw fileProblem("read", file, error);
  }
}

/** A file on disk never makes us wait, so a stream's round trips to another thread are spared. */
async function* readFromDisk(file: string): Bytes {
  const descriptor = openSync(file, "r");
  try {
    while (true) {
      // Small blocks of deals die young, which keeps the heap small.
      const block = new Uint8Array(2 ** 13);
      const size = readSync(descriptor, block);
      if (size === 0) return;
      yield block.subarray(0, size);
      await yieldToEventLoop();
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Solves deals as they arrive, and prints each in the form that was asked for. */
class Solver {
  private readonly moveBar = new Progress("moves");
  private readonly dealBar = new Progress("deals solved");
  private solved = 0;
  private hasNames = false;
  private readonly bulk: BulkSolver;

  constructor(
    private readonly lab: CandyLab,
    private readonly options: CandyOptions,
  ) {
    this.bulk = new BulkSolver(lab.rule, options.maxMoves);
  }

  async solve(deals: readonly Deal[], source?: string): Promise<void> {
    const { trace, explain } = this.options;
    const results = this.bulk.solve(deals.map((deal) => deal.piles));
    for (const [place, deal] of deals.entries()) {
      const result = results[place] ?? (await this.playOut(deal, source));
      if (this.solved > 0 && (trace || explain)) print();
      if (trace) await printRows(deal.piles, this.lab);
      print(this.format(result, deal.name));
      this.solved++;
      if (explain)
        printExplanation(await this.moveBar.follow(explainCandy(deal.piles, this.lab.rule)));
    }
    // On a terminal the results themselves show the progress.
    await (process.stdout.isTTY ? yieldToEventLoop() : this.dealBar.show(this.solved));
  }

  private async playOut({ line, piles }: Deal, source?: string): Promise<CandyResult> {
    await yieldToEventLoop();
    return this.moveBar
      .follow(solveCandy(piles, this.lab.rule, this.options.maxMoves))
      .catch((error) => {
        throw source ? new UserError(`${source}, line ${line}: ${messageOf(error)}`) : error;
      });
  }

  private format(result: CandyResult, name: string | undefined): string {
    if (this.options.json) return json({ name, ...result });
    if (this.options.csv) return this.formatCsv(result, name);
    if (this.options.icpc) return "cycle" in result ? "endless" : `${result.moves} ${result.final}`;
    return `${name === undefined ? "" : `${printable(name)}: `}${this.inWords(result)}`;
  }

  private inWords(result: CandyResult): string {
    const students = count(result.students, "student");
    if ("cycle" in result) return `${students}. ${cycleInWords(result.cycle)}`;
    const { moves, final, added } = result;
    const change = this.lab.rule.odd === "eat" ? "eaten" : "added by the teacher";
    return `${students}, ${count(moves, "move")}, ${grouped(final)} each at the end, ${grouped(Math.abs(added))} ${change}.`;
  }

  /** The header goes out with the first result, so that one decides if there is a name column. */
  private formatCsv(result: CandyResult, name: string | undefined): string {
    if (this.solved === 0) this.hasNames = name !== undefined;
    if (!this.hasNames && name !== undefined) {
      note(
        `The name ${quote(name)} is left out: the first deal has none, so there is no column for it.`,
      );
    }
    const { students, moves, final, added } = result;
    const cycle = "cycle" in result ? result.cycle : undefined;
    const row = {
      ...(this.hasNames && { name }),
      ...{ students, moves, final, added },
      // Only passing both ways can make a game endless.
      ...(this.lab.rule.pass === "both" && {
        cycleStart: cycle?.start,
        cycleLength: cycle?.length,
      }),
    };
    return csv([...(this.solved === 0 ? [Object.keys(row)] : []), Object.values(row)]);
  }
}

async function printRows(deal: Piles, lab: CandyLab): Promise<void> {
  const width = fieldWidth(deal, lab.width);
  for (const piles of rowsUnder(deal, lab.rule)) {
    print(formatRow(piles, width));
    await yieldToEventLoop();
  }
}
