import { compare, type Exact, formatExact } from "./exact.ts";
import { parseExpression, type Vocabulary } from "./parser.ts";

export type Behaviour =
  "constant" | "always-falls" | "never-rises" | "always-rises" | "never-falls" | "mixed";

export type Change = "rises" | "falls" | "stays";

/** A real move, with the expression's value before and after it. */
export interface Example<State> {
  readonly before: State;
  readonly after: State;
  readonly from: string;
  readonly to: string;
}

/** The smallest example of each kind of change that there was. */
export type Examples<State> = Record<Change, Example<State> | null>;

export interface Finding<State> {
  readonly behaviour: Behaviour;
  readonly examples: Examples<State>;
  /** How many cans or small deals were listed. */
  readonly states: number;
  /** In words: the behaviour, what it is good for, and what was tried. */
  readonly headline: string;
  readonly use: string;
  readonly evidence: string;
}

export type Value = Exact | readonly Exact[];

export function compile<State>(source: string, game: Vocabulary<State>): (state: State) => Value {
  const items = parseExpression(source, game);
  const [only] = items;
  return only && items.length === 1 ? only : (state) => items.map((item) => item(state));
}

/** Lists compare like words in a dictionary: the first item that differs decides. */
export function changeOf(before: Value, after: Value): Change {
  const order = isList(before)
    ? before.reduce<number>((it, item, at) => it || compare((after as Exact[])[at] ?? 0, item), 0)
    : compare(after as Exact, before);
  return order > 0 ? "rises" : order < 0 ? "falls" : "stays";
}

export function formatValue(value: Value): string {
  return isList(value) ? `[${value.map(formatExact).join(", ")}]` : formatExact(value);
}

function isList(value: Value): value is readonly Exact[] {
  return Array.isArray(value);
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

export function behaviourOf({ rises, falls, stays }: Examples<unknown>): Behaviour {
  if (rises && falls) return "mixed";
  if (falls) return stays ? "never-rises" : "always-falls";
  if (rises) return stays ? "never-falls" : "always-rises";
  return "constant";
}
