// A built program, run again and again in one mode. A shared process may clear a check, and fresh
// processes confirm whatever failure the sharing could have caused.
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import {
  type Dialogue,
  endedBadly,
  isOutOfTime,
  type Playable,
  type Run,
  type Transcript,
  wasStopped,
} from "../text/transcript.ts";
import { EofBehavior } from "./eof.ts";
import type { Launches, Mode, Timing } from "./launches.ts";
import { carefulMode } from "./mode.ts";
import { UnconfirmedFailures } from "./unconfirmed.ts";

/** The first may have been given an answer that the lab does not offer, so it proves nothing alone. */
const ENOUGH_ENDLESS_RUNS = 2;

export class Runner implements Playable {
  private readonly queue = new PQueue();
  private readonly unconfirmed = new UnconfirmedFailures();
  private readonly eof: EofBehavior;
  private readonly seen = {
    endlessRuns: 0,
    slowestSeconds: 0,
    /** The run that printed most, which is the surest to differ if anything is random. */
    longest: { answers: [] as readonly string[], length: 0 },
  };

  constructor(
    readonly launches: Launches,
    private readonly mode: Mode,
    private readonly throwIfNotItsDoing: (errors: string) => Promise<void>,
  ) {
    const fresh = { ...mode, sharesProcess: false };
    this.eof = new EofBehavior(launches.seconds, () => launches.converse(fresh));
  }

  get sharesProcess(): boolean {
    return this.mode.sharesProcess;
  }

  /** The same program with no shortcuts, for when `confirmFailures` says no. */
  careful(): Runner {
    return new Runner(this.launches, carefulMode(this.mode), this.throwIfNotItsDoing);
  }

  readonly nextSecond = async (): Promise<void> => {
    if (!this.mode.setsClock) await nextRealSecond();
  };

  readonly run: Run = (play) => {
    const { launches, mode, seen, queue } = this;
    const { machine } = launches.workspace;
    queue.concurrency = launches.mostAtOnce();
    return queue.add(async () => {
      // Once the point is made, the questions can still be tested, with less patience.
      const seconds =
        seen.endlessRuns >= ENOUGH_ENDLESS_RUNS
          ? Math.min(launches.seconds, 1 + 3 * seen.slowestSeconds)
          : undefined;
      const clockMs = launches.clockFor(mode);
      const hadNeighbors = machine.hasNeighbors() || queue.concurrency > 1;
      const run = await machine.sideBySide(() => this.once(play, mode, { seconds, clockMs }));
      if (!endedBadly(run)) return run;
      if (seconds !== undefined && isOutOfTime(run)) return { ...run, end: "abandoned" };
      const mayBeOurs =
        mode.sharesProcess ||
        (run.end === "disk" && !mode.removesFiles) ||
        (isOutOfTime(run) && (hadNeighbors || machine.isBusy()));
      if (mayBeOurs) this.unconfirmed.add(run, play, clockMs);
      if (isOutOfTime(run) || run.end === "tooMuchOutput") seen.endlessRuns++;
      return run;
    });
  };

  /**
   * Whether what went wrong so far is the program's own doing. Unless a crash is what counts against
   * it, little time is spent on making a rare one come again.
   */
  async confirmFailures(crashCounts = true): Promise<boolean> {
    const { launches, mode } = this;
    const { machine } = launches.workspace;
    const careful = carefulMode(mode);
    if (mode.silenceMs !== careful.silenceMs) return false;
    const fresh = { ...careful, setsClock: mode.setsClock };
    const comeAgain = await this.unconfirmed.allRecur(
      launches.count,
      crashCounts,
      (play, run, clockMs) => {
        const retry = (): Promise<Transcript> => this.once(play, fresh, { clockMs });
        return isOutOfTime(run) ? machine.alone(retry) : machine.sideBySide(retry);
      },
    );
    return comeAgain && !(await this.variesOnlyWhenFresh());
  }

  /** A seed may come from something that runs share, such as an address or a hash. */
  private async variesOnlyWhenFresh(): Promise<boolean> {
    const { launches, mode } = this;
    if (!mode.sharesProcess && !mode.setsClock) return false;
    const { answers } = this.seen.longest;
    const retype = async (dialogue: Dialogue): Promise<void> => {
      for (const answer of answers) if (dialogue.waiting) await dialogue.type(answer);
    };
    const outputIn = async (how: Mode): Promise<string> =>
      (await launches.workspace.machine.sideBySide(() => this.once(retype, how))).outputs.join("");
    const usual = await outputIn(mode);
    if (usual !== (await outputIn(mode))) return false;
    await nextRealSecond();
    return usual !== (await outputIn(carefulMode(mode)));
  }

  private async once<Notes>(
    play: (dialogue: Dialogue) => Promise<Notes>,
    mode: Mode,
    timing?: Timing,
  ): Promise<Notes & Transcript> {
    const { launches, eof, seen } = this;
    const exitingMs = eof.exitingMs(mode.sharesProcess, seen.slowestSeconds);
    const conversation = await launches.converse(mode, { ...timing, exitingMs });
    const notes = await play(conversation);
    const run = await conversation.finish(await eof.note(conversation, play));
    if (run.end === "crashed") await this.throwIfNotItsDoing(run.errors);
    // The limit is for one run, so the next must not inherit the blame.
    if (run.end === "disk") launches.workspace.removeNewFiles();
    if (!wasStopped(run)) {
      if (conversation.afterEof !== "other")
        seen.slowestSeconds = Math.max(seen.slowestSeconds, run.seconds);
      const length = run.outputs.reduce((total, output) => total + output.length, 0);
      if (length > seen.longest.length) seen.longest = { answers: run.answers, length };
    }
    const locate = run.end === "crashed" ? launches.launch.locate : undefined;
    const errors = locate ? await locate(run.errors, conversation.execution.addresses) : run.errors;
    return { ...notes, ...run, errors };
  }
}

function nextRealSecond(): Promise<void> {
  return sleep(1010 - (Date.now() % 1000));
}
