// Writing files into a folder without losing anyone's work.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../text/error.ts";
import { withFile } from "../text/file-problem.ts";
import type { Files } from "./files.ts";

/**
 * Puts `files` in the place of `earlier`, which candycan wrote there. If that would lose a file with
 * other contents, nothing is written.
 */
export function replaceFiles(folder: string, files: Files, earlier: Files = {}): void {
  const changes = Object.keys({ ...earlier, ...files })
    .map((name) => ({ path: join(folder, name), from: earlier[name], to: files[name] }))
    .filter(({ path, from, to }) => from !== to || !existsSync(path));
  const foreign = changes.find(
    ({ path, from, to }) => existsSync(path) && !holds(path, from) && !holds(path, to),
  );
  if (foreign) {
    throw new UserError(
      `${foreign.path} may hold work of yours, which would be lost. Move it away, or give another folder with --out.`,
    );
  }
  for (const { path, to } of changes) {
    withFile("write", path, () => {
      if (to === undefined) return rmSync(path, { force: true });
      mkdirSync(dirname(path), { recursive: true });
      return writeFileSync(path, to);
    });
  }
}

function holds(path: string, content: Files[string] | undefined): boolean {
  return (
    content !== undefined &&
    withFile("read", path, () => readFileSync(path)).equals(Buffer.from(content))
  );
}
