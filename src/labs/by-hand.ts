// The lab file's parts that a person grades, each with its points and perhaps its rubric items.
import * as v from "valibot";
import { fields, isObject, number, ONE_LINE, type Schema } from "./json-file.ts";
import type { Lab } from "./lab.ts";
import { POINTS } from "./rubric.ts";

const ITEM = fields(
  {
    text: ONE_LINE,
    points: number((points) => Math.abs(points) <= 1e6, "a number, like -4 to take 4 points off"),
  },
  "item field",
);

const ITEMS = v.pipe(
  v.array(ITEM, 'a list, like [{"text": "No comments", "points": -2}]'),
  v.check(
    (items) => new Set(items.map(({ text }) => text)).size === items.length,
    "a list in which no text stands twice",
  ),
);

const WITH_ITEMS = fields({ points: POINTS, items: v.optional(ITEMS, []) }, "part field");
const POINTS_ALONE = v.pipe(
  POINTS,
  v.transform((points) => ({ points, items: [] })),
);

/** Read as a map, because any name will do, and an object would treat "constructor" as its own. */
export const BY_HAND: Schema<Pick<Lab, "byHand" | "items">> = v.pipe(
  v.custom<object>(isObject, 'names with points, like {"style": 10}'),
  v.transform((parts) => new Map(Object.entries(parts))),
  v.map(
    v.message(
      v.pipe(v.string(), v.trim(), v.regex(/^\P{Cc}{1,60}$/u)),
      "is no name: give 1 to 60 characters.",
    ),
    v.lazy((part) => (isObject(part) ? WITH_ITEMS : POINTS_ALONE)),
  ),
  v.transform((parts) => {
    const items = [...parts].flatMap(([part, own]) => own.items.map((item) => ({ part, ...item })));
    return {
      byHand: Object.fromEntries([...parts].map(([part, { points }]) => [part, points])),
      items: items.length > 0 ? items : undefined,
    };
  }),
);
