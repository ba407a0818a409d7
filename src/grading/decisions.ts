// What a person has decided about one student. The history only grows, so that all can be undone.
import * as v from "valibot";

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

/** A value of null takes back what was decided before. */
export const CHANGE = v.variant("kind", [
  v.object({
    kind: v.picklist(["check", "byHand"]),
    name: v.string(),
    value: v.nullable(amount),
    /** What it was worth then, so that a new rubric is noticed. */
    outOf: v.optional(amount),
    /** What the checker had found then, so that a new finding is noticed. */
    found: v.optional(v.string()),
    reason: v.optional(v.string()),
  }),
  v.object({ kind: v.literal("daysLate"), value: v.nullable(v.pipe(amount, v.integer())) }),
  v.object({
    kind: v.picklist(["comment", "pseudocode", "run", "entry"]),
    value: v.nullable(v.string()),
  }),
  v.object({
    kind: v.literal("file"),
    name: v.string(),
    /** The digest of what the file now holds, or "removed". */
    value: v.nullable(v.pipe(v.string(), v.regex(/^([\da-f]{64}|removed)$/))),
  }),
]);

export const DECISION = v.object({
  at: v.string(),
  /** Which of the student's attempts she had before her. */
  attempt: v.string(),
  /** The sheet that it was typed into, if it was. */
  from: v.optional(v.string()),
  changes: v.array(CHANGE),
  undone: v.optional(v.boolean()),
});

export type Change = v.InferOutput<typeof CHANGE>;
export type Decision = v.InferOutput<typeof DECISION>;
export type ChangeOf<Kind> = Change & { readonly kind: Kind };

/** What a change is about. Of two changes to one subject, the later stands. */
export interface Subject<Kind = Change["kind"]> {
  readonly kind: Kind;
  readonly name?: string;
}

/** The changes that stand, each with the attempt that it was made for. */
export class Standing {
  private readonly latest = new Map<string, { change: Change; attempt: string }>();

  constructor(history: readonly Decision[]) {
    for (const { changes, attempt } of history.filter((decision) => !decision.undone)) {
      for (const change of changes) {
        if (change.value === null) this.latest.delete(keyOf(change));
        else this.latest.set(keyOf(change), { change, attempt });
      }
    }
  }

  on<const Kind extends Change["kind"]>(subject: Subject<Kind>): ChangeOf<Kind> | undefined {
    return this.latest.get(keyOf(subject))?.change as ChangeOf<Kind> | undefined;
  }

  madeFor(isMeant: (attempt: string) => boolean): Change[] {
    return [...this.latest.values()].filter((it) => isMeant(it.attempt)).map((it) => it.change);
  }
}

function keyOf({ kind, name = "" }: Subject): string {
  return `${kind} ${name}`;
}

/** A mend changes what is checked. It never carries over to another attempt. */
export function isMend(change: Change): change is ChangeOf<"file" | "run" | "entry"> {
  return ["file", "run", "entry"].includes(change.kind);
}
