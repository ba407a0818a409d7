// How the assignment says that a lab is graded.
import type { Item, Lateness } from "../../../labs/grading.ts";
import { type CheckId, checksOf, type Lab } from "../../../labs/lab.ts";
import { requirementOf } from "../../../labs/requirements.ts";
import { count } from "../../../text/numbers.ts";
import { sumPoints } from "../../../text/points.ts";

/** A check, or a part that a person grades. */
interface Part {
  readonly name: string;
  readonly points: number;
  readonly asks: string;
  readonly items: readonly Item[];
}

/** These read the source, and only if it is Java. */
export const JAVA_CHECKS: readonly CheckId[] = ["structure", "parameters"];

export function partsOf(lab: Lab): Part[] {
  const checks = checksFor(lab).map(([name, points]) => {
    const bonus = bonusFor(lab, name);
    const earns = bonus ? ` It earns a bonus of ${count(bonus, "point")}.` : "";
    return { name, points, asks: requirementOf(lab, name) + earns, items: [] };
  });
  const byHand = Object.entries(lab.byHand).map(([name, points]) => {
    const items = (lab.items ?? []).filter(({ part }) => part === name);
    const how = items.length > 0 ? ", starting from its full points:" : ".";
    return { name, points, asks: `A person grades this${how}`, items };
  });
  return [...checks, ...byHand];
}

export function isGraded(lab: Lab, id: CheckId): boolean {
  return checksFor(lab).some(([each, points]) => each === id && points + bonusFor(lab, id) > 0);
}

export function fullGradeOf(lab: Lab): number {
  return sumPoints(partsOf(lab).map(({ points }) => points));
}

/** Empty where the language makes no difference to the full grade. */
export function otherLanguagesInWords(lab: Lab): string {
  const outOf = fullGradeOf({ ...lab, language: "ruby" });
  if (lab.language || outOf === fullGradeOf(lab)) return "";
  return `A program that is not in Java skips the checks for Java only, and is graded out of ${outOf}.`;
}

export function latenessInWords({ percentPerDay, mostDays }: Lateness): string {
  if (mostDays === 0) return "Late work gets 0.";
  const daily = `Each day begun after the due time costs ${percentPerDay}% of the full grade.`;
  const cutOff = mostDays && `Work that is more than ${count(mostDays, "day")} late gets 0.`;
  return [percentPerDay > 0 && daily, cutOff].filter(Boolean).join(" ");
}

function checksFor(lab: Lab): [CheckId, number][] {
  const mayBeJava = (lab.language ?? "java") === "java";
  return checksOf(lab).filter(([id]) => mayBeJava || !JAVA_CHECKS.includes(id));
}

function bonusFor({ bonus }: Lab, id: CheckId): number {
  return (bonus as Partial<Record<CheckId, number>> | undefined)?.[id] ?? 0;
}
