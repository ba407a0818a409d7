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
import { type Built, build, buildCommand } from "../run/build.ts";
import { java } from "../run/languages/java.ts";
import type { Machine } from "../run/machine.ts";
import type { Runner } from "../run/runner.ts";
import { MissingTool, Unjudgeable } from "../run/unjudgeable.ts";
import type { Workspace } from "../run/workspace.ts";
import { messageOf } from "../text/error.ts";
import { chooseProgram } from "./submissions/choose.ts";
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
  readonly onRun?: (runs: number) => Promise<void>;
}

export async function examine(
  submission: Submission,
  settings: Settings,
  machine: Machine,
  hooks: Hooks = {},
): Promise<Examination> {
  const { lab, run, timeout } = settings;
  const result: Examination = { verdicts: {}, notes: [], games: 0, runs: 0 };

  async function findAndBuild(files: Unpacked, workspace: Workspace): Promise<Built | undefined> {
    if (run !== undefined) {
      result.program = run;
      return buildCommand(run, join(workspace.files, zipFolderIn(files.paths)), workspace, timeout);
    }
    const { program, notes } = chooseProgram(
      workspace.files,
      files,
      lab.game,
      submission.preferred,
    );
    result.notes.push(...notes);
    if (!program) return undefined;
    result.program = `${program.entry.path} (${program.language.name})`;
    if (lab.game === "candy" && program.language === java) {
      result.verdicts.structure = judgeStructure(program.sources.map((it) => it.text));
    }
    return build(program, workspace, timeout);
  }

  try {
    await machine.withWorkspace(async (workspace) => {
      const files = await unpack(submission, workspace.files);
      result.notes.push(...files.problems);
      result.pseudocode = pseudocodeIn(files.paths);
      const built = await findAndBuild(files, workspace);
      if (built && "runner" in built) {
        built.runner.onRun = hooks.onRun;
        const { findings, games } = await playAndJudge(built.runner, settings);
        Object.assign(result.verdicts, findings);
        Object.assign(result, { games, runs: built.runner.runs });
      } else {
        Object.assign(result.verdicts, judgeUnbuilt(lab, built?.complaint));
      }
    });
    return result;
  } catch (problem) {
    return unjudged(result, lab, problem);
  }
}

/** Silence can be mistaken for waiting, so nothing counts against a program until it has had longer. */
async function playAndJudge(
  runner: Runner,
  { lab, thorough }: Settings,
): ReturnType<typeof judgeProgram> {
  const judged = await judgeProgram(lab, runner, thorough);
  const isClean = Object.values(judged.findings).every((it) => it.status === "pass");
  return isClean || !runner.slowDown() ? judged : judgeProgram(lab, runner, thorough);
}

/** What is left of an examination that `problem` cut short. */
function unjudged(soFar: Examination, lab: Lab, problem: unknown): Examination {
  const isKnown = problem instanceof Unjudgeable;
  const reason = isKnown ? problem.message : `The checker itself failed: ${messageOf(problem)}`;
  const findings = notJudged(lab, reason);
  const isWorthRetrying = !isKnown || problem instanceof MissingTool;
  return {
    ...soFar,
    verdicts: { ...findings, structure: soFar.verdicts.structure && findings.runs },
    notes: soFar.notes.filter((note) => !reason.includes(note)),
    isWorthRetrying,
    openByHand: isWorthRetrying ? undefined : reason,
  };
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
