// The sandbox of macOS. Like Bazel's, its profile allows everything that it does not deny.
import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { quote } from "../text/error.ts";
import type { Isolation } from "./command.ts";

/** A program may not read `secrets`, but for its own workspace and its toolchain. */
export function trySandboxExec(
  env: NodeJS.ProcessEnv,
  secrets: readonly string[],
): Isolation | string {
  const isolation: Isolation = {
    hasOwnProcesses: false,
    prefix: ({ toolchain }, root) => prefixFor(root, toolchain, secrets),
  };
  const [file = "", ...args] = prefixFor(tmpdir(), [], secrets);
  const { status, stderr, error } = spawnSync(file, [...args, "true"], { env, encoding: "utf8" });
  if (status === 0) return isolation;
  const said = quote((error?.message ?? stderr).trim(), 120);
  return `sandbox-exec does not work here (${said}). For code that you do not trust, use Linux in a virtual machine.`;
}

/** Paths are passed as parameters, so that none can change the profile. The last rule that fits wins. */
function prefixFor(root: string, tools: readonly string[], secrets: readonly string[]): string[] {
  const paths = [...new Set([root, ...tools, ...secrets])];
  const within = (folders: readonly string[]): string =>
    folders.map((folder) => `(subpath (param "PATH${paths.indexOf(folder)}"))`).join(" ");
  const profile = [
    "(version 1)",
    "(allow default)",
    "(deny network*)",
    "(deny file-write*)",
    `(allow file-write* ${within([root])} (literal "/dev/null") (subpath "/dev/fd"))`,
    `(deny file-read-data ${within(secrets)})`,
    `(allow file-read-data ${within([root, ...tools])})`,
  ];
  const parameters = paths.flatMap((path, at) => ["-D", `PATH${at}=${path}`]);
  return ["sandbox-exec", ...parameters, "-p", profile.join("\n")];
}
