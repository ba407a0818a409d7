import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licenses } from "./bundle.js";

/** The fonts and decoders that come with PDF.js have licenses of their own. */
const PDF_LICENSES = [
  "standard_fonts/LICENSE_FOXIT",
  "wasm/LICENSE_JBIG2",
  "wasm/LICENSE_PDFJS_JBIG2",
  "wasm/LICENSE_OPENJPEG",
  "wasm/LICENSE_PDFJS_OPENJPEG",
];

/** Builds the grading desk's page as one file, with the licenses of what it bundles in a comment. */
export async function buildDesk() {
  const desk = await bundle("src/web/desk/main.tsx");
  const pdf = await bundle("src/web/desk/model/pdf.ts", {
    format: "esm",
    loader: { ".pfb": "base64", ".wasm": "base64" },
  });
  // Within a script, the start of an HTML comment would hide the script's end.
  const script = desk.textOf(".js").replaceAll("<!--", "\\x3C!--");
  const packed = gzipSync(pdf.textOf(".js")).toString("base64");
  const notices = [
    licenses([...desk.inputs, ...pdf.inputs]),
    ...PDF_LICENSES.map((file) => readFileSync(`node_modules/pdfjs-dist/${file}`, "utf8")),
  ]
    .join("\n")
    .replaceAll("--", "");
  const html = readFileSync("src/web/desk/index.html", "utf8")
    .replace("</head>", () => `<style>${desk.textOf(".css")}</style></head>`)
    .replace(
      "</body>",
      () =>
        `<script>${script}</script><script type="text/plain" id="pdf-module">${packed}</script></body>`,
    );
  writeFileSync(
    "dist/desk.html",
    `${html}<!--\ncandycan is under the MIT license. The desk bundles:\n\n${notices}-->\n`,
  );
}

async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outdir: "dist",
    bundle: true,
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
    ...options,
  });
  return {
    inputs: Object.keys(metafile.inputs),
    textOf: (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text,
  };
}
