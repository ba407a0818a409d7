// What people have decided about a student. The set only grows: to change a decision is to make
// another that replaces it. So copies merge by union, and no clock ever settles anything.
import { randomUUID } from "node:crypto";
import { userInfo } from "node:os";
import * as v from "valibot";
import { groupBy } from "../text/group.ts";

const AMOUNT = v.pipe(v.number(), v.finite(), v.minValue(0));

/** The value of a `file` change that takes the file out of the fixed copy. */
export const REMOVED = "removed";

/** The key of the decisions that are about the whole class: its rubric items. */
export const CLASS = "";

/** A part has a typed number and items. Each holds the ids of the other that its grader saw. */
const SAW = v.optional(v.array(v.string()));

/** A subject and its value. A value of null clears what was decided before. */
export const CHANGE = v.variant("kind", [
  v.object({
    kind: v.picklist(["check", "byHand"]),
    name: v.string(),
    value: v.nullable(AMOUNT),
    /** What it was worth then, and the status that the autograder had given it. */
    outOf: v.optional(AMOUNT),
    found: v.optional(v.string()),
    reason: v.optional(v.string()),
    saw: SAW,
  }),
  // The ids of the items that a student has in one part, with spaces between them.
  v.object({
    kind: v.literal("items"),
    name: v.string(),
    value: v.nullable(v.string()),
    outOf: v.optional(AMOUNT),
    saw: SAW,
  }),
  // An item with no text has been removed.
  v.object({ kind: v.literal("itemText"), name: v.string(), part: v.string(), value: v.string() }),
  v.object({
    kind: v.literal("itemPoints"),
    name: v.string(),
    value: v.pipe(v.number(), v.finite()),
  }),
  // A comment at a line of source, or the id of an item. It keeps its `code`, whatever becomes of the file.
  v.object({
    kind: v.literal("line"),
    name: v.string(),
    value: v.nullable(v.string()),
    place: v.optional(v.object({ path: v.string(), line: v.number(), code: v.string() })),
    isItem: v.optional(v.boolean()),
  }),
  // The points to take off for another language or a missing file.
  v.object({ kind: v.literal("deduction"), value: v.nullable(AMOUNT) }),
  v.object({ kind: v.literal("daysLate"), value: v.nullable(v.pipe(AMOUNT, v.integer())) }),
  v.object({
    kind: v.picklist(["comment", "pseudocode", "due", "attempt", "run", "entry", "grader"]),
    value: v.nullable(v.string()),
  }),
  v.object({
    kind: v.literal("file"),
    name: v.string(),
    /** The digest of the file's new content. */
    value: v.nullable(v.pipe(v.string(), v.regex(/^([\da-f]{64}|removed)$/))),
  }),
  // A spreadsheet cell that could not be read: its column, and what is wrong with it.
  v.object({ kind: v.literal("cell"), name: v.string(), value: v.string() }),
  // Both take away the decisions in `replaces`. Only an undo brings back what those had replaced.
  v.object({ kind: v.picklist(["undo", "drop"]), value: v.null() }),
]);

/** What a grader was looking at, as far as it bears on one subject. */
export const BASIS = v.record(v.string(), v.optional(v.string()));

export type Change = v.InferOutput<typeof CHANGE>;
export type Basis = v.InferOutput<typeof BASIS>;
export type Kind = Change["kind"];

export type Decision<Of extends Kind = Kind> = Change & {
  readonly kind: Of;
  readonly id: string;
  /** The student's key. */
  readonly key: string;
  readonly author: string;
  readonly at: string;
  /** The attempt that counted then. */
  readonly attempt: string;
  /** The spreadsheet that it was typed into, if it was. */
  readonly from?: string;
  /** Whether another copy of the folder wrote that row, so that it may only repeat a decision. */
  readonly isCopied?: boolean;
  readonly basis: Basis;
  readonly replaces: readonly string[];
};

export interface Subject<Of extends Kind = Kind> {
  readonly kind: Of;
  readonly name?: string;
}

/** A student as a desk's tab or a spreadsheet's row showed them. The records go by `subjectKey`. */
export const SNAPSHOT = v.object({
  key: v.string(),
  attempt: v.string(),
  /** The ids of the decisions that nothing had replaced. */
  latest: v.record(v.string(), v.array(v.string())),
  bases: v.record(v.string(), BASIS),
  worth: v.record(v.string(), AMOUNT),
});

export type Snapshot = v.InferOutput<typeof SNAPSHOT>;

export function subjectKey({ kind, name = "" }: Subject): string {
  return `${kind} ${name}`;
}

