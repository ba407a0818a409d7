// What the desk's page can ask for. A file is found by looking its name up, never by joining paths.

import { readFileSync } from "node:fs";
import { type Context, Hono } from "hono";
import memoize from "memoize";
import * as v from "valibot";
import { Machine } from "../../run/machine.ts";
import { UserError } from "../../text/error.ts";
import { CHANGE, type Change, type Decision, SNAPSHOT, type Snapshot } from "../decisions.ts";
import { feedbackFrom, gradedIn } from "../gradebooks/export.ts";
import { fillGradebook, gradeColumns } from "../gradebooks/fill.ts";
import { type Advice, sectionsOf } from "../gradebooks/graded.ts";
import type { StudentRecord } from "../record.ts";
import { checkAttempt, whyUncheckable } from "../run.ts";
import type { GradingFolder } from "../store/folder.ts";
import type { Setup } from "../store/setup.ts";
import { type Body, bodyOf } from "./body.ts";
import { classRoutes } from "./class-routes.ts";
import { decide, settle, setUndone } from "./deciding.ts";
import { edited, storeFixes, uploaded } from "./fixing.ts";
import { AT_LINE, commentAtLine } from "./lines.ts";
import { asItem } from "./standard.ts";
import { classView, studentView } from "./views.ts";
import { htmlOfWord } from "./word.ts";

const FILE = v.object({
  name: v.string(),
  bytes: v.pipe(
    v.string(),
    v.transform((base64) => Buffer.from(base64, "base64")),
  ),
});

/** The other changes have requests of their own, which vouch for a file's name or a decision's id. */
const isPlain = ({ kind, value }: Change): boolean =>
  kind === "file" || kind === "line"
    ? value === null
    : !["cell", "undo", "drop", "itemText", "itemPoints"].includes(kind);
const CHANGES = v.pipe(v.array(v.pipe(CHANGE, v.check(isPlain))), v.nonEmpty());

/** `notices` are those that the folder has told of, until the grader dismisses them. */
export function routesFor(folder: GradingFolder, notices: string[]): Hono {
  const app = new Hono();
  app.use(async (_, next) => {
    folder.refresh();
    await next();
  });
  app.get("/class", (c) => c.json({ ...classView(folder), notices }));
  app.post("/dismiss", async (c) => {
    const { seen } = await bodyOf(c, { seen: v.array(v.string()) });
    const unseen = notices.splice(0).filter((notice) => !seen.includes(notice));
    notices.push(...unseen);
    return c.json(notices);
  });
  return app
    .route("/students/:key", studentRoutes(folder, notices))
    .route("/", classRoutes(folder))
    .route("/export", exportRoutes(folder, notices));
}

function studentRoutes(folder: GradingFolder, notices: readonly string[]): Hono {
  const app = new Hono();
  const machine = memoize(() => new Machine({ secrets: [folder.path] }));
  const recordIn = (c: Context): StudentRecord => folder.record(c.req.param("key") ?? "");
  const view = (c: Context, changedTotals: readonly string[] = []): Response =>
    c.json({ ...studentView(folder, recordIn(c)), notices, changedTotals });

  function placeIn(c: Context): string {
    const { counted, graded, attempts } = recordIn(c);
    const { files } = c.req.query("original") ? counted : graded;
    const file = files?.find(({ path }) => path === c.req.query("path"));
    const place = file && folder.attempts.placeOf(file, attempts);
    if (!place) throw new UserError("That file is not in the grading folder.");
    return place;
  }

  /** A request that makes decisions, and is answered with the student as they then stand. */
  function deciding<Entries extends v.ObjectEntries>(
    path: string,
    entries: Entries,
    decisionsOf: (
      body: Body<Entries>,
      record: StudentRecord,
      seen: Snapshot,
    ) => Decision[] | Promise<Decision[]>,
  ): void {
    app.post(path, async (c) => {
      const [{ seen }, body] = [await bodyOf(c, { seen: SNAPSHOT }), await bodyOf(c, entries)];
      const record = recordIn(c);
      const decisions = await decisionsOf(body, record, { ...seen, key: record.key });
      return view(c, folder.decide(decisions));
    });
  }

  app.get("/", (c) => view(c));
  app.get("/page", (c) => c.html(folder.pages.of(recordIn(c))));
  app.get("/word", async (c) => c.json(await htmlOfWord(placeIn(c))));
  app.get("/file", (c) =>
    c.body(new Uint8Array(readFileSync(placeIn(c))), 200, {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": "attachment",
    }),
  );

  deciding("/decide", { changes: CHANGES }, ({ changes }, record, seen) =>
    decide(folder, record, seen, changes),
  );
  deciding("/settle", { id: v.string(), keep: v.boolean() }, (answer, record, seen) =>
    settle(folder, record, seen, answer),
  );
  deciding("/undo", { ids: v.array(v.string()), undone: v.boolean() }, ({ ids, undone }, record) =>
    setUndone(folder, record, ids, undone),
  );
  deciding("/edit", { path: v.string(), text: v.string() }, ({ path, text }, record, seen) =>
    decide(folder, record, seen, storeFixes(folder, record, edited(record, path, text))),
  );
  deciding("/upload", { file: FILE }, async ({ file }, record, seen) =>
    decide(folder, record, seen, storeFixes(folder, record, await uploaded(record, file, machine))),
  );
  deciding("/line", { comment: AT_LINE }, ({ comment }, record, seen) =>
    decide(folder, record, seen, commentAtLine(folder, record, comment)),
  );
  deciding("/standard", { kind: v.string() }, ({ kind }, record, seen) =>
    asItem(folder, record, seen, kind),
  );
  app.post("/check", async (c) => {
    const { graded, awaitsCheck } = recordIn(c);
    const [obstacle] = whyUncheckable(folder, recordIn(c));
    if (obstacle) throw new UserError(obstacle);
    const { warning } = machine().sandbox;
    if (warning) folder.tell(warning);
    if (awaitsCheck)
      await checkAttempt(folder, graded, (folder.setup as Setup).settings, machine());
    folder.refresh();
    return view(c);
  });
  return app;
}

function exportRoutes(folder: GradingFolder, notices: readonly string[]): Hono {
  const app = new Hono();
  // A spreadsheet may have been saved while the page stood open.
  const news = { heading: "Read this before you import:", messages: notices };
  const send = (c: Context, made: Advice & { bytes: Uint8Array }): Response =>
    c.json({
      ...made,
      bytes: Buffer.from(made.bytes).toString("base64"),
      sections: [...(notices.length > 0 ? [news] : []), ...sectionsOf(made)],
    });
  app.post("/columns", async (c) => {
    const { file } = await bodyOf(c, { file: FILE });
    return c.json(gradeColumns(file.bytes, file.name, folder.report.submissions));
  });
  app.post("/gradebook", async (c) => {
    const { file, ...options } = await bodyOf(c, {
      file: FILE,
      column: v.optional(v.string()),
      outOf: v.optional(v.pipe(v.number(), v.gtValue(0))),
    });
    return send(
      c,
      fillGradebook(file.bytes, gradedIn(folder), {
        ...options,
        file: file.name,
        minimal: true,
      }),
    );
  });
  app.post("/feedback", async (c) => send(c, await feedbackFrom(folder)));
  return app;
}
