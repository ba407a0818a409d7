// The temporary folder that holds one submission's copy.
import { lstatSync, mkdirSync, readdirSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../text/error.ts";
import { RUN, SUBMISSION } from "../text/run-limits.ts";
import { throwIfDiskIsFull } from "./environment.ts";
import { makeTemporaryFolder, removeFolder, walk } from "./folders.ts";
import type { Machine } from "./machine.ts";
import { killStrays } from "./processes.ts";
import { Watchdog } from "./watchdog.ts";

export class Workspace {
  /** Holds the folders below, and is all that the program may change. */
  readonly root: string;
  /** Called first on removal, to stop what is running here. */
  readonly stoppers = new Set<() => void>();
  readonly watchdog: Watchdog | undefined;

  /** Nothing more may be started here once it is gone. */
  isRemoved = false;
  /** Free disk space when the folder was last measured. */
  private freeSpace = Infinity;
  private built = new Set<string>();

  constructor(readonly machine: Machine) {
    this.root = makeTemporaryFolder();
    const endsWithUs = machine.sandbox.hasOwnProcesses || process.platform === "win32";
    this.watchdog = endsWithUs ? undefined : new Watchdog();
  }

  /** The submission's files. */
  get files(): string {
    return this.subfolder("files");
  }

  /** Launchers, and whatever the compiler makes. */
  get build(): string {
    return this.subfolder("build");
  }

  /** Comes last on a program's PATH. */
  get commands(): string {
    return this.subfolder("commands");
  }

  /** A compiler's or a runtime's message, with paths as the student knows them. */
  withoutPaths(text: string): string {
    return text
      .replaceAll(this.root, "\0")
      .replace(/\0([\\/](files|build([\\/]source\d+)?)[\\/]?)?/g, "");
  }

  /** Measuring the folder is slow, so that waits until the disk has got noticeably fuller. */
  isOverfull(): boolean {
    try {
      const { bavail, bsize } = statfsSync(this.root);
      if (Math.abs(this.freeSpace - bavail * bsize) < RUN.diskBytes / 10) return false;
      let bytes = 0;
      let files = 0;
      for (const path of walk(this.root)) {
        bytes += lstatSync(path).size;
        if (bytes > RUN.diskBytes || ++files > 4 * SUBMISSION.files) return true;
      }
      this.freeSpace = bavail * bsize;
    } catch {
      // The program changed the folder meanwhile. The next look will do.
    }
    return false;
  }

  /** From now on, a new file is one that the program has made. */
  noteFiles(): void {
    this.built = new Set(walk(this.root));
  }

  removeNewFiles(folder = this.root): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (!this.built.has(path)) removeFolder(path);
      else if (entry.isDirectory()) this.removeNewFiles(path);
    }
  }

  remove(): void {
    this.isRemoved = true;
    for (const stop of this.stoppers) stop();
    this.watchdog?.stop();
    if (this.machine.hasProc && !this.machine.sandbox.hasOwnProcesses) killStrays(this.root);
    removeFolder(this.root);
  }

  /** Made on first use, since most workspaces only unpack a download. */
  private subfolder(name: string): string {
    const folder = join(this.root, name);
    if (!this.isRemoved) mkdirSync(folder, { recursive: true });
    return folder;
  }
}

/** Lends `work` an empty workspace, which is gone afterward, however the autograder ends. */
export async function withWorkspace<Result>(
  machine: Machine,
  work: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  let workspace: Workspace | undefined;
  const remove = (): void => workspace?.remove();
  machine.hold(remove);
  try {
    workspace = new Workspace(machine);
    return await work(workspace);
  } catch (problem) {
    throwIfDiskIsFull(messageOf(problem));
    throw problem;
  } finally {
    machine.release(remove);
  }
}
