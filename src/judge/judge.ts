// The way in to the judges, for a program that can be played and for one that cannot.
import type { CheckId, Lab } from "../labs/lab.ts";
import type { Playable } from "../text/transcript.ts";
import { neverStarted } from "../text/transcript.ts";
import { judgeBeans } from "./beans/judge.ts";
import { playBeans } from "./beans/play.ts";
import { judgeCandy } from "./candy/judge.ts";
import { playCandy } from "./candy/play.ts";
import { errorLines } from "./excerpt.ts";
import { error, fail, forAll, skip, type Verdict } from "./verdict.ts";

export { judgeStructure } from "./candy/structure.ts";

/** A verdict in words, as reports show it and as it is stored. */
export type Finding = Verdict;

/** A check that does not apply is left out. */
export type Findings = Partial<Record<CheckId, Finding>>;

/** Plays a program and judges every check but `structure`. */
export async function judgeProgram(
  lab: Lab,
  program: Playable,
  thorough: boolean,
): Promise<{ findings: Findings; games: number }> {
  if (lab.game === "candy") {
    const evidence = await playCandy(program, thorough);
    const games = evidence.games.filter((it) => !neverStarted(it)).length;
    return { findings: judgeCandy(evidence), games };
  }
  const runs = await playBeans(program, thorough);
  return { findings: judgeBeans(runs), games: runs.filter((it) => !neverStarted(it)).length };
}

/** For a program that its compiler refused with `complaint`, or else that has no `main`. */
export function judgeUnbuilt(lab: Lab, complaint?: string): Findings {
  const runs =
    complaint === undefined
      ? fail("No file has a main method or function to start from.")
      : fail("It does not compile.", errorLines(complaint));
  return { ...forAll(lab.game, skip("runs")), runs };
}

/** For a program that could not be tried, through no fault of its own. */
export function notJudged(lab: Lab, reason: string): Findings {
  return forAll(lab.game, error(reason));
}
