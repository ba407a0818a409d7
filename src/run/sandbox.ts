// How a command is sandboxed: a scrubbed environment, limits, and the system's sandbox where that works.
import type { SpawnOptions } from "node:child_process";
import { lchownSync } from "node:fs";
import { delimiter } from "node:path";
import { RUN } from "../text/run-limits.ts";
import { tryBubblewrap } from "./bubblewrap.ts";
import {
  BACKSTOP_BYTES,
  type Command,
  type Isolation,
  type ResourceLimits,
  type User,
} from "./command.ts";
import { walk } from "./folders.ts";
import { trySandboxExec } from "./sandbox-exec.ts";

export class Sandbox {
  /** What the user should be told, if programs are not sandboxed. */
  readonly warning: string | undefined;
  private readonly isolation: Isolation | undefined;
  private readonly user: User;

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    secrets: readonly string[],
  ) {
    const id = env.CANDYCAN_UID;
    this.user = id ? { uid: Number(id), gid: Number(id) } : {};
    const found = this.tryIsolation(secrets);
    this.isolation = typeof found === "string" ? undefined : found;
    this.warning =
      typeof found === "string"
        ? `Students' code runs with your rights, files and network. ${found}`
        : undefined;
  }

  get hasOwnProcesses(): boolean {
    return this.isolation?.hasOwnProcesses === true;
  }

  get isOn(): boolean {
    return this.isolation !== undefined;
  }

  /** What to give `spawn` to run `command` within a workspace. */
  spawnArguments(
    command: Command,
    { root, commands }: { readonly root: string; readonly commands: string },
    limits: ResourceLimits,
  ): [string, string[], SpawnOptions] {
    const env = {
      PATH: [this.env.PATH, commands].join(delimiter),
      // The javac of macOS is a stub that follows this.
      JAVA_HOME: this.env.JAVA_HOME,
      ...{ USER: "student", USERNAME: "student", LOGNAME: "student" },
      // Windows and cmd.exe need these two.
      SystemRoot: this.env.SystemRoot,
      PATHEXT: this.env.PATHEXT,
      ...{ HOME: root, TMPDIR: root, TEMP: root, TMP: root },
      ...{ LANG: "C.UTF-8", TERM: "dumb", NO_COLOR: "1" },
      ...command.env,
    };
    const options = { cwd: command.cwd, env, windowsHide: true, ...this.user };
    if (process.platform === "win32") {
      const [file = "", ...args] = command.argv;
      return [file, args, { ...options, windowsVerbatimArguments: file === "cmd.exe" }];
    }

    // These hold even if the autograder itself is killed. `ulimit -f` counts blocks of 512 bytes.
    const ulimits = [
      "-c 0",
      `-f ${BACKSTOP_BYTES / 512}`,
      `-t ${Math.ceil(8 * limits.seconds)}`,
      ...(command.limitsOwnMemory ? [] : [`-d ${1024 * (limits.memoryMB + RUN.memoryMB / 4)}`]),
    ];
    const limit = ulimits.map((option) => `ulimit ${option} 2>/dev/null; `).join("");
    const start = this.hasOwnProcesses
      ? `${"(:); ".repeat(command.skippedPids ?? 0)}"$@"; exit $?`
      : 'exec "$@"';
    const [file = "", ...args] = [
      ...(this.isolation?.prefix(command, root) ?? []),
      ...["/bin/sh", "-c", limit + start, "sh", ...command.argv],
    ];
    return [file, args, { ...options, detached: true }];
  }

  /** Gives the workspace to the user that programs run as, if that is not the autograder's own. */
  handOver(root: string): void {
    const { uid, gid } = this.user;
    if (uid === undefined || gid === undefined) return;
    for (const path of [root, ...walk(root)]) lchownSync(path, uid, gid);
  }

  /** The sandbox, or else why it cannot be had and what to do. */
  private tryIsolation(secrets: readonly string[]): Isolation | string {
    const { platform } = process;
    if (platform === "win32")
      return "The autograder has no sandbox on Windows. For code that you do not trust, use Linux in WSL 2 or a virtual machine.";
    if (this.env.CANDYCAN_NO_SANDBOX)
      return "CANDYCAN_NO_SANDBOX has turned the sandbox off. Unset it to turn it on.";
    if (platform === "linux") return tryBubblewrap(this.env, this.user);
    if (platform === "darwin") return trySandboxExec(this.env, secrets);
    return "The autograder has no sandbox on this system. For code that you do not trust, use Linux in a virtual machine.";
  }
}
