// The desk's server. It answers only on this machine, and only to whoever has its key.
import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { messageOf, UserError } from "../../text/error.ts";
import { SUBMISSION } from "../../text/run-limits.ts";
import { digest } from "../digest.ts";
import type { GradingFolder } from "../store/folder.ts";
import { routesFor } from "./routes.ts";

const HOST = "127.0.0.1";

/** For all but the desk's own page: nothing in it may run, load anything, or share our origin. */
const INERT = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

/** Serves `page` and the folder until the process ends. Gives the address, key and all. */
export async function serveDesk(
  folder: GradingFolder,
  notices: string[],
  page: string,
  port = 0,
): Promise<string> {
  const server = createServer().listen(port, HOST);
  await once(server, "listening").catch((error) => {
    const reason = error.code === "EADDRINUSE" ? "it is in use" : messageOf(error);
    throw new UserError(
      `Cannot listen on port ${port}: ${reason}. Leave out --port to get a free one.`,
    );
  });
  const address = new URL(`http://${HOST}:${(server.address() as AddressInfo).port}`);
  const key = randomBytes(16).toString("hex");
  const app = new Hono();

  app.use(async (c, next) => {
    c.header("Content-Security-Policy", INERT);
    c.header("X-Content-Type-Options", "nosniff");
    c.header("Referrer-Policy", "no-referrer");
    c.header("Cache-Control", "no-store");
    const isOurs = c.req.header("Host") === address.host && isKey(c.req.path.split("/")[1], key);
    if (isOurs) return next();
    return c.text(
      "Open the whole address that candycan desk printed. It changes at each start.",
      403,
    );
  });
  app.use(
    bodyLimit({
      maxSize: Math.ceil(1.4 * SUBMISSION.bytes), // A file grows by a third on its way here.
      onError: (c) => c.text("That is larger than 100 MB, the limit.", 413),
    }),
  );
  app.get(`/${key}`, (c) => c.redirect(`/${key}/`));
  app.get(`/${key}/`, (c) => c.html(page, 200, { "Content-Security-Policy": policyFor(page) }));
  app.route(`/${key}/api`, routesFor(folder, notices));
  app.onError((error, c) => c.text(messageOf(error), error instanceof UserError ? 400 : 500));

  server.on("request", getRequestListener(app.fetch));
  return `${address.href}${key}/`;
}

function isKey(given = "", key: string): boolean {
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(key)));
}

/** Only the page's own script runs, and what it unpacks to draw a PDF. A file cannot make a blob. */
function policyFor(page: string): string {
  const script = page.slice(
    page.indexOf("<script>") + "<script>".length,
    page.indexOf("</script>"),
  );
  return [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' blob: 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    "connect-src 'self'",
    "img-src data:",
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
