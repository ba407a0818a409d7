// PDF.js is ten times the size of the desk, so it lies packed in the page until a PDF is opened.
import memoize from "memoize";
import type * as PdfModule from "./pdf.ts";
import { fromBase64 } from "./server.ts";

export const loadPdfModule = memoize(async (): Promise<typeof PdfModule> => {
  // It comes last in the page, which may still be on its way.
  if (document.readyState === "loading")
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const packed = document.querySelector("#pdf-module")?.textContent ?? "";
  const code = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const script = new Blob([await new Response(code).blob()], { type: "text/javascript" });
  return import(URL.createObjectURL(script));
});
