// Choosing the candy games and the illegal answers that bring faults to light.
import type { CandyLab } from "../../labs/candy.ts";
import { type Playable, wasStopped } from "../../text/transcript.ts";
import { BATCH, type Effort, playMany } from "../games.ts";
import { differsOnlyAt } from "./ending.ts";
import type { Answers, CandyEvidence, CandyRun, Reach } from "./evidence.ts";
import { findWay, type Way } from "./find-way.ts";
import { probeQuestions } from "./probe.ts";
import { readGames } from "./read.ts";
import { playScript } from "./script.ts";

/** A refusal is tried so often again, because some programs' limits are random. */
const REFUSALS = 12;
/** Piles dealt between the narrowest limits. Far fewer would show both. */
const NARROW_PILES = 150;
/** At most this many games, while waiting for the endings that catch an end test out. */
const MOST_FOR_ENDINGS = 300;
const FIRST_GAMES = 12;

export async function playCandy(
  lab: CandyLab,
  program: Playable,
  effort: Effort,
): Promise<CandyEvidence> {
  const way = await findWay(lab, program);
  const { script, run, stuck, reversed } = way;
  const deals = script.lastReply === undefined;
  if (!deals && script.steps.length === 0) return { runs: [run], probes: [], deals, stuck };
  const player = new CandyPlayer(lab, program, effort, way);
  const reach = await player.findReach();
  const probes = await probeQuestions(lab, program, script, run.legal, reach);
  if (deals) {
    await player.playQuietly(reach);
    await player.playNarrowly(reach);
    await player.playWidely(reach);
    await player.playUntilEndingsSeen(reach);
  }
  return { runs: player.runs, probes, deals, stuck, reversed };
}

class CandyPlayer {
  readonly runs: [CandyRun, ...CandyRun[]];
  private readonly ordinary: Answers;

  constructor(
    private readonly lab: CandyLab,
    private readonly program: Playable,
    private readonly effort: Effort,
    private readonly way: Way,
  ) {
    this.runs = [way.run];
    this.ordinary = way.run.legal;
  }

  /** One change at a time, so that a refusal has one suspect. */
  async findReach(): Promise<Reach> {
    const { students, lower, spread } = this.lab;
    const usual = { ...this.ordinary, spread: this.ordinary.upper - this.ordinary.lower };
    const changes = {
      students: (it: number) => ({ students: it }),
      lower: (it: number) => ({
        lower: it,
        upper: it < usual.upper && usual.upper <= it + spread ? usual.upper : it + usual.spread,
      }),
      spread: (it: number) => ({ upper: usual.lower + it }),
    };
    const endOf = async (what: keyof Reach, end: number, inwards: number): Promise<number> => {
      const isTaken = async (value: number) =>
        (await this.play(changes[what](value), true)).gotThrough;
      if (await isTaken(end)) return end;
      if (this.effort.allowsMore(this.runs)) await playMany(REFUSALS, () => isTaken(end));
      return end !== usual[what] && (await isTaken(end + inwards)) ? end + inwards : usual[what];
    };
    return {
      students: [
        await endOf("students", students.low, 1),
        await endOf("students", students.high, -1),
      ],
      lower: [await endOf("lower", lower.low, 2), await endOf("lower", lower.high, -2)],
      spread: [await endOf("spread", 2, 2), await endOf("spread", spread, -2)],
    };
  }

  /** These are played however the other games went. */
  async playQuietly({ students, lower, spread }: Reach): Promise<void> {
    const first = await this.play({ choice: "no" });
    if (wasStopped(first)) return;
    await playMany(2, (side) => {
      const low = lower[side] as number;
      return this.play({
        students: students[side],
        lower: low,
        upper: low + spread[1],
        choice: "no",
      });
    });
  }

  /** The narrowest limits show soonest whether both get dealt. */
  async playNarrowly({ students: [, students], lower, spread: [spread] }: Reach): Promise<void> {
    const dealOf = (run: CandyRun): string => String(readGames(this.lab, [run])[0]?.rows[0].piles);
    const again = await playMany(3, () => this.play({}, true));
    // If the clock is the seed, all games of one second are the same.
    const repeats = new Set(again.map(dealOf)).size < again.length;
    const rounds = Math.min(Math.ceil((NARROW_PILES * spread) / 2 / students), 40);
    for (let round = 0; round < rounds; round++) {
      if (repeats && round < 8) await this.program.nextSecond();
      await playMany(2, (side) => {
        const low = lower[side] as number;
        return this.play({ students, lower: low, upper: low + spread }, true);
      });
    }
    if (repeats) await this.play({}, true);
  }

  /** The bulk of the games. The first batches are small, in case each game floods. */
  async playWidely(reach: Reach): Promise<void> {
    const { runs, effort } = this;
    let played = runs.filter((run) => !run.wasLeft).length;
    while (played < effort.games && effort.allowsMore(runs)) {
      const batch = Math.min(played < FIRST_GAMES ? 4 : BATCH, effort.games - played);
      await playMany(batch, (game) => this.play(revealing(reach, played + game)));
      played += batch;
    }
  }

  /** An end test that skips a student shows only in a game where that student is the last to differ. */
  async playUntilEndingsSeen(reach: Reach): Promise<void> {
    const { runs, effort } = this;
    let unseen = [0, -1];
    let latest: CandyRun[] = runs;
    for (
      let played = effort.games;
      played < MOST_FOR_ENDINGS && effort.allowsMore(runs);
      played += 8
    ) {
      const lastRows = readGames(this.lab, latest).flatMap((game) => game.rows.slice(-2));
      const endsAt = (seat: number): boolean =>
        lastRows.some(({ piles }) => differsOnlyAt(piles, seat));
      unseen = unseen.filter((seat) => !endsAt(seat));
      const endsAtAll = lastRows.some(({ piles }) =>
        piles.some((_, seat) => differsOnlyAt(piles, seat)),
      );
      if (unseen.length === 0 || !endsAtAll) return;
      latest = await playMany(8, (game) => this.play(revealing(reach, 8 * (played + game) + 1)));
    }
  }

  private async play(changes: Partial<Answers>, toTheDeal = false): Promise<CandyRun> {
    const run = await playScript(
      this.program,
      this.way.script,
      { ...this.ordinary, ...changes },
      toTheDeal,
    );
    this.runs.push(run);
    return run;
  }
}

/**
 * Of eight games, four are the longest there are, for a cap on the moves. Two have the smallest class,
 * where a careless end test shows most often. Two go through every class size, one of them quietly.
 */
function revealing({ students, lower, spread }: Reach, game: number): Answers {
  const [round, kind] = [Math.floor(game / 8), game % 8];
  const pick = (ends: readonly [number, number], step: number, turn: number): number =>
    Math.max(...ends) - step * (turn % (Math.abs(ends[1] - ends[0]) / step + 1));
  const answers = (
    count: number,
    low: number,
    width: number,
    choice: Answers["choice"] = "yes",
  ): Answers => ({
    students: count,
    lower: low,
    upper: low + width,
    choice,
  });
  if (kind % 2 === 0) return answers(students[1], lower[(kind / 2) % 2] as number, spread[1]);
  // Changing the limits makes a new game even of the same random numbers.
  const [low, width] = [pick(lower, 2, round), pick(spread, 2, 7 * round + kind)];
  if (kind < 4) return answers(students[0], low, width);
  return answers(
    pick(students, 1, 2 * round + (kind - 5) / 2 + Math.floor(round / 8)),
    low,
    width,
    kind === 5 ? "yes" : "no",
  );
}
