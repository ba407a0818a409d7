import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { FOR_NODE, licenses, onlyCommand } from "./bundle.js";
import { buildDesk } from "./desk.js";
import { compileKernel } from "./kernel.js";
import { buildLaunchers } from "./launchers.js";
import { buildPage } from "./page.js";

rmSync("dist", { recursive: true, force: true });

await compileKernel();

await build({ entryPoints: ["src/index.ts"], outdir: "dist", bundle: true, format: "esm" });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.library.json"], {
  stdio: "inherit",
});

await buildPage();
await buildDesk();
buildLaunchers();

// Node reads a whole bundle before it runs any. So that play and solve start quickly however large
// the other commands grow, each has a bundle without them.
const program = { ...FOR_NODE, entryPoints: ["src/cli/main.ts"] };
for (const name of ["play", "solve"]) {
  await build({
    ...program,
    outfile: `dist/${name}.cjs`,
    plugins: [...program.plugins, onlyCommand(name)],
  });
}
const { metafile } = await build({ ...program, outfile: "dist/commands.cjs" });
writeFileSync("dist/LICENSES.txt", licenses(Object.keys(metafile.inputs)));

// Last, because a fresh dist/cli.cjs is the sign of a finished build.
const START = `#!/usr/bin/env node
const command = process.argv[2] ?? "play";
const isPlain = !process.argv.some((word) => /^--(lab|explain)/.test(word));
const hasOwnBundle = isPlain && (command === "play" || command === "solve");
require(hasOwnBundle ? "./" + command + ".cjs" : "./commands.cjs");
`;
writeFileSync("dist/cli.cjs", START, { mode: 0o755 });
