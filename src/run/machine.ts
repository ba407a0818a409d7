// The computer that programs are built and run on: one value, made once and passed down.
import { existsSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir, totalmem } from "node:os";
import { messageOf } from "../text/error.ts";
import { RUN } from "../text/run-limits.ts";
import { Tools } from "./languages/tools.ts";
import { Sandbox } from "./sandbox.ts";
import { ruleOutFullDisk } from "./trouble.ts";
import { Turns } from "./turns.ts";
import { MachineTrouble } from "./unjudgeable.ts";
import { removeOrphanedWorkspaces, Workspace } from "./workspace.ts";

interface Options {
  /** Paths that no student's program may be shown, such as the class's work and its marks. */
  readonly secrets?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

/** The checker itself cannot keep more runs busy. */
const MOST_AT_ONCE = 4;

export class Machine {
  readonly tools: Tools;
  readonly sandbox: Sandbox;
  readonly turns = new Turns();
  /** Whether Linux's /proc shows what a process is doing. */
  readonly hasProc: boolean;
  private readonly cores = availableParallelism();
  private readonly memoryMB =
    Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;
  private readonly open = new Set<Workspace>();

  constructor({ secrets = [], env = process.env }: Options = {}) {
    this.tools = new Tools(env, secrets);
    this.sandbox = new Sandbox(env);
    this.hasProc = !env.CANDYCAN_NO_PROC && existsSync("/proc/self/syscall");
    removeOrphanedWorkspaces();
  }

  /** The clock, in milliseconds. */
  now(): number {
    return Date.now();
  }

  /** Whether several programs are being checked. */
  hasNeighbours(): boolean {
    return this.open.size > 1;
  }

  /** Whether other work may be slowing a program down. */
  isBusy(): boolean {
    return this.hasNeighbours() || (loadavg()[0] ?? 0) > this.cores;
  }

  /** How many runs at once each of the programs that are being checked may have. */
  coresEach(): number {
    const room = Math.min(this.cores, this.memoryMB / (1.5 * RUN.memoryMB));
    return Math.max(1, Math.min(MOST_AT_ONCE, Math.floor(room / this.open.size)));
  }

  /** Lends `work` an empty workspace, which is gone afterwards, however the checker ends. */
  async withWorkspace<Result>(work: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    const workspace = this.newWorkspace();
    if (this.open.size === 0) process.on("exit", this.removeWorkspaces);
    this.open.add(workspace);
    try {
      return await work(workspace);
    } catch (problem) {
      ruleOutFullDisk(messageOf(problem));
      throw problem;
    } finally {
      workspace.remove();
      this.open.delete(workspace);
      if (this.open.size === 0) process.off("exit", this.removeWorkspaces);
    }
  }

  private newWorkspace(): Workspace {
    try {
      return new Workspace(this);
    } catch (problem) {
      ruleOutFullDisk(messageOf(problem));
      const { code } = problem as NodeJS.ErrnoException;
      throw new MachineTrouble(
        `The temporary folder, ${tmpdir()}, cannot be written (${code}). Mend that, and check again.`,
      );
    }
  }

  private readonly removeWorkspaces = (): void => {
    for (const workspace of this.open) workspace.remove();
  };
}
