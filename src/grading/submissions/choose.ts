// Which of a submission's files are the program for this lab. Where there is a choice, each is tried.

import { posix } from "node:path";
import type { Game } from "../../labs/lab.ts";
import { NeedsManualGrading } from "../../run/errors.ts";
import { programsAmong, readSources } from "../../run/languages/find.ts";
import type { Program, Source } from "../../run/languages/language.ts";
import { groupBy } from "../../text/group.ts";
import { narrowed } from "../../text/narrow.ts";
import { someQuoted } from "../../text/words.ts";
import {
  freshest,
  hasHandoutName,
  isAmong,
  isHidden,
  isTest,
  namesGame,
  staleness,
} from "./kinds.ts";
import { asRestored } from "./names.ts";
import { whyOutdated } from "./outdated.ts";
import type { Submission } from "./submission.ts";
import type { Unpacked } from "./unpack.ts";

export interface Choice {
  /** Undefined if there is source, but none of it has a `main`. */
  readonly program?: Program;
  /** The sources in its language that lie beside it, and that it does not use. */
  readonly beside: readonly Source[];
  readonly notes: readonly string[];
  /** Why a person must look if it fails a check: the bug may have been fixed since. */
  readonly ifItFails?: string;
  /** Why a person must look if it does not play the game: it may not be the lab at all. */
  readonly ifItDoesNotPlay?: string;
}

interface Search extends Pick<Submission, "named" | "preferred"> {
  readonly game: Game;
  /** Builds a program, and says whether it plays the game. */
  plays(program: Program): Promise<boolean>;
}

/** Each try may take a compile, and a repository can hold a whole term's programs. */
const MOST_TRIED = 20;

/** The program among the files in `folder`. Throws `NeedsManualGrading` if a person must choose. */
export async function chooseProgram(
  folder: string,
  files: Unpacked,
  given: Search,
): Promise<Choice> {
  const search = { ...given, preferred: asRestored(given.preferred, files.paths) };
  const sources = readSources(folder, files.paths);
  if (sources.length === 0) throw new NeedsManualGrading(whyNoSource(files));
  const { candidates, skipped } = candidatesAmong(sources, search);
  const playing = candidates.length > 1 ? await thoseThatPlay(candidates, search) : candidates;
  const [program, ...others] = finalists(candidates, playing, search);
  const unopened = files.mayLackCode ? files.problems.join(" ") : undefined;
  const isMeant = search.named || (program?.sources ?? sources).some(isFor(search.game));
  const unused = (search.named ? [] : skipped).filter(
    ({ entry }) => !program?.sources.includes(entry),
  );
  const ifItDoesNotPlay =
    unopened ?? whySkipped(unused) ?? (isMeant ? undefined : whyMissing(sources, search.game));
  if (others.length > 0) {
    throw new NeedsManualGrading(
      (playing.length === 0 && ifItDoesNotPlay) ||
        `It is unclear which file is the program: ${entriesOf([program as Program, ...others])}. Give the path of one, or choose it at the desk. For several students' work, add --class.`,
    );
  }
  if (!program) return { beside: [], notes: [], ifItDoesNotPlay };

  const passedOver = candidates.filter(({ entry }) => !program.sources.includes(entry));
  const alsoPlaying = passedOver.filter((other) => playing.includes(other));
  // A later version may be broken, and then it does not play.
  const unchecked = [
    ...passedOver.filter(
      (other) => playing.includes(other) || namesGame(search.game, other.entry.text),
    ),
    ...unused.filter(({ entry }) => !isTest(entry.path)),
  ];
  const isLatest = (path: string): boolean => isAmong(path, search.preferred);
  // A correction is uploaded in no folder. A grader who names a file has chosen among the versions.
  const loose = (search.named ? [] : sources)
    .filter(({ path }) => !path.includes("/") && !isTest(path))
    .filter((source) => ![program, ...unchecked].some((each) => each.sources.includes(source)));
  const outdated = whyOutdated(program, folder, files.paths, search.preferred, loose);
  // Only its name speaks for it, against those that are no older.
  const rivals = alsoPlaying.filter(
    ({ entry }) => isLatest(entry.path) === isLatest(program.entry.path),
  );
  const ifItFails = outdated ?? whyRivaled(program, rivals);
  const notes = [
    unchecked.length > 0 ? `It also holds ${entriesOf(unchecked)}, which was not checked.` : [],
    outdated ?? [],
  ].flat();
  return { program, beside: sourcesBeside(program, sources), notes, ifItFails, ifItDoesNotPlay };
}

