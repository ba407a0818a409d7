// A student's file, as a person is shown it.
import { decodeText, isBinary } from "./decode.ts";

/** A longer file is offered to download. */
const LONGEST_TEXT_BYTES = 2 ** 20;

/** Its text with plain line ends. Undefined if it is too long to show, or is no text. */
export function textIn(bytes: Uint8Array): string | undefined {
  if (bytes.length > LONGEST_TEXT_BYTES) return undefined;
  const text = decodeText(bytes);
  return isBinary(text) ? undefined : text.replace(/\r\n?/g, "\n");
}

export function sizeInWords(bytes: number): string {
  if (bytes === 0) return "empty";
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
