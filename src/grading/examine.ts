// One submission from start to finish: unpack, find, build, play, judge.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  type Findings,
  judgeProgram,
  judgeUnbuilt,
  notJudged,
  playsGame,
  type Review,
  reviewJava,
} from "../judge/judge.ts";
import { type CheckId, DEFAULT_LABS, type Lab } from "../labs/lab.ts";
import { type Built, build, buildCommand, hasNewerTool } from "../run/build.ts";
import { EnvironmentError, NeedsManualGrading, ToolTooOld } from "../run/errors.ts";
import { readSources } from "../run/languages/find.ts";
import { java } from "../run/languages/java.ts";
import type { Program, Source } from "../run/languages/language.ts";
import type { Machine } from "../run/machine.ts";
import { throwIfConsoleIsNeeded, throwIfInputIsUnportable } from "../run/portability.ts";
import type { Runner } from "../run/runner.ts";
import { type Workspace, withWorkspace } from "../run/workspace.ts";
import { messageOf } from "../text/error.ts";
import { someQuoted } from "../text/words.ts";
import { type Examination, rulesOf, type Settings } from "./examination.ts";
import { type Choice, chooseProgram } from "./submissions/choose.ts";
import { freshest } from "./submissions/kinds.ts";
import { pseudocodeIn } from "./submissions/pseudocode.ts";
import type { Submission } from "./submissions/submission.ts";
import { codeFolderIn, type Unpacked } from "./submissions/unpack.ts";

/** A first game is quick. Some other lab's program may never end. */
const TRIAL_SECONDS = 5;
/** These fail if the rest of one typed line is read as the next answer. */
const CHECKS_OF_INPUT = ["non-numeric", "print-choice", "pauses", "verdict"] as const;

/** A submission, or a stored attempt. */
export interface Examinee extends Pick<Submission, "named" | "preferred" | "latest" | "obstacle"> {
  copyTo(folder: string): Promise<Unpacked>;
}

export interface Hooks {
  readonly onRun?: (runs: number) => Promise<void>;
  readonly onProgram?: (sources: readonly Source[]) => void;
  /** Whether to find out if it solves the default lab instead. */
  readonly triesDefaultLab?: boolean;
}

export async function examine(
  submission: Examinee,
  settings: Settings,
  machine: Machine,
  hooks: Hooks = {},
): Promise<Examination> {
  const { lab, run, timeout } = settings;
  const result: Examination = { verdicts: {}, notes: [], games: 0, runs: 0 };
  let locate: Review["locate"] | undefined;

  /** A program that this machine cannot run may well be the one. */
  function plays(program: Program): Promise<boolean> {
    return withWorkspace(machine, async (workspace) => {
      await submission.copyTo(workspace.files);
      try {
        const built = await build(program, workspace, Math.min(timeout, TRIAL_SECONDS));
        return "runner" in built && (await playsGame(lab, built.runner));
      } catch (problem) {
        if (problem instanceof NeedsManualGrading) return true;
        throw problem;
      }
    });
  }

  function review(sources: readonly Source[]): void {
    if (lab.game !== "candy") return;
    const { findings, methods, standard, ...rest } = reviewJava(lab, sources);
    Object.assign(result, { verdicts: findings, methods, standard });
    locate = rest.locate;
  }

  async function checkChoice(choice: Choice, workspace: Workspace): Promise<void> {
    const { program, beside, notes } = choice;
    result.notes.push(...notes);
    if (program) {
      result.program = `${program.entry.path} (${program.language.name})`;
      result.sources = program.sources.map(({ path }) => path);
      hooks.onProgram?.(program.sources);
      if (program.language === java) review([...program.sources, ...beside]);
    }
    await (program ? checkProgram(program, workspace) : checkBuilt());
    const doubt = reasonToDoubt(choice, result.verdicts);
    if (doubt) throw new NeedsManualGrading(doubt);
    const failsAny = (ids: readonly CheckId[]): boolean =>
      ids.some((id) => result.verdicts[id]?.status === "fail");
    if (program && failsAny(CHECKS_OF_INPUT)) throwIfInputIsUnportable(program);
    if (program && failsAny(["runs", "ending"])) throwIfConsoleIsNeeded(program);
  }

  async function checkProgram(program: Program, workspace: Workspace): Promise<void> {
    result.toolchain = program.language.tool(machine.tools, program).version;
    try {
      await checkBuilt(await build(program, workspace, timeout));
    } catch (problem) {
      if (!(problem instanceof ToolTooOld && hasNewerTool(program, machine))) throw problem;
      workspace.remove();
      await withWorkspace(machine, async (fresh) => {
        await submission.copyTo(fresh.files);
        await checkProgram({ ...program, needsNewestTool: true }, fresh);
      });
    }
  }

  async function checkBuilt(built?: Built): Promise<void> {
    if (!built || "complaint" in built) {
      Object.assign(result.verdicts, judgeUnbuilt(lab, built?.complaint));
      return;
    }
    const { launches } = built.runner;
    launches.onStart = hooks.onRun;
    const { findings, games } = await playAndJudge(built.runner, settings, locate);
    Object.assign(result.verdicts, findings);
    Object.assign(result, { games, runs: launches.count });
    const usual = DEFAULT_LABS[lab.game];
    if (
      hooks.triesDefaultLab &&
      failsGame(findings) &&
      !isDeepStrictEqual(rulesOf(lab), rulesOf(usual))
    )
      result.solvesDefaultLab = passesGame(
        (await judgeProgram(usual, built.runner, false)).findings,
      );
  }

  try {
    await withWorkspace(machine, async (workspace) => {
      const files = await submission.copyTo(workspace.files);
      result.notes.push(...files.problems);
      const [pseudocode, ...others] = pseudocodeIn(workspace.files, files.paths, submission.latest);
      result.pseudocode = pseudocode;
      if (others.length > 0)
        result.notes.push(`The pseudocode may also be in ${someQuoted(others)}.`);
      if (submission.obstacle) throw new NeedsManualGrading(submission.obstacle);
      if (run === undefined) {
        const search = { ...submission, game: lab.game, plays };
        return checkChoice(await chooseProgram(workspace.files, files, search), workspace);
      }
      result.program = run;
      // A command does not say which files it starts, but if all are Java, so is the program.
      const sources = freshest(readSources(workspace.files, files.paths), ({ path }) => path);
      if (sources.length > 0 && sources.every(({ path }) => java.files.test(path))) review(sources);
      const folder = join(workspace.files, codeFolderIn(files.paths));
      return checkBuilt(await buildCommand(run, folder, workspace, timeout));
    });
    return result;
  } catch (problem) {
    return unjudged(result, lab, problem);
  }
}

