// Which of a submission's files are the program for this lab.
import { posix } from "node:path";
import type { Game } from "../../labs/lab.ts";
import { programsAmong, readSources } from "../../run/languages/find.ts";
import type { Program, Source } from "../../run/languages/language.ts";
import { Unjudgeable } from "../../run/unjudgeable.ts";
import { quote } from "../../text/error.ts";
import { isHidden, staleness } from "./kinds.ts";
import { isTest, onlyDefines, readsInput, SIGNS } from "./signs.ts";
import type { Submission } from "./submission.ts";
import type { Unpacked } from "./unpack.ts";

export interface Choice {
  /** Undefined if there is source, but none of it has a `main`. */
  readonly program?: Program;
  /** The sources in its language that lie beside it, and that it does not use. */
  readonly beside: readonly Source[];
  /** The entries of other programs that may as well be the one that was meant. */
  readonly rivals: readonly string[];
  /** Why a bug in it may have been fixed since. */
  readonly doubt?: string;
  /** What could not be opened, if that may be why it does not play. */
  readonly missing?: string;
  readonly notes: readonly string[];
}

interface Candidate extends Program {
  readonly speaksOfGame: boolean;
  readonly looksLikeGame: boolean;
  /** Whether it reads input, and speaks of this game or looks like it. */
  readonly fits: boolean;
  /** Whether it is a test, or a file that another program uses. */
  readonly isPart: boolean;
  /** The signs that settle a choice, the weightiest first. */
  readonly standing: readonly number[];
  /** Those that only say which to try first. */
  readonly promise: readonly number[];
}

type Wishes = Pick<Submission, "named" | "preferred">;

const MOST_RIVALS = 3;

/** The program to check among the files in `folder`. It is `Unjudgeable` if there is no source. */
export function chooseProgram(folder: string, files: Unpacked, game: Game, wishes: Wishes): Choice {
  const sources = readSources(folder, files.paths);
  if (sources.length === 0) throw new Unjudgeable(whyNoSource(files));
  const [best, ...others] = candidatesAmong(sources, game, wishes);
  const missing = files.mayLackCode ? files.problems.join(" ") : undefined;
  if (!best) return { beside: [], rivals: [], notes: [], missing };

  const notes: string[] = [];
  const isNamed = uses(best, wishes.named);
  const unchecked = isNamed ? [] : others.filter((it) => it.fits && isOwnProgram(it));
  if (unchecked.length > 0)
    notes.push(
      `It also holds ${listed(unchecked.map((it) => it.entry.path))}, which was not checked.`,
    );
  const other = game === "candy" ? "beans" : "candy";
  if (!best.speaksOfGame && !best.looksLikeGame && sources.some((it) => speaksOf(other, it)))
    notes.push(`It speaks of ${other}. Was "check ${other}" meant?`);

  const latest = files.paths.filter((path) => isPreferred(path, wishes));
  const isOutdated = latest.length > 0 && !latest.some((path) => uses(best, path));
  const outdated = `The program is from an earlier attempt, and does not use the later ${listed(latest)}.`;
  if (isOutdated) notes.push(outdated);

  const rivals = isNamed ? [] : others.filter((it) => isRival(it, best));
  return {
    program: best,
    beside: sourcesBeside(best, sources),
    rivals: rivals.slice(0, MOST_RIVALS).map((it) => it.entry.path),
    doubt: isOutdated ? outdated : undefined,
    missing,
    notes,
  };
}

/** The entries of the programs for this game, without copies of them. */
export function programsFor(game: Game, folder: string, paths: readonly string[]): string[] {
  const programs = candidatesAmong(readSources(folder, paths), game, { preferred: [] }).filter(
    (it) => it.fits && isOwnProgram(it),
  );
  const freshest = Math.min(...programs.map((it) => staleness(it.entry.path)));
  return programs.map((it) => it.entry.path).filter((path) => staleness(path) === freshest);
}

