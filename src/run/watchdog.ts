// Ends students' programs if the autograder is killed outright. Bubblewrap and Windows do that themselves.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Writable } from "node:stream";

/** Each line lists the process groups that are running. The input ends when the autograder does. */
const SCRIPT =
  'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

export class Watchdog {
  private readonly groups = new Set<number>();
  private process: ChildProcessByStdio<Writable, null, null> | undefined;

  watch(group: number): void {
    if (!this.process) {
      this.process = spawn("/bin/sh", ["-c", SCRIPT], {
        stdio: ["pipe", "ignore", "ignore"],
        detached: true,
      });
      // If it cannot start, the system's limit on processor time still ends a loop.
      for (const source of [this.process, this.process.stdin]) source.on("error", () => {});
    }
    this.groups.add(group);
    this.report();
  }

  forget(group: number): void {
    if (this.groups.delete(group)) this.report();
  }

  stop(): void {
    this.process?.stdin.end();
  }

  private report(): void {
    this.process?.stdin.write(`${[...this.groups].map((group) => -group).join(" ")}\n`);
  }
}
