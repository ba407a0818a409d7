import { badPile } from "../text/deal.ts";
import { UserError } from "../text/error.ts";
import { SOLVED_PILE, STUDENTS } from "../text/limits.ts";
import { type Bytes, readBlocks } from "../text/lines.ts";
import { inRange, outOfRange } from "../text/numbers.ts";
import { type Deal, refuseBinary } from "./deal-file.ts";

const NEWLINE = 10;
const SPACE = 32;
const ZERO = 48;

/**
 * Reads the contest format: a count, that many piles, and so on until a count of 0.
 * Deals come a block of the file at a time, since awaiting each would cost more than playing it.
 */
export async function* readContest(bytes: Bytes, source: string): AsyncGenerator<Deal[]> {
  const reader = new ContestReader(source);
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
  /** The deal being read, with the line of its count. No students means a count is due. */
  private deal = { line: 0, piles: [] as number[] };
  private students = 0;
  /** Where the last word read starts and ends in its block. */
  private start = 0;
  private end = 0;

  constructor(private readonly source: string) {}

  place(): string {
    return `${this.source}, line ${this.line}`;
  }

  read(block: string, deals: Deal[]): void {
    this.end = 0;
    while (this.fillDeal(block)) deals.push(this.deal);
  }

  checkComplete(): void {
    if (this.deal.line === 0) throw new UserError(`${this.source} holds no deal.`);
    if (this.students === 0) return;
    throw new UserError(
      `${this.source}, line ${this.deal.line} promises ${this.students} piles, ` +
        `but the file ends after ${this.deal.piles.length}.`,
    );
  }

  /** Reads on until a deal is whole. False if the block, or the contest, ends first. */
  private fillDeal(block: string): boolean {
    while (this.skipSpace(block)) {
      const value = this.readNumber(block);
      if (this.students > 0) {
        if (!inRange(value, SOLVED_PILE)) {
          const student = `${this.place()}: student ${this.deal.piles.length + 1}'s pile`;
          throw badPile(block.slice(this.start, this.end), SOLVED_PILE, student);
        }
        if (this.deal.piles.push(value) < this.students) continue;
        this.students = 0;
        return true;
      }
      this.closed = value === 0;
      if (this.closed) break;
      if (!inRange(value, STUDENTS)) {
        const text = block.slice(this.start, this.end);
        throw outOfRange(text, STUDENTS, `${this.place()}: the number of students`);
      }
      this.students = value;
      this.deal = { line: this.line, piles: [] };
    }
    return false;
  }

  private skipSpace(block: string): boolean {
    for (let at = this.end; at < block.length; at++) {
      const code = block.charCodeAt(at);
      if (code === NEWLINE) this.line++;
      if (code > SPACE) {
        this.start = at;
        return true;
      }
    }
    return false;
  }

  /** The word at `start` as a number, or -1. Going by character codes spares a string for each. */
  private readNumber(block: string): number {
    let value = 0;
    let at = this.start;
    for (; block.charCodeAt(at) > SPACE; at++) {
      const digit = block.charCodeAt(at) - ZERO;
      value = value >= 0 && digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
    }
    this.end = at;
    return value;
  }
}
