// Typing to a program one line at a time, which means knowing when it waits.
import { stripVTControlCharacters } from "node:util";
import type { Dialogue, Transcript } from "../text/transcript.ts";
import { type Child, drain } from "./child.ts";

/** A launcher prints this just before its program reads. */
const MARKER = "\u0001\u0002candycan\u0003";

/** Enough of a flood to show what went wrong. */
const KEPT_CHARACTERS = 100_000;
const STARTING_MS = 1500;
const EXITING_MS = 1000;

/** How it showed that the program was waiting, surest first. */
export type Sign = "marker" | "proc" | "silence";

export class Conversation implements Dialogue {
  readonly outputs: string[] = [];
  sign: Sign | undefined;
  private readonly answers: string[] = [];
  private leftWaiting = false;

  /** Silence counts as waiting only if `silenceMs` is given. */
  constructor(
    private readonly child: Child,
    private readonly second: number,
    private silenceMs?: number,
  ) {}

  get waiting(): boolean {
    return this.child.end === undefined;
  }

  async type(line: string): Promise<void> {
    this.answers.push(line);
    this.child.write(line);
    await this.listen();
  }

  async hangUp(): Promise<void> {
    if (!this.waiting) return;
    this.child.closeInput();
    const timer = setTimeout(() => this.child.stop("waiting"), EXITING_MS);
    await this.child.gone;
    clearTimeout(timer);
    // No lab says what should happen at the end of input, so only a clean exit is recorded.
    this.leftWaiting = this.child.end !== "exited";
    if (!this.leftWaiting) this.outputs.push(`${this.outputs.pop()}${this.takeOutput()}`);
  }

  /** Collects output until the program waits or ends. */
  async listen(): Promise<void> {
    const { child } = this;
    const since = performance.now();
    // A program that has sent one marker will send the next, so /proc is then only a safety net.
    let pollMs = this.sign === "marker" ? 100 : 1;
    while (this.waiting) {
      const heard = await this.change(pollMs);
      const sign = child.stdout.includes(MARKER)
        ? "marker"
        : heard
          ? undefined
          : await this.look(since);
      if (sign) {
        if (sign !== "silence") this.silenceMs = undefined;
        this.sign = sign;
        break;
      }
      if (!heard) pollMs = Math.min(1.3 * pollMs, 100);
    }
    this.outputs.push(this.takeOutput());
  }

  async finish(): Promise<Transcript> {
    const { child, outputs, answers, second } = this;
    child.stop("waiting");
    await child.gone;
    const end = this.leftWaiting ? "waiting" : (child.end ?? "waiting");
    return { outputs, answers, end, second, errors: end === "waiting" ? "" : clean(child.stderr) };
  }

  private async look(since: number): Promise<Sign | undefined> {
    const { child } = this;
    if (child.isReading()) {
      await drain(); // Its prompt may still be in the pipe.
      return child.stdout.includes(MARKER) ? "marker" : "proc";
    }
    if (this.silenceMs === undefined) return undefined;
    const isStarting = this.answers.length === 0 && child.stdout === "";
    const needed = Math.max(this.silenceMs, isStarting ? STARTING_MS : 0);
    if (performance.now() - Math.max(since, child.lastOutputAt) < needed) return undefined;
    child.deadline += needed; // That was our waiting, not its working.
    return "silence";
  }

  /** True as soon as the program prints or ends; false after `ms` without. */
  private change(ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(false), ms);
      this.child.onChange = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  private takeOutput(): string {
    const text = this.child.stdout.replaceAll(MARKER, "");
    this.child.stdout = "";
    return clean(text);
  }
}

/** What a person would have seen: no colour codes, and one kind of line ending. */
export function clean(text: string): string {
  const cut = text.lastIndexOf("\n", KEPT_CHARACTERS) + 1 || KEPT_CHARACTERS;
  const kept = text.length > KEPT_CHARACTERS ? text.slice(0, cut) : text;
  return stripVTControlCharacters(kept).replace(/\r+\n?/g, "\n");
}
