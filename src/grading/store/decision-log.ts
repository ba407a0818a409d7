// Everyone's decisions. decisions.json is their union: reading a copy adds some and removes none.
import memoize from "memoize";
import * as v from "valibot";
import { decodeText } from "../../text/decode.ts";
import { messageOf, UserError } from "../../text/error.ts";
import { BASIS, CHANGE, CLASS, type Decision, isUndone, stepsIn } from "../decisions.ts";
import { Journal } from "./journal.ts";

/** Version 0.1 wrote no `author`, `id`, `basis` or `replaces`. */
const STEP = v.object({
  at: v.string(),
  author: v.optional(v.string(), "unknown"),
  attempt: v.string(),
  from: v.optional(v.string()),
  undone: v.optional(v.boolean()),
  changes: v.array(
    v.intersect([
      CHANGE,
      v.partial(
        v.object({
          id: v.string(),
          basis: BASIS,
          replaces: v.array(v.string()),
          isCopied: v.boolean(),
        }),
      ),
    ]),
  ),
});
const FILE = v.object({
  version: v.literal(1),
  students: v.array(v.object({ key: v.string(), history: v.array(STEP) })),
  rubric: v.optional(v.array(STEP), []),
});

export type History = v.InferOutput<typeof FILE>["students"][number];

export function readHistories(file: string, bytes: Buffer): History[] {
  let json: { version?: unknown } | null = null;
  try {
    json = JSON.parse(decodeText(bytes));
    const { students, rubric } = v.parse(FILE, json);
    return [...students, { key: CLASS, history: rubric }];
  } catch (error) {
    if (Number(json?.version) > 1)
      throw new UserError(`${file} was written by a newer candycan. Open it with that.`);
    const place = v.isValiError(error) ? `${v.getDotPath(error.issues[0]) ?? "its top"}: ` : "";
    throw new UserError(
      `${file} is damaged (${place}${messageOf(error)}). It was left as it is: fix it, or put back a copy.`,
    );
  }
}

const NONE: readonly Decision[] = [];

export class DecisionLog extends Journal<Decision> {
  private readonly byStudent = new Map<string, readonly Decision[]>();

  /** It is the very same list, until a decision about that student is added. */
  of(key: string): readonly Decision[] {
    return this.byStudent.get(key) ?? NONE;
  }

  asFile(): Buffer {
    const keys = [...this.byStudent.keys()].filter((key) => key !== CLASS).sort();
    const lines = keys.map((key) => lineOf(this.of(key), key));
    const rubric = JSON.stringify(historyOf(this.of(CLASS)));
    return Buffer.from(`{"version":1,"students":[\n${lines.join(",\n")}\n],"rubric":${rubric}}\n`);
  }

  protected override hold(decision: Decision): void {
    super.hold(decision);
    const { key } = decision;
    // The time only orders what is shown. Within one step, the ids do.
    const inOrder = (a: Decision, b: Decision): number => (a.at + a.id < b.at + b.id ? -1 : 1);
    this.byStudent.set(key, [...this.of(key), decision].sort(inOrder));
  }
}

const lineOf = memoize(
  (decisions: readonly Decision[], key: string) =>
    JSON.stringify({ key, history: historyOf(decisions) }),
  { cache: new WeakMap() },
);

function historyOf(decisions: readonly Decision[]): object[] {
  return stepsIn(decisions).map((step) => {
    const [{ at, author, attempt, from }] = step;
    const changes = step.map(({ key, at, author, attempt, from, ...change }) => change);
    return {
      at,
      author,
      attempt,
      from,
      changes,
      undone: isUndone(step[0], decisions) || undefined,
    };
  });
}
