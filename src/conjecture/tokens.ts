import { printable, quote, UserError } from "../text/error.ts";
import { MAX_EXPRESSION_LENGTH } from "../text/limits.ts";

export interface Token {
  /** In lower case. Empty at the end of the expression. */
  readonly text: string;
  readonly at: number;
}

/** An error with a place: its message ends with the expression and a caret under that place. */
export class ExpressionError extends UserError {
  constructor(
    readonly problem: string,
    source: string,
    readonly at: number,
  ) {
    const shown = (text: string): string => printable(text.replace(/\s/g, " "));
    super(`${problem}\n  ${shown(source)}\n  ${" ".repeat(shown(source.slice(0, at)).length)}^`);
  }
}

const TOKEN = /\d+\.?\d*|\.\d+|[a-z_]\w*|[<>=!]=|\*\*|\/\/|&&|\|\||\S/giu;

/** What word processors and phones put in place of the plain signs. */
const PLAIN: ReadonlyMap<string, string> = new Map(
  Object.entries({ "−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=" }),
);

const HINTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "&&": "Write and.",
    "||": "Write or.",
    "!": "Write not.",
    "^": "There are no powers: multiply instead.",
    "**": "There are no powers: multiply instead.",
    "//": "To round a / b down, write (a - a % b) / b.",
    ",": "A list goes in square brackets: [a, b].",
    "[": "A list must be the whole expression.",
    x: "To multiply, write *.",
    is: "Write a test as odd(a), even(a) or a = b.",
  }),
);

export function tokenize(source: string): Token[] {
  if (source.length > MAX_EXPRESSION_LENGTH) {
    throw new UserError(
      `The expression has ${source.length} characters, but the limit is ${MAX_EXPRESSION_LENGTH}.`,
    );
  }
  const tokens = [...source.matchAll(TOKEN)].map(({ 0: text, index }) => ({
    text: PLAIN.get(text) ?? text.toLowerCase(),
    at: index,
  }));
  return [...tokens, { text: "", at: source.trimEnd().length }];
}

export function unexpected(
  token: Token,
  wanted: string,
  source: string,
  hint = HINTS.get(token.text),
): ExpressionError {
  const found = token.text === "" ? "the expression ends" : `found ${quote(token.text)}`;
  const problem = `Expected ${wanted}, but ${found}. ${hint ?? ""}`;
  return new ExpressionError(problem.trimEnd(), source, token.at);
}
