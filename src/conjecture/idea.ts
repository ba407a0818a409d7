// The text is never run as code: each piece of it becomes a small function of the game's state.
import {
  add,
  compare,
  divide,
  type Exact,
  formatExact,
  modulo,
  multiply,
  negate,
} from "./exact.ts";
import { type Comparison, type Expression, type Operation, parse } from "./parser.ts";
import { ExpressionError } from "./tokens.ts";

export type Value = Exact | readonly Exact[];

type Formula<State> = (state: State) => Exact;

/** What an expression may say about a game, and how an error names one of its states. */
export interface Vocabulary<State> {
  readonly names: Readonly<Record<string, Formula<State>>>;
  describe(state: State): string;
}

const isTrue = (value: Exact): boolean => compare(value, 0) !== 0;

const FUNCTIONS = {
  minus: negate,
  not: (value: Exact): Exact => Number(!isTrue(value)),
  abs: (value: Exact): Exact => (compare(value, 0) < 0 ? negate(value) : value),
  odd: (value: Exact): Exact => Number(compare(modulo(value, 2), 1) === 0),
  even: (value: Exact): Exact => Number(!isTrue(modulo(value, 2))),
};

const HOLDS: Record<Comparison, (order: number) => boolean> = {
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
  "=": (order) => order === 0,
  "==": (order) => order === 0,
  "!=": (order) => order !== 0,
};

/** A student's expression, or list of them, ready to be worked out for any state. */
export class Idea<State> {
  readonly items: readonly Expression[];
  readonly valueFor: (state: State) => Value;

  constructor(
    private readonly source: string,
    private readonly game: Vocabulary<State>,
  ) {
    this.items = parse(source, Object.keys(game.names));
    const formulas = this.items.map((item) => this.formula(item));
    this.valueFor = this.isList
      ? (state) => formulas.map((formula) => formula(state))
      : (formulas[0] as Formula<State>);
  }

  get isList(): boolean {
    return this.items.length > 1;
  }

  /** Whether its 1 and 0 mean true and false. */
  get isTest(): boolean {
    const tests = ["chain", "and", "or", "not", "odd", "even"];
    return !this.isList && this.items.every((item) => tests.includes(item.kind));
  }

  formula(part: Expression): Formula<State> {
    if (part.kind === "number") return () => part.value;
    if (part.kind === "name") return this.game.names[part.name] as Formula<State>;
    if (part.kind === "chain") return this.chain(part);
    if ("left" in part) return this.operation(part);
    const [apply, operand] = [FUNCTIONS[part.kind], this.formula(part.operand)];
    return (state) => apply(operand(state));
  }

  private operation(part: Operation): Formula<State> {
    const [left, right] = [this.formula(part.left), this.formula(part.right)];
    const divisor = (state: State): Exact => {
      const value = right(state);
      if (isTrue(value)) return value;
      const problem = `This divides by zero for ${this.game.describe(state)}.`;
      throw new ExpressionError(problem, this.source, part.at);
    };
    const formulas: Record<Operation["kind"], Formula<State>> = {
      "+": (state) => add(left(state), right(state)),
      "-": (state) => add(left(state), negate(right(state))),
      "*": (state) => multiply(left(state), right(state)),
      "/": (state) => divide(left(state), divisor(state)),
      "%": (state) => modulo(left(state), divisor(state)),
      and: (state) => Number(isTrue(left(state)) && isTrue(right(state))),
      or: (state) => Number(isTrue(left(state)) || isTrue(right(state))),
    };
    return formulas[part.kind];
  }

  /** Each operand is worked out once, so that nested chains cost no more than their length. */
  private chain(part: Expression & { kind: "chain" }): Formula<State> {
    const first = this.formula(part.first);
    const links = part.links.map((link) => ({
      holds: HOLDS[link.sign],
      next: this.formula(link.operand),
    }));
    return (state) => {
      let left = first(state);
      for (const { holds, next } of links) {
        const right = next(state);
        if (!holds(compare(left, right))) return 0;
        left = right;
      }
      return 1;
    };
  }
}

export function formatValue(value: Value): string {
  return isList(value) ? `[${value.map(formatExact).join(", ")}]` : formatExact(value);
}

export function isList(value: Value): value is readonly Exact[] {
  return Array.isArray(value);
}
