// One submission from start to finish: unpack, find, build, play, judge.
import { join, posix } from "node:path";
import {
  type Findings,
  judgeProgram,
  judgeStructure,
  judgeUnbuilt,
  notJudged,
} from "../judge/judge.ts";
import type { Lab } from "../labs/lab.ts";
import { type Candidate, findPrograms, languageOf } from "../run/languages/find.ts";
import { java } from "../run/languages/java.ts";
import { shellCommand } from "../run/languages/scripts.ts";
import { compile, Runner } from "../run/runner.ts";
import { handOver } from "../run/sandbox.ts";
import { MissingTool, Unjudgeable } from "../run/unjudgeable.ts";
import { Workspace } from "../run/workspace.ts";
import { messageOf, quote } from "../text/error.ts";
import type { Run } from "../text/transcript.ts";
import type { Submission } from "./submissions/submission.ts";
import { type Unpacked, unpack } from "./submissions/unpack.ts";

export interface Settings {
  readonly lab: Lab;
  readonly run?: string;
  readonly thorough: boolean;
  readonly timeout: number;
}

/** What was found out about a submission, before any points are counted. */
export interface Examination {
  verdicts: Findings;
  notes: string[];
  games: number;
  /** How often the program was started. */
  runs: number;
  program?: string;
  pseudocode?: string;
  /** Why there was nothing to check. */
  openByHand?: string;
  /** Whether this machine, and not the submission, was the obstacle. */
  isWorthRetrying?: boolean;
}

export interface Hooks {
  /** Hears of every program found for this game. It may throw to call the check off. */
  readonly onFound?: (paths: readonly string[]) => void;
  readonly onRun?: (runs: number) => Promise<void>;
}

/** Thrown by a hook, and the only error that `examine` lets through. */
export class CalledOff extends Error {}

export async function examine(
  submission: Submission,
  settings: Settings,
  hooks: Hooks = {},
): Promise<Examination> {
  const result: Examination = { verdicts: {}, notes: [], games: 0, runs: 0 };
  const workspace = new Workspace();
  try {
    const files = await unpack(submission, workspace.files);
    result.notes.push(...files.problems);
    result.pseudocode = pseudocodeIn(files.paths);
    await new Examiner(settings, workspace, result, hooks).examine(files, submission.preferred);
  } catch (problem) {
    if (problem instanceof CalledOff) throw problem;
    const isKnown = problem instanceof Unjudgeable;
    const reason = isKnown ? problem.message : `The checker itself failed: ${messageOf(problem)}`;
    const findings = notJudged(settings.lab, reason);
    result.verdicts = { ...findings, structure: result.verdicts.structure && findings.runs };
    result.isWorthRetrying = !isKnown || problem instanceof MissingTool;
    result.notes = result.notes.filter((note) => !reason.includes(note));
    if (!result.isWorthRetrying) result.openByHand = reason;
  } finally {
    workspace.remove();
  }
  return result;
}

class Examiner {
  constructor(
    private readonly settings: Settings,
    private readonly workspace: Workspace,
    private readonly result: Examination,
    private readonly hooks: Hooks,
  ) {}

  async examine(files: Unpacked, preferred: readonly string[]): Promise<void> {
    const { settings, workspace, result } = this;
    if (settings.run !== undefined) {
      result.program = settings.run;
      const cwd = join(workspace.files, zipFolderIn(files.paths));
      const command = shellCommand(settings.run, cwd, workspace);
      handOver(workspace);
      return this.play(new Runner(command, workspace, settings.timeout));
    }
    const program = this.choose(files, preferred);
    if (!program) return this.failToStart();
    result.program = `${program.entry.path} (${program.language.name})`;
    if (settings.lab.game === "candy" && program.language === java) {
      result.verdicts.structure = judgeStructure(program.sources.map((it) => it.text));
    }
    const commands = program.language.prepare(program, workspace);
    handOver(workspace);
    const complaint = commands.compile && (await compile(commands.compile, workspace));
    if (complaint) this.failToStart(this.withoutPaths(complaint));
    else await this.play(new Runner(commands.run, workspace, settings.timeout));
  }

