// The rubric items as they stand: the lab's, with what graders have added and changed.
import type { Item } from "../labs/grading.ts";
import type { Lab } from "../labs/lab.ts";
import { quote } from "../text/error.ts";
import { sumPoints } from "../text/points.ts";
import { CLASS, type Decision, type Snapshot } from "./decisions.ts";
import { digest } from "./digest.ts";
import { type OpenDecision, Standing } from "./standing.ts";

export interface RubricItem extends Item {
  readonly id: string;
  /** Whether graders disagree about it, so that the totals of those who have it must wait. */
  readonly isInQuestion: boolean;
}

export interface Rubric {
  /** With those that were removed, which have no text and no points. */
  readonly items: readonly RubricItem[];
  readonly decisions: readonly Decision[];
  readonly questions: readonly OpenDecision[];
  readonly seen: Snapshot;
}

/** From its first wording, so that two graders who add the same item add one. */
export function itemId({ part, text }: Pick<Item, "part" | "text">): string {
  return digest(JSON.stringify([part, text]), 8);
}

export function rubricOf(lab: Lab, decisions: readonly Decision[] = []): Rubric {
  const standing = new Standing(decisions);
  const fromLab = new Map(lab.items?.map((item) => [itemId(item), item]));
  const added = decisions.flatMap((each) => (each.kind === "itemText" ? each.name : []));
  const items = [...new Set([...fromLab.keys(), ...added])].flatMap((id): RubricItem[] => {
    const original = fromLab.get(id);
    const asked = standing.questions.length;
    const wording = standing.settleForNow({ kind: "itemText", name: id });
    const worth = standing.settleForNow(
      { kind: "itemPoints", name: id },
      { inLab: original?.points.toString() },
    );
    const { part, text, points } = {
      part: wording?.part ?? original?.part,
      text: wording?.value ?? original?.text,
      points: worth?.value ?? original?.points,
    };
    if (part === undefined || text === undefined || points === undefined) return [];
    const isInQuestion = standing.questions.length > asked;
    return [{ id, part, text, points: text ? points : 0, isInQuestion }];
  });
  const { questions, bases } = standing;
  const seen = { key: CLASS, attempt: "", latest: standing.latestIds(), bases, worth: {} };
  return { items, decisions, questions, seen };
}

/** Where graders' points count in place of the lab file's, in words. */
export function overriddenIn(lab: Lab, { items }: Rubric): string[] {
  return (lab.items ?? []).flatMap((original) => {
    const item = items.find(({ id }) => id === itemId(original));
    return item?.text && !item.isInQuestion && item.points !== original.points
      ? `The rubric item ${quote(item.text, 60)} stays at ${item.points}, as set at the desk. The lab file has ${original.points}.`
      : [];
  });
}

/** The ids in the value of an `items` decision. */
export function idsIn(value: Decision["value"] = null): string[] {
  return String(value ?? "").match(/\S+/g) ?? [];
}

export function itemsIn(value: Decision["value"], rubric: readonly RubricItem[]): RubricItem[] {
  const ids = idsIn(value);
  return rubric.filter(({ id }) => ids.includes(id));
}

/** A part starts at its full points, and never goes below 0 or above them. */
export function earnedWith(items: readonly Item[], full: number): number {
  return Math.max(0, Math.min(full, sumPoints([full, ...items.map(({ points }) => points)])));
}
