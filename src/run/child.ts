// One sandboxed process with all that it starts.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { RUN } from "../text/run-limits.ts";
import type { End } from "../text/transcript.ts";
import type { Command, ResourceLimits } from "./command.ts";
import {
  family,
  inputOf,
  isReading,
  isWorking,
  killTree,
  memoryMB,
  privateTmpBytes,
} from "./processes.ts";
import type { Workspace } from "./workspace.ts";

/** A stray child may hold the pipes open for ever, so they get only this long to close. */
const CLOSING_MS = 200;

/** Where another system would send a signal, Windows gives a status with this upper half. */
const WINDOWS_FAULTS = 0xc000;

export type Stream = "stdout" | "stderr";

export interface Listener {
  hear(stream: Stream, text: string): void;
  /** `how` is an exit status, or else a sentence. */
  ended(how: number | string): void;
}

export class Child {
  listener: Listener | undefined;
  /** False from the moment that it is killed or exits. */
  isAlive = true;
  readonly startedAt = performance.now();
  private readonly process: ChildProcessWithoutNullStreams;

  constructor(
    command: Command,
    readonly workspace: Workspace,
    private readonly limits: ResourceLimits,
  ) {
    if (workspace.isRemoved) throw new Error("Its check is over.");
    const sandboxed = workspace.machine.sandbox.spawnArguments(command, workspace, limits);
    this.process = spawn(...sandboxed) as ChildProcessWithoutNullStreams;
    if (this.process.pid) workspace.watchdog?.watch(this.process.pid);
    void this.awaitEnd();
    this.process.stdin.on("error", () => {}); // It may exit without reading.
    for (const stream of ["stdout", "stderr"] as const) {
      this.process[stream]
        .setEncoding("utf8")
        .on("data", (text: string) => this.listener?.hear(stream, text));
    }
    workspace.stoppers.add(this.kill);
  }

  write(text: string): void {
    this.process.stdin.write(text);
  }

  closeInput(): void {
    this.process.stdin.end();
  }

  readonly kill = (): void => {
    if (this.isAlive) killTree(this.process);
    if (this.process.pid) this.workspace.watchdog?.forget(this.process.pid);
    this.isAlive = false;
  };

  /** Whether /proc shows it blocked on our pipe. */
  isReading(): boolean {
    const pids = this.family();
    const ours = pids.length > 0 ? inputOf(pids[0] as number) : undefined;
    return pids.some((pid) => isReading(pid) && inputOf(pid) === ours);
  }

  /** Whether /proc shows it computing, or queueing for a processor. */
  isWorking(): boolean {
    return this.family().some(isWorking);
  }

  limitPassed(): End | undefined {
    const pids = this.family();
    if (pids.length > RUN.processes) return "processes";
    const memory = pids.reduce((total, pid) => total + memoryMB(pid), 0);
    // A runtime needs some room beside the heap that it is allowed.
    if (memory > 1.2 * this.limits.memoryMB) return "memory";
    const [, inside] = this.workspace.machine.sandbox.hasOwnProcesses ? pids : [];
    const fillsTmp = inside !== undefined && privateTmpBytes(inside) > RUN.diskBytes;
    return fillsTmp || this.workspace.isOverfull() ? "disk" : undefined;
  }

  private async awaitEnd(): Promise<void> {
    const closed = once(this.process, "close").catch(() => {});
    const how = await once(this.process, "exit").then(
      ([status, signal]) =>
        status >>> 16 === WINDOWS_FAULTS
          ? `It was ended by fault 0x${status.toString(16)}.`
          : (status ?? `It was ended by ${signal}.`),
      (error) => `It could not be started (${error.code}).`,
    );
    this.kill();
    this.workspace.stoppers.delete(this.kill);
    await Promise.race([closed, sleep(CLOSING_MS).then(drain)]);
    for (const stream of this.process.stdio ?? []) stream?.destroy();
    this.listener?.ended(how);
  }

  private family(): number[] {
    const { pid } = this.process;
    return this.workspace.machine.hasProc && pid ? family(pid, RUN.processes) : [];
  }
}

/** Lets the event loop read whatever is already in the pipes. */
export async function drain(): Promise<void> {
  await nextTurn();
  await nextTurn();
}
