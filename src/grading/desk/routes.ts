// What the desk's page can ask for. A file is found by looking its name up, never by joining paths.
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { Machine } from "../../run/machine.ts";
import { UserError } from "../../text/error.ts";
import { CHANGE, type Change } from "../decisions.ts";
import { feedbackZip } from "../gradebooks/feedback.ts";
import { fillGradebook, gradeColumns } from "../gradebooks/fill.ts";
import type { GradingFolder } from "../store/folder.ts";
import type { StudentRecord } from "../store/work.ts";
import { decide, SEEN, setUndone } from "./deciding.ts";
import { checkAgain, editOf, uploadOf } from "./fixing.ts";
import { classView, studentView } from "./views.ts";
import { htmlOfWord } from "./word.ts";

const FILE = v.object({
  name: v.string(),
  bytes: v.pipe(
    v.string(),
    v.transform((base64) => Buffer.from(base64, "base64")),
  ),
});

export function routesFor(folder: GradingFolder): Hono {
  const app = new Hono();
  app.use(async (_, next) => {
    await folder.refresh();
    await next();
  });
  app.get("/class", (c) => c.json(classView(folder)));
  app.post("/dismiss", (c) => c.json(folder.notices.splice(0)));
  return app.route("/students/:key", studentRoutes(folder)).route("/export", exportRoutes(folder));
}

function studentRoutes(folder: GradingFolder): Hono {
  const app = new Hono();
  const { shelves } = folder;
  let machine: Machine | undefined;
  const keyIn = (c: Context): string => c.req.param("key") ?? "";
  const dossierIn = (c: Context): StudentRecord => folder.dossier(keyIn(c));
  const view = (c: Context): Response => c.json(studentView(folder, keyIn(c)));

  function fileIn(c: Context): { place: string; bytes: Buffer } {
    const dossier = dossierIn(c);
    const places = c.req.query("original")
      ? shelves.originalsOf(dossier.work)
      : shelves.mendedOf(dossier);
    const place = places.get(c.req.query("path") ?? "");
    const bytes = shelves.read(place);
    if (!place || !bytes) throw new UserError("That file is not in the folder of marks.");
    return { place, bytes };
  }

  /** A request that makes a decision, and is answered with the student as they then stand. */
  function deciding<Entries extends v.ObjectEntries>(
    path: string,
    entries: Entries,
    changesOf: (
      body: v.InferOutput<v.ObjectSchema<Entries, undefined>>,
      dossier: StudentRecord,
    ) => Change[] | Promise<Change[]>,
  ): void {
    app.post(path, async (c) => {
      const { seen } = await bodyOf(c, { seen: SEEN });
      await decide(folder, keyIn(c), seen, await changesOf(await bodyOf(c, entries), dossierIn(c)));
      return view(c);
    });
  }

  app.get("/", view);
  app.get("/page", (c) => c.html(folder.pageOf(dossierIn(c))));
  app.get("/word", async (c) => c.json(await htmlOfWord(fileIn(c).place)));
  app.get("/file", (c) =>
    c.body(new Uint8Array(fileIn(c).bytes), 200, {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": "attachment",
    }),
  );

  // Only the two requests below give a file new content, for only they vouch for its name.
  const isPlain = (change: Change): boolean => change.kind !== "file" || change.value === null;
  const CHANGES = v.pipe(v.array(v.pipe(CHANGE, v.check(isPlain))), v.nonEmpty());
  deciding("/decide", { changes: CHANGES }, ({ changes }) => changes);
  deciding("/edit", { path: v.string(), text: v.string() }, ({ path, text }, dossier) => [
    editOf(folder, dossier, path, text),
  ]);
  deciding("/upload", { file: FILE }, ({ file }, dossier) =>
    uploadOf(folder, dossier, file.name, file.bytes),
  );
  app.post("/undo", async (c) => {
    const { index, undone } = await bodyOf(c, { index: v.number(), undone: v.boolean() });
    await setUndone(folder, keyIn(c), index, undone);
    return view(c);
  });
  app.post("/check", async (c) => {
    machine ??= new Machine({ secrets: [folder.path] });
    if (machine.sandbox.warning) folder.tell(machine.sandbox.warning);
    await checkAgain(folder, keyIn(c), machine);
    return view(c);
  });
  return app;
}

function exportRoutes(folder: GradingFolder): Hono {
  const app = new Hono();
  const send = (c: Context, made: { bytes: Uint8Array }): Response =>
    c.json({ ...made, bytes: Buffer.from(made.bytes).toString("base64") });
  app.post("/columns", async (c) => {
    const { file } = await bodyOf(c, { file: FILE });
    return c.json(gradeColumns(file.bytes, file.name));
  });
  app.post("/gradebook", async (c) => {
    const { file, ...options } = await bodyOf(c, {
      file: FILE,
      column: v.optional(v.string()),
      outOf: v.optional(v.pipe(v.number(), v.gtValue(0))),
    });
    const marks = folder.dossiers.map((it) => it.mark);
    return send(c, fillGradebook(file.bytes, marks, { file: file.name, ...options }));
  });
  app.post("/feedback", async (c) => {
    const students = folder.dossiers.map((it) => ({ ...it.mark, page: folder.pageOf(it) }));
    return send(c, await feedbackZip(students));
  });
  return app;
}

async function bodyOf<Entries extends v.ObjectEntries>(
  c: Context,
  entries: Entries,
): Promise<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const parsed = v.safeParse(v.object(entries), await c.req.json().catch(() => undefined));
  if (!parsed.success) throw new UserError(`Bad request: ${parsed.issues[0].message}`);
  return parsed.output;
}
