// JSON as people write it, and errors that give the place.

import {
  findNodeAtLocation,
  getNodeValue,
  type JSONPath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import * as v from "valibot";
import { isBinary } from "../text/decode.ts";
import { printable, quote, UserError } from "../text/error.ts";
import { didYouMean } from "../text/words.ts";

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** The parser calls itself for each one that is open. */
const MOST_BRACKETS = 1000;

const SYNTAX: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: "names and text go in double quotes, and a comment starts with //",
  InvalidNumberFormat: "this number is not well formed",
  UnexpectedEndOfNumber: "this number is not finished",
  PropertyNameExpected: "a name in double quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more after the end",
  UnexpectedEndOfComment: "this comment is never closed",
  UnexpectedEndOfString: "this quote is never closed",
  InvalidEscapeCharacter: "a backslash must be written twice",
};

export class JsonFile {
  private readonly root: Node;

  /** `name` is the file's, and `example` says what such a file looks like. Both are for messages. */
  constructor(
    private readonly text: string,
    private readonly name: string,
    example: string,
  ) {
    if (isBinary(text)) {
      throw new UserError(`${name} is not plain text. Save it as text, not as a document.`);
    }
    if (text.split(/[[{]/).length > MOST_BRACKETS) {
      throw new UserError(`${name} has too many brackets. ${example}`);
    }
    const asTyped = parse(text);
    const { root, error } = asTyped.error ? parse(straighten(text)) : asTyped;
    if (error) {
      const cause =
        SYNTAX[printParseErrorCode(error.error)] ?? "this text has a character that JSON forbids";
      const problem = root || error.length > 0 ? `this is not JSON: ${cause}` : "the file is empty";
      throw this.errorAt(error.offset, `${problem}. ${example}`);
    }
    this.root = root as Node;
    this.refuseDoubles(this.root);
  }

  /** The content, if it has the shape. Each message of `schema` finishes "... but must be". */
  read<Output>(schema: Schema<Output>): Output {
    const result = v.safeParse(schema, getNodeValue(this.root), { abortEarly: true });
    if (result.success) return result.output;
    const [{ path = [], message }] = result.issues;
    const keys = path.map((item) => item.key) as JSONPath;
    const node = findNodeAtLocation(this.root, keys);
    if (node?.parent && path.at(-1)?.origin === "key") {
      throw this.errorAt(node.parent.offset, `${quote(String(keys.at(-1)))} ${message}`);
    }
    throw this.refusal(keys, `but must be ${message}`);
  }

  /** An error that names the field at `path` and its value, and then gives `reason`. */
  refusal(path: JSONPath, reason: string): UserError {
    const node = findNodeAtLocation(this.root, path);
    const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
    const subject = printable(field.slice(1)) || "the file";
    if (!node) return new UserError(`${this.name}: ${subject} is not given, ${reason}.`);
    const value = this.text.slice(node.offset, node.offset + node.length).replace(/\s+/g, " ");
    return this.errorAt(node.offset, `${subject} is ${quote(value).slice(1, -1)}, ${reason}.`);
  }

  /** JSON would quietly keep the last of two fields with one name. */
  private refuseDoubles(node: Node): void {
    const names = new Set<string>();
    for (const child of node.children ?? []) {
      const name = child.children?.[0]?.value;
      if (child.type === "property" && names.size === names.add(name).size) {
        throw this.errorAt(child.offset, `${quote(name)} is given twice. Keep one.`);
      }
      this.refuseDoubles(child);
    }
  }

  private errorAt(offset: number, problem: string): UserError {
    const lines = this.text.slice(0, offset).split(/\r\n?|\n/);
    const column = (lines.at(-1) as string).length + 1;
    return new UserError(`${this.name}, line ${lines.length}, column ${column}: ${problem}`);
  }
}

/** An object with these fields and no others. Each is a `noun`, as in "a check". */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
  noun: string,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  const unknown = (name: string): string =>
    `is no ${noun}.${didYouMean(name, names)} The ${noun}s are ${names.join(", ")}.`;
  return v.pipe(
    v.custom<object>(isObject, `{ } around ${noun}s, like "${names[0]}"`),
    // A field that is left out meets its own schema, whose message says what it should be.
    v.transform((given) => ({
      ...Object.fromEntries(names.map((name) => [name, undefined])),
      ...given,
    })),
    v.strictObject(entries, (issue) => unknown(String(issue.input))),
  ) as never;
}

/** A number that passes `test`, in quotes or not. */
export function number(test: (value: number) => boolean, wanted: string): Schema<number> {
  const isNumeral = (value: unknown): boolean =>
    typeof value === "string" && /^-?\d+(\.\d\d?)?$/.test(value);
  return v.pipe(
    v.unknown(),
    v.transform((value) => (isNumeral(value) ? Number(value) : value)),
    v.number(wanted),
    v.check(test, wanted),
  );
}

const A_LINE = "one line of text in quotes, of 1 to 200 characters";
export const ONE_LINE = v.pipe(v.string(A_LINE), v.trim(), v.regex(/^\P{Cc}{1,200}$/u, A_LINE));

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parse(text: string): { root?: Node; error?: ParseError } {
  const errors: ParseError[] = [];
  return { root: parseTree(text, errors, { allowTrailingComma: true }), error: errors[0] };
}

const QUOTE = `["'“”„‟‘’‚«»]`;
const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$(?![^]))`;
/** A quote closes a text only where JSON could go on, so the text may hold others. */
const TEXT = String.raw`${QUOTE}((?:\\.|.)*?)(?:(${QUOTE})(?=[^\S\r\n]*(?:[:,}\]]|/[/*]|$))|$)`;
const PIECE = new RegExp(String.raw`${COMMENT}|${TEXT}|([^\S\r\n]|\u200b)`, "gm");

/** Undoes what a word processor does to quotes and spaces. Every character keeps its place. */
function straighten(text: string): string {
  return text.replace(PIECE, (piece, inside?: string, closing?: string, space?: string) => {
    if (inside !== undefined) return `"${inside}${closing ? '"' : ""}`;
    return space ? " " : piece;
  });
}
