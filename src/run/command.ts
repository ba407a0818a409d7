// A command to be run for a student, and what bounds it.
import { RUN } from "../text/run-limits.ts";

export interface Command {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
  /** What it needs to see outside the system's own folders. */
  readonly toolchain: readonly string[];
  /** Whether the runtime limits its own heap. A limit from outside would stop it from starting. */
  readonly limitsOwnMemory?: boolean;
  /** Process numbers start afresh in a sandbox. Using some up keeps `srand(getpid())` random. */
  readonly skippedPids?: number;
}

export interface ResourceLimits {
  readonly seconds: number;
  readonly memoryMB: number;
}

/** Whom programs run as, if not as the autograder. */
export interface User {
  readonly uid?: number;
  readonly gid?: number;
}

/** One system's sandbox, known to work. */
export interface Isolation {
  /** Whether its processes are numbered afresh, and all end when the autograder does. */
  readonly hasOwnProcesses: boolean;
  /** What to put before `command`, so that it can change only the workspace at `root`. */
  prefix(command: Command, root: string): string[];
}

/** The system's own limits on files lie past ours, so that ours is the one that a program meets. */
export const BACKSTOP_BYTES = 1.25 * RUN.diskBytes;
