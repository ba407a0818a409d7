// Choosing the candy games and the illegal answers that bring failures to light.
import type { CandyLab } from "../../labs/candy.ts";
import { type Playable, wasStopped } from "../../text/transcript.ts";
import { BATCH, type Effort, playMany, SMALL_BATCH } from "../games.ts";
import { differsOnlyAt } from "./ending.ts";
import type { AcceptedRanges, Answers, CandyEvidence, CandyRun } from "./evidence.ts";
import { probeQuestions } from "./probe.ts";
import { findProtocol } from "./protocol.ts";
import { readGames } from "./read.ts";
import { type CandyScript, playScript } from "./script.ts";

/** A refusal is tried so often again, because some programs' limits are random. */
const REFUSALS = 12;
/** Piles dealt between the narrowest limits. Far fewer would show both. */
const NARROW_PILES = 150;
/** At most this many games, while waiting for the endings that catch an end test out. */
const MOST_FOR_ENDINGS = 300;
/** These are played in small batches. */
const FIRST_GAMES = 12;
/** So many equal deals from equal answers are no chance. */
const SAME_ANSWERS = 3;
/** A small class needs many rounds for those piles. The first few may wait for a new second. */
const NARROW_ROUNDS = { most: 40, waiting: 8 };
/** The kinds of game that `revealing` goes through. */
const KINDS = 8;

export async function playCandy(
  lab: CandyLab,
  program: Playable,
  effort: Effort,
): Promise<CandyEvidence> {
  const { script, run, ...doubts } = await findProtocol(lab, program);
  const deals = script.lastReply === undefined;
  if (!deals && script.steps.length === 0) return { runs: [run], probes: [], deals, ...doubts };
  const player = new CandyPlayer(lab, program, effort, script, run);
  const accepted = await player.findAcceptedRanges();
  const probes = await probeQuestions(lab, program, script, run.legal, accepted);
  if (deals) {
    await player.playQuietly(accepted);
    await player.playNarrowly(accepted);
    await player.playWidely(accepted);
    await player.playUntilEndingsSeen(accepted);
  }
  return { runs: player.runs, probes, deals, ...doubts };
}

class CandyPlayer {
  readonly runs: [CandyRun, ...CandyRun[]];
  private readonly ordinary: Answers;

  constructor(
    private readonly lab: CandyLab,
    private readonly program: Playable,
    private readonly effort: Effort,
    private readonly script: CandyScript,
    first: CandyRun,
  ) {
    this.runs = [first];
    this.ordinary = first.legal;
  }

  /** One change at a time, so that a refusal has one suspect. */
  async findAcceptedRanges(): Promise<AcceptedRanges> {
    const { students, lower, spread } = this.lab;
    const usual = { ...this.ordinary, spread: this.ordinary.upper - this.ordinary.lower };
    const changes = {
      students: (value: number) => ({ students: value }),
      lower: (value: number) => ({
        lower: value,
        upper:
          value < usual.upper && usual.upper <= value + spread ? usual.upper : value + usual.spread,
      }),
      spread: (value: number) => ({ upper: usual.lower + value }),
    };
    const endOf = async (
      what: keyof AcceptedRanges,
      end: number,
      inwards: number,
    ): Promise<number> => {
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
  async playQuietly({ students, lower, spread }: AcceptedRanges): Promise<void> {
    if (wasStopped(await this.play({ choice: "no" }))) return;
    await Promise.all(
      lower.map((low, side) =>
        this.play({ students: students[side], lower: low, upper: low + spread[1], choice: "no" }),
      ),
    );
  }

  /** The narrowest limits show soonest whether both get dealt. */
  async playNarrowly({
    students: [, students],
    lower,
    spread: [spread],
  }: AcceptedRanges): Promise<void> {
    const dealOf = (run: CandyRun): string => String(readGames(this.lab, [run])[0]?.rows[0].piles);
    const again = await playMany(SAME_ANSWERS, () => this.play({}, true));
    // If the clock is the seed, all games of one second are the same.
    const repeats = new Set(again.map(dealOf)).size < again.length;
    const rounds = Math.min(Math.ceil((NARROW_PILES * spread) / 2 / students), NARROW_ROUNDS.most);
    for (let round = 0; round < rounds; round++) {
      if (repeats && round < NARROW_ROUNDS.waiting) await this.program.nextSecond();
      await Promise.all(
        lower.map((low) => this.play({ students, lower: low, upper: low + spread }, true)),
      );
    }
    if (repeats) await this.play({}, true);
  }

  /** The bulk of the games. The first batches are small, in case each game prints without end. */
  async playWidely(accepted: AcceptedRanges): Promise<void> {
    const { runs, effort } = this;
    let played = runs.filter((run) => !run.wasLeft).length;
    while (played < effort.games && effort.allowsMore(runs)) {
      const batch = Math.min(played < FIRST_GAMES ? SMALL_BATCH : BATCH, effort.games - played);
      await playMany(batch, (game) => this.play(revealing(accepted, played + game)));
      played += batch;
    }
  }

  /** An end test that skips a student shows only in a game where that student is the last to differ. */
  async playUntilEndingsSeen(accepted: AcceptedRanges): Promise<void> {
    const { runs, effort } = this;
    let unseen = [0, -1];
    let latest: CandyRun[] = runs;
    for (
      let played = effort.games;
      played < MOST_FOR_ENDINGS && effort.allowsMore(runs);
      played += KINDS
    ) {
      const lastRows = readGames(this.lab, latest).flatMap((game) => game.rows.slice(-2));
      const endsAt = (seat: number): boolean =>
        lastRows.some(({ piles }) => differsOnlyAt(piles, seat));
      unseen = unseen.filter((seat) => !endsAt(seat));
      const endsAtAll = lastRows.some(({ piles }) =>
        piles.some((_, seat) => differsOnlyAt(piles, seat)),
      );
      if (unseen.length === 0 || !endsAtAll) return;
      latest = await playMany(KINDS, (game) =>
        this.play(revealing(accepted, KINDS * (played + game) + 1)),
      );
    }
  }

  private async play(changes: Partial<Answers>, toTheDeal = false): Promise<CandyRun> {
    const run = await playScript(
      this.program,
      this.script,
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
function revealing({ students, lower, spread }: AcceptedRanges, game: number): Answers {
  const [round, kind] = [Math.floor(game / KINDS), game % KINDS];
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
    pick(students, 1, 2 * round + (kind - 5) / 2 + Math.floor(round / KINDS)),
    low,
    width,
    kind === 5 ? "yes" : "no",
  );
}
