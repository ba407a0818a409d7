// `npm run solution`. It is built outside dist/, so that no solution can get into the package.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { installIfStale } from "./setup.js";

installIfStale();
const { build } = await import("esbuild");
const { FOR_NODE } = await import("./bundle.js");

mkdirSync("node_modules/.cache", { recursive: true });
const folder = mkdtempSync(resolve("node_modules/.cache/solution-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const outfile = join(folder, "main.cjs");
await build({
  ...FOR_NODE,
  entryPoints: ["solutions/main.ts"],
  loader: { ".mustache": "text" },
  outfile,
});

// npm runs this in the clone's root, but paths should mean what they did where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(outfile).href);