/** Likeliest first. */
function candidatesAmong(all: readonly Source[], game: Game, wishes: Wishes): Candidate[] {
  const { word, traits, prescribed } = SIGNS[game];
  const promiseOf = (entry: Source): number =>
    entry.path === wishes.named ? 2 : Number(speaksOf(game, entry)) - staleness(entry.path);
  const programs = programsAmong(all, { promiseOf, staleness });
  // A test or a stale copy that uses a file does not make it a mere part.
  const parts = new Set(
    programs
      .filter(({ entry }) => !isTest(entry))
      .flatMap(({ entry, sources }) =>
        sources.slice(1).filter((it) => staleness(it.path) >= staleness(entry.path)),
      ),
  );
  const typed = new Set(all.map(({ path }) => /([^/]+)\.[cm]?ts$/i.exec(path)?.[1]));

  const candidates = programs.map((program): Candidate => {
    const { entry, sources } = program;
    const speaksOfGame = sources.some((source) => speaksOf(game, source));
    const looksLikeGame = traits.every((trait) => sources.some((it) => trait.test(it.text)));
    const reads = sources.some(readsInput);
    const fits = reads && (speaksOfGame || looksLikeGame);
    const isCompiled = typed.has(/([^/]+)\.[cm]?js$/i.exec(entry.path)?.[1] ?? "");
    const isPart = parts.has(entry) || isTest(entry) || isCompiled;
    const standing = [
      uses(program, wishes.named),
      !isHidden(entry.path),
      !onlyDefines(entry),
      fits,
      sources.some((source) => isPreferred(source.path, wishes)),
      !isPart,
      -staleness(entry.path),
      prescribed.test(entry.path),
    ].map(Number);
    const promise = [looksLikeGame, speaksOfGame, reads, word.test(entry.path)].map(Number);
    return { ...program, speaksOfGame, looksLikeGame, fits, isPart, standing, promise };
  });
  return candidates.sort(
    (a, b) => compare(b.standing, a.standing) || compare(b.promise, a.promise),
  );
}

function isRival(other: Candidate, best: Candidate): boolean {
  if (!isOwnProgram(other) || best.sources.includes(other.entry)) return false;
  if (textOf(other) === textOf(best)) return false;
  if (!best.fits || callsByAnotherName(other, best)) return true;
  const isAnotherLab = best.speaksOfGame && best.looksLikeGame && !other.speaksOfGame;
  return compare(other.standing, best.standing) === 0 && !isAnotherLab;
}

/** Whether `caller` imports "helper", say, and `best` is ann_helper.py. */
function callsByAnotherName(caller: Candidate, best: Candidate): boolean {
  const wordsOf = (name: string): string => `_${name.toLowerCase().replace(/[^\p{L}\d]+/gu, "_")}_`;
  const file = wordsOf(posix.parse(best.entry.path).name);
  const imports = caller.entry.text.matchAll(
    /^(?:import|from) (\w+)|(?:require_relative|require\(|from) ?["'](?:\.\/)?([\w-]+)/gm,
  );
  const isCalled = [...imports].some(([, name, quoted]) =>
    file.includes(wordsOf(name ?? quoted ?? "")),
  );
  return isCalled && caller.language === best.language && !uses(caller, best.entry.path);
}

function sourcesBeside({ language, entry, sources }: Program, all: readonly Source[]): Source[] {
  const folders = new Set(sources.map(({ path }) => posix.dirname(path)));
  return all.filter(
    (it) =>
      language.files.test(it.path) &&
      folders.has(posix.dirname(it.path)) &&
      staleness(it.path) <= staleness(entry.path) &&
      !sources.includes(it),
  );
}

function whyNoSource({ paths, problems, mayLackCode }: Unpacked): string {
  if (mayLackCode) return problems.join(" ");
  const held = paths.length > 0 ? `, only ${listed(paths.map((it) => posix.basename(it)))}` : "";
  return `It holds no Java, Ruby, Python, C, C++, JavaScript or TypeScript source${held}. For another language, check it alone with --run, or give it a command at the desk.`;
}

const isOwnProgram = ({ isPart, entry }: Candidate): boolean => !isPart && !isHidden(entry.path);
const textOf = ({ sources }: Program): string => sources.map((it) => it.text).join();

function speaksOf(game: Game, { path, text }: Source): boolean {
  return SIGNS[game].word.test(`${posix.basename(path)} ${text}`);
}

function uses({ sources }: Program, path: string | undefined): boolean {
  return sources.some((source) => source.path === path);
}

function isPreferred(path: string, { preferred }: Wishes): boolean {
  return preferred.some((it) => path === it || path.startsWith(`${it}/`));
}

function compare(some: readonly number[], others: readonly number[]): number {
  return some.map((sign, at) => sign - (others[at] as number)).find(Boolean) ?? 0;
}

/** The first few, in quotes. */
export function listed(paths: readonly string[]): string {
  const more = paths.length > 4 ? ` and ${paths.length - 4} more` : "";
  return (
    paths
      .slice(0, 4)
      .map((it) => quote(it, 80))
      .join(", ") + more
  );
}
