import { decodeText, utf16Encoding } from "./decode.ts";
import { UserError } from "./error.ts";
import { MAX_LINE_BYTES } from "./limits.ts";

export type Bytes = AsyncIterable<Uint8Array>;

const LF = 10;
const CR = 13;

/** The lines of a file, each as soon as it is whole. `source` names it in errors. */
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
      const text = decodeText(join([...unfinished, chunk.subarray(0, end)]));
      yield text.replaceAll("\r\n", "\n").replaceAll("\r", "\n");
      unfinished = [];
    }
    unfinished.push(chunk.subarray(end));
  }
  if (size(unfinished) > 0) yield `${decodeText(join(unfinished))}\n`;
}

/** A line break in UTF-16 is two bytes, so that becomes UTF-8 first. Other bytes pass unchanged. */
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

function join(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(size(parts));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function size(parts: readonly Uint8Array[]): number {
  return parts.reduce((bytes, part) => bytes + part.length, 0);
}
