// Telling source for a later Python or Ruby from a real mistake. An up-to-date parser gives a second
// opinion, so no syntax of either language is listed here.

import { setFlagsFromString } from "node:v8";
import type { Diagnostic } from "@astral-sh/ruff-wasm-nodejs";
import type { loadPrism } from "@ruby/prism";
import memoize from "memoize";
import { ToolTooOld } from "../errors.ts";
import type { Program } from "./language.ts";

/** The minor versions of Python 3 that Ruff knows. */
const RUFF = { oldest: 7, newest: 15 };
/** Besides syntax errors: annotations such as `list[int]`, which an older Python cannot evaluate. */
const RUFF_RULES = ["FA102"];
const OLDEST_IN_PRISM = "3.3";
/** What Ruby 3.2 added that no parser sees. */
const RUBY_3_2 = /uninitialized constant (\w+::)*Data\b|keyword arguments to Struct#initialize/;

/** Throws if the program is valid in the newest Python, but not in this `version`. */
export async function throwIfPythonIsTooOld(
  errors: string,
  { sources }: Program,
  version: string,
): Promise<void> {
  if (!/^(Syntax|Type)Error/m.test(errors)) return;
  // Optimizing Ruff's WebAssembly would take seconds and 400 MB, for a job of milliseconds.
  setFlagsFromString("--liftoff-only");
  const { PositionEncoding, Workspace } = await import("@astral-sh/ruff-wasm-nodejs");
  const problemsIn = (minor: number): string[] => {
    const settings = { "target-version": `py3${minor}`, lint: { select: RUFF_RULES } };
    const ruff = new Workspace(settings, PositionEncoding.Utf16);
    return sources.flatMap(({ path, text }) =>
      (ruff.check(text) as Diagnostic[]).map(
        ({ message, start_location }) => `${path}, line ${start_location.row}: ${message}`,
      ),
    );
  };
  const minor = Number(version.split(".")[1]);
  const [problem] = problemsIn(Math.min(Math.max(minor, RUFF.oldest), RUFF.newest));
  if (problem && problemsIn(RUFF.newest).length === 0) throw tooOld("Python", version, problem);
}

/** Throws if the newest Ruby accepts what this one refused, or reads it differently. */
export async function throwIfRubyIsTooOld(
  errors: string,
  { sources }: Program,
  version: string,
): Promise<void> {
  const [newer] = RUBY_3_2.exec(errors) ?? [];
  if (newer && /\b(2\.\d|3\.[01])\./.test(version)) throw tooOld("Ruby", version, newer);
  const isRefused = /syntax ?error/i.test(errors);
  const [, name] = /undefined local variable or method [`'](\w+)'/.exec(errors) ?? [];
  if (!isRefused && !name) return;
  const parse = await parseRuby();
  const files = sources.map(({ text }) => Buffer.from(text));
  if (files.some((file) => parse(file).errors.length > 0)) return;
  const callsIn = (version?: string): number =>
    files
      .map((file) => JSON.stringify(parse(file, { version }).value))
      .join()
      .split(`"name":"${name}"`).length;
  if (isRefused || callsIn(OLDEST_IN_PRISM) > callsIn())
    throw tooOld("Ruby", version, errors.trim().split("\n")[0] as string);
}

/** Ruby's own parser. */
export const parseRuby = memoize(async (): ReturnType<typeof loadPrism> => {
  // Node would warn that Prism's WASI is experimental, which no user can act on.
  process.removeAllListeners("warning");
  return (await import("@ruby/prism")).loadPrism();
});

function tooOld(language: string, version: string, problem: string): ToolTooOld {
  return new ToolTooOld(
    `It is written for a later ${language} than this machine's ${version} (${problem}). Put a newer one on PATH, and check again.`,
  );
}
