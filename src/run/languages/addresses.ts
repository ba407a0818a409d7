// From the addresses at which a C or C++ program crashed to lines of its source.

import { isAbsolute } from "node:path";
import memoize from "memoize";
import { RUN } from "../../text/run-limits.ts";
import { Child } from "../child.ts";
import { Execution } from "../execution.ts";
import type { Locator } from "../launches.ts";
import type { Workspace } from "../workspace.ts";
import { contains } from "./tools.ts";

const SHOWN_FRAMES = 4;

/** Adds a stack trace to the errors. Each is looked up once, however many runs crash there. */
export function addressLocator(built: string, workspace: Workspace): Locator {
  const lookUp = memoize((addresses: string[]) => framesAt(addresses, built, workspace), {
    cacheKey: String,
  });
  return async (errors, addresses) => {
    const frames = addresses.length > 0 ? await lookUp([...new Set(addresses)]) : [];
    return frames.length > 0 ? [errors.trimEnd(), ...frames].join("\n") : errors;
  };
}

async function framesAt(
  addresses: readonly string[],
  built: string,
  workspace: Workspace,
): Promise<string[]> {
  const { tools } = workspace.machine;
  const path = tools.onPath("addr2line");
  if (!path) return [];
  // In the sandbox, since the program may have rewritten its own file.
  const command = {
    argv: [path, "-f", "-C", "-e", built, ...addresses],
    cwd: workspace.build,
    toolchain: tools.installationOf(path),
  };
  const tool = new Execution(new Child(command, workspace, RUN), RUN.seconds);
  tool.closeInput();
  await tool.gone;
  if (tool.status !== 0) return [];
  const frames = [...tool.stdout.matchAll(/^(.*)\n(.*):([1-9]\d*)\b.*$/gm)]
    .filter(([, , file = ""]) => isAbsolute(file) && contains(workspace.files, file))
    .map(([, symbol = "", file = "", line]) => {
      const [name, place] = [bareName(symbol), `${workspace.withoutPaths(file)}:${line}`];
      return name ? `    at ${name} (${place})` : `    at ${place}`;
    });
  return frames.slice(0, SHOWN_FRAMES);
}

/** `pass` for `int Game::pass<int>(int) const`, and for a lambda within that. An operator has none. */
function bareName(symbol: string): string | undefined {
  let plain = symbol.replace(/\(anonymous namespace\)|\[abi:\w+\]/g, "");
  while (/<[^<>]*>/.test(plain)) plain = plain.replace(/<[^<>]*>/g, "");
  const [head = ""] = plain.split(/\(|::\{lambda/);
  // The compiler's own functions, as for the initializers of globals, start with an underscore.
  if (/\boperator\b|^_[_A-Z]/.test(head)) return undefined;
  return /~?[\p{L}\d_]+$/u.exec(head)?.[0];
}
