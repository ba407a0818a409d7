// Drawing a PDF with PDF.js. Only its drawing is bundled: no links, forms or scripts of the file.
// Whatever it needs comes with the desk's page, so it fetches nothing.
import { getDocument, type PDFPageProxy, PDFWorker } from "pdfjs-dist/legacy/build/pdf.mjs";
import workerCode from "pdfjs-dist/legacy/build/pdf.worker.min.mjs" with { type: "text" };
import dingbats from "pdfjs-dist/standard_fonts/FoxitDingbats.pfb";
import symbol from "pdfjs-dist/standard_fonts/FoxitSymbol.pfb";
import jbig2 from "pdfjs-dist/wasm/jbig2.wasm";
import openjpeg from "pdfjs-dist/wasm/openjpeg.wasm";
import { fromBase64 } from "./server.ts";

const MOST_PAGES = 100;
/** Safari draws nothing on a larger canvas. */
const MOST_PIXELS = 2 ** 24;
const WORKER = URL.createObjectURL(new Blob([workerCode], { type: "text/javascript" }));

/** The two fonts that a computer may lack, and the decoders of scanners' pictures. */
const BUNDLED = new Map([
  ["FoxitDingbats.pfb", dingbats],
  ["FoxitSymbol.pfb", symbol],
  ["jbig2.wasm", jbig2],
  ["openjpeg.wasm", openjpeg],
]);

export interface PdfPage {
  /** Its width over its height. */
  readonly shape: number;
  text(): Promise<string>;
  /** A new canvas, so many pixels wide. */
  draw(width: number): Promise<HTMLCanvasElement>;
}

/** It stays open until `closing` is aborted. `onGap` hears of anything that is left out. */
export async function openPdf(
  bytes: Uint8Array,
  closing: AbortSignal,
  onGap: () => void,
): Promise<PdfPage[]> {
  class Bundled {
    async fetch({ filename = "" }): Promise<Uint8Array> {
      const base64 = BUNDLED.get(filename);
      if (base64) return fromBase64(base64);
      onGap();
      throw new Error("That does not come with the desk.");
    }
  }
  closing.throwIfAborted();
  // A worker of its own, so that a file that never finishes cannot hold up the next.
  const port = new Worker(WORKER, { type: "module" });
  const task = getDocument({
    data: bytes.slice(), // The worker takes it away, and the download still needs it.
    worker: PDFWorker.create({ port }),
    isEvalSupported: false,
    CMapReaderFactory: Bundled,
    StandardFontDataFactory: Bundled,
    WasmFactory: Bundled,
  });
  closing.addEventListener("abort", () => {
    // Closing in good order frees its fonts, but a worker that is stuck would never answer.
    void task.destroy().catch(() => {});
    setTimeout(() => port.terminate(), 1000);
  });
  const pdf = await task.promise;
  if (pdf.numPages > MOST_PAGES) onGap();
  const length = Math.min(pdf.numPages, MOST_PAGES);
  const pages = await Promise.all(Array.from({ length }, (_, at) => pdf.getPage(at + 1)));
  return pages.map((page) => pageOf(page, onGap));
}

function pageOf(page: PDFPageProxy, onGap: () => void): PdfPage {
  const size = page.getViewport({ scale: 1 });
  return {
    shape: size.width / size.height,
    async text() {
      const { items } = await page.getTextContent();
      return items
        .map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : ""))
        .join("");
    },
    async draw(width) {
      const largestScale = Math.sqrt(MOST_PIXELS / (size.width * size.height));
      const viewport = page.getViewport({ scale: Math.min(width / size.width, largestScale) });
      const canvas = document.createElement("canvas");
      canvas.width = viewport.width;
      canvas.height = viewport.height;
      await page.render({ canvas, viewport }).promise;
      // PDF.js passes over a picture that it cannot decode.
      if ([...page.objs].some(([, picture]) => picture === null)) onGap();
      page.cleanup();
      return canvas;
    },
  };
}