/** The wording of its prompts, and its parameters, have no bearing on how it plays. */
function failsGame({ prompts, parameters, ...findings }: Findings): boolean {
  return Object.values(findings).some(({ status }) => status === "fail");
}

function passesGame({ prompts, ...findings }: Findings): boolean {
  return Object.values(findings).every(({ status }) => status === "pass");
}

/** A failed check counts only if the right file was checked. */
function reasonToDoubt(choice: Choice, findings: Findings): string | undefined {
  // These can pass for a file that is no game at all.
  const { runs, structure, parameters, ...ofTheGame } = findings;
  const hasPlayed = Object.values(ofTheGame).some(({ status }) => status === "pass");
  const hasFailed = failsGame(findings);
  return (
    (hasPlayed ? undefined : choice.ifItDoesNotPlay) ?? (hasFailed ? choice.ifItFails : undefined)
  );
}

/** The quick mode may clear a check. A failure that it may have caused is played again with care. */
async function playAndJudge(
  quick: Runner,
  { lab, thorough }: Settings,
  locate?: Review["locate"],
): ReturnType<typeof judgeProgram> {
  for (const runner of [quick, quick.careful()]) {
    const judged = await judgeProgram(lab, runner, thorough, locate);
    const { findings } = judged;
    if (passesGame(findings) || (await runner.confirmFailures(findings.runs?.status === "fail")))
      return judged;
  }
  throw new EnvironmentError(
    "It failed on a busy machine, but not when it ran alone. Check it again on a quiet machine.",
  );
}

/** What is left of an examination that `problem` cut short. */
function unjudged(soFar: Examination, lab: Lab, problem: unknown): Examination {
  const isKnown = problem instanceof NeedsManualGrading;
  const reason = isKnown ? problem.message : `The autograder itself failed: ${messageOf(problem)}`;
  const findings = notJudged(lab, reason);
  const isWorthRetrying = !isKnown || problem instanceof EnvironmentError;
  return {
    ...soFar,
    verdicts: {
      ...findings,
      structure: soFar.verdicts.structure && findings.runs,
      parameters: soFar.verdicts.parameters && findings.runs,
    },
    notes: soFar.notes.filter((note) => !reason.includes(note)),
    isWorthRetrying,
    openByHand: isWorthRetrying ? undefined : reason,
  };
}
