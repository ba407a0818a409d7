import { messageOf, quote, UserError } from "../text/error.ts";
import { didYouMean } from "../text/words.ts";
import type { Lab } from "./lab.ts";

const EXAMPLE = '{"passing": 20, "width": 0}';

/** The lab with the points in `text`. `file` is for messages. */
export function withRubric(lab: Lab, text: string, file: string): Lab {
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
  const ids = Object.keys(lab.points);
  const named = [...text.matchAll(/"([^"]*)"\s*:/g)].map(([, id]) => id);
  for (const [id, points] of Object.entries(changes)) {
    if (!ids.includes(id)) {
      throw new UserError(
        `${file}: ${quote(id)} is no ${lab.game} check.${didYouMean(id, ids)} The checks are ${ids.join(", ")}.`,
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
  return { ...lab, points: { ...lab.points, ...changes } } as Lab;
}
