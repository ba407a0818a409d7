import { writeFileSync } from "node:fs";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licences } from "./bundle.js";

/** Builds the classroom page as one file, with the licences of what it bundles in a comment. */
export async function buildPage() {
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
    plugins: [listInputs, viteSingleFile()],
    build: { write: false, modulePreload: false },
  });
  const html = output.find((file) => file.fileName === "index.html").source;
  const notices = licences(inputs).replaceAll("--", "");
  writeFileSync(
    "dist/candycan.html",
    `${html}<!--\ncandycan is under the MIT licence. It bundles:\n\n${notices}-->\n`,
  );
}
