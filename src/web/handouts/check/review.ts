// The judges' findings on a paste, in the order that a student should read them.
import { judgePaste } from "../../../judge/paste.ts";
import { type CheckId, checksOf, type Lab } from "../../../labs/lab.ts";
import { requirementOf } from "../../../labs/requirements.ts";
import { count, sum } from "../../../text/numbers.ts";

export interface Remark {
  readonly id: CheckId;
  readonly message: string;
  readonly transcript?: string;
}

export interface Review {
  readonly summary: string;
  readonly toFix: readonly Remark[];
  /** Failures of checks that are worth no points. */
  readonly optional: readonly Remark[];
  readonly right: readonly Remark[];
  /** Each with what it asks, for the student to try. */
  readonly unseen: readonly Remark[];
}

export function review(lab: Lab, text: string): Review {
  const { games, findings, unseen } = judgePaste(lab, text);
  const points = new Map(checksOf(lab));
  const found = Object.entries(findings).map(([id, finding]) => ({
    ...finding,
    id: id as CheckId,
  }));
  const failed = found.filter(({ status }) => status === "fail");
  const toFix = failed.filter(({ id }) => points.get(id));
  const shown = sum(found.map(({ id }) => points.get(id) ?? 0));
  const all = sum([...points.values()]);
  const share = ` A paste like this shows only ${Math.round((100 * shown) / all)}% of the autograder's points.`;
  return {
    summary: summarize(games, toFix.length) + (all > 0 ? share : ""),
    toFix,
    optional: failed.filter(({ id }) => !points.get(id)),
    right: found.filter(({ status }) => status === "pass"),
    unseen: unseen
      .filter((id) => points.get(id))
      .map((id) => ({ id, message: requirementOf(lab, id) })),
  };
}

function summarize(games: number, toFix: number): string {
  const counted = games === 1 ? "game" : count(games, "game");
  const pasted = games === 0 ? "what you pasted" : `the ${counted} that you pasted`;
  if (toFix > 0) return `${count(toFix, "thing")} to fix in ${pasted}.`;
  return `Nothing to fix was found in ${pasted}.`;
}
