// Looking at running processes through Linux's /proc, and ending them on any system.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";

/** The numbers of the system calls `read` and `readv`. */
const READ_CALLS: Record<string, readonly string[]> = {
  x64: ["0", "19"],
  arm64: ["63", "65"],
  riscv64: ["63", "65"],
  arm: ["3", "145"],
  ia32: ["3", "145"],
};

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

/** Killing only the child would leave its children, so it leads a group and that is killed. */
export function killGroup(pid: number): void {
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  else orElse(() => process.kill(-pid, "SIGKILL"), false);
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
