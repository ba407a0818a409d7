// The way in to the judges, for a program that can be played and for one that cannot.
import type { CheckId, Lab } from "../labs/lab.ts";
import type { SourceLine } from "../text/crash.ts";
import { parseJava } from "../text/java.ts";
import { neverStarted, type Playable } from "../text/transcript.ts";
import { playBeans } from "./beans/play.ts";
import { judgeCandy } from "./candy/judge.ts";
import { playCandy } from "./candy/play.ts";
import { findProtocol } from "./candy/protocol.ts";
import { effortFor, TRIAL } from "./games.ts";
import { JavaProgram } from "./java/calls.ts";
import {
  judgeParameters,
  judgeStructure,
  methodFor,
  siteOf,
  unlessUnclear,
} from "./java/design.ts";
import { findJobs, JOBS, type Job } from "./java/jobs.ts";
import { type StandardNote, standardNotesOn } from "./java/standard.ts";
import { settle } from "./prerequisites.ts";
import { weigh } from "./rules-of-evidence.ts";
import { error, fail, fails, type Problem, type Verdicts } from "./verdict.ts";
import { type Finding, type Findings, inFindings } from "./wording.ts";

export type { Finding, Findings };

/** Plays a program and judges every check that playing can show. */
export async function judgeProgram(
  lab: Lab,
  program: Playable,
  thorough: boolean,
  locate?: Locate,
): Promise<{ findings: Findings; games: number }> {
  const effort = effortFor(program, thorough);
  const reading =
    lab.game === "candy"
      ? judgeCandy(lab, await playCandy(lab, program, effort))
      : await playBeans(lab, program, effort);
  const games = reading.runs.filter((run) => !neverStarted(run)).length;
  const verdicts = weigh(lab.game, reading);
  const located = Object.entries(verdicts).map(([id, verdict]) => [
    id,
    fails(verdict) ? { ...verdict, site: locate?.(id as CheckId, verdict, verdicts) } : verdict,
  ]);
  return { findings: inFindings(lab, Object.fromEntries(located)), games };
}

/** Whether a program gets as far as a deal, or a turn, however wrongly it plays. */
export async function playsGame(lab: Lab, program: Playable): Promise<boolean> {
  if (lab.game === "candy") return (await findProtocol(lab, program)).run.gotThrough;
  const { verdicts } = await playBeans(lab, program, TRIAL);
  return verdicts.counts !== undefined;
}

/** A Java candy program as its source shows it. */
export interface Review {
  readonly findings: Findings;
  readonly methods: readonly FoundMethod[];
  readonly standard: readonly StandardNote[];
  readonly locate: Locate;
}

/** One of the handout's six jobs, and the method that does it, if one was found. */
export interface FoundMethod {
  readonly job: string;
  readonly site?: SourceLine;
}

type Locate = (id: CheckId, failure: Problem, verdicts: Verdicts) => SourceLine | undefined;

/** `sources` start with the one that has `main`. */
export function reviewJava(lab: Lab, sources: readonly { path: string; text: string }[]): Review {
  const program = new JavaProgram(sources.map(parseJava));
  const main = program.methods.find(({ name }) => name === "main");
  const design = main && findJobs(program, main);
  const parameters = design
    ? judgeParameters(program, design)
    : error("jobNotFound", { job: "start the game" });
  return {
    findings: inFindings(lab, {
      structure: judgeStructure(program),
      parameters: unlessUnclear(parameters, program),
    }),
    methods: Object.entries(JOBS).map(([id, job]) => {
      const method = design?.jobs[id as Job][0];
      return { job, site: method && siteOf(method) };
    }),
    standard: standardNotesOn(program.files),
    locate(id, failure, verdicts) {
      const method = design && methodFor(id, failure, design, verdicts);
      return method && siteOf(method);
    },
  };
}

/** For a program that its compiler refused with `complaint`, or else that has no `main`. */
export function judgeUnbuilt(lab: Lab, complaint?: string): Findings {
  const runs = complaint === undefined ? fail("noMain", {}) : fail("doesNotCompile", { complaint });
  return inFindings(
    lab,
    settle(lab.game, { runs }, () => runs),
  );
}

/** For a program that could not be tried, through no fault of its own. */
export function notJudged(lab: Lab, reason: string): Findings {
  return inFindings(
    lab,
    settle(lab.game, {}, () => error("obstacle", { reason })),
  );
}
