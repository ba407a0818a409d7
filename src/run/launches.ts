// Starting one program again and again: in a process of its own, or in a host that is kept.
import { randomInt } from "node:crypto";
import { RUN } from "../text/run-limits.ts";
import { Child } from "./child.ts";
import { Execution } from "./execution.ts";
import type { Command } from "./sandbox.ts";
import type { Workspace } from "./workspace.ts";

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
}

/** Neighbouring seeds give some generators alike first draws, so runs lie up to hours apart. */
const LONGEST_GAP_MS = 10_000_000;

export class Launches {
  count = 0;
  /** How many hosts have ended, or had to be killed, during a run. */
  hostsLost = 0;
  private readonly idle: Child[] = [];
  private processes = 0;
  private clockMs: number;

  constructor(
    private readonly launch: Launch,
    private readonly workspace: Workspace,
    private readonly seconds: number,
  ) {
    this.clockMs = workspace.machine.now();
  }

  /** A time in a later second than any given before. */
  laterTime(): number {
    this.clockMs += randomInt(1000, LONGEST_GAP_MS);
    return this.clockMs;
  }

  /** A `clockMs` of 0 leaves the clock alone. */
  fresh(seconds: number, clockMs: number): Execution {
    this.count++;
    return new Execution(this.start(this.launch.run, { CANDYCAN_CLOCK: `${clockMs}` }), seconds);
  }

  hosted(seconds: number, clockMs: number): Execution {
    this.count++;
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
    if (!host.isAlive) this.hostsLost++;
    else if (isOld) host.kill();
    else this.idle.push(host);
  }

  private start(command: Command, env: Record<string, string>): Child {
    const skippedPids = this.launch.readsPid ? this.processes++ % 32 : 0;
    return new Child({ ...command, env: { ...command.env, ...env }, skippedPids }, this.workspace, {
      seconds: this.seconds,
      memoryMB: RUN.memoryMB,
    });
  }
}
