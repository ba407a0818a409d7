import wrapAnsi from "wrap-ansi";

/** One short of a terminal of ordinary width, which would add a line break of its own. */
const WIDTH = 79;

/** Breaks a paragraph at spaces. Lines after the first get `indent`. */
export function wrap(text: string, indent = ""): string {
  const margin = text.slice(0, text.length - text.trimStart().length);
  return margin + wrapAnsi(text, WIDTH - indent.length).replaceAll("\n", `\n${indent}`);
}
