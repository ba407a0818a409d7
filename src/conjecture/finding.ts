import { compare, type Exact } from "./exact.ts";
import { isList, type Value } from "./idea.ts";

export type Behavior =
  "constant" | "always-falls" | "never-rises" | "always-rises" | "never-falls" | "mixed";

export type Trend = "rises" | "falls" | "stays";

/** A real move, with the expression's value before and after it. */
export interface Example<State> {
  readonly before: State;
  readonly after: State;
  readonly from: string;
  readonly to: string;
}

/** The smallest example of each kind of change that there was. */
export type Examples<State> = Record<Trend, Example<State> | null>;

export interface SearchResult<State> {
  readonly behavior: Behavior;
  readonly examples: Examples<State>;
  /** How many cans or small deals were listed. */
  readonly states: number;
  /** Whether the behavior is shown for every game, not only for those tried. */
  readonly proved: boolean;
  /** In words: the behavior, and what it is good for. */
  readonly headline: string;
  readonly use: string;
  /** How lists compare. Empty unless the idea is a list. */
  readonly order: string;
  /** A line for each case of the proof, if there is one. */
  readonly proof: readonly string[];
  /** Why those cases, or the examples, settle it; or else what was tried. */
  readonly evidence: string;
}

/** Lists compare like words in a dictionary: the first item that differs decides. */
export function changeOf(before: Value, after: Value): Trend {
  const order = isList(before)
    ? before.reduce<number>(
        (value, item, at) => value || compare((after as Exact[])[at] ?? 0, item),
        0,
      )
    : compare(after as Exact, before);
  return order > 0 ? "rises" : order < 0 ? "falls" : "stays";
}

/** The examples worth showing: those that keep the expression from behaving more simply. */
export function telling<State>(
  examples: Examples<State>,
): { title: string; example: Example<State> }[] {
  const { rises, falls, stays } = examples;
  const shown = rises && falls ? { rises, falls } : { rises, falls, stays };
  return Object.entries(shown).flatMap(([change, example]) => {
    if (!example) return [];
    const values =
      change === "stays" ? `at ${example.from}` : `from ${example.from} to ${example.to}`;
    return [{ title: `The smallest case where it ${change}, ${values}`, example }];
  });
}

export function behaviorOf({ rises, falls, stays }: Examples<unknown>): Behavior {
  if (rises && falls) return "mixed";
  if (falls) return stays ? "never-rises" : "always-falls";
  if (rises) return stays ? "never-falls" : "always-rises";
  return "constant";
}
