// The sandbox of Linux.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { quote } from "../text/error.ts";
import { BACKSTOP_BYTES, type Isolation, type User } from "./command.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SETTINGS = /^(alternatives|ld\.so\..*|java.*|crypto-policies|localtime)$/;
const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"];
const TMP = ["--tmpfs", "/tmp"];

/** Some systems forbid bubblewrap, so it is tried. If it fails, this gives why, and what to do. */
export function tryBubblewrap(env: NodeJS.ProcessEnv, user: User): Isolation | string {
  const common = [...ISOLATION, ...systemMounts()];
  let said = "";
  // Before version 0.7 there is no --size.
  for (const tmp of [["--size", String(BACKSTOP_BYTES), ...TMP], TMP]) {
    const options = [...common, ...tmp];
    const { status, stderr, error } = spawnSync("bwrap", [...options, "true"], {
      env,
      encoding: "utf8",
      ...user,
    });
    if (status === 0) return isolationWith(options);
    if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT")
      return "For a sandbox, install bubblewrap (on Debian and Ubuntu: apt install bubblewrap).";
    said = (stderr ?? error?.message ?? "").trim();
  }
  return isForbiddenByAppArmor(said)
    ? "AppArmor forbids bubblewrap here, as on Ubuntu 24.04, until it has a profile. docs/running.md gives one."
    : `Bubblewrap is not allowed to make a sandbox here (${quote(said, 120)}). A container or a system that forbids user namespaces does that.`;
}

function isolationWith(options: readonly string[]): Isolation {
  return {
    hasOwnProcesses: true,
    prefix: ({ toolchain, cwd }, root) => [
      ...["bwrap", ...options],
      ...toolchain.flatMap((path) => ["--ro-bind-try", path, path]),
      ...["--bind", root, root, "--chdir", cwd, "--remount-ro", "/"],
    ],
  };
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
