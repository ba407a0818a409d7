// Where Java source departs from the usual coding standard. These are notes for a grader, and cost nothing.
import type { SyntaxNode } from "@lezer/common";
import { groupBy } from "../../text/group.ts";
import { childrenOf, type JavaFile, nodesIn } from "../../text/java.ts";

export const DEPARTURES = {
  comments: "Methods have no comment",
  names: "Names break Java's conventions",
  indentation: "The indentation is inconsistent",
};

export interface StandardNote {
  readonly kind: keyof typeof DEPARTURES;
  readonly path: string;
  readonly line: number;
  /** The method or the name that it is about. */
  readonly name?: string;
}

/** Enough for a grader to see a habit. */
const MOST_OF_A_KIND = 20;
const TAB_STOP = 4;
const CAPITALIZED = /^\p{Lu}[\p{L}\d]*$/u;
const CAMEL_CASE = /^(\p{Ll}|\p{Lo})[\p{L}\d]*$|^_$/u;
const CONSTANT = /^\p{Lu}[\p{Lu}\d_]*$/u;

export function standardNotesOn(files: readonly JavaFile[]): StandardNote[] {
  const finders = { comments: uncommented, names: misnamed, indentation: misindented };
  return Object.entries(finders).flatMap(([kind, find]) =>
    files
      .flatMap((file) =>
        find(file).map((node) => ({
          kind: kind as StandardNote["kind"],
          path: file.path,
          line: file.lineOf(node),
          name: node.name === "Definition" ? file.textOf(node) : undefined,
        })),
      )
      .slice(0, MOST_OF_A_KIND),
  );
}

/** A comment may stand before a method, among its modifiers, or at the start of its body. */
function uncommented({ classes }: JavaFile): SyntaxNode[] {
  const isComment = (node?: SyntaxNode | null): boolean => Boolean(node?.name.endsWith("Comment"));
  return classes
    .flatMap(({ methods }) => methods)
    .filter(({ node, body }) => {
      const near = [node.prevSibling, body?.prevSibling, body?.firstChild?.nextSibling];
      return (
        !near.some(isComment) &&
        !nodesIn(node, /Comment$/).some(({ to }) => to <= (body?.from ?? node.to))
      );
    })
    .flatMap(({ node }) => node.getChild("Definition") ?? []);
}

function misnamed(file: JavaFile): SyntaxNode[] {
  return nodesIn(file.root, /^Definition$/).filter((definition) => {
    const [name, owner] = [file.textOf(definition), definition.parent];
    if (
      /^(Class|Interface|Enum|Record|Constructor)Declaration|TypeParameter/.test(owner?.name ?? "")
    )
      return !CAPITALIZED.test(name) && owner?.name !== "ConstructorDeclaration";
    const declaration = owner?.name === "VariableDeclarator" ? owner.parent : owner;
    const isFinal =
      /EnumConstant|ConstantDeclaration/.test(declaration?.name ?? "") ||
      declaration?.getChild("Modifiers")?.getChild("final");
    return !CAMEL_CASE.test(name) && !(isFinal && CONSTANT.test(name));
  });
}

/** A statement must stand where most of its block does, and that further in than the block's closing brace. */
function misindented(file: JavaFile): SyntaxNode[] {
  const indentOf = (node?: SyntaxNode | null): number | undefined => {
    const before = node
      ? file.text.slice(file.text.lastIndexOf("\n", node.from - 1) + 1, node.from)
      : "?";
    return /\S/.test(before) ? undefined : before.replace(/ {0,3}\t/g, " ".repeat(TAB_STOP)).length;
  };
  return nodesIn(file.root, /^(Block|ClassBody|ConstructorBody)$/)
    .flatMap((block) => {
      const statements = childrenOf(block).filter((node) => indentOf(node) !== undefined);
      const [usual] = groupBy(statements, (node) => `${indentOf(node)}`).sort(
        (a, b) => b.length - a.length,
      );
      const isInside = (indentOf(usual?.[0]) ?? 0) > (indentOf(block.lastChild) ?? -1);
      return statements.filter((node) => !isInside || !usual?.includes(node));
    })
    .sort((a, b) => a.from - b.from);
}