/** A fix changes what is checked. */
export function isFix(subject: Subject): subject is Subject<"file" | "run" | "entry"> {
  return ["file", "run", "entry"].includes(subject.kind);
}

/** All fixes have one basis, since any file may be added. */
export function basisKey(subject: Subject): string {
  return isFix(subject) ? "fix" : subjectKey(subject);
}

/** The other way to grade the same part. */
function twinOf({ kind, name }: Subject): Subject | undefined {
  if (kind === "byHand") return { kind: "items", name };
  return kind === "items" ? { kind: "byHand", name } : undefined;
}

/** The column of grades.csv that shows a subject. */
export function columnOf({ kind, name = "" }: Subject): string {
  if (kind === "byHand" || kind === "items") return `${name.toLowerCase()} mark`;
  return kind === "daysLate" ? "days late" : name || kind;
}

/** The decisions of someone who saw `seen` and made these changes, in one step. */
export function decisionsOn(
  seen: Snapshot,
  changes: readonly (Change & Partial<Pick<Decision, "replaces">>)[],
  author = loginName(),
): Decision[] {
  const step = { key: seen.key, author, at: new Date().toISOString() };
  const stepId = randomUUID();
  return changes.map((change, index) => {
    const subject = subjectKey(change);
    const unreadCell = subjectKey({ kind: "cell", name: columnOf(change) });
    // Days late that come with an extension are counted from it.
    const due = change.kind === "daysLate" && changes.find(({ kind }) => kind === "due")?.value;
    const basis: Basis = { ...seen.bases[basisKey(change)], ...(due && { due: `${due}` }) };
    const replaces =
      change.replaces ??
      [...new Set([subject, unreadCell])].flatMap((key) => seen.latest[key] ?? []);
    const twin = twinOf(change);
    const outOf = seen.worth[subject] ?? (twin && seen.worth[subjectKey(twin)]);
    const grounds = outOf !== undefined && { outOf, found: basis.status };
    const saw = twin && { saw: seen.latest[subjectKey(twin)] };
    const made = { ...step, id: numbered(stepId, index), attempt: seen.attempt, basis, replaces };
    return { ...made, ...v.parse(CHANGE, { ...change, ...grounds, ...saw }) };
  });
}

/** Ids that sort as their numbers do. */
export function numbered(id: string, number: number): string {
  return `${id}-${`${number}`.padStart(4, "0")}`;
}

export function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    return "unknown"; // A container's user may have no name.
  }
}

/** An undo can itself be undone. */
export function isUndone({ id }: Decision, all: readonly Decision[]): boolean {
  return undosOf([id], all).length > 0;
}

/** The undos in force against any of these decisions. */
export function undosOf(ids: readonly string[], all: readonly Decision[]): Decision[] {
  return all.filter(
    (undo) =>
      undo.kind === "undo" && undo.replaces.some((id) => ids.includes(id)) && !isUndone(undo, all),
  );
}

/** The decisions that are neither undone nor replaced. */
export function latestOf(all: readonly Decision[]): Decision[] {
  const notUndone = all.filter((decision) => decision.kind !== "undo" && !isUndone(decision, all));
  const replaced = replacedBy(notUndone, all);
  return notUndone.filter((decision) => decision.kind !== "drop" && !replaced.has(decision.id));
}

/** With all that those replaced in turn: undoing the middle of a chain must not bring back its start. */
function replacedBy(some: readonly Decision[], all: readonly Decision[]): Set<string> {
  const byId = new Map(all.map((decision) => [decision.id, decision]));
  const replaced = new Set(some.flatMap((decision) => decision.replaces));
  for (const id of replaced)
    for (const earlier of byId.get(id)?.replaces ?? []) replaced.add(earlier);
  return replaced;
}

/** The latest among the decisions that were made while this attempt counted. */
export function latestFor(id: string, all: readonly Decision[]): Decision[] {
  const own = all.filter(
    ({ kind, attempt }) => kind === "undo" || (attempt && id.startsWith(attempt)),
  );
  // A new value ends a chain that leads through another attempt. To drop that attempt's does not.
  const values = own.filter((each) => each.value !== null && !isUndone(each, all));
  const replaced = replacedBy(values, all);
  return latestOf(own).filter((decision) => !replaced.has(decision.id));
}

/** The decisions that were made together, oldest first. The time is only for showing them. */
export function stepsIn(some: readonly Decision[], all = some): [Decision, ...Decision[]][] {
  return groupBy(some, (each) =>
    JSON.stringify([each.at, each.author, each.attempt, each.from, isUndone(each, all)]),
  );
}
