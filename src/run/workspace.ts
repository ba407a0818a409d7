// The temporary folder that holds one submission's copy.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  statfsSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RUN, SUBMISSION } from "../text/run-limits.ts";
import type { Machine } from "./machine.ts";
import { killStrays } from "./processes.ts";

const PREFIX = "candycan-check-";

export class Workspace {
  /** The submission's files. */
  readonly files: string;
  /** Launchers, and whatever the compiler makes. */
  readonly build: string;
  /** Holds both of those, and is all that the program may change. */
  readonly root: string;
  /** Called first on removal, to stop what is running here. */
  readonly stoppers = new Set<() => void>();

  /** Nothing more may be started here once it is gone. */
  isRemoved = false;
  /** Free disk space when the folder was last measured. */
  private freeSpace = Infinity;
  private built = new Set<string>();

  constructor(readonly machine: Machine) {
    this.root = realpathSync(mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`)));
    this.files = join(this.root, "files");
    this.build = join(this.root, "build");
    mkdirSync(this.files);
    mkdirSync(this.build);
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
    if (this.machine.hasProc && !this.machine.sandbox.isOn) killStrays(this.root);
    removeFolder(this.root);
  }
}

/** A checker that was killed outright could not clean up, so the next one does. */
export function removeOrphanedWorkspaces(): void {
  const names = existsSync(tmpdir()) ? readdirSync(tmpdir()) : [];
  for (const name of names.filter((it) => it.startsWith(PREFIX))) {
    try {
      process.kill(Number.parseInt(name.slice(PREFIX.length), 10), 0);
    } catch (error) {
      const folder = join(tmpdir(), name);
      const stats = lstatSync(folder, { throwIfNoEntry: false });
      const isOurs = stats?.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid);
      if ((error as NodeJS.ErrnoException).code === "ESRCH" && isOurs) removeFolder(folder);
    }
  }
}

/** Everything in a folder, parents first. Links are not followed. */
export function* walk(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    yield path;
    if (entry.isDirectory()) yield* walk(path);
  }
}

/** Never throws: what one program leaves behind must not stop the others' checks. */
function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // The program may have locked a folder, or nested them too deep for Node.
    spawnSync("chmod", ["-R", "u+rwx", folder]);
    spawnSync("rm", ["-rf", folder]);
  }
}
