// Which of a student's decisions on their grade stand, given what is graded today.
import type { Lab } from "../labs/lab.ts";
import { groupBy } from "../text/group.ts";
import { worthOf } from "../text/points.ts";
import type { Attempt } from "./attempt.ts";
import { basisOfCheck, basisOfDaysLate, basisOfPart, sourceDigest } from "./basis.ts";
import { type Basis, type Decision, type Snapshot, subjectKey } from "./decisions.ts";
import type { Result } from "./result.ts";
import { earnedWith, idsIn, itemsIn, type RubricItem } from "./rubric.ts";
import type { Standing } from "./standing.ts";

/** Settles all that `finalGrade` goes by. Gives what each check and part is worth. */
export function settleGrades(
  standing: Standing,
  lab: Lab,
  result: Result,
  counted: Attempt,
  graded: Attempt,
  rubric: readonly RubricItem[],
): Snapshot["worth"] {
  const due = standing.settle({ kind: "due" });
  if (due?.value && lab.late && due.value < lab.late.due)
    standing.ask("review", due, `the class's due date is later, ${lab.late.due}`);
  standing.settle({ kind: "daysLate" }, basisOfDaysLate(counted, due?.value ?? lab.late?.due));
  standing.settle({ kind: "grader" });
  if (result.unmet) standing.settle({ kind: "deduction" }, { unmet: result.unmet.join(" ") });
  const lines = groupBy(
    standing.latest.filter(({ kind }) => kind === "line"),
    subjectKey,
  );
  for (const subject of [{ kind: "comment" } as const, ...lines.map(([first]) => first)]) {
    const comment = standing.settle(subject);
    if (comment && !counted.id.startsWith(comment.attempt))
      standing.ask("review", comment, "it was written for another attempt");
  }

  const guess = result.pseudocode ?? counted.examination?.pseudocode;
  const file = standing.settle({ kind: "pseudocode" }, { guess });
  if (file && graded.files?.every(({ path }) => path !== file.value))
    standing.ask("stale", file, "that file is not in this attempt");

  const source = sourceDigest(graded);
  const parts = [
    ...result.checks.map((check) => ({
      subject: { kind: "check", name: check.id } as const,
      points: worthOf(check),
      basis: basisOfCheck(check, source),
    })),
    ...Object.entries(lab.byHand).map(([name, points]) => ({
      subject: { kind: "byHand", name } as const,
      points,
      basis: basisOfPart(name, lab, graded, file?.value ?? guess),
    })),
  ].filter(({ points }) => points > 0);
  for (const { subject, points, basis } of parts) {
    const decision = standing.settle(subject, basis);
    if (subject.kind === "byHand") settleItems(standing, subject.name, points, basis, rubric);
    if (!decision) continue;
    const { value, outOf = points, found = basis.status } = decision;
    if (outOf !== points)
      standing.ask(
        Number(value) > points ? "stale" : "review",
        decision,
        `it is now worth ${points}`,
      );
    if (found !== basis.status)
      standing.ask("review", decision, "it was given before the latest check");
  }
  return Object.fromEntries(parts.map(({ subject, points }) => [subjectKey(subject), points]));
}

/** A typed number wins over the items, unless two graders gave them unaware of each other. */
function settleItems(
  standing: Standing,
  name: string,
  points: number,
  basis: Basis,
  rubric: readonly RubricItem[],
): void {
  const earned = ({ value }: Decision): number | null =>
    value === null ? null : earnedWith(itemsIn(value, rubric), points);
  const chosen = standing.settle({ kind: "items", name }, basis, earned);
  if (!chosen) return;
  if (itemsIn(chosen.value, rubric).length < idsIn(chosen.value).length)
    standing.ask("stale", chosen, "one of them is not in this lab");
  const numbers = standing.on({ kind: "byHand", name }).filter(({ value }) => value !== null);
  const lists = standing.on({ kind: "items", name });
  const agree = (number: Decision<"byHand">, list: Decision<"items">): boolean | undefined =>
    number.value === earned(list) || number.saw?.includes(list.id) || list.saw?.includes(number.id);
  if (numbers.some((number) => lists.some((list) => !agree(number, list))))
    standing.conflict([...numbers, ...lists]);
}
