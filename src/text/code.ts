// Just enough reading of source code to tell its names apart. Nothing here needs it to compile.

export interface JavaClass {
  readonly name: string;
  readonly isPublic: boolean;
  readonly hasMain: boolean;
  /** Its own methods, without constructors. Lines count from 1. */
  readonly methods: readonly { readonly name: string; readonly line: number }[];
  /** What stands between its braces, without comments and strings. */
  readonly body: string;
}

const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
const TYPE = new RegExp(String.raw`\b(?:class|interface|enum|record)\s+(${NAME})`, "gu");
const METHOD = new RegExp(String.raw`(?<![@\p{L}\d_$])(${NAME})\s*\(`, "u");
const MAIN = /\bvoid\s+main\s*\(/;

/** Java, C or C++ with its comments and strings blanked. Lines keep their numbers. */
export function codeOnly(text: string): string {
  return text.replace(
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g,
    (hidden) => ` ${hidden.replace(/[^\n]/g, "")}`,
  );
}

export function words(text: string): string[] {
  return text.match(new RegExp(NAME, "gu")) ?? [];
}

/** The first group of each match. */
export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1] as string);
}

/** The outermost types of a Java file. */
export function classesIn(text: string): JavaClass[] {
  return blocksIn(codeOnly(text), 1).flatMap(({ head, body, line }) => {
    const [name] = captures(head, TYPE);
    if (!name) return [];
    const methods = methodsIn(body, line).filter((method) => method.name !== name);
    return [{ name, isPublic: /\bpublic\b/.test(head), hasMain: MAIN.test(body), methods, body }];
  });
}

function methodsIn(classBody: string, firstLine: number): JavaClass["methods"] {
  return blocksIn(classBody, firstLine).flatMap(({ head, line }) => {
    const method = METHOD.exec(head);
    const isValueOrType = /=/.test(head.slice(0, method?.index)) || captures(head, TYPE).length > 0;
    if (!method || isValueOrType) return [];
    return [{ name: method[1] as string, line: line - lineBreaks(head.slice(method.index)) }];
  });
}

/** The outermost pairs of braces, each with the declaration before it and its opening line. */
function blocksIn(code: string, firstLine: number): { head: string; body: string; line: number }[] {
  const blocks = [];
  let [depth, start, opened, line, openingLine] = [0, 0, 0, firstLine, firstLine];
  for (const { 0: sign, index } of code.matchAll(/[{};\n]/g)) {
    if (sign === "\n") line++;
    if (sign === "{" && depth++ === 0) [opened, openingLine] = [index, line];
    if (sign === "}" && depth > 0 && --depth === 0) {
      const [head, body] = [code.slice(start, opened), code.slice(opened + 1, index)];
      blocks.push({ head, body, line: openingLine });
    }
    if (depth === 0 && sign !== "\n") start = index + 1;
  }
  return blocks;
}

function lineBreaks(text: string): number {
  return text.split("\n").length - 1;
}
