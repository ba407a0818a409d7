import { writeFileSync } from "node:fs";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licenses } from "./bundle.js";

/** With this one module gone, nothing imports the proofs, hints and keys, so they are not bundled. */
const withoutSpoilers = {
  name: "without-spoilers",
  enforce: "pre",
  load: (id) => (id.endsWith("/src/web/spoilers.ts") ? "export const spoilers = undefined;" : null),
};

/** Builds the classroom page twice: whole, and for students. */
export async function buildPage() {
  writeFileSync("dist/candycan.html", await bundlePage([]));
  writeFileSync("dist/no-spoilers.html", await bundlePage([withoutSpoilers]));
}

/** The page as one file, with the licenses of what it bundles in a comment. */
async function bundlePage(plugins) {
  const inputs = [];
  const listInputs = {
    name: "list-inputs",
    transform(_, id) {
      inputs.push(id);
    },
  };
  const { output } = await build({
    root: "src/web",
    configFile: false,
    logLevel: "warn",
    plugins: [...plugins, listInputs, viteSingleFile()],
    build: { write: false, modulePreload: false },
  });
  const html = output.find((file) => file.fileName === "index.html").source;
  const notices = licenses(inputs).replaceAll("--", "");
  return `${html}<!--\ncandycan is under the MIT license. It bundles:\n\n${notices}-->\n`;
}
