// The desk's requests that are about many students at once: the rubric, the split, similarity and a group.
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { quote, UserError } from "../../text/error.ts";
import { listed, readGrader } from "../../text/words.ts";
import { type Change, type Decision, SNAPSHOT } from "../decisions.ts";
import { nameOf } from "../reports/wording.ts";
import { itemId } from "../rubric.ts";
import type { GradingFolder } from "../store/folder.ts";
import { bodyOf } from "./body.ts";
import { decide, settle, unseenRivalOf } from "./deciding.ts";
import { groupView } from "./groups.ts";
import { similarityView } from "./similarity.ts";
import { splitEvenly } from "./team.ts";

const TEXT = v.pipe(v.string(), v.trim());

/** Each change is answered with the finished totals that it moved, in words. */
export function classRoutes(folder: GradingFolder): Hono {
  const app = new Hono();
  const save = (c: Context, decisions: readonly Decision[]): Response =>
    c.json({ changedTotals: folder.decide(decisions) });

  app.post("/rubric/item", async (c) => {
    const { seen, id, part, text, points } = await bodyOf(c, {
      seen: SNAPSHOT,
      id: v.optional(v.string()),
      part: v.string(),
      text: TEXT,
      points: v.number(),
    });
    const { rubric, setup } = folder;
    const name = id ?? itemId({ part, text });
    const item = rubric.items.find((each) => each.id === name);
    if (!Object.hasOwn(setup?.settings.lab.byHand ?? {}, part) || (id && item?.part !== part))
      throw new UserError("That item is not in the rubric.");
    if (!id && !text) throw new UserError("Say what the item is for.");
    if (!id && item?.text)
      throw new UserError(`That is already an item: ${quote(item.text, 200)}.`);
    const changes: Change[] = [];
    if (text !== item?.text) changes.push({ kind: "itemText", name, part, value: text });
    if (points !== item?.points || !id) changes.push({ kind: "itemPoints", name, value: points });
    return save(c, decide(folder, rubric, { ...seen, key: rubric.seen.key }, changes));
  });
  app.post("/rubric/settle", async (c) => {
    const { seen, ...answer } = await bodyOf(c, {
      seen: SNAPSHOT,
      id: v.string(),
      keep: v.boolean(),
    });
    const { rubric } = folder;
    return save(c, settle(folder, rubric, { ...seen, key: rubric.seen.key }, answer));
  });

  app.post("/split", async (c) => {
    const { graders } = await bodyOf(c, { graders: v.array(v.string()) });
    const split = splitEvenly(folder.records, graders.map(readGrader));
    return save(
      c,
      [...split].flatMap(([record, value]) =>
        decide(folder, record, record.seen, [{ kind: "grader", value }]),
      ),
    );
  });

  app.get("/similarity", async (c) => {
    await folder.compare();
    return c.json(similarityView(folder));
  });

  app.get("/group", (c) => c.json(groupView(folder.records, c.req.query("name") ?? "")));
  app.post("/group", async (c) => {
    const { members, ...given } = await bodyOf(c, {
      members: v.array(SNAPSHOT),
      name: v.string(),
      value: v.nullable(v.number()),
      reason: v.optional(TEXT),
    });
    const change: Change = { kind: "check", ...given };
    const names = members
      .filter((seen) => unseenRivalOf(change, folder.record(seen.key), seen))
      .map(({ key }) => nameOf(folder.record(key).grade));
    if (names.length > 0)
      throw new UserError(
        `That was changed elsewhere meanwhile for ${listed(names, "and")}. Leave them out, or save again to replace it.`,
      );
    return save(
      c,
      members.flatMap((seen) => decide(folder, folder.record(seen.key), seen, [change])),
    );
  });
  return app;
}
