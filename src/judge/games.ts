// How many games to play.
import memoize from "memoize";
import { sum } from "../text/numbers.ts";
import { type Playable, type Transcript, wasStopped } from "../text/transcript.ts";

/** A tenth of the one in a million that a false accusation may have, as there are several tests. */
export const BEYOND_CHANCE = 1e-7;
/** So few games, as in a paste, may be alike or fit a reading by chance. */
export const FEW_GAMES = 4;
/** So many games are enough to tell a program's habits from chance. */
export const SAMPLE_GAMES = 12;

/** Games are started this many at a time, and the results looked at in between. */
export const BATCH = 20;
/** For the first games, which may each run to a limit, and for games that repeat within a second. */
export const SMALL_BATCH = 4;

/** A bug in one game of 30 all but surely shows in 400. Fresh processes are too slow for that many. */
const GAMES = { shared: 400, apart: 40 };
const THOROUGH = 10;
/** A program that dawdles gets fewer games, not a longer check. */
const SECONDS = 90;
/** Nor does one that prints much use more memory: all its output together stays near this. */
const OUTPUT = { characters: 30e6, lines: 400_000 };
/** After so many, further games would only end the same way. */
const MOST_STOPPED = 3;
const MOST_CRASHED = 40;

export interface Effort {
  readonly games: number;
  /** Whether the runs so far leave time for more, and anything for them to show. */
  allowsMore(runs: readonly Transcript[]): boolean;
}

/** One batch of games, which is enough to tell which game a program plays. */
export const TRIAL: Effort = { games: 1, allowsMore: (runs) => runs.length === 0 };

export function effortFor({ sharesProcess }: Playable, thorough: boolean): Effort {
  const times = thorough ? THOROUGH : 1;
  return {
    games: times * (sharesProcess ? GAMES.shared : GAMES.apart),
    allowsMore: (runs) =>
      runs.filter(wasStopped).length < MOST_STOPPED &&
      runs.filter((run) => run.end === "crashed").length < times * MOST_CRASHED &&
      sum(runs.map((run) => run.seconds)) < times * SECONDS &&
      sum(runs.map(shareOfOutput)) < 1,
  };
}

const shareOfOutput = memoize(
  ({ outputs }: Transcript): number => {
    const text = outputs.join("");
    return text.length / OUTPUT.characters + text.split("\n").length / OUTPUT.lines;
  },
  { cache: new WeakMap() },
);

/** Plays `games` games side by side. */
export function playMany<Run>(games: number, play: (game: number) => Promise<Run>): Promise<Run[]> {
  return Promise.all(Array.from({ length: games }, (_, game) => play(game)));
}
