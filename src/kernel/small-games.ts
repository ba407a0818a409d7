import type { Piles } from "../rules/candy.ts";
import { Batch, GAMES_IN_A_BATCH } from "./batch.ts";
import type { Ending } from "./quick-candy.ts";

/** A game of this many students is over in a moment, so it needs no progress and no limit. */
const MOST_STUDENTS = 64;

/** Plays given deals by the default rule, 16 at a time, each class size together. */
export class SmallGames {
  /** By class size. A batch is costly to make, so each serves again and again. */
  private readonly batches = new Map<number, Batch>();

  /** A large or wide deal gets no ending. */
  play(deals: readonly Piles[]): (Ending | undefined)[] {
    const endings = new Array<Ending | undefined>(deals.length).fill(undefined);
    const waiting = new Map<Batch, number[]>();
    const play = (batch: Batch, places: number[]): void => {
      batch.play();
      places.splice(0).forEach((place, game) => {
        endings[place] = { moves: batch.moves[game] as number, final: batch.final(game) };
      });
    };

    deals.forEach((deal, place) => {
      if (deal.length > MOST_STUDENTS) return;
      const batch = this.batches.get(deal.length) ?? new Batch(deal.length);
      const places = waiting.get(batch) ?? [];
      this.batches.set(deal.length, batch);
      waiting.set(batch, places);
      if (batch.load(places.length, deal)) places.push(place);
      if (places.length === GAMES_IN_A_BATCH) play(batch, places);
    });
    for (const [batch, places] of waiting) play(batch, places);
    return endings;
  }
}
