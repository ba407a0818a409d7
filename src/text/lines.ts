import { UserError } from "./error.ts";
import { MAX_LINE_BYTES } from "./limits.ts";

export type Bytes = AsyncIterable<Uint8Array>;

const LF = 10;
const CR = 13;

/** The lines of a file or a keyboard, each as soon as it is whole. `source` names it in errors. */
export async function* readLines(bytes: Bytes, source: string): AsyncGenerator<string, void> {
  let line = 1;
  for await (const block of readBlocks(bytes, () => `${source}, line ${line}`)) {
    for (const text of block.slice(0, -1).split("\n")) {
      yield text;
      line++;
    }
  }
}

/** Text in blocks of whole lines, every one ending in "\n" however the input ended it. */
export async function* readBlocks(bytes: Bytes, where: () => string): AsyncGenerator<string, void> {
  const isBreak = (byte: number): boolean => byte === LF || byte === CR;
  let unfinished: Uint8Array[] = [];
  let afterCR = false;
  for await (const whole of withoutUtf16(bytes)) {
    const chunk: Uint8Array = afterCR && whole[0] === LF ? whole.subarray(1) : whole;
    afterCR = chunk.at(-1) === CR;
    const firstBreak = chunk.findIndex(isBreak);
    if (size(unfinished) + (firstBreak < 0 ? chunk.length : firstBreak) > MAX_LINE_BYTES) {
      throw new UserError(`${where()} is longer than 1 MB, the limit for a line.`);
    }
    const end = chunk.findLastIndex(isBreak) + 1;
    if (end > 0) {
      const text = decode(join([...unfinished, chunk.subarray(0, end)]));
      yield text.replaceAll("\r\n", "\n").replaceAll("\r", "\n");
      unfinished = [];
    }
    unfinished.push(chunk.subarray(end));
  }
  if (size(unfinished) > 0) yield `${decode(join(unfinished))}\n`;
}

/** The text of a whole file, in whichever encoding an editor or a spreadsheet saved it. */
export function decodeFile(bytes: Uint8Array): string {
  const encoding = utf16Encoding(bytes);
  return encoding ? new TextDecoder(encoding).decode(bytes) : decode(bytes);
}

/** UTF-8 or, failing that, the older Windows encoding. A byte-order mark is dropped. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some Node versions take a short cut that misreads curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Turns UTF-16, as Excel and PowerShell write it, into UTF-8. Other bytes pass unchanged. */
async function* withoutUtf16(bytes: Bytes): Bytes {
  let decoder: TextDecoder | null | undefined;
  for await (const chunk of bytes) {
    if (decoder === undefined) {
      const encoding = utf16Encoding(chunk);
      decoder = encoding ? new TextDecoder(encoding) : null;
    }
    yield decoder ? new TextEncoder().encode(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

/** Known by its byte-order mark or, with none, by the zero beside each of two plain letters. */
export function utf16Encoding([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  return undefined;
}

function size(parts: readonly Uint8Array[]): number {
  return parts.reduce((bytes, part) => bytes + part.length, 0);
}

function join(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(size(parts));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
