// Writes the zip that the candy lab asks for: program files, input and output, pseudocode.
import { execFileSync } from "node:child_process";
import { createWriteStream, readFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { build } from "esbuild";
import { ZipFile } from "yazl";
import { FOR_NODE, licenses } from "./bundle.js";

const ZIP = process.argv[2] ?? "candy-game-handin.zip";
const PROGRAM = "dist/candy-game.cjs";
const SEED = "7";
const SAMPLE_INPUT = "14\n16\n6\n25\n24\n1\n";

const { metafile } = await build({
  ...FOR_NODE,
  entryPoints: ["src/cli/handin.ts"],
  outfile: PROGRAM,
  minify: false,
});
const inputs = Object.keys(metafile.inputs);
// A file that holds only types is part of the program, but leaves no trace in the bundle.
const sources = [...inputs.filter((file) => file.startsWith("src/")), "src/play/terminal.ts"];

const files = {
  "README.txt": `The Candy Game

Play (Node 20.19 or later):  node candy-game.cjs
Repeat the sample:           node candy-game.cjs ${SEED} < sample-input.txt

candy-game.cjs is built from src/. Start reading at src/play/la1/Controller.ts.
`,
  "package.json": '{ "private": true, "scripts": { "start": "node candy-game.cjs" } }\n',
  "candy-game.cjs": readFileSync(PROGRAM),
  "sample-input.txt": SAMPLE_INPUT,
  "sample-output.txt": execFileSync(process.execPath, [PROGRAM, SEED], { input: SAMPLE_INPUT }),
  "pseudocode.md": readFileSync("docs/pseudocode.md"),
  "LICENSES.txt": `${readFileSync("LICENSE")}\n---\n\n${licenses(inputs)}`,
  ...Object.fromEntries(sources.map((file) => [file, readFileSync(file)])),
};

const zip = new ZipFile();
for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
zip.end();
await pipeline(zip.outputStream, createWriteStream(ZIP));
console.log(`Wrote ${ZIP}`);
