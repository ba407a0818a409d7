// Making and removing the temporary folders that programs run in.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../text/error.ts";
import { throwIfDiskIsFull } from "./environment.ts";
import { EnvironmentError } from "./errors.ts";

const PREFIX = "candycan-check-";

/** Its name holds our process number, which later tells whether it is still in use. */
export function makeTemporaryFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`)));
  } catch (problem) {
    throwIfDiskIsFull(messageOf(problem));
    const { code } = problem as NodeJS.ErrnoException;
    throw new EnvironmentError(
      `The temporary folder, ${tmpdir()}, cannot be written (${code}). Fix that, and check again.`,
    );
  }
}

/** An autograder that was killed outright could not clean up, so the next one does. */
export function removeOrphanedFolders(): void {
  const names = existsSync(tmpdir()) ? readdirSync(tmpdir()) : [];
  for (const name of names.filter((name) => name.startsWith(PREFIX))) {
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
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // The program may have locked a folder, or nested them too deep for Node.
    spawnSync("chmod", ["-R", "u+rwx", folder]);
    spawnSync("rm", ["-rf", folder]);
  }
}
