// The computer that programs are built and run on: one value, made once and passed down.
import { existsSync } from "node:fs";
import { Tools } from "./languages/tools.ts";
import { Sandbox } from "./sandbox.ts";
import { Turns } from "./turns.ts";
import { removeOrphanedWorkspaces, Workspace } from "./workspace.ts";

interface Options {
  /** Paths that no student's program may be shown, such as the class's work and its marks. */
  readonly secrets?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

export class Machine {
  readonly tools: Tools;
  readonly sandbox: Sandbox;
  readonly turns = new Turns();
  /** Whether Linux's /proc shows what a process is doing. */
  readonly hasProc: boolean;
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

  /** Lends `work` an empty workspace, which is gone afterwards, however the checker ends. */
  async withWorkspace<Result>(work: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    const workspace = new Workspace(this);
    if (this.open.size === 0) process.on("exit", this.removeWorkspaces);
    this.open.add(workspace);
    try {
      return await work(workspace);
    } finally {
      workspace.remove();
      this.open.delete(workspace);
      if (this.open.size === 0) process.off("exit", this.removeWorkspaces);
    }
  }

  private readonly removeWorkspaces = (): void => {
    for (const workspace of this.open) workspace.remove();
  };
}
