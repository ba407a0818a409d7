// A Word document as HTML. The page keeps only its text, structure, indents and pictures.
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { decodeText } from "../../text/decode.ts";
import { UserError } from "../../text/error.ts";
import { bytesOf, listZip } from "../submissions/entries.ts";
import { NOTICE_STYLE, replaceFormulas } from "./word/formulas.ts";
import { INDENT_STYLES, type Part, withIndentedLines } from "./word/lines.ts";
import { HALF_INCH, resolveParagraphs, twips } from "./word/paragraphs.ts";
import { attribute, find } from "./word/xml.ts";

const MOST_PARTS = 2000;
const MOST_BYTES = 50e6;
const MOST_XML_BYTES = 5e6;
/** Word for the web writes "document2.xml". */
const PART = /^word\/([a-z]+)\d*\.xml$/;

export async function htmlOfWord(file: string): Promise<string> {
  try {
    const parts = await partsOf(file);
    const { tabWidth } = await prepare(parts);
    const { default: mammoth } = await import("mammoth");
    const options = {
      externalFileAccess: false,
      includeEmbeddedStyleMap: false,
      styleMap: [...INDENT_STYLES, `r.${NOTICE_STYLE} => mark:fresh`],
      transformDocument: (document: Part) => withIndentedLines(document, tabWidth),
    };
    return (await mammoth.convertToHtml({ buffer: await zipOf(parts) }, options)).value;
  } catch {
    throw new UserError("This document is damaged, or too large to show here.");
  }
}

/** A document is a zip. Reading each part through holds it to the size that it declares. */
async function partsOf(file: string): Promise<Map<string, Buffer>> {
  const { entries, close } = await listZip(file, file, MOST_PARTS);
  try {
    const bytesIn = (pattern: RegExp): number =>
      entries.reduce((bytes, { path, size }) => bytes + (pattern.test(path) ? size : 0), 0);
    if (bytesIn(/./) > MOST_BYTES || bytesIn(/\.(xml|rels)$/i) > MOST_XML_BYTES)
      throw new RangeError("too large");
    const parts = new Map<string, Buffer>();
    for (const entry of entries) parts.set(entry.path, await bytesOf(entry));
    return parts;
  } finally {
    close();
  }
}

/** Rewrites the parts so that Mammoth keeps what it would otherwise lose. */
async function prepare(parts: Map<string, Buffer>): Promise<{ tabWidth: number }> {
  const { DOMParser, XMLSerializer } = await import("@xmldom/xmldom");
  const parser = new DOMParser({
    errorHandler: (_, message) => {
      throw new SyntaxError(message);
    },
  });
  function read(name: string): { path: string; root?: Element } {
    const [path = "", bytes] = [...parts].find(([path]) => PART.exec(path)?.[1] === name) ?? [];
    return { path, root: bytes && parser.parseFromString(decodeText(bytes)).documentElement };
  }

  const [document, numbering] = [read("document"), read("numbering")];
  if (document.root) {
    replaceFormulas(document.root);
    resolveParagraphs(document.root, read("styles").root, numbering.root);
    parts.set(document.path, Buffer.from(new XMLSerializer().serializeToString(document.root)));
    // The items have their labels now, and must not be numbered again.
    parts.delete(numbering.path);
  }
  return { tabWidth: twips(attribute(find(read("settings").root, "defaultTabStop"))) || HALF_INCH };
}

function zipOf(parts: ReadonlyMap<string, Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, bytes] of parts) zip.addBuffer(bytes, path, { compress: false });
  zip.end();
  return buffer(zip.outputStream);
}
