// However a line was indented, it gets one measure, so that lines compare and long ones wrap in place.
import { HALF_INCH } from "./paragraphs.ts";

/** The part of Mammoth's model of a document that is used here. */
export interface Part {
  readonly type: string;
  readonly children?: readonly Part[];
  readonly value?: string;
  readonly breakType?: string;
  readonly indent?: { readonly start?: string | null; readonly firstLine?: string | null };
  readonly styleId?: string | null;
  readonly styleName?: string | null;
}

/** Between the widths of a space in Calibri and in Courier. Indents are counted in these. */
const SPACE = HALF_INCH / 8;
/** The width of a page. */
const MOST_SPACES = 128;

/** Mammoth has no way to set an attribute but by a style, so each indent is one. */
export const INDENT_STYLES = Array.from(
  { length: MOST_SPACES },
  (_, at) => `p.indent-${at + 1} => p[data-indent='${at + 1}']:fresh`,
);

/** Makes each line a paragraph, in the style of its indent. `tabWidth` is in twips. */
export function withIndentedLines(document: Part, tabWidth: number): Part {
  // Text may reach into the page's margin.
  const margin = paragraphsIn(document).reduce(
    (least, paragraph) => Math.min(least, startOf(paragraph, 0), startOf(paragraph, 1)),
    0,
  );

  function indented(line: Part, at: number): Part {
    const [blanks, rest] = splitAtText(line);
    const hang = startOf(line, 1);
    let position = startOf(line, at);
    for (const blank of blanks) {
      const stop = (Math.floor(position / tabWidth) + 1) * tabWidth;
      // The edge of a hanging indent is a tab stop too.
      position = blank !== "\t" ? position + SPACE : position < hang ? hang : stop;
    }
    const spaces = Math.min(Math.round((position - margin) / SPACE), MOST_SPACES);
    return spaces > 0 ? { ...rest, styleId: `indent-${spaces}`, styleName: null } : rest;
  }

  function transformed(part: Part): Part[] {
    if (part.type === "paragraph") return linesOf(part).map(indented);
    return [{ ...part, children: part.children?.flatMap(transformed) }];
  }
  return { ...document, children: document.children?.flatMap(transformed) };
}

function paragraphsIn(part: Part): Part[] {
  return part.type === "paragraph" ? [part] : (part.children ?? []).flatMap(paragraphsIn);
}

function startOf({ indent }: Part, line: number): number {
  return Number(indent?.start ?? 0) + (line === 0 ? Number(indent?.firstLine ?? 0) : 0);
}

/** One copy of a part for each line that it reaches into, holding what is on that line. */
function linesOf(part: Part): Part[] {
  if (part.breakType) return ["", ""].map((value) => ({ type: "text", value }));
  if (!part.children) return [part];
  const lines: Part[][] = [[]];
  for (const child of part.children)
    for (const [at, piece] of linesOf(child).entries()) {
      if (at > 0) lines.push([]);
      lines.at(-1)?.push(piece);
    }
  return lines.map((children) => ({ ...part, children }));
}

/** A line's leading tabs and spaces, and the line without them. */
function splitAtText(line: Part): [string, Part] {
  let blanks = "";
  let hasBegun = false;
  function trimmed(part: Part): Part {
    if (hasBegun || part.type === "bookmarkStart") return part;
    if (part.children) return { ...part, children: part.children.map(trimmed) };
    const text = part.type === "tab" ? "\t" : part.value;
    const value = text?.trimStart();
    hasBegun = value !== "";
    if (text === undefined || value === undefined) return part;
    blanks += text.slice(0, text.length - value.length);
    return { type: "text", value };
  }
  const rest = trimmed(line);
  return [blanks, rest];
}
