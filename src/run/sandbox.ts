// How a command is confined: a scrubbed environment, limits, and bubblewrap where that works.
import { type SpawnOptions, spawnSync } from "node:child_process";
import { existsSync, lchownSync, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { RUN, SUBMISSION } from "../text/run-limits.ts";
import { type Workspace, walk } from "./workspace.ts";

export interface Command {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
  /** What it needs to see outside the system's own folders. */
  readonly toolchain: readonly string[];
  /** Whether the runtime limits its own heap. A limit from outside would stop it from starting. */
  readonly limitsOwnMemory?: boolean;
}

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SETTINGS = /^(alternatives|ld\.so\..*|java.*|crypto-policies|localtime)$/;
const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"];

export class Sandbox {
  /** What the user should be told, if programs are not confined. */
  readonly warning: string | undefined;
  private readonly bubblewrap: readonly string[] | undefined;
  /** Whom programs run as, if not as the checker. */
  private readonly user: { uid?: number; gid?: number };

  /** Some systems forbid bubblewrap, so it is tried. */
  constructor(private readonly env: NodeJS.ProcessEnv) {
    const id = env.CANDYCAN_UID;
    this.user = id ? { uid: Number(id), gid: Number(id) } : {};
    const allowed = process.platform === "linux" && !env.CANDYCAN_NO_SANDBOX;
    const options = allowed ? [...ISOLATION, ...systemMounts()] : undefined;
    const works =
      options && spawnSync("bwrap", [...options, "true"], { env, ...this.user }).status === 0;
    this.bubblewrap = works ? options : undefined;
    this.warning = works
      ? undefined
      : "Bubblewrap does not work here, so students' code runs with your rights, files and network.";
  }

  /** What to give `spawn` to run `command` within the workspace. */
  confine(
    command: Command,
    workspace: Workspace,
    limits: { readonly seconds: number; readonly memoryMB: number },
  ): [string, string[], SpawnOptions] {
    const { root } = workspace;
    const env = {
      PATH: this.env.PATH,
      SystemRoot: this.env.SystemRoot,
      ...{ HOME: root, TMPDIR: root, TEMP: root },
      ...{ LANG: "C.UTF-8", TERM: "dumb", NO_COLOR: "1" },
      ...command.env,
    };
    const options = { cwd: command.cwd, env, windowsHide: true, ...this.user };
    if (process.platform === "win32") {
      const [file = "", ...args] = command.argv;
      return [file, args, { ...options, windowsVerbatimArguments: file === "cmd.exe" }];
    }

    // These hold even if the checker itself is killed. `ulimit -f` counts blocks of 512 bytes.
    const ulimits = [
      "-c 0",
      `-f ${SUBMISSION.bytes / 512}`,
      `-t ${Math.ceil(8 * limits.seconds)}`,
      ...(command.limitsOwnMemory ? [] : [`-d ${1024 * (limits.memoryMB + RUN.memoryMB / 4)}`]),
    ];
    const limit = ulimits.map((it) => `ulimit ${it} 2>/dev/null; `).join("");
    if (!this.bubblewrap) {
      return [
        "/bin/sh",
        ["-c", `${limit}exec "$@"`, "sh", ...command.argv],
        { ...options, detached: true },
      ];
    }

    // Process numbers start afresh in a sandbox. Using some up keeps `srand(getpid())` random.
    const usePids = "(:); ".repeat(Math.floor(workspace.machine.now() / 1000) % 8);
    const args = [
      ...this.bubblewrap,
      ...command.toolchain.flatMap((path) => ["--ro-bind-try", path, path]),
      ...["--bind", root, root, "--chdir", command.cwd, "--remount-ro", "/"],
      ...["/bin/sh", "-c", `${limit}${usePids}"$@"; exit $?`, "sh", ...command.argv],
    ];
    return ["bwrap", args, { ...options, detached: true }];
  }

  /** Gives the workspace to the user that programs run as, if that is not the checker's own. */
  handOver({ root }: Workspace): void {
    const { uid, gid } = this.user;
    if (uid === undefined || gid === undefined) return;
    for (const path of [root, ...walk(root)]) lchownSync(path, uid, gid);
  }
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
    ...["--size", String(SUBMISSION.bytes), "--tmpfs", "/tmp"],
  ];
}
