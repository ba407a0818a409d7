// The files that people open. All are computed, but what a person has changed in one is kept first.
import { chmodSync, cpSync, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../../package.json";
import { isRefusal } from "../../text/file-problem.ts";
import { filesDigest } from "../attempt.ts";
import { digest } from "../digest.ts";
import type { StudentRecord } from "../record.ts";
import { filesIn } from "./attempts.ts";
import { readIfThere, writeAtomic, writeDurably } from "./disk.ts";

const READ_ONLY = 0o444;

export class Outputs {
  /** What the files that people may type into held when they were last read or written. */
  private readonly known = new Map<string, Buffer | undefined>();

  constructor(
    private readonly folder: string,
    private readonly tell: (notice: string) => void,
  ) {}

  /** Gives `take` the file, if it has changed. Only then may it be written over. */
  readIfChanged(name: string, take: (bytes: Buffer) => void): boolean {
    const bytes = readIfThere(join(this.folder, name));
    if (this.isKnown(name, bytes)) return false;
    if (bytes) take(bytes);
    this.known.set(name, bytes);
    return true;
  }

  write(name: string, bytes: Buffer): void {
    const file = join(this.folder, name);
    const mayBeSame = statSync(file, { throwIfNoEntry: false })?.size === bytes.length;
    const before = mayBeSame || this.known.has(name) ? readIfThere(file) : undefined;
    const hasNews = this.known.has(name) && !this.isKnown(name, before);
    if (hasNews || before?.equals(bytes)) return;
    try {
      writeAtomic(file, bytes);
      if (this.known.has(name)) this.known.set(name, bytes);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.tell(
        `${name} is out of date, because it cannot be replaced. Close it where it is open.`,
      );
    }
  }

  /** A page ends in a digest of what it was made from, and one of itself, which shows any edit. */
  writePage({ lab, grade, counted, graded, key }: StudentRecord, render: () => string): void {
    const madeFrom = sealOf(JSON.stringify([version, lab, grade, counted.id, graded.id]));
    const before = readIfThere(join(this.folder, grade.page));
    if (before?.includes(madeFrom)) return;
    if (before && !isSealed(before.toString())) {
      const copy = this.keepCopy(`students/${key}.edited-#.html`, before);
      this.tell(`${grade.page} had been edited, so that copy is kept as ${copy}.`);
    }
    const html = render() + madeFrom;
    mkdirSync(join(this.folder, "students"), { recursive: true });
    this.write(grade.page, Buffer.from(html + sealOf(html)));
  }

  isEdited(page: string): boolean {
    const html = readIfThere(join(this.folder, page));
    return html !== undefined && !isSealed(html.toString());
  }

  /** files/KEY is a copy of the attempt that counts, which lies in `source`. */
  writeFiles({ key, counted, attempts }: StudentRecord, source: string): void {
    const place = join(this.folder, "files", key);
    const found = existsSync(place) ? filesDigest(filesIn(place)) : undefined;
    if (!existsSync(source) || found === filesDigest(counted.files ?? [])) return;
    if (found && attempts.every(({ files = [] }) => filesDigest(files) !== found)) {
      const copy = this.freeName(`files-edited/${key}-#`);
      cpSync(place, join(this.folder, copy), { recursive: true });
      this.tell(`files/${key} had been edited, so that copy is kept as ${copy}.`);
    }
    rmSync(place, { recursive: true, force: true });
    cpSync(source, place, { recursive: true });
  }

  /** Gives the copy's name: `pattern` with a number for its "#". It is read-only, as it is never read again. */
  keepCopy(pattern: string, bytes: Buffer): string {
    const name = this.freeName(pattern, bytes);
    const file = join(this.folder, name);
    if (existsSync(file)) return name;
    writeDurably(file, bytes);
    try {
      chmodSync(file, READ_ONLY);
    } catch {
      // Some shared drives keep no permissions.
    }
    return name;
  }

  private freeName(pattern: string, bytes?: Buffer, copy = 1): string {
    const name = pattern.replace("#", `${copy}`);
    const file = join(this.folder, name);
    const isFree = !existsSync(file) || (bytes && readIfThere(file)?.equals(bytes));
    return isFree ? name : this.freeName(pattern, bytes, copy + 1);
  }

  private isKnown(name: string, bytes?: Buffer): boolean {
    const known = this.known.get(name);
    return this.known.has(name) && (known && bytes ? known.equals(bytes) : known === bytes);
  }
}

function sealOf(text: string): string {
  return `<!-- ${digest(text, 16)} -->\n`;
}

function isSealed(page: string): boolean {
  return page.endsWith(sealOf(page.slice(0, -sealOf("").length)));
}
