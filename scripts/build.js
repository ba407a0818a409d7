import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { FOR_NODE, licences } from "./bundle.js";
import { compileKernel } from "./kernel.js";
import { buildPage } from "./page.js";

rmSync("dist", { recursive: true, force: true });

await compileKernel();

await build({ entryPoints: ["src/index.ts"], outdir: "dist", bundle: true, format: "esm" });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.library.json"], {
  stdio: "inherit",
});

await buildPage();
cpSync("src/check/languages/launchers", "dist/launchers", { recursive: true });

// Last, because a fresh dist/cli.cjs is the sign of a finished build.
const { metafile } = await build({
  ...FOR_NODE,
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/cli.cjs",
});
writeFileSync("dist/LICENSES.txt", licences(Object.keys(metafile.inputs)));
