import type { SingleBar } from "cli-progress";
import type { Work } from "../rules/work.ts";
import { grouped } from "../text/numbers.ts";
import { setOverlay, yieldToEventLoop } from "./output.ts";

/** Quick work shows no bar, and does not pay for loading one. */
const PATIENCE_MS = 400;

/** A progress bar on stderr, if that is a terminal. With no `total`, a count alone. */
export class Progress {
  private bar: SingleBar | undefined;
  private since: number | undefined;

  constructor(
    private readonly unit: string,
    private readonly total?: number,
  ) {}

  async follow<Result>(work: Work<Result>): Promise<Result> {
    while (true) {
      const step = work.next();
      if (step.done) return step.value;
      await this.show(step.value);
    }
  }

  /** Also lets Ctrl-C through, so long work need await nothing else. */
  async show(done: number): Promise<void> {
    await yieldToEventLoop();
    if (!process.stderr.isTTY) return;
    if (this.since === undefined) {
      setOverlay(() => this.hide());
      this.since = Date.now();
    }
    if (Date.now() - this.since < PATIENCE_MS) return;
    const { SingleBar } = await import("cli-progress");
    if (!this.bar) {
      const format = `${this.total ? "[{bar}] {value} of {total}" : "{value}"} ${this.unit}`;
      // Left to itself the bar turns line wrapping off, and a kill would leave it so.
      this.bar = new SingleBar({
        format,
        clearOnComplete: true,
        linewrap: true,
        formatValue: grouped,
      });
      this.bar.start(this.total ?? Number.MAX_SAFE_INTEGER, done);
    }
    this.bar.update(done);
  }

  private hide(): void {
    this.bar?.stop();
    this.bar = undefined;
    this.since = undefined;
  }
}
