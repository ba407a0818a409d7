// Some programs show the can bean by bean: "can: B B W B".
import { groupBy } from "../../text/group.ts";
import type { Mention } from "./mentions.ts";

/** Turns each such picture into two counts, or drops it if the program gives numbers as well. */
export function withoutPictures(games: readonly (readonly Mention[])[]): Mention[][] {
  const lines = games.map(byLine);
  const label = ([first]: readonly Mention[]): string => first?.template.split("_")[0] ?? "";
  const isList = (line: readonly Mention[]): boolean =>
    line.every((it) => it.count === undefined) && !/_.*\p{L}/u.test(line[0]?.template ?? "");
  // A statement that ever lists more than a turn's three beans shows the can, even when that is small.
  const labels = new Set(
    lines
      .flat()
      .filter((line) => isList(line) && line.length > 3)
      .map(label),
  );
  const isPicture = (line: readonly Mention[]): boolean => isList(line) && labels.has(label(line));
  const givesNumbers = games.flat().some((it) => it.step > 1 && (it.count ?? 0) > 2);
  return lines.map((game) =>
    game.flatMap((line) =>
      !isPicture(line) ? line : givesNumbers ? [] : counted(line, label(line)),
    ),
  );
}

function counted(line: readonly Mention[], template: string): Mention[] {
  return (["black", "white"] as const).map((color) => ({
    ...(line[0] as Mention),
    color,
    template,
    cue: "count",
    count: line.filter((it) => it.color === color).length,
  }));
}

function byLine(mentions: readonly Mention[]): Mention[][] {
  return groupBy(mentions, (mention) => String(mention.line));
}
