// A set that only grows. Each writer appends to a file of its own, so none needs a lock.
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { namesIn, parseIfWhole, syncInBackground, syncToDisk } from "./disk.ts";

export class Journal<Entry extends { readonly id: string }> {
  private readonly entries = new Map<string, Entry>();
  private readonly ownFile: string;
  private readonly sizes = new Map<string, number>();

  /** `onNew` hears of each entry once, whoever wrote it. */
  constructor(
    private readonly folder: string,
    private readonly onNew?: (entry: Entry) => void,
  ) {
    this.ownFile = join(folder, `${randomUUID()}.jsonl`);
  }

  /** Catches up with the other writers. */
  read(): ReadonlyMap<string, Entry> {
    for (const name of namesIn(this.folder).filter((each) => each.endsWith(".jsonl"))) {
      const file = join(this.folder, name);
      if (statSync(file).size === this.sizes.get(file)) continue;
      const bytes = readFileSync(file);
      this.sizes.set(file, bytes.length);
      for (const line of bytes.toString().split("\n")) this.hold(parseIfWhole<Entry[]>(line) ?? []);
    }
    return this.entries;
  }

  /** Gives those that were new. They share a line, so a kill keeps all of them or none. */
  add(entries: readonly Entry[], { isDurable = true } = {}): Entry[] {
    const fresh = entries.filter(({ id }) => !this.entries.has(id));
    if (fresh.length === 0) return [];
    const line = JSON.stringify(fresh);
    mkdirSync(this.folder, { recursive: true });
    appendFileSync(this.ownFile, `\n${line}`);
    // The first line also makes the file's name durable.
    if (isDurable || !this.sizes.has(this.ownFile)) syncToDisk(this.ownFile);
    this.sizes.set(this.ownFile, statSync(this.ownFile).size);
    this.hold(JSON.parse(line));
    return fresh;
  }

  /** Makes this writer's entries durable, while the caller gets on with other work. */
  sync(): Promise<void> {
    return syncInBackground(this.ownFile);
  }

  private hold(entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (this.entries.has(entry.id)) continue;
      this.entries.set(entry.id, entry);
      this.onNew?.(entry);
    }
  }
}
