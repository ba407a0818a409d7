// Just enough reading of source code to tell its names apart. Nothing here needs it to compile.

const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;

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
