// Typing to a program one line at a time, which means knowing when it waits.
import { stripVTControlCharacters } from "node:util";
import { isCrashReport, withoutWarnings } from "../text/crash.ts";
import type { Dialogue, Transcript } from "../text/transcript.ts";
import { drain } from "./child.ts";
import type { Execution } from "./execution.ts";

/** Enough of an endless output to show what went wrong. */
const KEPT_CHARACTERS = 100_000;
const LONGEST_LINE = 1000;
const STARTING_MS = 1500;

/** How it showed that the program was waiting, surest first. */
export type Sign = "marker" | "proc" | "silence";

interface Manner {
  /** The program's clock at the start. */
  readonly second: number;
  /** Silence counts as waiting only if this is given. */
  readonly silenceMs?: number;
  /** Known from earlier runs to send markers. */
  readonly sendsMarkers: boolean;
  /** How long it may take to exit once its input ends. 0 if earlier runs show that it will not. */
  readonly exitingMs: number;
}

export class Conversation implements Dialogue {
  readonly outputs: string[] = [];
  sign: Sign | undefined;
  /** What came of closing its input, if that was done. */
  afterEof: "exit" | "tooMuchOutput" | "other" | undefined;
  private readonly answers: string[] = [];
  private readonly startedAt = performance.now();
  private silenceMs: number | undefined;

  constructor(
    readonly execution: Execution,
    private readonly manner: Manner,
  ) {
    this.silenceMs = manner.silenceMs;
  }

  get waiting(): boolean {
    return this.execution.end === undefined;
  }

  async type(line: string): Promise<void> {
    this.answers.push(line);
    if (this.waiting) this.execution.type(line);
    await this.listen();
  }

  async hangUp(): Promise<void> {
    const { execution } = this;
    if (!this.waiting) return;
    if (this.manner.exitingMs === 0) return execution.stop("waiting");
    execution.closeInput();
    const timer = setInterval(() => {
      // Without a marker it may not have been waiting at all. The time limit still holds.
      if (this.sign === "marker" || !execution.child.isWorking()) execution.stop("waiting");
    }, this.manner.exitingMs);
    await execution.gone;
    clearInterval(timer);
    const { end } = execution;
    this.afterEof = end === "exited" ? "exit" : end === "tooMuchOutput" ? "tooMuchOutput" : "other";
    if (this.afterEof === "exit") this.keepLastOutput();
  }

  /** Collects output until the program waits or ends. */
  async listen(): Promise<void> {
    const since = performance.now();
    // A program that has sent one marker will send the next, so /proc is then only a safety net.
    // A host reads its input between runs, so a quick look might take that for the program's read.
    const expectsMarker = this.sign
      ? this.sign === "marker"
      : this.manner.sendsMarkers || this.execution.isHosted;
    let pollMs = expectsMarker ? 100 : 1;
    while (this.waiting) {
      if (!this.execution.isMarked) await this.change(pollMs);
      const sign = this.execution.isMarked ? "marker" : await this.look(since);
      if (sign) {
        if (sign !== "silence") this.silenceMs = undefined;
        this.sign = sign;
        break;
      }
      pollMs = Math.min(1.3 * pollMs, 100);
    }
    this.outputs.push(this.takeOutput());
  }

  /**
   * No lab says what should happen at the end of input. So after a hang-up only a clean exit is
   * recorded, or too much output that `isOwnOutput` says would have come anyway.
   */
  async finish(isOwnOutput = false): Promise<Transcript> {
    const { execution, outputs, answers, afterEof } = this;
    if (this.waiting) await drain(); // What it wrote to stderr may still be in that pipe.
    execution.stop("waiting");
    await execution.gone;
    if (isOwnOutput) this.keepLastOutput();
    const counts = afterEof === undefined || afterEof === "exit" || isOwnOutput;
    const end = (counts && execution.end) || "waiting";
    const stderr = counts ? clean(startOf(execution.stderr)) : "";
    const errors = execution.child.workspace.withoutPaths(stderr);
    const isFarewell =
      end === "crashed" && answers.length > 0 && !execution.wasSignaled && !isCrashReport(errors);
    if (isFarewell) outputs.push(`${outputs.pop()}${withoutWarnings(errors)}`);
    return {
      outputs,
      answers,
      ...(isFarewell ? { end: "exited", errors: "" } : { end, errors }),
      second: this.manner.second,
      seconds: (performance.now() - this.startedAt - execution.pausedMs) / 1000,
    };
  }

  private async look(since: number): Promise<Sign | undefined> {
    const { execution } = this;
    if (!this.waiting) return undefined;
    if (execution.child.isReading()) {
      await drain(); // Its prompt may still be in the pipe.
      return execution.isMarked ? "marker" : this.waiting ? "proc" : undefined;
    }
    if (this.silenceMs === undefined) return undefined;
    const isStarting = this.answers.length === 0 && execution.stdout === "";
    const needed = Math.max(this.silenceMs, isStarting ? STARTING_MS : 0);
    const isSilent = (): boolean =>
      performance.now() - Math.max(since, execution.lastOutputAt) >= needed;
    if (!isSilent() || execution.child.isWorking()) return undefined;
    await drain(); // It may be the autograder that was too busy to listen.
    if (!isSilent() || !execution.child.isAlive) return undefined;
    execution.deadline += needed; // That was our waiting, not its working.
    return "silence";
  }

  /** Resolves as soon as the program is marked or ends, or else after `ms`. */
  private change(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.execution.onChange = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private keepLastOutput(): void {
    this.outputs.push(`${this.outputs.pop()}${this.takeOutput()}`);
  }

  private takeOutput(): string {
    const text = this.execution.stdout;
    this.execution.stdout = "";
    return clean(this.execution.end === "tooMuchOutput" ? startOf(text) : text);
  }
}

/** What a person would have seen: no color codes, and one kind of line ending. */
export function clean(text: string): string {
  return stripVTControlCharacters(text).replace(/\r+\n?/g, "\n");
}

/** Half a row would look like a wrong one, so the cut is at a line's end if one is near. */
export function startOf(text: string): string {
  if (text.length <= KEPT_CHARACTERS) return text;
  const lineEnd = text.lastIndexOf("\n", KEPT_CHARACTERS) + 1;
  return text.slice(0, lineEnd > KEPT_CHARACTERS - LONGEST_LINE ? lineEnd : KEPT_CHARACTERS);
}
