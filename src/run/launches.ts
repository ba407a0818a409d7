// Starting one program again and again: in a process of its own, or in a host that is kept.
import { randomInt } from "node:crypto";
import { RUN } from "../text/run-limits.ts";
import { Child } from "./child.ts";
import type { Command } from "./command.ts";
import { Conversation } from "./conversation.ts";
import { Execution } from "./execution.ts";
import type { Workspace } from "./workspace.ts";

/** Gives a crash's `errors` with places in the student's source. `addresses` are from its launcher. */
export type Locator = (errors: string, addresses: readonly string[]) => string | Promise<string>;

/** How a built program is started. */
export interface Launch {
  readonly run: Command;
  /** Starts its launcher as a host, where its runs can share one. */
  readonly host?: Command;
  /** Whether its launcher can set every clock that it reads. */
  readonly hasSettableClock?: boolean;
  /** Whether runs side by side cannot meet, as they could through a file. */
  readonly keepsToItself?: boolean;
  /** How many cores one run keeps busy, if more than one. */
  readonly cores?: number;
  /** Whether it may take its seed from its process number. */
  readonly readsPid?: boolean;
  /** Set if its runtime does not name those places itself. */
  readonly locate?: Locator;
}

export interface Mode {
  /** Whether runs take turns in one process, which is many times quicker. */
  readonly sharesProcess: boolean;
  /** Whether each run gets a later clock, so that none waits for a new second to seed it. */
  readonly setsClock: boolean;
  /** Whether its launcher says when the program waits for input. */
  readonly sendsMarkers: boolean;
  /** Set if nothing but this much silence shows that it waits. */
  readonly silenceMs?: number;
  /** Whether the files that one run makes are removed before the next. */
  readonly removesFiles?: boolean;
}

export interface Timing {
  /** The time limit, if it is not the usual one. */
  readonly seconds?: number;
  /** The program's clock at the start. 0 is the real clock. */
  readonly clockMs?: number;
  /** How long it may take to exit once its input ends. */
  readonly exitingMs?: number;
}

/** Neighboring seeds give some generators alike first draws, so runs lie up to hours apart. */
const LONGEST_GAP_MS = 10_000_000;
/** Skipping up to so many process numbers gives `srand(getpid())` enough different seeds. */
const MOST_SKIPPED_PIDS = 32;

export class Launches {
  count = 0;
  /** Hears of each start. It may show progress. */
  onStart?: (count: number) => Promise<void>;
  private readonly idle: Child[] = [];
  private processes = 0;
  private clockMs = Date.now();

  /** Each run may take `seconds`. */
  constructor(
    readonly launch: Launch,
    readonly workspace: Workspace,
    readonly seconds: number,
  ) {
    workspace.noteFiles();
  }

  /** How many runs may go side by side just now. */
  mostAtOnce(): number {
    const { keepsToItself, readsPid, cores = 1 } = this.launch;
    // Every sandbox numbers its processes alike, so two hosts would deal the same games.
    if (!keepsToItself || readsPid) return 1;
    return Math.ceil(this.workspace.machine.coresEach() / cores);
  }

  /** A time in a later second than any given before, if the mode sets the clock. */
  clockFor({ setsClock }: Mode): number {
    this.clockMs += randomInt(1000, LONGEST_GAP_MS);
    return setsClock ? this.clockMs : 0;
  }

  /** Starts a run, and listens until it waits or ends. */
  async converse(mode: Mode, timing: Timing = {}): Promise<Conversation> {
    const { seconds = this.seconds, clockMs = this.clockFor(mode), exitingMs = 0 } = timing;
    this.count++;
    await this.onStart?.(this.count);
    if (mode.removesFiles && !this.launch.keepsToItself) this.workspace.removeNewFiles();
    const execution = mode.sharesProcess
      ? this.inHost(seconds, clockMs)
      : new Execution(this.start(this.launch.run, { CANDYCAN_CLOCK: `${clockMs}` }), seconds);
    const second = Math.floor((clockMs || Date.now()) / 1000);
    const conversation = new Conversation(execution, { ...mode, second, exitingMs });
    await conversation.listen();
    return conversation;
  }

  private inHost(seconds: number, clockMs: number): Execution {
    let host = this.idle.pop();
    while (host && !host.isAlive) host = this.idle.pop();
    host ??= this.start(this.launch.host as Command, {});
    const execution = Execution.inHost(host, seconds, clockMs);
    void execution.gone.then(() => this.takeBack(execution.child));
    return execution;
  }

  private takeBack(host: Child): void {
    // A host must go before its runs add up to the system's limit on one process's time.
    const isOld = performance.now() - host.startedAt > 2000 * Math.max(this.seconds, 2);
    if (isOld) host.kill();
    else this.idle.push(host);
  }

  private start(command: Command, env: Record<string, string>): Child {
    const skippedPids = this.launch.readsPid ? this.processes++ % MOST_SKIPPED_PIDS : 0;
    return new Child({ ...command, env: { ...command.env, ...env }, skippedPids }, this.workspace, {
      seconds: this.seconds,
      memoryMB: RUN.memoryMB,
    });
  }
}
