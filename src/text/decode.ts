// The one place where bytes become text. People's editors and spreadsheets still save in UTF-8,
// UTF-16 and Windows-1252, and no file says which.

/** How the documents that people give in place of text begin: zips, old Office files, PDF and RTF. */
const DOCUMENT = /^(PK\p{Cc}{2}|ÐÏ\p{Cc}|%PDF|\{\\rtf)/u;

/** A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = utf16Encoding(bytes);
  try {
    return new TextDecoder(encoding ?? "utf-8", { fatal: !encoding }).decode(bytes);
  } catch {
    // Without `stream`, some Node versions take a short cut that misreads curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Known by its byte-order mark or, with none, by the zero beside each of two plain letters. */
export function utf16Encoding([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  return undefined;
}

/** Whether what was decoded was never plain text. */
export function isBinary(decoded: string): boolean {
  return decoded.includes("\0") || DOCUMENT.test(decoded);
}
