import { type CheckId, type Game, POINTS } from "../judge/verdict.ts";
import { messageOf, quote, UserError } from "../text/error.ts";
import { didYouMean } from "../text/words.ts";

/** The points for each of a game's checks. One that is worth 0 is not required. */
export type Rubric = Readonly<Partial<Record<CheckId, number>>>;

const EXAMPLE = '{"passing": 20, "width": 0}';

/** The usual points, with the changes in `text`. `file` is for messages. */
export function readRubric(game: Game, text: string, file: string): Rubric {
  let changes: unknown;
  try {
    changes = JSON.parse(text);
  } catch (error) {
    throw new UserError(
      `${file} is not JSON (${messageOf(error)}). A rubric looks like ${EXAMPLE}.`,
    );
  }
  if (typeof changes !== "object" || changes === null || Array.isArray(changes)) {
    throw new UserError(`${file} must give points by check, like ${EXAMPLE}.`);
  }
  const ids = Object.keys(POINTS[game]);
  const named = [...text.matchAll(/"([^"]*)"\s*:/g)].map(([, id]) => id);
  for (const [id, points] of Object.entries(changes)) {
    if (!ids.includes(id)) {
      throw new UserError(
        `${file}: ${quote(id)} is no ${game} check.${didYouMean(id, ids)} The checks are ${ids.join(", ")}.`,
      );
    }
    if (typeof points !== "number" || points < 0 || points > 1e6) {
      throw new UserError(
        `${file}: ${id} is ${JSON.stringify(points)}, but must be a number from 0 to 1,000,000.`,
      );
    }
    if (named.indexOf(id) !== named.lastIndexOf(id))
      throw new UserError(`${file}: ${id} is given twice. Keep one.`);
  }
  return { ...POINTS[game], ...changes };
}
