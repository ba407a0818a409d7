// A built program as the judges meet it: run again and again, each time as if it were the first.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Dialogue,
  type Playable,
  type Run,
  type Transcript,
  wasStopped,
} from "../text/transcript.ts";
import { Conversation } from "./conversation.ts";
import { Doubts, endedBadly, isOutOfTime } from "./doubts.ts";
import { HangUps } from "./hang-ups.ts";
import { type Launch, Launches } from "./launches.ts";
import { ruleOutMachine } from "./trouble.ts";
import { Lanes } from "./turns.ts";
import type { Workspace } from "./workspace.ts";

const SILENCE_MS = { inHost: 4000, first: 1500, quick: 100, slow: 600 };

interface How {
  readonly isHosted: boolean;
  readonly seconds?: number;
  readonly clockMs?: number;
}

export class Runner implements Playable {
  sharesProcess = false;
  onRun: ((runs: number) => Promise<void>) | undefined;
  private readonly launches: Launches;
  private readonly lanes = new Lanes(() => this.width());
  private readonly doubts = new Doubts();
  private setsClock: boolean;
  private marks = false;
  /** Set if nothing but silence shows when this program waits. */
  private silenceMs: number | undefined;
  private hasSurerSign = false;
  private isEndless = false;
  private slowestSeconds = 0;
  private readonly hangUps: HangUps;
  /** The answers after which it printed most, which is the surest to differ if anything is random. */
  private fullest = { answers: [] as readonly string[], length: 0 };

  /** Each run may take `seconds`. */
  constructor(
    private readonly launch: Launch,
    private readonly workspace: Workspace,
    private readonly seconds: number,
  ) {
    this.launches = new Launches(launch, workspace, seconds);
    this.hangUps = new HangUps(seconds, () => this.converse({ isHosted: false }, this.silenceMs));
    workspace.noteFiles();
    this.setsClock = launch.hasSettableClock === true;
  }

  get runs(): number {
    return this.launches.count;
  }

  /** Starts the program to learn how it shows that it waits, and whether its runs can share. */
  meet(): Promise<Transcript & { status?: number }> {
    return this.workspace.machine.turns.sideBySide(async () => {
      if (this.launch.host) {
        const hosted = await this.converse(
          { isHosted: true },
          Math.min(SILENCE_MS.inHost, 500 * this.seconds),
        );
        const run = await hosted.finish();
        this.marks = hosted.sign === "marker";
        this.sharesProcess = hosted.execution.child.isAlive && !endedBadly(run);
        if (this.sharesProcess) this.slowestSeconds = run.seconds;
        if (this.sharesProcess || isOutOfTime(run)) return run;
      }
      const fresh = await this.converse({ isHosted: false }, SILENCE_MS.first);
      this.marks = fresh.sign === "marker";
      if (fresh.sign === "silence") {
        // Silence may be a long sleep as well. A program that was waiting answers.
        await fresh.type("20");
        const { end } = fresh.execution;
        const answered = end ? end === "exited" || end === "crashed" : fresh.outputs[1] !== "";
        if (answered && fresh.sign === "silence") this.silenceMs = SILENCE_MS.quick;
      }
      const run = await fresh.finish();
      if (this.marks) this.slowestSeconds = run.seconds;
      return { ...run, status: fresh.execution.status };
    });
  }

  readonly nextSecond = async (): Promise<void> => {
    if (!this.setsClock) await this.nextRealSecond();
  };

  readonly run: Run = (play) =>
    this.lanes.take(async () => {
      const { machine } = this.workspace;
      const how = { isHosted: this.sharesProcess, clockMs: this.nextClock() };
      // One endless run has made the point. The questions can still be tested, with less patience.
      const seconds = this.isEndless
        ? Math.min(this.seconds, 1 + 3 * this.slowestSeconds)
        : undefined;
      const hadNeighbour = machine.hasNeighbours();
      const result = await machine.turns.sideBySide(() => this.once(play, { ...how, seconds }));
      if (!endedBadly(result)) return result;
      if (seconds !== undefined && isOutOfTime(result)) return { ...result, end: "abandoned" };

      const hadCompany = hadNeighbour || machine.isBusy() || this.width() > 1;
      const isDoubtful =
        how.isHosted || result.end === "disk" || (isOutOfTime(result) && hadCompany);
      const isDismissed = isDoubtful && this.doubts.isDismissed(result);
      const counted = isDismissed ? await this.retry(play, result) : result;
      if (isDoubtful && !isDismissed) this.doubts.raise(result, play, how.clockMs);
      if (isOutOfTime(counted) || counted.end === "flood") this.isEndless = true;
      return counted;
    });

