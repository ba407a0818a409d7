// The computer that programs are built and run on: one value, made once and passed down.
import { existsSync, realpathSync } from "node:fs";
import { availableParallelism, homedir, loadavg, tmpdir, totalmem } from "node:os";
import { resolve } from "node:path";
import { Semaphore } from "async-mutex";
import { RUN } from "../text/run-limits.ts";
import { removeOrphanedFolders } from "./folders.ts";
import { Tools } from "./languages/tools.ts";
import { Sandbox } from "./sandbox.ts";

interface Options {
  /** Paths that no student's program may be shown, such as the class's submissions and grades. */
  readonly secrets?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

/** The autograder itself cannot keep more runs busy. */
const MOST_AT_ONCE = 4;
/** Taking them all means running alone. Each release counts through them, so there are not too many. */
const PERMITS = 1024;

export class Machine {
  readonly tools: Tools;
  readonly sandbox: Sandbox;
  /** Whether Linux's /proc shows what a process is doing. */
  readonly hasProc: boolean;
  private readonly cores = availableParallelism();
  private readonly memoryMB =
    Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;
  private readonly permits = new Semaphore(PERMITS);
  private readonly open = new Set<() => void>();

  constructor({ secrets = [], env = process.env }: Options = {}) {
    const real = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
    const hidden = [homedir(), tmpdir(), ...secrets].map(real);
    this.tools = new Tools(env, hidden);
    this.sandbox = new Sandbox(env, hidden);
    this.hasProc = !env.CANDYCAN_NO_PROC && existsSync("/proc/self/syscall");
    removeOrphanedFolders();
  }

  sideBySide<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.permits.runExclusive(job);
  }

  /** Runs `job` once all others have ended, and starts no other until it has. */
  alone<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.permits.runExclusive(job, PERMITS);
  }

  /** Whether several programs are being checked. */
  hasNeighbors(): boolean {
    return this.open.size > 1;
  }

  /** Whether other work may be slowing a program down. */
  isBusy(): boolean {
    return this.hasNeighbors() || (loadavg()[0] ?? 0) > this.cores;
  }

  /** How many runs at once each of the programs that are being checked may have. */
  coresEach(): number {
    const room = Math.min(this.cores, this.memoryMB / (1.5 * RUN.memoryMB));
    return Math.max(1, Math.min(MOST_AT_ONCE, Math.floor(room / this.open.size)));
  }

  /** Counts one more program as being checked. `cleanUp` is called on release, or else at exit. */
  hold(cleanUp: () => void): void {
    if (this.open.size === 0) process.on("exit", this.releaseAll);
    this.open.add(cleanUp);
  }

  release(cleanUp: () => void): void {
    cleanUp();
    this.open.delete(cleanUp);
    if (this.open.size === 0) process.off("exit", this.releaseAll);
  }

  private readonly releaseAll = (): void => {
    for (const cleanUp of this.open) cleanUp();
  };
}
