import type { Context } from "hono";
import * as v from "valibot";
import { UserError } from "../../text/error.ts";

export type Body<Entries extends v.ObjectEntries> = v.InferOutput<
  v.ObjectSchema<Entries, undefined>
>;

/** A request's JSON, if it has these fields. */
export async function bodyOf<Entries extends v.ObjectEntries>(
  c: Context,
  entries: Entries,
): Promise<Body<Entries>> {
  const parsed = v.safeParse(v.object(entries), await c.req.json().catch(() => undefined));
  if (!parsed.success) throw new UserError(`Bad request: ${parsed.issues[0].message}`);
  return parsed.output;
}
