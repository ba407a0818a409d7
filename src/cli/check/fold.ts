// A terminal that wraps long rows one by one would part each from the mark below it.

const GOES_ON = "  (the same lines go on)";

/** Cuts the long lines above a ^^^ all at one place, and shows their right parts below. */
export function foldMarked(lines: readonly string[], width: number): string[] {
  const mark = lines.findIndex((line) => line.includes("^^^"));
  const first = lines.findLastIndex((line, at) => at < mark && line.length <= width) + 1;
  if (mark < 0 || first === mark) return [...lines];
  const folded = inBands(lines.slice(first, mark + 1), width);
  return [...lines.slice(0, first), ...folded, ...lines.slice(mark + 1)];
}

function inBands(lines: readonly string[], width: number): string[] {
  if (lines.every((line) => line.length <= width)) return [...lines];
  const splitsWord = (at: number): boolean =>
    lines.some((line) => /^[\w^]{2}$/.test(line.slice(at - 1, at + 1)));
  let cut = width;
  while (cut > width / 2 && splitsWord(cut)) cut--;
  const band = (from: number, to?: number): string[] =>
    lines.map((line) => line.slice(from, to).trimEnd()).filter((line) => line !== "");
  return [...band(0, cut), GOES_ON, ...inBands(band(cut), width)];
}
