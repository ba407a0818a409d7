// The way in to the judges, for a program that can be played and for one that cannot.
import { CANDY_LAB } from "../labs/candy.ts";
import type { Lab } from "../labs/lab.ts";
import { requirementOf } from "../labs/requirements.ts";
import { neverStarted, type Playable } from "../text/transcript.ts";
import { playBeans } from "./beans/play.ts";
import { judgeCandy } from "./candy/judge.ts";
import { playCandy } from "./candy/play.ts";
import { findProtocol } from "./candy/protocol.ts";
import { judgeClasses } from "./candy/structure.ts";
import { effortFor, TRIAL } from "./games.ts";
import { settle } from "./prerequisites.ts";
import { weigh } from "./rules-of-evidence.ts";
import { error, fail } from "./verdict.ts";
import { type Finding, type Findings, findingOf, inFindings } from "./wording.ts";

export type { Finding, Findings };

/** Plays a program and judges every check but `structure`. */
export async function judgeProgram(
  lab: Lab,
  program: Playable,
  thorough: boolean,
): Promise<{ findings: Findings; games: number }> {
  const effort = effortFor(program, thorough);
  const reading =
    lab.game === "candy"
      ? judgeCandy(lab, await playCandy(lab, program, effort))
      : await playBeans(lab, program, effort);
  const games = reading.runs.filter((run) => !neverStarted(run)).length;
  return { findings: inFindings(lab, weigh(lab.game, reading)), games };
}

/** Whether a program gets as far as a deal, or a turn, however wrongly it plays. */
export async function playsGame(lab: Lab, program: Playable): Promise<boolean> {
  if (lab.game === "candy") return (await findProtocol(lab, program)).run.gotThrough;
  const { verdicts } = await playBeans(lab, program, TRIAL);
  return verdicts.counts !== undefined;
}

/** `sources` are the texts of a candy program's Java files. */
export function judgeStructure(sources: readonly string[]): Finding {
  return findingOf(judgeClasses(sources), requirementOf(CANDY_LAB, "structure"));
}

/** For a program that its compiler refused with `complaint`, or else that has no `main`. */
export function judgeUnbuilt(lab: Lab, complaint?: string): Findings {
  const runs = complaint === undefined ? fail("noMain", {}) : fail("doesNotCompile", { complaint });
  return inFindings(lab, settle(lab.game, { runs }, runs));
}

/** For a program that could not be tried, through no fault of its own. */
export function notJudged(lab: Lab, reason: string): Findings {
  return inFindings(lab, settle(lab.game, {}, error("obstacle", { reason })));
}
