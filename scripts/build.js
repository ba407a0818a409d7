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

// Node reads a whole bundle before it runs any. So that a game starts quickly however large the
// other commands grow, play has a bundle without them.
const program = { ...FOR_NODE, entryPoints: ["src/cli/main.ts"] };
const otherCommands = ["solve", "conjecture", "simulate", "check", "web"].map(
  (name) => `../${name}.ts`,
);
await build({
  ...program,
  outfile: "dist/play.cjs",
  external: [...program.external, ...otherCommands],
});
const { metafile } = await build({ ...program, outfile: "dist/commands.cjs" });
writeFileSync("dist/LICENSES.txt", licences(Object.keys(metafile.inputs)));

// Last, because a fresh dist/cli.cjs is the sign of a finished build.
const start = 'require((process.argv[2] ?? "play") === "play" ? "./play.cjs" : "./commands.cjs");';
writeFileSync("dist/cli.cjs", `#!/usr/bin/env node\n${start}\n`, { mode: 0o755 });
