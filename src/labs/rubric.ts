import * as v from "valibot";
import { fields, JsonFile, number, type Schema } from "./json-file.ts";
import type { Lab } from "./lab.ts";

export const POINTS = number(
  (points) => points >= 0 && points <= 1e6,
  "a number from 0 to 1,000,000",
);

/** Points by check. A check that is not named keeps the points it has in `lab`. */
export function pointsOf<L extends Lab>(lab: L): Schema<L["points"]> {
  const checks = Object.entries(lab.points).map(([id, points]) => [id, v.optional(POINTS, points)]);
  return fields(Object.fromEntries(checks), `${lab.game} check`) as Schema<L["points"]>;
}

/** Bonus points by check. */
export function bonusOf(lab: Lab): Schema<Lab["bonus"]> {
  const checks = Object.keys(lab.points).map((id) => [id, v.optional(POINTS)]);
  return fields(Object.fromEntries(checks), `${lab.game} check`) as Schema<Lab["bonus"]>;
}

/** The lab with the points in `text`. `name` is the file's, for messages. */
export function withRubric<L extends Lab>(lab: L, text: string, name: string): L {
  const file = new JsonFile(text, name, 'A rubric looks like {"runs": 20, "ending": 0}.');
  return { ...lab, points: file.read(pointsOf(lab)) };
}
