// The instructor's own command, given with --run.
import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import type { Transcript } from "../../text/transcript.ts";
import type { Command } from "../command.ts";
import type { Workspace } from "../workspace.ts";
import { launcherSettings } from "./scripts.ts";
import { isFile } from "./tools.ts";

/** Run by the shell, in the submission's folder. */
export function shellCommand(text: string, cwd: string, workspace: Workspace): Command {
  const { tools } = workspace.machine;
  const named = wordsOf(text)
    .map((word) => (isAbsolute(word) ? word : tools.onPath(word)))
    .filter((path): path is string => path !== undefined && isFile(path));
  // On a pipe, C and its kin would hold back their prompts.
  const unbuffered = tools.onPath("stdbuf") ? ["stdbuf", "-o0"] : [];
  return {
    argv:
      process.platform === "win32"
        ? ["cmd.exe", "/d", "/s", "/c", `"${text}"`]
        : [...unbuffered, "/bin/sh", "-c", text],
    cwd,
    env: launcherSettings(workspace),
    toolchain: [
      ...new Set([process.execPath, ...named].flatMap((path) => tools.installationOf(path))),
    ],
    limitsOwnMemory: true,
  };
}

/**
 * Whether a first run failed because the command names something that is not there. cmd.exe and
 * interpreters have no status for that, and speak the user's language, but they repeat the name.
 */
export function isMistyped(
  text: string,
  { end, status, outputs, errors }: Transcript & { readonly status?: number },
  cwd: string,
  { machine }: Workspace,
): boolean {
  if (status === 126 || status === 127 || status === 9009) return true;
  if (end !== "crashed" || outputs.join("") !== "") return false;
  if (/Could not find or load main class/.test(errors)) return true;
  const isThere = (word: string): boolean =>
    existsSync(resolve(cwd, word)) ||
    machine.tools.onPath(word.replace(/\.exe$/i, "")) !== undefined;
  const [program = "", ...rest] = wordsOf(text);
  const files = rest.filter((word) => /^[^-=][^=(]*\.[a-z]\w*$/i.test(word));
  const isRepeated = (word: string): boolean =>
    errors.includes(word.split(/[\\/]/).at(-1) as string);
  const programs = process.platform === "win32" && program !== "cd" ? [program] : [];
  return [...programs, ...files].some((word) => !isThere(word) && isRepeated(word));
}

function wordsOf(text: string): string[] {
  const words = text.match(/"[^"]*"|'[^']*'|[^\s;&|()<>]+/g) ?? [];
  return words.map((word) => word.replace(/^["']|["']$/g, ""));
}
