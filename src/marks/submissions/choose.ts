// Which of a submission's files are the program for this lab.
import type { Game } from "../../labs/lab.ts";
import { languageOf, programsAmong } from "../../run/languages/find.ts";
import type { Program } from "../../run/languages/language.ts";
import { Unjudgeable } from "../../run/unjudgeable.ts";
import { quote } from "../../text/error.ts";
import type { Unpacked } from "./unpack.ts";

const SIGNS: Record<Game, { readonly topic: RegExp; readonly prescribed: RegExp }> = {
  candy: { topic: /cand(y|ies)|sweets/i, prescribed: /(^|\/)Controller\.java$/ },
  beans: { topic: /bean/i, prescribed: /(^|\/)lab0?8(game)?\.\w+$/i },
};
const READS_INPUT = /System\.in|input\s*\(|\bgets\b|stdin|scanf|getchar|\bcin\b|readline|readSync/i;
const TEST = /(^|[/_.-])(tests?|specs?)([/_.-])|Test(er|s)?\.java$/;
const LEFTOVER = /(^|[/ _.(-])(old|backup|bak|copy|draft|scratch)([/ _.)\d-])/i;

interface Candidate extends Program {
  /** Whether it speaks of this game and reads input. */
  readonly fits: boolean;
  readonly isOnTopic: boolean;
}

export interface Choice {
  /** Undefined if there is source, but none of it has a `main`. */
  readonly program?: Program;
  readonly notes: readonly string[];
}

/** The program to check among the files in `folder`. It is `Unjudgeable` if none can be told. */
export function chooseProgram(
  folder: string,
  { paths, problems }: Unpacked,
  game: Game,
  preferred: readonly string[],
): Choice {
  if (!paths.some(languageOf)) {
    const reason = "It holds no Java, Ruby, Python, C, C++, JavaScript or TypeScript source.";
    throw new Unjudgeable(
      problems.length > 0 ? problems.join(" ") : `${reason} For another language, give --run.`,
    );
  }
  const notes: string[] = [];
  const programs = findPrograms(folder, paths, game, preferred);
  const isNamed = programs[0]?.sources.some((source) => preferred.includes(source.path));
  const fitting = programs.filter((it) => it.fits).map((it) => it.entry.path);
  if (!isNamed && fitting.length > 1) {
    const unchecked = fitting.slice(1, 4).map((it) => quote(it, 80));
    notes.push(`It also holds ${unchecked.join(", ")}, which was not checked.`);
  }
  const other = game === "candy" ? "beans" : "candy";
  if (!programs[0]?.isOnTopic && findPrograms(folder, paths, other, preferred)[0]?.isOnTopic) {
    notes.push(`It speaks of ${other}. Was "check ${other}" meant?`);
  }
  if (!isNamed && programs.length > 1 && !programs[0]?.isOnTopic) {
    throw new Unjudgeable(
      `None of its ${programs.length} programs speaks of ${game}. Give the path of the right one.`,
    );
  }
  return { program: programs[0], notes };
}

/** The programs among `paths`, likeliest first. One that uses a `preferred` file beats any that does not. */
export function findPrograms(
  folder: string,
  paths: readonly string[],
  game: Game,
  preferred: readonly string[],
): Candidate[] {
  const { topic, prescribed } = SIGNS[game];
  const programs = programsAmong(folder, paths, topic);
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
