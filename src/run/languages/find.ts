// The programs that a set of files holds: each entry, with the files that it needs.
import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { decodeText } from "../../text/decode.ts";
import { cFamily } from "./c.ts";
import { java } from "./java.ts";
import { LARGEST_SOURCE_BYTES, type Language, type Program, type Source } from "./language.ts";
import { javascript, python, ruby, typescript } from "./scripts.ts";

/** On a tie the earlier wins, so TypeScript beats what was compiled from it. */
const LANGUAGES = [java, ruby, python, cFamily, typescript, javascript];

const MOST_ENTRIES = 200;

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find((language) => language.files.test(path));
}

/** What tells likely files from unlikely ones. */
export interface Hints {
  /** Where a language has too many entries to follow them all, the highest are kept. */
  priorityOf(entry: Source): number;
  /** A file uses one that is staler than itself only if there is no other. */
  staleness(path: string): number;
}

export function readSources(folder: string, paths: readonly string[]): Source[] {
  return readTexts(folder, paths.filter(languageOf));
}

/** Leaves out what is too large to be source. */
export function readTexts(folder: string, paths: readonly string[]): Source[] {
  return paths
    .filter((path) => statSync(join(folder, path)).size <= LARGEST_SOURCE_BYTES)
    .map((path) => ({ path, text: decodeText(readFileSync(join(folder, path))) }));
}

export function programsAmong(sources: readonly Source[], hints: Hints): Program[] {
  return LANGUAGES.flatMap((language) => {
    const own = sources.filter((source) => language.files.test(source.path));
    return programsIn(language, own, hints);
  });
}

/** Each entry with only the files that it needs, so that a broken lab next door does no harm. */
function programsIn(language: Language, sources: readonly Source[], hints: Hints): Program[] {
  const providers = new Map<string, Source[]>();
  const uses = new Map(sources.map((source) => [source, new Set(language.uses(source))]));
  const provides = new Map(sources.map((source) => [source, language.provides(source)]));
  for (const [source, names] of provides) {
    for (const name of names) if (!providers.get(name)?.push(source)) providers.set(name, [source]);
  }
  const entries = sources
    .filter((source) => language.isEntry(source))
    .map((entry) => ({ entry, priority: hints.priorityOf(entry) }));
  // Two C files with a `main` cannot be linked, whatever else they share.
  const clashes = (source: Source): boolean =>
    provides.get(source)?.includes("main") === true && language === cFamily;

  return entries
    .sort((a, b) => b.priority - a.priority)
    .slice(0, MOST_ENTRIES)
    .map(({ entry }) => {
      const needed = new Set([entry]);
      const known = new Set(provides.get(entry));
      for (const source of needed) {
        for (const name of uses.get(source) ?? []) {
          if (known.has(name)) continue;
          const meant = providers
            .get(name)
            ?.filter((provider) => language.canMean?.(name, source, provider) ?? true);
          const found = nearest(name, meant ?? [], source, hints);
          if (!found || clashes(found)) continue;
          needed.add(found);
          for (const provided of provides.get(found) ?? []) known.add(provided);
        }
      }
      return { language, entry, sources: [...needed] };
    });
}

/** The one that shares the longest part of its path with `user`, then one called `name`, then the shortest. */
function nearest(
  name: string,
  sources: readonly Source[],
  user: Source,
  hints: Hints,
): Source | undefined {
  if (sources.length < 2) return sources[0];
  const folders = user.path.split("/");
  const shared = ({ path }: Source): number =>
    path.split("/").findIndex((part, at) => part !== folders[at]);
  const isNamed = ({ path }: Source): number => Number(posix.parse(path).name === name);
  const fresh = sources.filter(
    (source) => hints.staleness(source.path) <= hints.staleness(user.path),
  );
  return (fresh.length > 0 ? fresh : sources).toSorted(
    (a, b) => shared(b) - shared(a) || isNamed(b) - isNamed(a) || a.path.length - b.path.length,
  )[0];
}
