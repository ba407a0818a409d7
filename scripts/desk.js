import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licenses } from "./bundle.js";

/** Builds the grading desk's page as one file, with the licenses of what it bundles in a comment. */
export async function buildDesk() {
  const { outputFiles, metafile } = await build({
    entryPoints: ["src/web/desk/main.tsx"],
    outdir: "dist",
    bundle: true,
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
  // Within a script, the start of an HTML comment would hide the script's end.
  const script = textOf(".js").replaceAll("<!--", "\\x3C!--");
  const notices = licenses(Object.keys(metafile.inputs)).replaceAll("--", "");
  const html = readFileSync("src/web/desk/index.html", "utf8")
    .replace("</head>", () => `<style>${textOf(".css")}</style></head>`)
    .replace("</body>", () => `<script>${script}</script></body>`);
  writeFileSync(
    "dist/desk.html",
    `${html}<!--\ncandycan is under the MIT license. The desk bundles:\n\n${notices}-->\n`,
  );
}