  /**
   * Before anything counts against the program: was it played unfairly? If so, that is put right,
   * and this gives true. Its runs must then be played and judged again. Unless a crash is what
   * counts against it, little time is spent on making a rare one come again.
   */
  async reconsider(crashCounts = true): Promise<boolean> {
    const retry = this.retry.bind(this);
    if (await this.doubts.settle(this.runs, crashCounts, retry)) {
      this.isEndless = false;
      return true;
    }
    if (this.silenceMs !== undefined && this.hasSurerSign) {
      this.silenceMs = undefined; // It was only slow to start, when it was met.
      return true;
    }
    if (this.silenceMs === SILENCE_MS.quick) {
      this.silenceMs = SILENCE_MS.slow;
      return true;
    }
    if (!(await this.variesOnlyWhenFresh())) return false;
    this.sharesProcess = this.setsClock = false;
    return true;
  }

  /** A seed may come from something that runs share, such as an address or a hash. */
  private async variesOnlyWhenFresh(): Promise<boolean> {
    if (!(this.sharesProcess || this.setsClock)) return false;
    const { answers } = this.fullest;
    const retype = async (dialogue: Dialogue): Promise<void> => {
      for (const answer of answers) if (dialogue.waiting) await dialogue.type(answer);
    };
    const replay = async (how: How): Promise<string> => {
      const run = await this.workspace.machine.turns.sideBySide(() => this.once(retype, how));
      return run.outputs.join("");
    };
    const usual = await replay({ isHosted: this.sharesProcess });
    if (usual !== (await replay({ isHosted: this.sharesProcess }))) return false;
    await this.nextRealSecond();
    return usual !== (await replay({ isHosted: false, clockMs: 0 }));
  }

  private retry<Notes>(
    play: (dialogue: Dialogue) => Promise<Notes>,
    doubted: Transcript,
    clockMs?: number,
  ): Promise<Notes & Transcript> {
    const { turns } = this.workspace.machine;
    const job = (): Promise<Notes & Transcript> => this.once(play, { isHosted: false, clockMs });
    if (doubted.end === "disk") this.workspace.removeNewFiles();
    return isOutOfTime(doubted) ? turns.alone(job) : turns.sideBySide(job);
  }

  private async once<Notes>(
    play: (dialogue: Dialogue) => Promise<Notes>,
    how: How,
  ): Promise<Notes & Transcript> {
    const conversation = await this.converse(how, this.silenceMs);
    const notes = await play(conversation);
    const run = await conversation.finish(await this.hangUps.note(conversation, play));
    if (run.end === "crashed") ruleOutMachine(run.errors);
    // The limit is for one run, so the next must not inherit the blame.
    if (run.end === "disk") this.workspace.removeNewFiles();
    this.learnFrom(run, conversation);
    await this.onRun?.(this.runs);
    return { ...notes, ...run };
  }

  private async converse(how: How, silenceMs?: number): Promise<Conversation> {
    const { isHosted, seconds = this.seconds, clockMs = this.nextClock() } = how;
    const conversation = new Conversation(
      this.launches[isHosted ? "hosted" : "fresh"](seconds, clockMs),
      {
        second: Math.floor((clockMs || this.workspace.machine.now()) / 1000),
        silenceMs,
        marks: this.marks,
        exitingMs: this.hangUps.exitingMs(isHosted, this.slowestSeconds),
      },
    );
    await conversation.listen();
    return conversation;
  }

  private learnFrom(run: Transcript, { afterHangUp, sign }: Conversation): void {
    // Sharing does not pay if it takes /proc to see each wait, or a new host for most runs.
    const losesHosts = !this.isEndless && this.launches.hostsLost > 5 + this.runs / 4;
    if (sign === "proc" || losesHosts) this.sharesProcess = false;
    if (sign === "proc") this.marks = false;
    if (sign === "proc" || sign === "marker") this.hasSurerSign = true;
    if (wasStopped(run)) return;
    if (afterHangUp !== "other") this.slowestSeconds = Math.max(this.slowestSeconds, run.seconds);
    const length = run.outputs.reduce((total, output) => total + output.length, 0);
    if (length > this.fullest.length) this.fullest = { answers: run.answers, length };
  }

  private width(): number {
    const { keepsToItself, readsPid, cores = 1 } = this.launch;
    // Every sandbox numbers its processes alike, so two hosts would deal the same games.
    if (!keepsToItself || readsPid) return 1;
    return Math.ceil(this.workspace.machine.coresEach() / cores);
  }

  private nextClock(): number {
    return this.setsClock ? this.launches.laterTime() : 0;
  }

  private nextRealSecond(): Promise<void> {
    return sleep(1010 - (this.workspace.machine.now() % 1000));
  }
}
