// A source file as the kinds of its syntax tree's nodes. Names, strings, comments and spacing leave no trace.
import type { Tree } from "@lezer/common";
import { type Language, languageNamedBy } from "../../labs/grading.ts";
import type { Source } from "../../run/languages/language.ts";
import { parseRuby } from "../../run/languages/script-versions.ts";
import { treeOf } from "../../text/java.ts";

export interface Token {
  readonly kind: string;
  readonly line: number;
}

interface Parser {
  parse(text: string): Tree;
}

const cpp = async (): Promise<Parser> => (await import("@lezer/cpp")).parser;
const PARSERS: Record<Exclude<Language, "ruby">, () => Promise<Parser>> = {
  java: async () => ({ parse: treeOf }),
  python: async () => (await import("@lezer/python")).parser,
  c: cpp,
  "c++": cpp,
  javascript: async () => (await import("@lezer/javascript")).parser,
  typescript: async () => (await import("@lezer/javascript")).parser.configure({ dialect: "ts" }),
};

/** What a copier adds or drops at no cost. */
const SKIPPED =
  /Comment$|^(Import|Package)(Declaration|Statement)$|^(Modifiers|PreprocDirective|[{};])$/;

export async function tokensOf({ path, text }: Source): Promise<Token[]> {
  // A header has the language of the files that include it.
  const language = languageNamedBy(path) ?? "c++";
  const nodes =
    language === "ruby" ? await rubyNodes(text) : nodesOf(await PARSERS[language](), text);
  const units = language === "ruby" ? Buffer.from(text).toString("latin1") : text;
  const lineAt = new Uint32Array(units.length + 1);
  for (let [at, line] = [0, 1]; at <= units.length; line += Number(units[at++] === "\n"))
    lineAt[at] = line;
  return nodes.map(({ kind, from }) => ({ kind, line: lineAt[from] ?? 1 }));
}

interface Node {
  readonly kind: string;
  readonly from: number;
}

function nodesOf(parser: Parser, text: string): Node[] {
  const nodes: Node[] = [];
  parser.parse(text).iterate({
    enter({ name, from }) {
      if (SKIPPED.test(name)) return false;
      nodes.push({ kind: name, from });
      return !/^(String|StringLiteral)$/.test(name);
    },
  });
  return nodes;
}

/** Prism counts bytes. It has no nodes for punctuation, so each node also gives a token for its end. */
async function rubyNodes(text: string): Promise<Node[]> {
  const parse = await parseRuby();
  type Tree = ReturnType<typeof parse>["value"]["statements"]["body"][number];
  const walk = (node: Tree): Node[] => {
    const { startOffset, length } = node.location;
    const inside = node.compactChildNodes().flatMap(walk);
    return [
      { kind: node.constructor.name, from: startOffset },
      ...inside,
      { kind: ")", from: startOffset + length },
    ];
  };
  return parse(Buffer.from(text)).value.statements.body.flatMap(walk);
}