/** Every different entry point. Those whose names call them a test or a copy are `skipped`. */
function candidatesAmong(
  sources: readonly Source[],
  { game, named }: Search,
): { candidates: Program[]; skipped: Program[] } {
  const priorityOf = (entry: Source): number =>
    entry.path === named ? 2 : Number(isFor(game)(entry)) - staleness(entry.path);
  const programs = programsAmong(sources, { priorityOf, staleness });
  const typescript = new Set(sources.map(({ path }) => /([^/]+)\.[cm]?ts$/i.exec(path)?.[1]));
  const isCompiled = (path: string): boolean =>
    typescript.has(/([^/]+)\.[cm]?js$/i.exec(path)?.[1] ?? "");
  const written = narrowed(programs, [
    (program) => uses(program, named),
    ({ entry }) => !isHidden(entry.path),
    ({ entry }) => entry.path === named || !isCompiled(entry.path),
  ]);
  const own = narrowed(written, [({ entry }) => entry.path === named || !isTest(entry.path)]);
  const current = freshest(own, ({ entry }) => entry.path);
  const textOf = (program: Program): string => program.sources.map(({ text }) => text).join();
  const distinct = groupBy([...current, ...written], textOf).map(([first]) => first);
  return {
    candidates: distinct.filter((program) => current.includes(program)),
    skipped: distinct.filter(
      (program) => !current.includes(program) && program.sources.some(isFor(game)),
    ),
  };
}

/** Programs that never mention the game are run only if no other plays it. */
async function thoseThatPlay(candidates: readonly Program[], search: Search): Promise<Program[]> {
  const playing: Program[] = [];
  for (const mentionsGame of [true, false]) {
    const round = candidates.filter(
      ({ sources }) => sources.some(isFor(search.game)) === mentionsGame,
    );
    for (const program of playing.length === 0 ? round.slice(0, MOST_TRIED) : [])
      if (await search.plays(program)) playing.push(program);
  }
  return playing;
}

/** One program, or those that a person must choose from. */
function finalists(candidates: Program[], playing: Program[], search: Search): Program[] {
  const preferred = (programs: readonly Program[]): Program[] =>
    narrowed(programs, [
      ({ sources }) => sources.some(({ path }) => isAmong(path, search.preferred)),
      ({ entry }) => hasHandoutName(search.game, entry.path),
      (part) => !programs.some((whole) => whole !== part && whole.sources.includes(part.entry)),
    ]);
  const meant = narrowed(candidates, [({ sources }) => sources.some(isFor(search.game))]);
  const best = preferred(playing.length > 0 ? playing : meant);
  const [first] = best;
  if (!first || best.length > 1) return best;
  if (playing.length > 0) {
    // The real program may be broken, while a draft of it still plays.
    const favorites = preferred([...new Set([first, ...meant])]);
    return favorites.includes(first) ? best : [...favorites, first];
  }
  // What seems a broken program may be only a helper of the file beside it.
  const folderOf = ({ entry }: Program): string => posix.dirname(entry.path);
  const neighbors = candidates.filter(
    (other) => folderOf(other) === folderOf(first) && !first.sources.includes(other.entry),
  );
  return hasHandoutName(search.game, first.entry.path) ? best : [first, ...neighbors];
}

function sourcesBeside({ language, entry, sources }: Program, all: readonly Source[]): Source[] {
  const folders = new Set(sources.map(({ path }) => posix.dirname(path)));
  return all.filter(
    (source) =>
      language.files.test(source.path) &&
      folders.has(posix.dirname(source.path)) &&
      staleness(source.path) <= staleness(entry.path) &&
      !sources.includes(source),
  );
}

function whyNoSource({ paths, problems, mayLackCode }: Unpacked): string {
  if (mayLackCode) return problems.join(" ");
  const names = paths.map((path) => posix.basename(path));
  const held = names.length > 0 ? `, only ${someQuoted(names)}` : "";
  return `It holds no Java, Ruby, Python, C, C++, JavaScript or TypeScript source${held}. For another language, check it alone with --run, or give it a command at the desk.`;
}

/** A surname may read like "bak", and a game may be called `test_game.py`. */
function whySkipped(skipped: readonly Program[]): string | undefined {
  if (skipped.length === 0) return undefined;
  return `The file that was tried does not play the game, and ${entriesOf(skipped)} was taken for a test or a copy. If that is the program, give its path, or choose it at the desk.`;
}

function whyRivaled(program: Program, rivals: readonly Program[]): string | undefined {
  if (rivals.length === 0) return undefined;
  return `${entriesOf([program])} fails a check, and ${entriesOf(rivals)} plays the game too. Give the path of the one to grade, or choose it at the desk.`;
}

function whyMissing(sources: readonly Source[], game: Game): string {
  const other = game === "candy" ? "beans" : "candy";
  const advice = sources.some(isFor(other))
    ? `Was "check ${other}" meant?`
    : "If one of them is meant to, give its path, or choose it at the desk.";
  return `The program for this lab is missing: nothing in ${someQuoted(sources.map(({ path }) => path))} plays the game. ${advice}`;
}

function isFor(game: Game): (source: Source) => boolean {
  return ({ path, text }) =>
    hasHandoutName(game, path) || namesGame(game, `${posix.basename(path)} ${text}`);
}

function entriesOf(programs: readonly Program[]): string {
  return someQuoted(programs.map(({ entry }) => entry.path));
}

function uses({ sources }: Program, path: string | undefined): boolean {
  return sources.some((source) => source.path === path);
}
