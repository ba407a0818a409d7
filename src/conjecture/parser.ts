// The text is never run as code: each piece of it becomes a small function of the game's state.
import { quote } from "../text/error.ts";
import { didYouMean } from "../text/words.ts";
import {
  add,
  compare,
  divide,
  type Exact,
  fromDecimal,
  modulo,
  multiply,
  negate,
} from "./exact.ts";
import { ExpressionError, type Token, tokenize, unexpected } from "./tokens.ts";

export type Formula<State> = (state: State) => Exact;

/** What an expression may say about a game, and how an error names one of its states. */
export interface Vocabulary<State> {
  readonly names: Readonly<Record<string, Formula<State>>>;
  describe(state: State): string;
}

const isTrue = (value: Exact): boolean => compare(value, 0) !== 0;

const COMPARISONS = new Map<string, (order: number) => boolean>([
  ["<", (order) => order < 0],
  ["<=", (order) => order <= 0],
  [">", (order) => order > 0],
  [">=", (order) => order >= 0],
  ["=", (order) => order === 0],
  ["==", (order) => order === 0],
  ["!=", (order) => order !== 0],
]);

const FUNCTIONS = new Map<string, (value: Exact) => Exact>([
  ["abs", (value) => (compare(value, 0) < 0 ? negate(value) : value)],
  ["odd", (value) => Number(compare(modulo(value, 2), 1) === 0)],
  ["even", (value) => Number(!isTrue(modulo(value, 2)))],
]);

const OPERATOR_WORDS = ["and", "or", "not", "mod"];

/** One formula for each item of a list, or a single one. */
export function parseExpression<State>(source: string, game: Vocabulary<State>): Formula<State>[] {
  return new Parser(source, game).whole();
}

/** A method for each level of Python's precedence, loosest first. */
class Parser<State> {
  private readonly tokens: Token[];
  private position = 0;

  constructor(
    private readonly source: string,
    private readonly game: Vocabulary<State>,
  ) {
    this.tokens = tokenize(source);
  }

  whole(): Formula<State>[] {
    const isList = this.take("[");
    const items = [this.or()];
    while (isList && this.take(",")) items.push(this.or());
    if (isList) this.expect("]", 'an operator, "," or "]"');
    this.expect("", isList ? "nothing after the list" : "an operator");
    return items;
  }

  private or(): Formula<State> {
    const left = this.and();
    if (!this.take("or")) return left;
    const right = this.or();
    return (state) => Number(isTrue(left(state)) || isTrue(right(state)));
  }

  private and(): Formula<State> {
    const left = this.not();
    if (!this.take("and")) return left;
    const right = this.and();
    return (state) => Number(isTrue(left(state)) && isTrue(right(state)));
  }

  private not(): Formula<State> {
    if (!this.take("not")) return this.comparison();
    const operand = this.not();
    return (state) => Number(!isTrue(operand(state)));
  }

  /** `0 < white < 5` means `0 < white and white < 5`. */
  private comparison(): Formula<State> {
    let last = this.sum();
    const links: ((state: State) => boolean)[] = [];
    while (true) {
      const holds = COMPARISONS.get(this.next.text);
      if (!holds) break;
      this.position++;
      const [left, right] = [last, this.sum()];
      links.push((state) => holds(compare(left(state), right(state))));
      last = right;
    }
    return links.length === 0 ? last : (state) => Number(links.every((link) => link(state)));
  }

  private sum(left: Formula<State> = this.product()): Formula<State> {
    const sign = this.take("+", "-");
    if (!sign) return left;
    const right = this.product();
    if (sign.text === "+") return this.sum((state) => add(left(state), right(state)));
    return this.sum((state) => add(left(state), negate(right(state))));
  }

  private product(left: Formula<State> = this.signed()): Formula<State> {
    const sign = this.take("*", "/", "%", "mod");
    if (!sign) return left;
    const right = this.signed();
    if (sign.text === "*") return this.product((state) => multiply(left(state), right(state)));
    const operation = sign.text === "/" ? divide : modulo;
    return this.product((state) => {
      const divisor = right(state);
      if (isTrue(divisor)) return operation(left(state), divisor);
      throw this.error(`This divides by zero for ${this.game.describe(state)}.`, sign);
    });
  }

  private signed(): Formula<State> {
    const sign = this.take("+", "-");
    if (!sign) return this.atom();
    const operand = this.signed();
    return sign.text === "+" ? operand : (state) => negate(operand(state));
  }

  private atom(): Formula<State> {
    const token = this.next;
    if (token.text === "(") return this.parenthesized();
    if (!/^(\w|\.\d)/.test(token.text) || OPERATOR_WORDS.includes(token.text)) {
      throw unexpected(token, 'a number, a name or "("', this.source);
    }
    this.position++;
    if (/^[\d.]/.test(token.text)) {
      const value = fromDecimal(token.text);
      return () => value;
    }
    const apply = FUNCTIONS.get(token.text);
    if (!apply) return this.name(token);
    const argument = this.parenthesized();
    return (state) => apply(argument(state));
  }

  private parenthesized(): Formula<State> {
    this.expect("(", '"("');
    const inner = this.or();
    this.expect(")", 'an operator or ")"');
    return inner;
  }

  private name(token: Token): Formula<State> {
    const known = { ...this.game.names, true: () => 1, false: () => 0 };
    const match = Object.entries(known).find(([name]) => name.toLowerCase() === token.text);
    if (match) return match[1];
    const names = Object.keys(this.game.names);
    const hint = didYouMean(token.text, [...names, ...FUNCTIONS.keys()]);
    throw this.error(
      `Unknown name ${quote(token.text)}.${hint} The names are ${names.join(", ")}.`,
      token,
    );
  }

  private get next(): Token {
    return this.tokens[this.position] as Token;
  }

  private take(...texts: string[]): Token | undefined {
    return texts.includes(this.next.text) ? this.tokens[this.position++] : undefined;
  }

  private expect(text: string, wanted: string): void {
    if (!this.take(text)) throw unexpected(this.next, wanted, this.source);
  }

  private error(problem: string, token: Token): ExpressionError {
    return new ExpressionError(problem, this.source, token.at);
  }
}
