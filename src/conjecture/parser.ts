import { quote } from "../text/error.ts";
import { didYouMean } from "../text/words.ts";
import { type Exact, fromDecimal } from "./exact.ts";
import { ExpressionError, type Token, tokenize, unexpected } from "./tokens.ts";

const COMPARISONS = ["<", "<=", ">", ">=", "=", "==", "!="] as const;
const FUNCTIONS = ["abs", "odd", "even"] as const;
const OPERATOR_WORDS = ["and", "or", "not", "mod"];

export type Comparison = (typeof COMPARISONS)[number];

export type Expression =
  | { readonly kind: "number"; readonly value: Exact }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "minus" | "not" | (typeof FUNCTIONS)[number]; readonly operand: Expression }
  | Operation
  /** `0 < white < 5` is the first operand and two links. */
  | { readonly kind: "chain"; readonly first: Expression; readonly links: readonly ChainLink[] };

export interface Operation {
  readonly kind: "+" | "-" | "*" | "/" | "%" | "and" | "or";
  readonly left: Expression;
  readonly right: Expression;
  /** The place of its sign in the text. */
  readonly at: number;
}

interface ChainLink {
  readonly sign: Comparison;
  readonly operand: Expression;
}

/** An expression for each item of a list, or a single one. */
export function parse(source: string, names: readonly string[]): Expression[] {
  return new Parser(source, names).whole();
}

/** A method for each level of Python's precedence, loosest first. */
class Parser {
  private readonly tokens: Token[];
  private position = 0;

  constructor(
    private readonly source: string,
    private readonly names: readonly string[],
  ) {
    this.tokens = tokenize(source);
  }

  whole(): Expression[] {
    const isList = this.take("[");
    const items = [this.or()];
    while (isList && this.take(",")) items.push(this.or());
    if (isList) this.expect("]", 'an operator, "," or "]"');
    this.expect("", isList ? "nothing after the list" : "an operator");
    return items;
  }

  private or(): Expression {
    return this.operations(["or"], () => this.and());
  }

  private and(): Expression {
    return this.operations(["and"], () => this.not());
  }

  private not(): Expression {
    return this.take("not") ? { kind: "not", operand: this.not() } : this.comparison();
  }

  private comparison(): Expression {
    const first = this.sum();
    const links: ChainLink[] = [];
    for (let sign = this.take(...COMPARISONS); sign; sign = this.take(...COMPARISONS)) {
      links.push({ sign, operand: this.sum() });
    }
    return links.length === 0 ? first : { kind: "chain", first, links };
  }

  private sum(): Expression {
    return this.operations(["+", "-"], () => this.product());
  }

  private product(): Expression {
    return this.operations(["*", "/", "%", "mod"], () => this.signed());
  }

  private signed(): Expression {
    if (this.take("-")) return { kind: "minus", operand: this.signed() };
    return this.take("+") ? this.signed() : this.atom();
  }

  private atom(): Expression {
    const token = this.next;
    if (token.text === "(") return this.parenthesized();
    const kind = this.take(...FUNCTIONS);
    if (kind) return { kind, operand: this.parenthesized() };
    if (!/^(\w|\.\d)/.test(token.text) || OPERATOR_WORDS.includes(token.text)) {
      throw unexpected(token, 'a number, a name or "("', this.source);
    }
    this.position++;
    if (/^[\d.]/.test(token.text)) return { kind: "number", value: fromDecimal(token.text) };
    const truth = ["false", "true"].indexOf(token.text);
    return truth < 0 ? { kind: "name", name: this.name(token) } : { kind: "number", value: truth };
  }

  private parenthesized(): Expression {
    this.expect("(", '"("');
    const inner = this.or();
    this.expect(")", 'an operator or ")"');
    return inner;
  }

  private name({ text, at }: Token): string {
    const spelled = (word: string): string | undefined =>
      this.names.find((name) => name.toLowerCase() === word);
    const name = spelled(text);
    if (name) return name;
    // "at min" is one name with a space in it.
    const word = spelled(text + this.next.text) ?? text;
    const hint = didYouMean(word, [...this.names, ...FUNCTIONS]);
    const problem = `Unknown name ${quote(text)}.${hint} The names are ${this.names.join(", ")}.`;
    throw new ExpressionError(problem, this.source, at);
  }

  /** Operands with any of `signs` between them, grouped from the left. */
  private operations(signs: (Operation["kind"] | "mod")[], operand: () => Expression): Expression {
    let left = operand();
    while (true) {
      const { at } = this.next;
      const sign = this.take(...signs);
      if (!sign) return left;
      left = { kind: sign === "mod" ? "%" : sign, left, right: operand(), at };
    }
  }

  private get next(): Token {
    return this.tokens[this.position] as Token;
  }

  private take<Text extends string>(...texts: Text[]): Text | undefined {
    const text = texts.find((name) => name === this.next.text);
    if (text !== undefined) this.position++;
    return text;
  }

  private expect(text: string, wanted: string): void {
    if (this.take(text) === undefined)
      throw unexpected(this.next, wanted, this.source, this.missingTimes());
  }

  /** Algebra leaves the sign out of "2white" and "2(black + 1)". */
  private missingTimes(): string | undefined {
    const left = this.tokens[this.position - 1]?.text ?? "";
    const right = [...this.names, ...FUNCTIONS, "("].find(
      (name) => name.toLowerCase() === this.next.text,
    );
    if (!right || !/^[\d.)]/.test(left)) return undefined;
    return `To multiply, write ${left === ")" ? "(...)" : left} * ${right === "(" ? "(...)" : right}.`;
  }
}
