// One submission from start to finish: unpack, find, build, play, judge.
import { join } from "node:path";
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
import { MachineTrouble, Unjudgeable } from "../run/unjudgeable.ts";
import type { Workspace } from "../run/workspace.ts";
import { messageOf } from "../text/error.ts";
import { shapeOf } from "./shape.ts";
import { type Choice, chooseProgram, listed } from "./submissions/choose.ts";
import { pseudocodeIn } from "./submissions/pseudocode.ts";
import { checksThat, fairest, plays } from "./submissions/rivals.ts";
import type { Submission } from "./submissions/submission.ts";
import { codeFolderIn, type Unpacked, unpack } from "./submissions/unpack.ts";

const MOST_ROUNDS = 4;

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
  /** The files of that program, its entry first. */
  sources?: readonly string[];
  /** The same for two programs that differ only in comments, spacing and names. */
  shape?: string;
  /** The compiler or interpreter, with its version. */
  toolchain?: string;
  pseudocode?: string;
  /** Why there was nothing to check. */
  openByHand?: string;
  /** Whether this machine, and not the submission, was the obstacle. */
  isWorthRetrying?: boolean;
  /** Which build of candycan found all this, if it is stored. */
  version?: string;
}

/** A submission, or a stored attempt. */
export interface Examinee extends Pick<Submission, "named" | "preferred" | "obstacle"> {
  copyTo(folder: string): Promise<Unpacked>;
}

export function examineeFrom(submission: Submission): Examinee {
  return { ...submission, copyTo: (folder) => unpack(submission, folder) };
}

/** What a check depends on. Points are counted afterward, so a new rubric needs no new check. */
export function rulesOf({ title, points, byHand, late, ...rules }: Lab): object {
  return rules;
}

export interface Hooks {
  readonly onRun?: (runs: number) => Promise<void>;
}

export async function examine(
  submission: Examinee,
  settings: Settings,
  machine: Machine,
  hooks: Hooks = {},
): Promise<Examination> {
  const { lab, run, timeout } = settings;
  const result: Examination = { verdicts: {}, notes: [], games: 0, runs: 0 };
  let choice: Choice | undefined;

  async function findAndBuild(files: Unpacked, workspace: Workspace): Promise<Built | undefined> {
    if (run !== undefined) {
      result.program = run;
      return buildCommand(
        run,
        join(workspace.files, codeFolderIn(files.paths)),
        workspace,
        timeout,
      );
    }
    choice = chooseProgram(workspace.files, files, lab.game, submission);
    const { program, beside, notes } = choice;
    result.notes.push(...notes);
    if (!program) return undefined;
    result.program = `${program.entry.path} (${program.language.name})`;
    result.sources = program.sources.map(({ path }) => path);
    result.shape = shapeOf(program.sources);
    if (lab.game === "candy" && program.language === java) {
      result.verdicts.structure = judgeStructure(
        [...program.sources, ...beside].map((it) => it.text),
      );
    }
    result.toolchain = program.language.tool(machine.tools, program).version;
    return build(program, workspace, timeout);
  }

  try {
    await machine.withWorkspace(async (workspace) => {
      const files = await submission.copyTo(workspace.files);
      result.notes.push(...files.problems);
      result.pseudocode = await pseudocodeIn(workspace.files, files.paths);
      if (submission.obstacle) throw new Unjudgeable(submission.obstacle);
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
  } catch (problem) {
    Object.assign(result, unjudged(result, lab, problem));
  }
  return settle(result, choice, lab, (named) =>
    examine({ ...submission, named }, settings, machine, hooks),
  );
}

/** A failed check counts only if it is the student's whichever file was meant. */
async function settle(
  first: Examination,
  choice: Choice | undefined,
  lab: Lab,
  examineRival: (entry: string) => Promise<Examination>,
): Promise<Examination> {
  const isClean = (it: Examination): boolean => checksThat(it, "fail", "error").length === 0;
  const unclear = (why: string): Examination => unjudged(first, lab, new Unjudgeable(why));
  if (!choice || isClean(first)) return first;
  const doubt = choice.doubt ?? (plays(first) ? undefined : choice.missing);
  if (doubt && checksThat(first, "fail").length > 0) return unclear(doubt);
  if (!choice.program || choice.rivals.length === 0) return first;

  const tried = [first];
  for (const entry of choice.rivals)
    if (!tried.some(isClean)) tried.push(await examineRival(entry));
  const paths = listed([choice.program.entry.path, ...choice.rivals].slice(0, tried.length));
  const best = fairest(tried) ?? tried.find((it) => it.isWorthRetrying);
  const notes = first.notes.filter((note) => !choice.notes.includes(note));
  const why = `It is unclear which file is the program: ${paths}. Give the path of one, or choose it at the desk.`;
  if (!best) return { ...unclear(why), notes };
  return { ...best, notes: [...notes, `Any of ${paths} could be the program, so each was tried.`] };
}

/** Nothing counts against a program until the runner is sure that it was played fairly. */
async function playAndJudge(
  runner: Runner,
  { lab, thorough }: Settings,
): ReturnType<typeof judgeProgram> {
  for (let round = 1; ; round++) {
    const judged = await judgeProgram(lab, runner, thorough);
    if (Object.values(judged.findings).every((it) => it.status === "pass")) return judged;
    if (!(await runner.reconsider(judged.findings.runs?.status === "fail"))) return judged;
    if (round === MOST_ROUNDS) {
      throw new MachineTrouble(
        "Its failures did not come again when it ran alone. Check it on a quiet machine.",
      );
    }
  }
}

/** What is left of an examination that `problem` cut short. */
function unjudged(soFar: Examination, lab: Lab, problem: unknown): Examination {
  const isKnown = problem instanceof Unjudgeable;
  const reason = isKnown ? problem.message : `The autograder itself failed: ${messageOf(problem)}`;
  const findings = notJudged(lab, reason);
  const isWorthRetrying = !isKnown || problem instanceof MachineTrouble;
  return {
    ...soFar,
    verdicts: { ...findings, structure: soFar.verdicts.structure && findings.runs },
    notes: soFar.notes.filter((note) => !reason.includes(note)),
    isWorthRetrying,
    openByHand: isWorthRetrying ? undefined : reason,
  };
}
