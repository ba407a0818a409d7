// Which of a submission's files are the program for this lab.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "../../labs/lab.ts";
import { decodeFile } from "../../text/lines.ts";
import { cFamily } from "./c.ts";
import { java } from "./java.ts";
import type { Language, Program, Source } from "./language.ts";
import { javascript, python, ruby, typescript } from "./scripts.ts";

/** On a tie the earlier wins, so TypeScript beats what was compiled from it. */
const LANGUAGES = [java, ruby, python, cFamily, typescript, javascript];

const LARGEST_SOURCE_BYTES = 2 ** 20;
const MOST_ENTRIES = 200;

const SIGNS: Record<Game, { readonly topic: RegExp; readonly prescribed: RegExp }> = {
  candy: { topic: /cand(y|ies)|sweets/i, prescribed: /(^|\/)Controller\.java$/ },
  beans: { topic: /bean/i, prescribed: /(^|\/)lab0?8(game)?\.\w+$/i },
};
const READS_INPUT = /System\.in|input\s*\(|\bgets\b|stdin|scanf|getchar|\bcin\b|readline|readSync/i;
const TEST = /(^|[/_.-])(tests?|specs?)([/_.-])|Test(er|s)?\.java$/;
const LEFTOVER = /(^|[/ _.(-])(old|backup|bak|copy|draft|scratch)([/ _.)\d-])/i;

export interface Candidate extends Program {
  /** Whether it speaks of this game and reads input. */
  readonly fits: boolean;
  readonly isOnTopic: boolean;
}

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find((language) => language.files.test(path));
}

/** The programs among `paths`, likeliest first. One that uses a `preferred` file beats any that does not. */
export function findPrograms(
  folder: string,
  paths: readonly string[],
  game: Game,
  preferred: readonly string[],
): Candidate[] {
  const { topic, prescribed } = SIGNS[game];
  const readable = paths.filter(
    (path) => languageOf(path) && statSync(join(folder, path)).size <= LARGEST_SOURCE_BYTES,
  );
  const programs = LANGUAGES.flatMap((language) => {
    const sources = readable
      .filter((path) => language.files.test(path))
      .map((path) => ({ path, text: decodeFile(readFileSync(join(folder, path))) }));
    return programsIn(language, sources, topic);
  });
  const libraries = new Set(
    programs.filter((it) => !TEST.test(it.entry.path)).flatMap((it) => it.sources.slice(1)),
  );

  const ranked = programs.map((program) => {
    const { entry, sources } = program;
    const onTopic = sources.some((source) => topic.test(source.path + source.text));
    const reads = sources.some((source) => READS_INPUT.test(source.text));
    const isPart = libraries.has(entry) || TEST.test(entry.path);
    const signs: [boolean, number][] = [
      [sources.some((source) => preferred.includes(source.path)), 64],
      [onTopic, 32],
      [reads, 16],
      [!isPart, 8],
      [!LEFTOVER.test(entry.path), 4],
      [prescribed.test(entry.path), 2],
      [topic.test(entry.path), 1],
    ];
    const score = signs.reduce((total, [holds, weight]) => total + (holds ? weight : 0), 0);
    return { ...program, fits: onTopic && reads && !isPart, isOnTopic: onTopic, score };
  });
  return ranked.sort((a, b) => b.score - a.score);
}

/** Each entry with only the files that it needs, so that a broken lab next door does no harm. */
function programsIn(language: Language, sources: readonly Source[], topic: RegExp): Program[] {
  const providers = new Map<string, Source[]>();
  const uses = new Map(sources.map((source) => [source, new Set(language.uses(source))]));
  const provides = new Map(sources.map((source) => [source, language.provides(source)]));
  for (const [source, names] of provides) {
    for (const name of names) if (!providers.get(name)?.push(source)) providers.set(name, [source]);
  }
  const entries = sources.filter((source) => language.isEntry(source));
  const isOnTopic = (source: Source): number => Number(topic.test(source.text));
  // Two C files with a `main` cannot be linked, whatever else they share.
  const clashes = (source: Source): boolean =>
    provides.get(source)?.includes("main") === true && language === cFamily;

  return entries
    .sort((a, b) => isOnTopic(b) - isOnTopic(a))
    .slice(0, MOST_ENTRIES)
    .map((entry) => {
      const needed = new Set([entry]);
      const known = new Set(provides.get(entry));
      for (const source of needed) {
        for (const name of uses.get(source) ?? []) {
          const found = known.has(name) ? undefined : nearest(providers.get(name) ?? [], source);
          if (!found || clashes(found)) continue;
          needed.add(found);
          for (const provided of provides.get(found) ?? []) known.add(provided);
        }
      }
      return { language, entry, sources: [...needed] };
    });
}

/** The one that shares the longest part of its path with `user`, and of those the shortest. */
function nearest(sources: readonly Source[], user: Source): Source | undefined {
  const folders = user.path.split("/");
  const shared = ({ path }: Source): number =>
    path.split("/").findIndex((it, at) => it !== folders[at]);
  return sources.toSorted((a, b) => shared(b) - shared(a) || a.path.length - b.path.length)[0];
}
