// A Word document as HTML. The page keeps only its text, structure and pictures.
import { finished } from "node:stream/promises";
import { UserError } from "../../text/error.ts";
import { listZip } from "../submissions/entries.ts";

const MOST_PARTS = 2000;
const MOST_BYTES = 50e6;
const MOST_XML_BYTES = 5e6;

export async function htmlOfWord(file: string): Promise<string> {
  try {
    await refuseBomb(file);
    const { default: mammoth } = await import("mammoth");
    const options = { externalFileAccess: false, includeEmbeddedStyleMap: false };
    return (await mammoth.convertToHtml({ path: file }, options)).value;
  } catch {
    throw new UserError("This document is damaged, or too large to show here.");
  }
}

/** A document is a zip. Reading each part through holds it to the size that it declares. */
async function refuseBomb(file: string): Promise<void> {
  const { entries, close } = await listZip(file, file, MOST_PARTS);
  try {
    const bytesIn = (pattern: RegExp): number =>
      entries.reduce((bytes, { path, size }) => bytes + (pattern.test(path) ? size : 0), 0);
    if (bytesIn(/./) > MOST_BYTES || bytesIn(/\.(xml|rels)$/i) > MOST_XML_BYTES)
      throw new RangeError("too large");
    for (const entry of entries) await finished((await entry.open()).resume());
  } finally {
    close();
  }
}
