// decisions.json: the one file in a folder of marks that nothing else can make again.
import { join } from "node:path";
import * as v from "valibot";
import { messageOf, UserError } from "../../text/error.ts";
import { decodeFile } from "../../text/lines.ts";
import { DECISION, type Decision } from "../decisions.ts";
import { digest, readIfThere, writeForGood } from "./disk.ts";

const FILE = v.object({
  version: v.literal(1),
  students: v.array(v.object({ key: v.string(), history: v.array(DECISION) })),
});

export class Ledger {
  /** Changes whenever the file does. */
  revision = "";
  private readonly file: string;
  private bytes?: Buffer;
  private histories = new Map<string, readonly Decision[]>();

  constructor(folder: string) {
    this.file = join(folder, "decisions.json");
  }

  /** Catches up with what another command wrote. */
  read(): void {
    const bytes = readIfThere(this.file);
    if (bytes && this.bytes?.equals(bytes)) return;
    this.hold(bytes, new Map(bytes && this.parse(bytes).map((it) => [it.key, it.history])));
  }

  historyOf(key: string): readonly Decision[] {
    return this.histories.get(key) ?? [];
  }

  /** Everyone about whom something was ever decided. */
  keys(): string[] {
    return [...this.histories.keys()];
  }

  /** Replaces these students' histories. Nothing changes unless it is on disk. */
  write(changed: Iterable<readonly [string, readonly Decision[]]>): void {
    const histories = new Map([...this.histories, ...changed]);
    const lines = [...histories].map(([key, history]) => JSON.stringify({ key, history }));
    const bytes = Buffer.from(`{"version":1,"students":[\n${lines.join(",\n")}\n]}\n`);
    writeForGood(this.file, bytes);
    this.hold(bytes, histories);
  }

  private hold(bytes: Buffer | undefined, histories: Ledger["histories"]): void {
    this.bytes = bytes;
    this.histories = histories;
    this.revision = digest(bytes ?? "");
  }

  private parse(bytes: Buffer): v.InferOutput<typeof FILE>["students"] {
    let json: { version?: unknown } | null = null;
    try {
      json = JSON.parse(decodeFile(bytes));
      return v.parse(FILE, json).students;
    } catch (error) {
      if (Number(json?.version) > 1)
        throw new UserError(`${this.file} was written by a newer candycan. Open it with that.`);
      const place = v.isValiError(error) ? `${v.getDotPath(error.issues[0]) ?? "its top"}: ` : "";
      throw new UserError(
        `${this.file} is damaged (${place}${messageOf(error)}). It was left as it is: mend it, or put back a copy.`,
      );
    }
  }
}
