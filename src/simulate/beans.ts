import { type BeanRule, putBackFor } from "../rules/bean-rules.ts";
import {
  type Can,
  type Color,
  countBeans,
  DRAWS,
  type Draw,
  drawBeans,
  drawChance,
  exchange,
} from "../rules/beans.ts";
import { type Random, seededRandom } from "../rules/random.ts";
import type { Work } from "../rules/work.ts";

export interface BeanExperiment extends Can {
  readonly rule: BeanRule;
  readonly games: number;
  readonly seed: number;
}

interface Odds {
  readonly seen: number;
  readonly exact: number;
}

export interface BeanStatistics {
  readonly games: number;
  readonly seed: number;
  readonly last: Readonly<Record<Color, number>>;
  readonly firstDraw: Readonly<Record<keyof typeof DRAWS, Odds>>;
}

const TURNS_BETWEEN_PAUSES = 100_000;

/** Plays every game out, draw by draw: taking the answer from the proof would show nothing. */
export class BeanSimulation {
  private readonly random: Random;
  private readonly can: Can;
  private readonly last = { black: 0, white: 0 };
  /** By the whites in the draw. */
  private readonly firstDraws = [0, 0, 0];

  constructor(private readonly experiment: BeanExperiment) {
    this.random = seededRandom(experiment.seed);
    this.can = { black: experiment.black, white: experiment.white };
  }

  /** Plays all the games. Yields how many are done. */
  *run(): Work<BeanStatistics> {
    const stretch = Math.ceil(TURNS_BETWEEN_PAUSES / countBeans(this.can));
    for (let game = 1; game <= this.experiment.games; game++) {
      this.playOne();
      if (game % stretch === 0) yield game;
    }
    return this.statistics();
  }

  /** Of the games so far. */
  statistics(): BeanStatistics {
    const odds = (draw: Draw): Odds => ({
      seen: this.firstDraws[draw.white] as number,
      exact: drawChance(this.can, draw),
    });
    return {
      games: countBeans(this.last),
      seed: this.experiment.seed,
      last: { ...this.last },
      firstDraw: {
        twoBlack: odds(DRAWS.twoBlack),
        mixed: odds(DRAWS.mixed),
        twoWhite: odds(DRAWS.twoWhite),
      },
    };
  }

  private playOne(): void {
    let can = this.can;
    while (countBeans(can) > 1) {
      const draw = drawBeans(can, this.random);
      if (can === this.can) (this.firstDraws[draw.white] as number)++;
      can = exchange(can, draw, putBackFor(draw, this.experiment.rule));
    }
    this.last[can.white === 1 ? "white" : "black"]++;
  }
}
