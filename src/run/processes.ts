// Looking at running processes through Linux's /proc, and ending them on any system.
import { type ChildProcess, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync, statfsSync, statSync } from "node:fs";

/** The numbers of the system calls `read` and `readv`. */
const READ_CALLS: Record<string, readonly string[]> = {
  x64: ["0", "19"],
  arm64: ["63", "65"],
  riscv64: ["63", "65"],
  arm: ["3", "145"],
  ia32: ["3", "145"],
};

const TASKKILL_MS = 5000;

/** A process and all that it started, but no more than `most`. */
export function family(pid: number, most: number): number[] {
  const pids = [pid];
  for (const parent of pids) {
    if (pids.length > most) break;
    const children = threadFiles(parent, "children").join(" ").match(/\d+/g) ?? [];
    pids.push(...children.map(Number));
  }
  return pids;
}

export function memoryMB(pid: number): number {
  return Number(/^RssAnon:\s*(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1] ?? 0) / 1024;
}

/** What a process has as its standard input. */
export function inputOf(pid: number): string | undefined {
  return orElse(() => readlinkSync(`/proc/${pid}/fd/0`), undefined);
}

/** Whether a thread is blocked in a read of descriptor 0. */
export function isReading(pid: number): boolean {
  return threadFiles(pid, "syscall").some((text) => {
    const [call = "", descriptor] = text.split(" ");
    return READ_CALLS[process.arch]?.includes(call) && descriptor === "0x0";
  });
}

/** Whether a thread is running, ready to run, or waiting for the disk. */
export function isWorking(pid: number): boolean {
  return threadFiles(pid, "stat").some((text) => /\) [RD] [^)]*$/.test(text));
}

/** What a sandbox's own /tmp holds. Until that is set up, its process still sees ours. */
export function privateTmpBytes(pid: number): number {
  return orElse(() => {
    const tmp = `/proc/${pid}/root/tmp`;
    if (statSync(tmp).dev === statSync("/tmp").dev) return 0;
    const { blocks, bfree, bsize } = statfsSync(tmp);
    return (blocks - bfree) * bsize;
  }, 0);
}

/** Killing only the child would leave its children, so it leads a group and that is killed. */
export function killTree(child: ChildProcess): void {
  const { pid } = child;
  if (pid === undefined) return;
  if (process.platform !== "win32") {
    orElse(() => process.kill(-pid, "SIGKILL"), false);
    return;
  }
  // Windows has no groups, and the number of a process that has ended may already be another's.
  if (child.exitCode !== null || child.signalCode !== null) return;
  const options = { timeout: TASKKILL_MS, stdio: "ignore", windowsHide: true } as const;
  spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], options);
  child.kill(); // In case that failed.
}

/** Ends processes that left their group. They still have the workspace as their home. */
export function killStrays(workspace: string): void {
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    const isStray = read(`/proc/${pid}/environ`).split("\0").includes(`HOME=${workspace}`);
    if (isStray) orElse(() => process.kill(Number(pid), "SIGKILL"), false);
  }
}

function threadFiles(pid: number, name: string): string[] {
  const threads = orElse(() => readdirSync(`/proc/${pid}/task`), []);
  return threads.map((thread) => read(`/proc/${pid}/task/${thread}/${name}`));
}

function read(path: string): string {
  return orElse(() => readFileSync(path, "utf8"), "");
}

/** A process can vanish at any moment. */
function orElse<Value>(look: () => Value, gone: Value): Value {
  try {
    return look();
  } catch {
    return gone;
  }
}
