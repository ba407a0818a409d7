import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, rmSync } from "node:fs";

const FOLDER = "dist/launchers";

/**
 * Compiling Java's launcher takes as long as compiling a student's program, so it is done here once.
 * If this machine cannot build for Java 8, each check compiles the source instead.
 */
export function buildLaunchers() {
  cpSync("src/run/languages/launchers", FOLDER, { recursive: true });
  const sources = readdirSync(FOLDER).filter((name) => name.endsWith(".java"));
  const { status } = spawnSync("javac", ["--release", "8", "-d", ".", ...sources], { cwd: FOLDER });
  if (status !== 0) rmSync(`${FOLDER}/candycan`, { recursive: true, force: true });
}
