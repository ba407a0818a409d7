// How a command is sandboxed: a scrubbed environment, limits, and bubblewrap where that works.
import { type SpawnOptions, spawnSync } from "node:child_process";
import {
  existsSync,
  lchownSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
} from "node:fs";
import { quote } from "../text/error.ts";
import { RUN } from "../text/run-limits.ts";
import { walk } from "./folders.ts";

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

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SETTINGS = /^(alternatives|ld\.so\..*|java.*|crypto-policies|localtime)$/;
const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"];

/** The system's own limits on files lie past ours, so that ours is the one that a program meets. */
const BACKSTOP_BYTES = 1.25 * RUN.diskBytes;
const TMP = ["--tmpfs", "/tmp"];

export class Sandbox {
  /** What the user should be told, if programs are not sandboxed. */
  readonly warning: string | undefined;
  private readonly bubblewrap: readonly string[] | undefined;
  /** Whom programs run as, if not as the autograder. */
  private readonly user: { uid?: number; gid?: number };

  /** Some systems forbid bubblewrap, so it is tried. */
  constructor(private readonly env: NodeJS.ProcessEnv) {
    const id = env.CANDYCAN_UID;
    this.user = id ? { uid: Number(id), gid: Number(id) } : {};
    const found = this.tryBubblewrap();
    this.bubblewrap = typeof found === "string" ? undefined : found;
    this.warning =
      typeof found === "string"
        ? `Students' code runs with your rights, files and network. ${found}`
        : undefined;
  }

  get isOn(): boolean {
    return this.bubblewrap !== undefined;
  }

  /** What to give `spawn` to run `command` within the workspace at `root`. */
  spawnArguments(
    command: Command,
    root: string,
    limits: ResourceLimits,
  ): [string, string[], SpawnOptions] {
    const env = {
      PATH: this.env.PATH,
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
    if (!this.bubblewrap) {
      return [
        "/bin/sh",
        ["-c", `${limit}exec "$@"`, "sh", ...command.argv],
        { ...options, detached: true },
      ];
    }

    const usePids = "(:); ".repeat(command.skippedPids ?? 0);
    const args = [
      ...this.bubblewrap,
      ...command.toolchain.flatMap((path) => ["--ro-bind-try", path, path]),
      ...["--bind", root, root, "--chdir", command.cwd, "--remount-ro", "/"],
      ...["/bin/sh", "-c", `${limit}${usePids}"$@"; exit $?`, "sh", ...command.argv],
    ];
    return ["bwrap", args, { ...options, detached: true }];
  }

  /** Gives the workspace to the user that programs run as, if that is not the autograder's own. */
  handOver(root: string): void {
    const { uid, gid } = this.user;
    if (uid === undefined || gid === undefined) return;
    for (const path of [root, ...walk(root)]) lchownSync(path, uid, gid);
  }

  /** Its options, or else why it cannot be had and what to do. */
  private tryBubblewrap(): string[] | string {
    if (process.platform !== "linux") {
      const [system, remedy] =
        process.platform === "win32"
          ? ["Windows", "WSL 2 or a virtual machine"]
          : [process.platform === "darwin" ? "macOS" : "this system", "a virtual machine"];
      return `The autograder has no sandbox on ${system}. For code that you do not trust, use Linux in ${remedy}.`;
    }
    if (this.env.CANDYCAN_NO_SANDBOX)
      return "CANDYCAN_NO_SANDBOX has turned the sandbox off. Unset it to turn it on.";
    const common = [...ISOLATION, ...systemMounts()];
    let said = "";
    // Before version 0.7 there is no --size.
    for (const tmp of [["--size", String(BACKSTOP_BYTES), ...TMP], TMP]) {
      const options = [...common, ...tmp];
      const { status, stderr, error } = spawnSync("bwrap", [...options, "true"], {
        env: this.env,
        encoding: "utf8",
        ...this.user,
      });
      if (status === 0) return options;
      if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT")
        return "For a sandbox, install bubblewrap (on Debian and Ubuntu: apt install bubblewrap).";
      said = (stderr ?? error?.message ?? "").trim();
    }
    return isForbiddenByAppArmor(said)
      ? "AppArmor forbids bubblewrap here, as on Ubuntu 24.04, until it has a profile. docs/running.md gives one."
      : `Bubblewrap is not allowed to make a sandbox here (${quote(said, 120)}). A container or a system that forbids user namespaces does that.`;
  }
}

function isForbiddenByAppArmor(said: string): boolean {
  const setting = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
  const isRestricted = existsSync(setting) && readFileSync(setting, "utf8").trim() === "1";
  return isRestricted || /RTM_NEWADDR|setting up uid map: Permission denied/.test(said);
}

function systemMounts(): string[] {
  const settings = readdirSync("/etc").filter((name) => SETTINGS.test(name));
  const paths = [...SYSTEM, ...settings.map((name) => `/etc/${name}`)].filter(existsSync);
  return [
    ...paths.flatMap((path) =>
      lstatSync(path).isSymbolicLink()
        ? ["--symlink", readlinkSync(path), path]
        : ["--ro-bind", path, path],
    ),
    ...["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"],
    // Root may change kernel settings through /proc even with no capabilities.
    ...["--remount-ro", "/proc"],
  ];
}
