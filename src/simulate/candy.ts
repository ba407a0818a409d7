import { Batch, GAMES_IN_A_BATCH, WIDEST_SPREAD } from "../kernel/batch.ts";
import { QuickGame } from "../kernel/quick-candy.ts";
import { dealCandy, type Piles, totalCandy } from "../rules/candy.ts";
import { type CandyRule, isDefaultCandyRule } from "../rules/candy-rules.ts";
import { type Random, seededRandom } from "../rules/random.ts";
import type { Work } from "../rules/work.ts";
import { defaultMaxMoves, tooManyMoves } from "../text/limits.ts";
import { type Distribution, Tally } from "./tally.ts";

export interface CandyExperiment {
  readonly students: number;
  readonly low: number;
  readonly high: number;
  readonly rule: CandyRule;
  readonly games: number;
  readonly seed: number;
  readonly maxMoves?: number;
}

export type CandyStatistics = {
  readonly games: number;
  readonly seed: number;
  /** The games that never end, which the figures leave out. Absent under the default rule. */
  readonly endless?: number;
} & (Figures | typeof NO_FIGURES);

interface Figures {
  readonly moves: Distribution;
  readonly final: Distribution;
  readonly added: { readonly mean: number };
  readonly longest: { readonly deal: Piles; readonly moves: number };
}

/** While no game has ended. */
const NO_FIGURES = { moves: null, final: null, added: null, longest: null };

/** Some milliseconds of work, counted in piles moved. */
const PILES_BETWEEN_PAUSES = 1_000_000;

export class CandySimulation {
  private readonly random: Random;
  private readonly maxMoves: number;
  private readonly moves = new Tally();
  private readonly finals = new Tally();
  private games = 0;
  private endless = 0;
  private added = 0;
  private longest = { deal: [] as Piles, moves: -1 };

  constructor(private readonly experiment: CandyExperiment) {
    this.random = seededRandom(experiment.seed);
    this.maxMoves = experiment.maxMoves ?? defaultMaxMoves(experiment.students);
  }

  /** Plays all the games. Yields how many are done. */
  *run(): Work<CandyStatistics> {
    const { students, low, high, rule, games } = this.experiment;
    if (isDefaultCandyRule(rule) && high - low <= WIDEST_SPREAD) {
      const batch = new Batch(students);
      const deal = batch.dealer(low, high, this.random);
      while (games - this.games >= GAMES_IN_A_BATCH) {
        this.playBatches(batch, deal);
        yield this.games;
      }
    }
    // Other rules, wide spreads, and the few games that do not fill a batch.
    while (this.games < games) {
      yield* this.playOne(dealCandy(students, low, high, this.random));
      if (students > 100 || this.games % 100 === 0) yield this.games;
    }
    return this.statistics();
  }

  /** Of the games so far. */
  statistics(): CandyStatistics {
    const { games, endless, experiment } = this;
    const counts = {
      games,
      seed: experiment.seed,
      ...(!isDefaultCandyRule(experiment.rule) && { endless }),
    };
    if (games === endless) return { ...counts, ...NO_FIGURES };
    return {
      ...counts,
      moves: this.moves.summary(),
      final: this.finals.summary(),
      added: { mean: this.added / (games - endless) },
      longest: this.longest,
    };
  }

  /** Plays until it is time to pause, or no whole batch is left. */
  private playBatches(batch: Batch, deal: () => number): void {
    const { students, games } = this.experiment;
    let added = 0;
    let piles = 0;
    while (piles < PILES_BETWEEN_PAUSES && games - this.games >= GAMES_IN_A_BATCH) {
      added -= deal();
      batch.play();
      const moves = batch.count();
      if (moves > this.longest.moves)
        this.keepLongest(batch.deal(batch.moves.indexOf(moves)), moves);
      this.games += GAMES_IN_A_BATCH;
      piles += students * (moves + 9);
    }
    const counts = batch.takeCounts(this.longest.moves);
    for (const [moves, times] of counts.moves) this.moves.add(moves, times);
    for (const [final, times] of counts.finals) {
      this.finals.add(final, times);
      added += students * final * times;
    }
    this.added += added;
  }

  private *playOne(deal: Piles): Work<void> {
    const game = new QuickGame(deal, this.experiment.rule);
    for (const _ of game.playTo(this.maxMoves)) yield this.games;
    const { outcome } = game;
    if (!outcome) throw tooManyMoves(this.maxMoves);
    this.games++;
    if ("cycle" in outcome) {
      this.endless++;
      return;
    }
    const { moves, final } = outcome;
    if (moves > this.longest.moves) this.keepLongest(deal, moves);
    this.moves.add(moves);
    this.finals.add(final);
    this.added += deal.length * final - totalCandy(deal);
  }

  private keepLongest(deal: Piles, moves: number): void {
    if (moves > this.maxMoves) throw tooManyMoves(this.maxMoves);
    this.longest = { deal, moves };
  }
}
