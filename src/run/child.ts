// One confined process, watched until it ends or passes a limit.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { lstatSync, statfsSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { RUN, SUBMISSION } from "../text/run-limits.ts";
import type { End } from "../text/transcript.ts";
import { family, inputOf, isReading, killGroup, memoryMB } from "./processes.ts";
import type { Command } from "./sandbox.ts";
import { type Workspace, walk } from "./workspace.ts";

const WATCH_MS = 40;
const OUT_OF_MEMORY =
  /OutOfMemoryError|MemoryError|heap out of memory|bad_alloc|failed to allocate memory/;

export class Child {
  stdout = "";
  stderr = "";
  end: End | undefined;
  status: number | null = null;
  lastOutputAt = performance.now();
  deadline: number;
  /** Called at each output, and at the end. */
  onChange: () => void = () => {};
  /** Resolves once the process is gone and its output is read. */
  readonly gone: Promise<void>;
  private readonly process: ChildProcessWithoutNullStreams;
  private bytes = 0;

  constructor(
    command: Command,
    private readonly workspace: Workspace,
    private readonly limits: { readonly seconds: number; readonly memoryMB: number },
  ) {
    this.deadline = performance.now() + 1000 * limits.seconds;
    this.process = spawn(
      ...workspace.machine.sandbox.confine(command, workspace, limits),
    ) as ChildProcessWithoutNullStreams;
    this.process.stdin.on("error", () => {}); // It may exit without reading.
    for (const stream of ["stdout", "stderr"] as const) {
      this.process[stream]
        .setEncoding("utf8")
        .on("data", (text: string) => this.hear(stream, text));
    }
    workspace.stoppers.add(this.kill);
    this.gone = this.watch();
  }

  write(line: string): void {
    this.process.stdin.write(`${line}\n`);
  }

  closeInput(): void {
    this.process.stdin.end();
  }

  stop(end: End): void {
    this.end ??= end;
    this.kill();
    this.onChange();
  }

  /** Whether /proc shows it blocked on our pipe. */
  isReading(): boolean {
    const pids = this.family();
    const ours = pids.length > 0 ? inputOf(pids[0] as number) : undefined;
    return pids.some((pid) => isReading(pid) && inputOf(pid) === ours);
  }

  private readonly kill = (): void => {
    if (this.process.pid && this.workspace.stoppers.has(this.kill)) killGroup(this.process.pid);
  };

  private hear(stream: "stdout" | "stderr", text: string): void {
    if (this.end) return;
    this[stream] += text;
    this.bytes += Buffer.byteLength(text);
    this.lastOutputAt = performance.now();
    if (this.bytes > RUN.outputBytes) this.stop("flood");
    this.onChange();
  }

  private async watch(): Promise<void> {
    const timer = setInterval(() => {
      const passed = this.limitPassed();
      if (passed) this.stop(passed);
    }, WATCH_MS);
    const [status, signal] = await new Promise<[number | null, string | null]>((resolve) => {
      this.process.on("exit", (...how) => resolve(how));
      this.process.on("error", (error) => resolve([127, error.message]));
    });
    clearInterval(timer);
    this.kill();
    this.workspace.stoppers.delete(this.kill);
    // A stray child may hold the pipes open for ever, so take what is in them and leave.
    await drain();
    for (const stream of this.process.stdio) stream?.destroy();
    this.status = status;
    if (signal && !this.end) this.stderr += `\nIt was ended by ${signal}.`;
    this.end ??= this.fillsDisk() ? "disk" : this.howItEnded();
    this.onChange();
  }

  private howItEnded(): End {
    if (this.status === 0) return "exited";
    if (OUT_OF_MEMORY.test(this.stderr)) return "memory";
    // An odd status alone is no crash: an old-style `void main` returns whatever lies around.
    return this.stderr.trim() === "" && this.status !== null ? "exited" : "crashed";
  }

  private limitPassed(): End | undefined {
    const now = performance.now();
    if (now > this.deadline)
      return now - this.lastOutputAt < 300 * this.limits.seconds ? "slow" : "timeout";
    const pids = this.family();
    if (pids.length > RUN.processes) return "processes";
    const memory = pids.reduce((total, pid) => total + memoryMB(pid), 0);
    // A runtime needs some room beside the heap that it is allowed.
    if (memory > 1.2 * this.limits.memoryMB) return "memory";
    return this.fillsDisk() ? "disk" : undefined;
  }

  private family(): number[] {
    return this.workspace.machine.hasProc && this.process.pid
      ? family(this.process.pid, RUN.processes)
      : [];
  }

  /** Measuring the folder is slow, so that waits until the disk has got noticeably fuller. */
  private fillsDisk(): boolean {
    try {
      const { bavail, bsize } = statfsSync(this.workspace.root);
      if (Math.abs(this.workspace.freeSpace - bavail * bsize) < RUN.diskBytes / 10) return false;
      let bytes = 0;
      let files = 0;
      for (const path of walk(this.workspace.root)) {
        bytes += lstatSync(path).size;
        if (bytes > RUN.diskBytes || ++files > 4 * SUBMISSION.files) return true;
      }
      this.workspace.freeSpace = bavail * bsize;
    } catch {
      // The program changed the folder meanwhile. The next look will do.
    }
    return false;
  }
}

/** Lets the event loop read whatever is already in the pipes. */
export async function drain(): Promise<void> {
  await nextTurn();
  await nextTurn();
}
