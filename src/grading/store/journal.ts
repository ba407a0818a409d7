// A set that only grows. Each writer appends to a file of its own, so none needs a lock.
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { namesIn, parseIfWhole, syncToDisk } from "./disk.ts";

export class Journal<Entry extends { readonly id: string }> {
  private readonly entries = new Map<string, Entry>();
  private readonly ownFile: string;
  private readonly sizes = new Map<string, number>();

  constructor(private readonly folder: string) {
    this.ownFile = join(folder, `${randomUUID()}.jsonl`);
  }

  /** Catches up with the other writers. */
  read(): ReadonlyMap<string, Entry> {
    for (const name of namesIn(this.folder).filter((each) => each.endsWith(".jsonl"))) {
      const file = join(this.folder, name);
      if (statSync(file).size === this.sizes.get(file)) continue;
      const bytes = readFileSync(file);
      this.sizes.set(file, bytes.length);
      for (const line of bytes.toString().split("\n")) this.takeIn(line);
    }
    return this.entries;
  }

  all(): Entry[] {
    return [...this.entries.values()];
  }

  /** Gives those that were new. They share a line, so a kill keeps all of them or none. */
  add(entries: readonly Entry[], { isDurable = true } = {}): Entry[] {
    const fresh = entries.filter(({ id }) => !this.entries.has(id));
    if (fresh.length === 0) return [];
    const line = JSON.stringify(fresh);
    mkdirSync(this.folder, { recursive: true });
    appendFileSync(this.ownFile, `\n${line}`);
    const isFirstLine = !this.sizes.has(this.ownFile);
    if (isDurable || isFirstLine) syncToDisk(this.ownFile);
    // Only then does the folder have a new name to keep.
    if (isFirstLine) syncToDisk(this.folder);
    this.sizes.set(this.ownFile, statSync(this.ownFile).size);
    this.takeIn(line);
    return fresh;
  }

  /** Hears of each entry once, whoever wrote it. */
  protected hold(entry: Entry): void {
    this.entries.set(entry.id, entry);
  }

  private takeIn(line: string): void {
    for (const entry of parseIfWhole<Entry[]>(line) ?? [])
      if (!this.entries.has(entry.id)) this.hold(entry);
  }
}
