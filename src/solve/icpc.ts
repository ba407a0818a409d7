import { badPile } from "../text/deal.ts";
import { decodeText } from "../text/decode.ts";
import { UserError } from "../text/error.ts";
import { STUDENTS } from "../text/limits.ts";
import { type Bytes, readBlocks } from "../text/lines.ts";
import { inRange, outOfRange, type Range } from "../text/numbers.ts";
import { type Deal, refuseBinary } from "./deal-file.ts";

const NEWLINE = 10;
const SPACE = 32;
const ZERO = 48;

/**
 * Reads the contest format: a count, that many piles, and so on until a count of 0.
 * Deals come a block of the file at a time, since awaiting each would cost more than playing it.
 */
export async function* readContest(
  bytes: Bytes,
  source: string,
  pile: Range,
): AsyncGenerator<Deal[]> {
  const reader = new ContestReader(source, pile);
  for await (const block of readBlocks(bytes, () => reader.place())) {
    refuseBinary(block, source);
    const deals: Deal[] = [];
    try {
      reader.read(block, deals);
    } finally {
      yield deals; // Those above a bad line still get their results.
    }
    if (reader.closed) return;
  }
  reader.checkComplete();
}

class ContestReader {
  /** Whether the closing 0 has been read. */
  closed = false;
  private line = 1;
  /** The deal being read, with the line of its count. Once it is full, a count is due. */
  private deal = { line: 0, piles: [] as number[] };
  private filled = 0;

  constructor(
    private readonly source: string,
    private readonly pile: Range,
  ) {}

  place(): string {
    return `${this.source}, line ${this.line}`;
  }

  /** Adds the deals that end in this block. Going by bytes spares a string for each word. */
  read(block: string, deals: Deal[]): void {
    const bytes = new TextEncoder().encode(block);
    let start = 0;
    let value = 0; // The word so far, or -1 if it is no number.
    for (let at = 0; at < bytes.length; at++) {
      const code = bytes[at] as number;
      if (code > SPACE) {
        const digit = code - ZERO;
        value = value >= 0 && digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
        continue;
      }
      if (at > start) {
        if (!this.take(value)) throw this.refusal(bytes.subarray(start, at));
        if (this.closed) return;
        if (this.isFull) deals.push(this.deal);
      }
      if (code === NEWLINE) this.line++;
      start = at + 1;
      value = 0;
    }
  }

  checkComplete(): void {
    if (this.deal.line === 0) throw new UserError(`${this.source} holds no deal.`);
    if (this.isFull) return;
    throw new UserError(
      `${this.source}, line ${this.deal.line} promises ${this.deal.piles.length} piles, ` +
        `but the file ends after ${this.filled}.`,
    );
  }

  private get isFull(): boolean {
    return this.filled === this.deal.piles.length;
  }

  /** Takes the next pile or count, if it is allowed. */
  private take(value: number): boolean {
    if (!this.isFull) {
      if (!inRange(value, this.pile)) return false;
      this.deal.piles[this.filled++] = value;
    } else if (inRange(value, STUDENTS)) {
      this.deal = { line: this.line, piles: new Array(value) };
      this.filled = 0;
    } else {
      this.closed = value === 0;
      return this.closed;
    }
    return true;
  }

  private refusal(bytes: Uint8Array): UserError {
    const word = decodeText(bytes);
    const student = this.filled + 1;
    return this.isFull
      ? outOfRange(word, STUDENTS, `${this.place()}: the number of students`)
      : badPile(word, this.pile, `${this.place()}: student ${student}'s pile`);
  }
}
