// Choosing the candy games and the illegal answers that bring faults to light.

import { allEqual } from "../../rules/candy.ts";
import { type Playable, wasStopped } from "../../text/transcript.ts";
import {
  type Answers,
  type CandyEvidence,
  type CandyRun,
  differsOnlyAt,
  gameOf,
  type Probe,
  printedRows,
  QUESTIONS,
  type Question,
  wasAccepted,
} from "./evidence.ts";
import { LETTERS } from "./probes.ts";
import { findWay, playScript, type Script } from "./script.ts";

const GAMES = { usual: 30, thorough: 400 };
/** At most this many, while waiting for the endings that catch an end test out. */
const MOST_USUAL_GAMES = 75;

export async function playCandy(program: Playable, thorough: boolean): Promise<CandyEvidence> {
  const { script, game, stuckAt } = await findWay(program.run);
  if (!wasAccepted(game)) return { games: [game], probes: [], stuckAt };
  const player = new CandyPlayer(program, script, game);
  await player.tryBoundaries();
  await player.tryIllegalAnswers();
  await player.tryRandomness();
  await player.tryEndings(thorough ? GAMES.thorough : GAMES.usual);
  const askedTwice = QUESTIONS.find(
    (it) => script.slots.indexOf(it) !== script.slots.lastIndexOf(it),
  );
  return { games: player.games, probes: player.probes, askedTwice };
}

class CandyPlayer {
  readonly games: CandyRun[];
  readonly probes: Probe[] = [];
  private readonly ordinary: Answers;
  /** The extreme answers that this program accepts, or else ordinary ones. */
  private students: [number, number];
  private lowers: [number, number];
  private spreads: [number, number];

  constructor(
    private readonly program: Playable,
    private readonly script: Script,
    first: CandyRun,
  ) {
    this.games = [first];
    this.ordinary = first.legal;
    const { students, lower, upper } = first.legal;
    this.students = [students, students];
    this.lowers = [lower, lower];
    this.spreads = [upper - lower, upper - lower];
  }

  /** One change at a time, so that a refusal has one suspect. */
  async tryBoundaries(): Promise<void> {
    const { lower, upper } = this.ordinary;
    const firstAccepted = async (
      values: number[],
      change: (value: number) => Partial<Answers>,
    ): Promise<number | undefined> => {
      for (const value of values) if (wasAccepted(await this.play(change(value)))) return value;
      return undefined;
    };
    for (const side of [0, 1] as const) {
      this.students[side] =
        (await firstAccepted([side ? 30 : 15], (students) => ({ students }))) ??
        this.students[side];
      this.lowers[side] =
        (await firstAccepted([side ? 10 : 4], (it) => ({
          lower: it,
          upper: it + upper - lower,
        }))) ?? lower;
      this.spreads[side] =
        (await firstAccepted(side ? [50] : [2, 4], (it) => ({ upper: lower + it }))) ??
        upper - lower;
    }
    for (const low of this.lowers)
      await this.play({ lower: low, upper: low + this.spreads[1], choice: "no" });
    await this.play({ choice: "no" });
    await this.play({ students: this.students[0], choice: "no" });
  }

  async tryIllegalAnswers(): Promise<void> {
    const [least, most] = this.lowers;
    const { yes, no } = this.script.words ?? {};
    const neither = [yes, no].includes("2") ? 3 : 2;
    // Two in a row catch a program that checks only the first, or checks each rule in a loop of its own.
    await this.probe("students", [[14], [31], [14, 31]]);
    await this.probe("lower", [[2], [12], [7], [7, 12], [2, 5]]);
    await this.probe("upper", [[least + 52], [least + 7], [least + 7, least + 52]], {
      lower: least,
    });
    await this.probe("upper", [[most], [most + 52, most + 9]], { lower: most });
    await this.probe("choice", [[neither], [neither, neither]]);

    const narrow = { lower: most, upper: most + this.spreads[0] };
    await this.correct("students", "14");
    await this.correct("students", LETTERS);
    await this.correct("lower", "2", narrow);
    await this.correct("upper", String(most + 52), narrow);
    await this.correct("choice", String(neither));
  }

  /** The narrowest limits show soonest whether both get dealt. */
  async tryRandomness(): Promise<void> {
    const [spread] = this.spreads;
    const students = this.students[1];
    const narrowGames = async (): Promise<void> => {
      for (const lower of this.lowers) await this.play({ students, lower, upper: lower + spread });
    };
    const dealOf = (game: CandyRun): string => String(printedRows(game)[0]?.piles);
    const repeats = dealOf(await this.play({})) === dealOf(this.games[0] as CandyRun);
    const rounds = Math.min(Math.ceil((20 * (spread + 2)) / students), 6);
    for (let round = 0; round < rounds; round++) {
      await narrowGames();
      // Runs in one second are the same game if the clock is the seed, and equal deals all look so.
      const [last, before] = [this.games.at(-1), this.games.at(-3)] as [CandyRun, CandyRun];
      const isFlat = this.games
        .slice(-2)
        .some((game) => allEqual(printedRows(game)[0]?.piles ?? [0, 1]));
      if (repeats || isFlat || dealOf(last) === dealOf(before)) await this.program.nextSecond();
    }
    if (repeats) await this.play({});
  }

  /** An end test that skips a student shows only if that student is the last to differ: one game in 15. */
  async tryEndings(games: number): Promise<void> {
    const hasEndedAt = (seat: number): boolean =>
      this.games.some((game) => gameOf(game)?.rows.some((row) => differsOnlyAt(row.piles, seat)));
    const reachesTheEnd = (game: CandyRun): boolean =>
      !wasAccepted(game) || allEqual(gameOf(game)?.rows.at(-1)?.piles ?? []);
    while (this.games.every(reachesTheEnd) && !this.games.some(wasStopped)) {
      const played = this.games.length;
      if (played >= games && (played >= MOST_USUAL_GAMES || (hasEndedAt(0) && hasEndedAt(-1))))
        return;
      // Changing the limits makes a new game even of the same random numbers.
      const lower = this.lowers[played % 2] as number;
      const spread = this.spreads[1] - 2 * (Math.floor(played / 2) % (this.spreads[1] / 2 - 1));
      await this.play({ students: this.students[0], lower, upper: lower + spread });
    }
  }

  private async play(changes: Partial<Answers>): Promise<CandyRun> {
    const game = await playScript(this.program.run, this.script, { ...this.ordinary, ...changes });
    this.games.push(game);
    return game;
  }

  private async probe(
    question: Question,
    tries: number[][],
    changes: Partial<Answers> = {},
  ): Promise<void> {
    for (const illegal of tries.map((numbers) => numbers.map(String))) {
      const legal = { ...this.ordinary, ...changes };
      const run = await playScript(
        this.program.run,
        this.script,
        legal,
        { [question]: illegal },
        question !== "choice",
      );
      this.probes.push({ ...run, question, illegal, corrected: false });
    }
  }

  private async correct(
    question: Question,
    illegal: string,
    changes: Partial<Answers> = {},
  ): Promise<void> {
    const legal = { ...this.ordinary, ...changes };
    const answer = question === "choice" ? (this.script.words?.yes ?? "") : String(legal[question]);
    const run = await playScript(this.program.run, this.script, legal, {
      [question]: [illegal, answer],
    });
    this.probes.push({ ...run, question, illegal: [illegal], corrected: true });
  }
}
