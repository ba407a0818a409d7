import type { SingleBar } from "cli-progress";
import { breathe } from "./process.ts";

/** Quick work shows no bar, and does not pay for loading one. */
const PATIENCE_MS = 400;

/** A progress bar on stderr, if that is a terminal. With no `total`, a count alone. */
export class Progress {
  private bar: SingleBar | undefined;
  private quietUntil = Date.now() + PATIENCE_MS;

  constructor(
    private readonly unit: string,
    private readonly total?: number,
  ) {}

  /** Also lets Ctrl-C through, so long work need await nothing else. */
  async show(done: number): Promise<void> {
    await breathe();
    if (!process.stderr.isTTY || Date.now() < this.quietUntil) return;
    const { SingleBar } = await import("cli-progress");
    if (!this.bar) {
      const counts = this.total ? "[{bar}] {value} of {total}" : "{value}";
      const format = `${counts} ${this.unit}`;
      // Left to itself the bar turns line wrapping off, and Ctrl-C would leave it so.
      this.bar = new SingleBar({ format, clearOnComplete: true, linewrap: true });
      this.bar.start(this.total ?? Number.MAX_SAFE_INTEGER, done);
    }
    this.bar.update(done);
  }

  /** Clears the bar, to make way for other output. */
  hide(): void {
    this.bar?.stop();
    this.bar = undefined;
    this.quietUntil = Date.now() + PATIENCE_MS;
  }
}