  private choose(
    { paths, problems }: Unpacked,
    preferred: readonly string[],
  ): Candidate | undefined {
    if (!paths.some(languageOf)) {
      const reason = "It holds no Java, Ruby, Python, C, C++, JavaScript or TypeScript source.";
      throw new Unjudgeable(
        problems.length > 0 ? problems.join(" ") : `${reason} For another language, give --run.`,
      );
    }
    const programs = findPrograms(this.workspace.files, paths, this.settings.lab.game, preferred);
    const isNamed = programs[0]?.sources.some((source) => preferred.includes(source.path));
    const fitting = programs.filter((it) => it.fits).map((it) => it.entry.path);
    if (!isNamed) this.hooks.onFound?.(fitting);
    if (!isNamed && fitting.length > 1) {
      const unchecked = fitting.slice(1, 4).map((it) => quote(it, 80));
      this.result.notes.push(`It also holds ${unchecked.join(", ")}, which was not checked.`);
    }
    const other = this.settings.lab.game === "candy" ? "beans" : "candy";
    const speaksOfOther = (): boolean | undefined =>
      findPrograms(this.workspace.files, paths, other, preferred)[0]?.isOnTopic;
    if (!programs[0]?.isOnTopic && speaksOfOther()) {
      this.result.notes.push(`It speaks of ${other}. Was "check ${other}" meant?`);
    }
    if (!isNamed && programs.length > 1 && !programs[0]?.isOnTopic) {
      throw new Unjudgeable(
        `None of its ${programs.length} programs speaks of ${this.settings.lab.game}. Give the path of the right one.`,
      );
    }
    return programs[0];
  }

  private failToStart(complaint?: string): void {
    Object.assign(this.result.verdicts, judgeUnbuilt(this.settings.lab, complaint));
  }

  private async play(runner: Runner): Promise<void> {
    const status = await runner.meet();
    if (this.settings.run !== undefined && (status === 126 || status === 127)) {
      throw new MissingTool(
        `The command ${quote(this.settings.run, 80)} could not be started in a copy of the submission.`,
      );
    }
    await this.playAndJudge(runner);
    // Silence can be mistaken for waiting, so nothing counts against a program until it has had longer.
    const isClean = Object.values(this.result.verdicts).every((it) => it.status === "pass");
    if (!isClean && runner.slowDown()) await this.playAndJudge(runner);
  }

  private async playAndJudge(runner: Runner): Promise<void> {
    const { lab, thorough } = this.settings;
    const run: Run = async (play) => {
      const transcript = await runner.run(play);
      this.result.runs = runner.runs;
      await this.hooks.onRun?.(runner.runs);
      return { ...transcript, errors: this.withoutPaths(transcript.errors) };
    };
    const { sharesProcess, nextSecond } = runner;
    const { findings, games } = await judgeProgram(
      lab,
      { run, sharesProcess, nextSecond },
      thorough,
    );
    Object.assign(this.result.verdicts, findings);
    this.result.games = games;
  }

  private withoutPaths(text: string): string {
    return text
      .replaceAll(this.workspace.root, "\0")
      .replace(/\0([\\/](files|build([\\/]source\d+)?)[\\/]?)?/g, "");
  }
}

/** A submission that is one zip has its files in a folder of that name. */
function zipFolderIn(paths: readonly string[]): string {
  const [folder = ""] = /^[^/]+\.zip\//i.exec(paths[0] ?? "") ?? [];
  return paths.every((path) => path.startsWith(folder)) ? folder : "";
}

/** A file named for it or, failing that, the only document. */
function pseudocodeIn(paths: readonly string[]): string | undefined {
  const named = paths.find((path) => /p(s|su|se)[eu]+do|algorithm/i.test(posix.basename(path)));
  const documents = paths.filter((path) => /\.(pdf|docx?|odt|rtf|pages)$/i.test(path));
  return named ?? (documents.length === 1 ? documents[0] : undefined);
}
