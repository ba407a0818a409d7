// Java source as a syntax tree. The parser reads on past mistakes, so nothing here needs it to compile.

import type { SyntaxNode, Tree } from "@lezer/common";
import { parser } from "@lezer/java";
import memoize from "memoize";

export interface JavaClass {
  readonly name: string;
  readonly isPublic: boolean;
  /** Its own, with its constructors. */
  readonly methods: readonly JavaMethod[];
  readonly node: SyntaxNode;
  readonly file: JavaFile;
}

export interface JavaMethod {
  readonly name: string;
  /** Lines count from 1. */
  readonly line: number;
  /** Empty for a constructor. */
  readonly returns: string;
  readonly parameters: readonly { readonly name: string; readonly type: string }[];
  readonly node: SyntaxNode;
  readonly body?: SyntaxNode;
  readonly file: JavaFile;
}

const TYPE = /^(Class|Interface|Enum|Record)Declaration$/;
const METHOD = /^(Method|Constructor)Declaration$/;

/** Java reserves these only in a module's declaration, but the parser does so everywhere. */
const MODULE_WORDS = /\b(to|with|open|opens|uses|module|exports|provides|requires|transitive)\b/g;

export function treeOf(text: string): Tree {
  return parser.parse(text.replace(MODULE_WORDS, (word) => `_${word.slice(1)}`));
}

export class JavaFile {
  readonly root: SyntaxNode;
  /** With the nested ones, each after the class that holds it. */
  readonly classes: readonly JavaClass[];
  private readonly lineStarts: readonly number[];

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.root = treeOf(text).topNode;
    this.lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
    this.classes = nodesIn(this.root, TYPE).map((node) => ({
      name: this.nameOf(node),
      isPublic: Boolean(node.getChild("Modifiers")?.getChild("public")),
      methods: childrenOf(node.lastChild)
        .filter(({ name }) => METHOD.test(name))
        .map((method) => this.methodAt(method)),
      node,
      file: this,
    }));
  }

  get package(): string | undefined {
    const name = this.root.getChild("PackageDeclaration")?.getChild("package")?.nextSibling;
    return name ? this.textOf(name) : undefined;
  }

  /** Whether the parser met a mistake, or Java that it does not know. */
  get isUnclear(): boolean {
    return nodesIn(this.root, /^⚠$/).length > 0;
  }

  textOf(node?: SyntaxNode | null): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  nameOf(declaration: SyntaxNode): string {
    return this.textOf(declaration.getChild("Definition"));
  }

  /** The classes that hold a node, or are it, from the outermost in. */
  classesAround({ from, to }: SyntaxNode): JavaClass[] {
    return this.classes.filter(({ node }) => node.from <= from && to <= node.to);
  }

  lineOf({ from }: SyntaxNode): number {
    return this.lineStarts.findLastIndex((start) => start <= from) + 1;
  }

  private methodAt(node: SyntaxNode): JavaMethod {
    const name = node.getChild("Definition");
    const parameters = childrenOf(node.getChild("FormalParameters"))
      .filter((child) => child.name.endsWith("Parameter"))
      .map((parameter) => {
        const [definition] = nodesIn(parameter, /^Definition$/);
        const type = this.textOf(childrenOf(parameter).find((child) => child.name !== "Modifiers"));
        const isArray = /\.\.\.|\]\s*$/.test(this.textOf(parameter));
        return { name: this.textOf(definition), type: isArray ? `${type}[]` : type };
      });
    return {
      name: this.textOf(name),
      line: this.lineOf(name ?? node),
      returns: node.name === "MethodDeclaration" ? this.textOf(name?.prevSibling) : "",
      parameters,
      node,
      body: node.getChild("Block") ?? node.getChild("ConstructorBody") ?? undefined,
      file: this,
    };
  }
}

export const parseJava = memoize(
  ({ path, text }: { readonly path: string; readonly text: string }) => new JavaFile(path, text),
  { cache: new WeakMap() },
);

export function hasMain({ methods }: JavaClass): boolean {
  return methods.some(({ name, returns }) => name === "main" && returns === "void");
}

/** Without comments and punctuation. */
export function childrenOf(node?: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (/^\w/.test(child.name) && !child.name.endsWith("Comment")) children.push(child);
  return children;
}

/** The nodes of some kinds at any depth, in the order of the source. */
export function nodesIn(root: SyntaxNode, kinds: RegExp): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  root.cursor().iterate(({ name, node }) => {
    if (kinds.test(name)) found.push(node);
  });
  return found;
}
