// What a checkout needs before it can run. Uses Node alone: nothing may be installed yet.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const INSTALLED = "node_modules/.package-lock.json";
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export const hasBuildTools = () => changedAt("node_modules/assemblyscript") > 0;

export function installIfStale() {
  // npm writes its two lock files within moments of each other, in either order.
  const isCurrent = changedAt(INSTALLED) + 5000 >= changedAt("package-lock.json");
  if (!hasBuildTools() || !isCurrent) install();
}

export function install() {
  console.error("Installing dependencies...");
  // `npm pack --dry-run` would pass its flag on. On Windows, only a shell can start npm.
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run", [], true);
}

export function buildIfStale() {
  const within = (folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const inputs = ["package.json", INSTALLED, ...within("src"), ...within("scripts")];
  const builtAt = changedAt("dist/cli.cjs");
  if (inputs.some((path) => changedAt(path) > builtAt)) build();
}

export function build() {
  console.error("Building candycan...");
  run(process.execPath, ["scripts/build.js"], false);
}

/** Piped input is meant for the game and stdout for its dialogue, so the child gets neither. */
function run(command, args, shell) {
  const { status } = spawnSync(command, args, { shell, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
